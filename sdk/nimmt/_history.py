"""What has happened so far, as every seat saw it."""

from collections.abc import Sequence
from typing import NamedTuple

from nimmt._cards import total_bullheads
from nimmt._rows import BarePlacement, Row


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


class Turn:
    """A finished turn: the `rows` as they were before it, and its `placements` in order."""

    __slots__ = ("_placements", "_rows")

    def __init__(self, rows: Sequence[Sequence[int]], placements: Sequence[BarePlacement]) -> None:
        self._rows = rows
        self._placements = placements

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(Row, self._rows))

    @property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(map(Placement._make, self._placements))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        return self.rows == other.rows and self.placements == other.placements

    def __hash__(self) -> int:
        return hash((self.rows, self.placements))

    def __repr__(self) -> str:
        return f"Turn(rows={self.rows}, placements={self.placements})"


class PastDeal(NamedTuple):
    """A finished deal. `scores` holds, by seat, the bullheads taken in this deal alone."""

    starters: tuple[int, ...]
    turns: tuple[Turn, ...]
    scores: tuple[int, ...]
