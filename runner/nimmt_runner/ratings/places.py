"""Places, and how sure they are. All of it follows from the ratings and their intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nimmt_runner.ratings.fit import Rating

# Draws times bots, which sets the time and memory taken.
_EFFORT = 1_000_000
_DRAWS = range(1_000, 20_001)
_LIKELY = (0.025, 0.975)


@dataclass(frozen=True, slots=True)
class Placing:
    """A place, the chance of truly being the best, and the places that are 95% likely."""

    place: int
    chance_first: float
    best: int
    worst: int


class Places:
    """Places among `entries`, from drawing each one's true strength again and again.

    `field_size` counts the yardsticks that were rated with them too. Equal ratings share a place.
    """

    def __init__(self, entries: Sequence[Rating], field_size: int) -> None:
        self._elo = np.array([rating.elo for rating in entries])
        draws = min(max(_EFFORT // max(1, len(entries)), _DRAWS[0]), _DRAWS[-1])
        # Unlike numpy's newer generators, this one gives the same numbers in every release.
        noise = np.random.RandomState(0).standard_normal((len(entries) + 1, draws))
        self._late_noise, self._strengths = noise[0], noise[1:]
        # An interval is of the distance from an average that the bot is itself part of.
        widening = (field_size / max(1, field_size - 1)) ** 0.5
        self._strengths *= widening * np.array([rating.error for rating in entries])[:, np.newaxis]
        self._strengths += self._elo[:, np.newaxis]

    def of_entries(self) -> list[Placing]:
        order = np.argsort(-self._strengths, axis=0)
        places = np.empty(order.shape, np.int32)
        np.put_along_axis(places, order, np.arange(1, len(order) + 1)[:, np.newaxis], axis=0)
        above = (int((self._elo > elo).sum()) for elo in self._elo)
        return [_placing(1 + count, drawn) for count, drawn in zip(above, places, strict=True)]

    def of_late_entry(self, rating: Rating, replaces: int | None = None) -> Placing:
        """Where one more bot would stand, in place of the entry at the index `replaces`."""
        rivals = np.arange(len(self._elo)) != replaces
        above = self._strengths > rating.elo + rating.error * self._late_noise
        place = 1 + int((self._elo[rivals] > rating.elo).sum())
        return _placing(place, 1 + above[rivals].sum(axis=0))


def placing_dict(placing: Placing | None) -> dict[str, Any]:
    """A placing as JSON gives it, with nulls for a bot that has none."""
    return {
        "place": placing and placing.place,
        "chance_first": placing and placing.chance_first,
        "best_place": placing and placing.best,
        "worst_place": placing and placing.worst,
    }


def chance_in_words(chance: float) -> str:
    """A percentage that never claims certainty."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def _placing(place: int, drawn: np.ndarray) -> Placing:
    best, worst = map(int, np.quantile(drawn, _LIKELY, method="nearest"))
    return Placing(place, round(float((drawn == 1).mean()), 2), min(best, place), max(worst, place))
