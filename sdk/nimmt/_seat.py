"""One seat's side of a game, advanced by public events alone.

A bot's process keeps a Seat, so the referee sends it a few numbers a turn and never a hidden card.
The events come from the referee's engine, and are not checked again.
"""

from collections.abc import Sequence
from typing import Any

from nimmt._moves import without
from nimmt._rules import Rules, ends_game
from nimmt._table import Table
from nimmt._view import SeatInfo, View


class Seat:
    """What a `Driver` runs in place of a `Game`, where the other hands are unknown."""

    __slots__ = ("_choosing_seat", "_hand", "_info", "_rules", "_table")
    _table: Table
    _hand: tuple[int, ...]

    def __init__(self, rules: Rules, info: SeatInfo) -> None:
        self._rules = rules
        self._info = info
        self._choosing_seat: int | None = None

    def receive_deal(self, starters: Sequence[int], hand: Sequence[int]) -> None:
        """Take a deal's cards. Call this before the driver's DealStarted is read."""
        self._table = Table.for_deal(self._rules, starters, getattr(self, "_table", None))
        self._hand = tuple(sorted(hand))

    def next_deal(self) -> None:
        """A seat shuffles nothing: its cards have come through `receive_deal`."""

    def play(self, moves: Sequence[Any]) -> None:
        self._hand = without(self._hand, moves[self._info.seat])
        self._table, self._choosing_seat = self._table.after_reveal(tuple(moves))

    def take_row(self, row: int) -> None:
        self._table, self._choosing_seat = self._table.after_turn(self._table.revealed, row), None

    def view(self) -> View:
        return View(self._table, self._hand, self._info)

    def _cards_left(self) -> bool:
        return bool(self._hand) or any(self._table.hand_sizes)

    @property
    def is_over(self) -> bool:
        table = self._table
        if table.revealed or self._cards_left():
            return False
        return ends_game(self._rules, table.opening.deal + 1, table.scores)
