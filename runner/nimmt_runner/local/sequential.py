"""A test of a mean that may be looked at after every observation.

The interval is Robbins' normal-mixture confidence sequence, normalised by the sum of squares
(de la Peña's inequality). If each game's difference is as likely to be +x as -x, as it is between
two bots that play alike, the chance that it ever leaves out zero is at most `ALPHA`, exactly.
For other shapes that holds asymptotically, and benchmarks/compare.py measures it.
"""

import math
from dataclasses import dataclass
from typing import Literal

ALPHA = 0.05
MARGIN = 0.25

# The interval is tightest at about ten times this sum of squares.
MIXTURE = 10_000.0
# Bullheads added to the bound on the total: two disastrous games. Without them, a bot that gains a
# little in most games and crashes in a few is too often called better before its first crash.
SLACK = 200.0

Finding = Literal["better", "worse", "same", "undecided"]


@dataclass
class SequentialTest:
    """Tests differences in the new bot's favour. A mean within `margin` of zero is none.

    The mean is a deal's, but a game is one observation: its deals can depend on each other,
    through a fault or through a bot that plays to the score.
    """

    margin: float
    deals: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, difference: float, deals: int) -> None:
        """Add a game's difference, which is the sum over so many deals."""
        self.deals += deals
        self.total += difference
        self.squares += difference * difference

    @property
    def mean(self) -> float:
        return self.total / self.deals if self.deals else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        if not self.deals:
            return -math.inf, math.inf
        spread = self.squares + MIXTURE
        bound = math.sqrt(spread * math.log(spread / (MIXTURE * ALPHA**2))) + SLACK
        radius = bound / self.deals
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
