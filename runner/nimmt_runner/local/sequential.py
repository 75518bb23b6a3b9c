"""A test of a mean that may be looked at after every observation.

The interval is Robbins' normal-mixture confidence sequence, normalised by the sum of squares
(de la Peña's inequality). If each difference is as likely to be +x as -x, as it is between
two bots that play alike, the chance that it ever leaves out zero is at most `ALPHA`, exactly.
For other shapes that holds asymptotically, and benchmarks/compare.py measures it.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

ALPHA = 0.05

# The interval is tightest at about ten times this sum of squares. It also acts as a floor under
# that sum, so that a quiet start cannot settle the matter before a rare big loss has shown.
MIXTURE = 10_000.0

Finding = Literal["better", "worse", "same", "undecided"]


@dataclass
class SequentialTest:
    """Differences in favour of the new bot. A mean within `margin` of zero counts as none."""

    margin: float
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, differences: Iterable[float]) -> None:
        for difference in differences:
            self.count += 1
            self.total += difference
            self.squares += difference * difference

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        if not self.count:
            return -math.inf, math.inf
        spread = self.squares + MIXTURE
        radius = math.sqrt(spread * math.log(spread / (MIXTURE * ALPHA**2))) / self.count
        return self.mean - radius, self.mean + radius

    @property
    def verdict(self) -> Finding:
        low, high = self.interval
        if low > 0:
            return "better"
        if high < 0:
            return "worse"
        if -self.margin < low and high < self.margin:
            return "same"
        return "undecided"
