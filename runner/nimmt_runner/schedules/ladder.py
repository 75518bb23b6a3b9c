"""The ladder: a round robin that rolls on, one table at a time."""

import heapq
import random
from collections.abc import Iterable, Mapping
from itertools import cycle, islice


def ladder_table(
    bot: int, candidates: Iterable[int], meetings: Mapping[int, int], seats: int, rng: random.Random
) -> tuple[int, ...]:
    """`bot`, then the candidates that it has met least; `rng` breaks ties.

    `meetings` tells how often `bot` has met each candidate, and may leave out those that it has
    not. Rivals sit twice only if there are too few, and `bot` only if there is none.
    """
    rivals = sorted(set(candidates) - {bot})
    least_met = heapq.nsmallest(
        seats - 1, rivals, key=lambda rival: (meetings.get(rival, 0), rng.random())
    )
    return (bot, *islice(cycle(least_met or [bot]), seats - 1))
