"""What has happened so far, as every seat saw it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from nimmt._cards import total_bullheads
from nimmt._moves import Move, placing_order, uses_hero
from nimmt._rows import Row, Rows, place, row_ends
from nimmt._variants import BY_NAME, Variant


class Placement(NamedTuple):
    """One card put on a row. `taken` holds the cards that its player picked up."""

    seat: int
    card: int
    row: int
    taken: tuple[int, ...] = ()
    hero: bool = False

    @property
    def bullheads(self) -> int:
        """The bullheads on the cards taken."""
        return total_bullheads(self.taken)

    @property
    def reason(self) -> Literal["sixth_card", "too_low"] | None:
        """Why the card took its row, or None if it took nothing."""
        if not self.taken:
            return None
        chose = self.card < self.taken[-1] and not isinstance(self, _PlacedByRule)
        return "too_low" if chose else "sixth_card"


class _PlacedByRule(Placement):
    """A take where low cards join a row. A field would break code that unpacks a Placement."""

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Placement(*self))


class Turn:
    """A finished turn: the `rows` as they were before it, and its `placements` in order."""

    __slots__ = ("_chosen_row", "_moves", "_placements", "_rows", "_variant")
    _placements: tuple[Placement, ...]

    def __init__(
        self,
        rows: Rows,
        moves: tuple[Move, ...],
        hero_rules: bool,
        chosen_row: int | None,
        variant: Variant | None = None,
    ) -> None:
        self._rows = rows
        self._moves = moves
        self._variant = variant or BY_NAME["hero" if hero_rules else "classic"]
        self._chosen_row = chosen_row

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(Row, self._rows))

    @property
    def plays(self) -> tuple[Move, ...]:
        """By seat: a lone card as an int, a Play for two cards or the hero, None to sit out."""
        return self._moves

    @property
    def placements(self) -> tuple[Placement, ...]:
        if not hasattr(self, "_placements"):
            self._placements = tuple(self._place_one_by_one())
        return self._placements

    def _place_one_by_one(self) -> Iterator[Placement]:
        rows, ends = self._rows, row_ends(self._rows)
        for card, seat in placing_order(self._moves).items():
            rows, ends, takes = place(rows, ends, (card,), self._variant, self._chosen_row)
            taken = takes[0][1] if takes else ()
            kind = _PlacedByRule if taken and self._variant.row_for_low_card else Placement
            yield kind(seat, card, ends.index(card), taken, uses_hero(self._moves[seat]))

    def _facts(self) -> tuple[object, ...]:
        return self._rows, self._moves, self._chosen_row

    def __eq__(self, other: object) -> bool:
        return self._facts() == other._facts() if isinstance(other, Turn) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts())

    def __repr__(self) -> str:
        return f"Turn(rows={self.rows}, placements={self.placements})"


class PastDeal(NamedTuple):
    """A finished deal. `scores` holds, by seat, the bullheads taken in this deal alone."""

    starters: tuple[int, ...]
    turns: tuple[Turn, ...]
    scores: tuple[int, ...]
