"""Where things go in a chart. Templates draw them as SVG, in percentages of any width."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol


class Interval(Protocol):
    @property
    def low(self) -> float: ...

    @property
    def high(self) -> float: ...


@dataclass(frozen=True, slots=True)
class Scale:
    start: float
    end: float

    def at(self, value: float) -> float:
        """How far along the value lies, from 0 to 100."""
        return round(100 * min(1, max(0, (value - self.start) / (self.end - self.start))), 1)

    def ticks(self, most: int = 5) -> list[int]:
        """Round numbers to label."""
        rough = max(1, (self.end - self.start) / most)
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        return list(range(math.ceil(self.start / step) * step, math.floor(self.end) + 1, step))


def elo_scale(ratings: Iterable[Interval]) -> Scale:
    """A scale that holds all these intervals."""
    ends = [end for rating in ratings for end in (rating.low, rating.high)] or [1000.0]
    margin = max(5, 0.04 * (max(ends) - min(ends)))
    return Scale(min(ends) - margin, max(ends) + margin)
