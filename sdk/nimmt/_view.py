"""What one seat may know."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from nimmt._cards import HIGHEST_CARD, as_card, total_bullheads
from nimmt._history import PastDeal, Turn
from nimmt._rows import Row, place, row_for
from nimmt._rules import ROW_LENGTH, Rules
from nimmt._table import Table

if TYPE_CHECKING:
    from nimmt._game import Game


@dataclass(slots=True, eq=False)
class SeatInfo:
    """Who is looking: the part of a view that stays the same for a whole game."""

    seat: int
    player_ids: tuple[int, ...]
    rng: Random
    time_left: Callable[[], float]


class View:
    """An immutable snapshot of what one seat may know. Only `rng` and `time_left()` are live.

    Views come from the engine. For a test, make one with `nimmt.testing.view`.
    """

    __slots__ = ("_hand", "_info", "_rows", "_table", "_unseen")
    _rows: tuple[Row, ...]
    _unseen: tuple[int, ...]

    def __init__(self, table: Table, hand: tuple[int, ...], player: SeatInfo) -> None:
        self._table = table
        self._hand = hand
        self._info = player

    @property
    def hand(self) -> tuple[int, ...]:
        """This seat's cards, lowest first."""
        return self._hand

    @property
    def rows(self) -> tuple[Row, ...]:
        """The four rows. They keep their positions."""
        if not hasattr(self, "_rows"):
            self._rows = tuple(map(Row, self._table.rows))
        return self._rows

    @property
    def seat(self) -> int:
        return self._info.seat

    @property
    def player_ids(self) -> tuple[int, ...]:
        """By seat, an anonymous number that stays with each bot for the match."""
        return self._info.player_ids

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, the bullheads taken in this game so far."""
        return self._table.scores

    @property
    def deal_scores(self) -> tuple[int, ...]:
        """By seat, the bullheads taken in this deal alone."""
        return self._table.deal_scores

    @property
    def deal(self) -> int:
        """This deal's number in the game, from 0."""
        return self._table.opening.deal

    @property
    def turn(self) -> int:
        """How many turns of this deal are finished: the current turn's number, from 0."""
        return self._table.turn

    @property
    def turns(self) -> tuple[Turn, ...]:
        """This deal's finished turns."""
        return self._table.turns

    @property
    def past_deals(self) -> tuple[PastDeal, ...]:
        """This game's earlier deals."""
        return self._table.opening.past_deals

    @property
    def revealed(self) -> tuple[int, ...]:
        """While a row is being chosen, each seat's card; otherwise empty."""
        return self._table.revealed

    @property
    def unseen(self) -> tuple[int, ...]:
        """The cards of the deck that this seat has not seen in this deal, lowest first."""
        if not hasattr(self, "_unseen"):
            seen = self._table.seen()
            seen.update(self._hand)
            self._unseen = tuple([card for card in self.rules.deck if card not in seen])
        return self._unseen

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """By seat, the number of cards left."""
        return self._table.hand_sizes

    @property
    def heroes(self) -> tuple[bool, ...]:
        """By seat, whether the hero is still unused. All False outside `hero`."""
        return self._table.heroes

    @property
    def rules(self) -> Rules:
        return self._table.opening.rules

    @property
    def rng(self) -> Random:
        """This seat's own seeded generator. Use it, and a seed repeats the match."""
        return self._info.rng

    def time_left(self) -> float:
        """CPU seconds left in this deal's bank."""
        return self._info.time_left()

    def row_for(self, card: int) -> int | None:
        """The index of the row where `card` would go now, or None if its player would choose."""
        if type(card) is not int or not 0 < card <= HIGHEST_CARD:
            card = as_card(card)
        table = self._table
        return row_for(table.ends, card, table.variant)

    def cost(self, *cards: int) -> int:
        """The bullheads that these cards would take if placed now, lowest first.

        A card that is too low takes the cheapest row. In `hero` the result is negated, so that
        lower is always better.
        """
        table = self._table
        # Bots ask about single cards all the time, and most of those land on a row with room.
        if len(cards) == 1:
            index = self.row_for(cards[0])
            if index is not None and len(table.rows[index]) < ROW_LENGTH:
                return 0
        in_order = sorted(set(map(as_card, cards)))
        _, _, takes = place(table.rows, table.ends, in_order, table.variant, None)
        total = sum([total_bullheads(taken) for _, taken in takes])
        return -total if table.variant.most_wins else total

    def sample_game(self) -> "Game":
        """A game at this position that ends with this deal.

        The other hands are drawn from `unseen` with `rng`, so each call gives a new guess.
        """
        from nimmt._game import Game  # Game needs View first.

        sizes = list(self.hand_sizes)
        sizes[self.seat] = 0
        hidden = self.rng.sample(self.unseen, sum(sizes))
        hands = [tuple(sorted([hidden.pop() for _ in range(size)])) for size in sizes]
        hands[self.seat] = self._hand
        return Game._resume(self._table, tuple(hands), self._info)

    def _facts(self) -> tuple[object, ...]:
        table = self._table
        now = table.rows, table.scores, table.heroes, table.revealed
        return self.seat, self.player_ids, self._hand, now, table.turns, table.opening

    def __eq__(self, other: object) -> bool:
        """Views are equal if they tell the same. `rng` and the clock do not count."""
        return self._facts() == other._facts() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, self._hand, self._table.rows))

    def __repr__(self) -> str:
        revealed = f", revealed={list(self.revealed)}" if self.revealed else ""
        return (
            f"View(seat={self.seat}, deal={self.deal}, turn={self.turn}, hand={list(self.hand)}, "
            f"rows={[list(row) for row in self.rows]}, scores={list(self.scores)}{revealed})"
        )
