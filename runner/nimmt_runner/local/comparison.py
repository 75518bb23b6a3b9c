"""Two bots in the same seat, with the same cards, rivals and random seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nimmt import Replay
from nimmt_runner.local.fixtures import Fixture
from nimmt_runner.local.sequential import SequentialTest

OLD, NEW = 0, 1

MATCH_GAMES = 20
MOST_GAMES = 20_000


@dataclass(frozen=True, slots=True)
class DealScore:
    """What the bot under test scored in a deal, and the average of its rivals."""

    own: float = 0.0
    rivals: float = 0.0

    def __add__(self, other: "DealScore") -> "DealScore":
        return DealScore(self.own + other.own, self.rivals + other.rivals)


MatchScores = list[list[DealScore]]


def paired_fixtures(rivals: Sequence[int], games: int, match_games: int) -> Iterator[Fixture]:
    """In turn, a match of OLD's and then the same match for NEW."""
    for first_game in range(0, games, match_games):
        for bot in (OLD, NEW):
            yield Fixture((bot, *rivals), first_game, min(match_games, games - first_game))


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
    games: int = 0
    totals: list[DealScore] = field(default_factory=lambda: [DealScore(), DealScore()])

    def add(self, old: MatchScores, new: MatchScores) -> None:
        """Add the deals that both played. A game to a target may last longer for one of them."""
        for old_game, new_game in zip(old, new, strict=False):
            deals = min(len(old_game), len(new_game))
            before, after = sum(old_game[:deals], DealScore()), sum(new_game[:deals], DealScore())
            self.games += 1
            self.totals[OLD] += before
            self.totals[NEW] += after
            self.test.add(self.lead(after) - self.lead(before), deals)

    def lead(self, score: DealScore) -> float:
        return score.own - score.rivals if self.most_wins else score.rivals - score.own

    def average(self, bot: int) -> DealScore:
        deals = self.test.deals or 1
        return DealScore(self.totals[bot].own / deals, self.totals[bot].rivals / deals)
