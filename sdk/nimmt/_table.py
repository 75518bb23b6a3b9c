"""All that lies open on the table. The engine and a lone seat advance it with the same code."""

from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple, cast

from nimmt._cards import total_bullheads
from nimmt._history import PastDeal, Turn
from nimmt._moves import Move, Play, cards_of
from nimmt._rows import Rows, place
from nimmt._rules import Rules


class Opening(NamedTuple):
    """How a deal stood before its first turn.

    A position made up for a test opens in mid-deal: hence `turn`, `gone` and the longer rows.
    """

    rules: Rules
    deal: int
    past_deals: tuple[PastDeal, ...]
    rows: Rows
    scores: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    turn: int = 0
    gone: tuple[int, ...] = ()


class Table:
    """The public state of a game. It is never changed, so views and copies share it freely."""

    __slots__ = ("heroes", "opening", "revealed", "rows", "scores", "turns")

    def __init__(
        self,
        opening: Opening,
        rows: Rows,
        scores: tuple[int, ...],
        heroes: tuple[bool, ...],
        turns: tuple[Turn, ...] = (),
        revealed: tuple[int, ...] = (),
    ) -> None:
        self.opening = opening
        self.rows = rows
        self.scores = scores
        self.heroes = heroes
        self.turns = turns
        self.revealed = revealed

    @classmethod
    def for_deal(cls, rules: Rules, starters: Sequence[int], previous: "Table | None") -> "Table":
        """The table as a deal starts. `previous` is the table as the deal before it ended."""
        players = rules.players
        past = () if previous is None else (*previous.opening.past_deals, previous.as_past_deal())
        scores = (0,) * players if previous is None else previous.scores
        rows = tuple(zip(starters))
        opening = Opening(rules, len(past), past, rows, scores, (rules.hand_size,) * players)
        return cls(opening, rows, scores, (rules.variant == "hero",) * players)

    def choosing_seat(self, cards: Sequence[int]) -> int | None:
        """The seat whose card is too low, if any. Not for `hero`, which has no row choice."""
        lowest = min(cards)
        for row in self.rows:
            if row[-1] < lowest:
                return None
        return cards.index(lowest)

    def with_revealed(self, cards: tuple[int, ...]) -> "Table":
        return Table(self.opening, self.rows, self.scores, self.heroes, self.turns, cards)

    def after_turn(self, moves: Sequence[Move], chosen_row: int | None) -> "Table":
        """The table once these checked moves, by seat, are placed."""
        heroes = self.heroes
        hero_rules = self.opening.rules.variant == "hero"
        if hero_rules:
            order = _hero_order(moves)
            used = {seat for _, seat, hero in order if hero}
            heroes = tuple(unused and seat not in used for seat, unused in enumerate(heroes))
        else:
            order = sorted(zip(cast("Sequence[int]", moves), range(len(moves)), repeat(False)))
        rows, placements = place(self.rows, order, hero_rules, chosen_row)
        scores = list(self.scores)
        for seat, _, _, taken, _ in placements:
            if taken:
                scores[seat] += total_bullheads(taken)
        turns = (*self.turns, Turn(self.rows, placements))
        return Table(self.opening, rows, tuple(scores), heroes, turns)

    @property
    def turn(self) -> int:
        return self.opening.turn + len(self.turns)

    @property
    def deal_scores(self) -> tuple[int, ...]:
        return tuple(map(int.__sub__, self.scores, self.opening.scores))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        sizes = [size - bool(self.revealed) for size in self.opening.hand_sizes]
        for turn in self.turns:
            for placement in turn._placements:
                sizes[placement[0]] -= 1
        return tuple(sizes)

    def seen(self) -> set[int]:
        """Every card that has lain open in this deal."""
        cards = {placement[1] for turn in self.turns for placement in turn._placements}
        cards.update(*self.opening.rows, self.opening.gone, self.revealed)
        return cards

    def as_past_deal(self) -> PastDeal:
        starters = tuple([row[0] for row in self.opening.rows])
        return PastDeal(starters, self.turns, self.deal_scores)


def _hero_order(moves: Sequence[Move]) -> list[tuple[int, int, bool]]:
    """Cards played with a hero come first, then the others; each group lowest first."""
    played = [
        (card, seat, isinstance(move, Play) and move.hero)
        for seat, move in enumerate(moves)
        for card in cards_of(move)
    ]
    return sorted(played, key=lambda entry: (not entry[2], entry[0]))
