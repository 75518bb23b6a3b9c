"""Where things go in a chart. Templates draw them as SVG, in percentages of any width."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


class Interval(Protocol):
    @property
    def low(self) -> float: ...

    @property
    def high(self) -> float: ...


class Point(Interval, Protocol):
    @property
    def games(self) -> int: ...

    @property
    def elo(self) -> float: ...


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


@dataclass(frozen=True, slots=True)
class HistoryChart:
    """A rating chart. `lines` are by version number, `band` is the first's; ticks: (at, label)."""

    lines: dict[int, list[tuple[float, float]]]
    band: list[tuple[float, float]]
    game_ticks: list[tuple[float, int]]
    elo_ticks: list[tuple[float, int]]


def history_chart(histories: Mapping[int, Sequence[Point]]) -> HistoryChart:
    """Lay out rating histories. Games are on a logarithmic axis, as ratings move most at first."""
    points = [point for history in histories.values() for point in history]
    fewest = max(1, min(point.games for point in points))
    most = max(2 * fewest, *(point.games for point in points))
    across, up = Scale(math.log(fewest), math.log(most)), elo_scale(points)

    def x(games: int) -> float:
        return across.at(math.log(max(1, games)))

    def y(elo: float) -> float:
        return round(100 - up.at(elo), 1)

    lines = {key: [(x(p.games), y(p.elo)) for p in line] for key, line in histories.items()}
    first = list(zip(next(iter(lines.values())), next(iter(histories.values())), strict=True))
    rounds = [factor * 10**power for power in range(len(str(most))) for factor in (1, 2, 5)]
    labelled = [games for games in rounds if fewest <= games <= most]
    return HistoryChart(
        lines=lines,
        band=[(at, y(p.high)) for (at, _), p in first]
        + [(at, y(p.low)) for (at, _), p in reversed(first)],
        game_ticks=[(x(games), games) for games in labelled[:: 1 + len(labelled) // 8]],
        elo_ticks=[(y(elo), elo) for elo in up.ticks()],
    )


def svg_points(places: Iterable[tuple[float, float]]) -> str:
    return " ".join([f"{x},{y}" for x, y in places])
