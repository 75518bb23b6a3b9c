"""How often `nimmt compare` is wrong, and how many deals its pairing saves.

The games are really played, by the engine in this process. Simulated comparisons then draw from
those games with replacement, and put them to the command's own test at the command's own moments.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from statistics import median

import numpy as np
from numpy.typing import NDArray

import nimmt
from benchmarks.report import report
from nimmt import Bot, View
from nimmt_bots import Counting, Greedy, Random
from nimmt_runner.local.comparison import (
    MATCH_GAMES,
    MOST_GAMES,
    Comparison,
    MatchScores,
    first_bots_scores,
)
from nimmt_runner.local.sequential import ALPHA, MARGIN, SequentialTest

RIVALS = [Greedy, Counting, Random]
GAMES = 2_000
RUNS = 1_000

# A row for each game: the difference in lead, and the number of deals.
Games = NDArray[np.float64]


class Careless(Greedy):
    """Plays a card at random once in a hundred turns."""

    def choose_card(self, view: View) -> int:
        return view.rng.choice(view.hand) if view.rng.random() < 0.01 else super().choose_card(view)


class Wasteful(Greedy):
    """Differs only in the row that it takes: the shortest, not the cheapest."""

    def choose_row(self, view: View) -> int:
        return min(range(4), key=lambda row: len(view.rows[row]))


class OtherRandom(Random):
    """Exactly as strong as Random, but with other draws."""

    def choose_card(self, view: View) -> int:
        return view.hand[::-1][view.rng.randrange(len(view.hand))]


@dataclass
class Recorder(SequentialTest):
    games: list[tuple[float, int]] = field(default_factory=list)

    def add(self, difference: float, deals: int) -> None:
        self.games.append((difference, deals))


@cache
def scores(bot: type[Bot]) -> MatchScores:
    return first_bots_scores(nimmt.play([bot, *RIVALS], games=GAMES, seed=1))


def differences(old: MatchScores, new: MatchScores) -> Games:
    recorder = Recorder(MARGIN)
    Comparison(recorder, most_wins=False).add(old, new)
    return np.array(recorder.games)


def with_mean(games: Games, mean: float) -> Games:
    """The same noise, skew and all, about a known difference a deal."""
    shift = mean - games[:, 0].sum() / games[:, 1].sum()
    return np.column_stack([games[:, 0] + shift * games[:, 1], games[:, 1]])


def simulate(games: Games, runs: int, margin: float = MARGIN) -> list[SequentialTest]:
    """Each run's test, as it stood when the command would have stopped."""
    rng, ended = np.random.default_rng(1), []
    for _ in range(runs):
        drawn = games[rng.integers(len(games), size=MOST_GAMES)]
        sums = np.column_stack([drawn[:, 1], drawn[:, 0], drawn[:, 0] ** 2]).cumsum(axis=0)
        for deals, total, squares in sums[MATCH_GAMES - 1 :: MATCH_GAMES].tolist():
            test = SequentialTest(margin, int(deals), total, squares)
            if test.verdict != "undecided":
                break
        ended.append(test)
    return ended


def called_different(games: Games, runs: int) -> float:
    """With no margin, no run ends as `same`, so each has every chance to go wrong."""
    verdicts = Counter(test.verdict for test in simulate(with_mean(games, 0), runs, margin=0))
    return (verdicts["better"] + verdicts["worse"]) / runs


def variance_a_deal(games: Games) -> float:
    return float((with_mean(games, 0)[:, 0] ** 2).sum() / games[:, 1].sum())


def measure(old: type[Bot], new: type[Bot]) -> None:
    pair = f"{old.__name__} and {new.__name__}"
    paired = differences(scores(old), scores(new))
    # Each game is set against another one from the same seat, as in two runs of `nimmt play`.
    seats = len(RIVALS) + 1
    unpaired = differences(scores(old), scores(new)[seats:] + scores(new)[:seats])
    wrong = called_different(paired, RUNS)
    report(f"{pair}, made equal: called different", f"{wrong:.1%}", "at most 5%", wrong <= ALPHA)

    gain = paired[:, 0].sum() / paired[:, 1].sum()
    with_pairing, without = (
        median(test.deals for test in simulate(with_mean(games, gain), RUNS // 4))
        for games in (paired, unpaired)
    )
    report(
        f"{pair}, {gain:+.2f} a deal apart: median deals to a verdict",
        f"{with_pairing:,.0f} paired, {without:,.0f} unpaired, "
        f"at {variance_a_deal(unpaired) / variance_a_deal(paired):.1f} times the variance",
    )


def main() -> None:
    measure(Greedy, Careless)
    measure(Greedy, Wasteful)
    measure(Greedy, Counting)
    measure(Random, OtherRandom)


if __name__ == "__main__":
    main()
