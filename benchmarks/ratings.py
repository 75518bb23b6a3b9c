"""Time and memory of a rating fit with intervals, on a simulated ladder."""

import tracemalloc
from collections.abc import Iterator
from itertools import combinations
from time import perf_counter, process_time

import numpy as np

from benchmarks.report import report
from nimmt_runner.ratings import Outcome, Results

SEATS = 4
GAMES = 20
HOUSE_BOTS = 6
BATCH = 1_000


def ladder(versions: int, active: int, matches: int) -> Iterator[Outcome]:
    """Versions come and go, so the oldest and the newest are linked only through others.

    That is harder to fit than a field in which anybody may meet anybody.
    """
    rng = np.random.default_rng(1)
    strengths = rng.normal(0, 0.6, versions)
    for played in range(0, matches, BATCH):
        places = np.array([rng.choice(active, SEATS, replace=False) for _ in range(BATCH)])
        retired = round((versions - active) * played / (matches - BATCH))
        tables = np.where(places < HOUSE_BOTS, places, places + retired)
        form = strengths[tables][:, :, np.newaxis] + rng.gumbel(size=(BATCH, SEATS, GAMES))
        won = [(form[:, a] > form[:, b]).sum(axis=1) for a, b in combinations(range(SEATS), 2)]
        for table, points in zip(tables.tolist(), np.transpose(won).tolist(), strict=True):
            yield Outcome(tuple(table), GAMES, tuple(points))


def measure(versions: int, active: int, matches: int, most_seconds: float) -> None:
    results = Results(ladder(versions, active, matches))
    wanted = {*range(HOUSE_BOTS), *range(versions - active + HOUSE_BOTS, versions)}
    what = f"rating fit, {versions:,} versions, {active:,} active, {matches:,} matches"

    wall, cpu = perf_counter(), process_time()
    results.fit(0, wanted)
    wall, cpu = perf_counter() - wall, process_time() - cpu
    report(what, f"{wall:.2f} s, {cpu:.2f} CPU s", f"under {most_seconds} s", wall < most_seconds)

    tracemalloc.start()
    results.fit(0, wanted)
    report(f"{what}, peak memory", f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
    tracemalloc.stop()


def main() -> None:
    measure(versions=200, active=200, matches=10_000, most_seconds=0.2)
    measure(versions=4_000, active=2_000, matches=350_000, most_seconds=10)


if __name__ == "__main__":
    main()
