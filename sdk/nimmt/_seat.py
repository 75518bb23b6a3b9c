"""One seat's knowledge, advanced by public events alone.

A bot's process keeps a Seat, so the referee sends it a few numbers a turn and never a hidden card.
The events come from the referee's engine, and are not checked again.
"""

from collections.abc import Callable, Sequence
from random import Random

from nimmt._moves import Move, without
from nimmt._rules import Rules, ends_game
from nimmt._table import Table
from nimmt._view import Player, View


class Seat:
    """One seat for one game. Call `start_deal` first."""

    __slots__ = ("_hand", "_player", "_rules", "_table")
    _table: Table
    _hand: tuple[int, ...]

    def __init__(
        self,
        rules: Rules,
        seat: int,
        player_ids: Sequence[int],
        rng: Random,
        time_left: Callable[[], float],
    ) -> None:
        self._rules = rules
        self._player = Player(seat, tuple(player_ids), rng, time_left)

    def start_deal(self, starters: Sequence[int], hand: Sequence[int]) -> None:
        self._table = Table.for_deal(self._rules, starters, getattr(self, "_table", None))
        self._hand = tuple(sorted(hand))

    def reveal(self, cards: Sequence[int]) -> None:
        """Show every seat's card ahead of a row choice. Only the seat that chooses needs this."""
        self._table = self._table.with_revealed(tuple(cards))
        self._hand = without(self._hand, cards[self._player.seat])

    def finish_turn(self, moves: Sequence[Move], row: int | None) -> None:
        """Place every seat's move, whether or not `reveal` came first."""
        self._table = self._table.after_turn(tuple(moves), row)
        self._hand = without(self._hand, moves[self._player.seat])

    def view(self) -> View:
        return View(self._table, self._hand, self._player)

    @property
    def deal_over(self) -> bool:
        table = self._table
        return not (self._hand or table.revealed or any(table.hand_sizes))

    @property
    def is_over(self) -> bool:
        table = self._table
        return self.deal_over and ends_game(self._rules, table.opening.deal + 1, table.scores)
