"""Two bots in the same seat, with the same cards, rivals and random seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from nimmt import Replay
from nimmt_runner.local.fixtures import Fixture
from nimmt_runner.local.sequential import SequentialTest

OLD, NEW = 0, 1


@dataclass(frozen=True, slots=True)
class DealScore:
    """What the bot under test scored in a deal, and the average of its rivals."""

    own: float = 0.0
    rivals: float = 0.0

    def __add__(self, other: "DealScore") -> "DealScore":
        return DealScore(self.own + other.own, self.rivals + other.rivals)


MatchScores = list[list[DealScore]]


def paired_fixtures(rivals: Sequence[int], match_games: int) -> Iterator[Fixture]:
    """Without end, a match of OLD's and then the same match for NEW."""
    for first_game in count(0, match_games):
        yield Fixture((OLD, *rivals), first_game, match_games)
        yield Fixture((NEW, *rivals), first_game, match_games)


def first_bots_scores(replay: Replay) -> MatchScores:
    """By game and deal, how the replay's first bot did.

    A bot ranks last in a game in which it faulted, however well the referee played its cards.
    So it is given the table's worst score in each deal of that game.
    """
    worst = min if replay.rules.most_wins else max
    match = []
    for index, game in enumerate(replay.games):
        seat = game.seating.index(0)
        faulted = any(fault.bot == 0 for fault in game.faults)
        match.append(
            [
                DealScore(
                    worst(deal.scores) if faulted else deal.scores[seat],
                    (sum(deal.scores) - deal.scores[seat]) / (len(deal.scores) - 1),
                )
                for deal in replay.past_deals(index)
            ]
        )
    return match


@dataclass
class Comparison:
    """Tests each bot's lead over its rivals, since a rank depends on their scores as well."""

    test: SequentialTest
    most_wins: bool
    totals: list[DealScore] = field(default_factory=lambda: [DealScore(), DealScore()])

    def add(self, old: MatchScores, new: MatchScores) -> None:
        """Add the deals that both played. A game to a target may last longer for one of them."""
        for old_game, new_game in zip(old, new, strict=False):
            for old_deal, new_deal in zip(old_game, new_game, strict=False):
                self.totals[OLD] += old_deal
                self.totals[NEW] += new_deal
                self.test.add([self.lead(new_deal) - self.lead(old_deal)])

    def lead(self, score: DealScore) -> float:
        return score.own - score.rivals if self.most_wins else score.rivals - score.own

    def average(self, bot: int) -> DealScore:
        deals = self.test.count or 1
        return DealScore(self.totals[bot].own / deals, self.totals[bot].rivals / deals)
