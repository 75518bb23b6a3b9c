"""Pairs of bots whose results against each other are far from what their ratings expect."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import hypot
from statistics import NormalDist

from nimmt_runner.ratings.cross_table import Score
from nimmt_runner.ratings.fit import Rating
from nimmt_runner.ratings.strengths import ELO_PER_STRENGTH

# The chance that luck alone puts any pair of an honest field on the list.
FALSE_ALARMS = 0.01
# Honest bots suit some rivals better than others, by about this much.
_STYLE_ELO = 15
# The normal approximation needs each side to be due about this many points.
_LEAST_VARIANCE = 2.5


@dataclass(frozen=True, slots=True)
class SuspiciousPair:
    """`gainer` took more of the points against `giver` than the `expected` share."""

    gainer: int
    giver: int
    score: Score
    expected: float
    standard_errors: float


def suspicious_pairs(
    ratings: Mapping[int, Rating], scores: Iterable[tuple[int, int, Score]]
) -> list[SuspiciousPair]:
    """The pairs among `scores` that luck does not explain, the least likely first."""
    found, judged = [], 0
    least = _threshold(1)
    for one, other, score in scores:
        judged += 1
        expected = 1 / (1 + 10 ** ((ratings[other].elo - ratings[one].elo) / 400))
        variance = score.games * expected * (1 - expected)
        style = variance * _STYLE_ELO / ELO_PER_STRENGTH
        surplus = score.points - score.games * expected
        errors = surplus / hypot(max(variance, _LEAST_VARIANCE) ** 0.5, style)
        if errors > least:
            found.append(SuspiciousPair(one, other, score, expected, errors))
        elif errors < -least:
            turned = Score(score.games, score.games - score.points)
            found.append(SuspiciousPair(other, one, turned, 1 - expected, -errors))
    least = _threshold(max(1, judged))
    beyond_luck = (pair for pair in found if pair.standard_errors > least)
    return sorted(beyond_luck, key=lambda pair: -pair.standard_errors)


def _threshold(pairs: int) -> float:
    """Bonferroni's correction: the more pairs are judged, the further out one must lie."""
    return -NormalDist().inv_cdf(FALSE_ALARMS / 2 / pairs)
