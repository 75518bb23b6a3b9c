"""A tournament's tables."""

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations
from math import comb
from typing import overload

from nimmt_runner.schedules.draws import shuffled
from nimmt_runner.schedules.owners import group_by_owner, keep_apart
from nimmt_runner.schedules.ring import Ring, Table

# A running final stores its position and this number. Raise it if any table of any schedule moves.
SCHEDULE_VERSION = 1

# Every combination is played up to this many tables: eight bots at four seats.
_FEW_TABLES = 70


class Schedule(Sequence[Table]):
    """Tables in playing order. Its length, or a table at any position, takes microseconds."""

    def __init__(
        self,
        bots: Sequence[int],
        tables: Ring | Sequence[Table],
        dropped: Sequence[int] = (),
        added: Sequence[Table] = (),
    ) -> None:
        self._bots = bots
        self._tables = tables
        self._kept_before_drop = [position - count for count, position in enumerate(dropped)]
        self._kept = len(tables) - len(dropped)
        self._added = added

    def __len__(self) -> int:
        return self._kept + len(self._added)

    @overload
    def __getitem__(self, position: int) -> Table: ...
    @overload
    def __getitem__(self, position: slice) -> list[Table]: ...
    def __getitem__(self, position: int | slice) -> Table | list[Table]:
        chosen = range(len(self))[position]
        return self._table(chosen) if isinstance(chosen, int) else list(map(self._table, chosen))

    def __iter__(self) -> Iterator[Table]:
        return map(self._table, range(len(self)))

    def __repr__(self) -> str:
        return f"<Schedule of {len(self)} tables for {len(self._bots)} bots>"

    def _table(self, position: int) -> Table:
        if position < self._kept:
            places = self._tables[position + bisect_right(self._kept_before_drop, position)]
        else:
            places = self._added[position - self._kept]
        return tuple(self._bots[place] for place in places)


def round_robin(
    count: int, seats: int, *, owners: Sequence[Hashable | None] | None = None, seed: int = 0
) -> Schedule:
    """Tables of indices below `count` at which every pair meets.

    The same arguments always give the same tables. A field shorter than `seats` gets one short
    table, for the caller to fill up.

    `owners` gives each bot's owner, or None for a bot that may sit with any other. One owner's bots
    never share a table, unless there are too few owners to fill one. Planning for that takes time
    for each pair of bots with one owner, so a caller that asks often should keep the schedule.
    """
    if count < 0 or seats < 2:
        raise ValueError(f"cannot seat {count} bots at tables of {seats}: a table has 2 or more")
    if owners is not None and len(owners) != count:
        raise ValueError(f"{len(owners)} owners for {count} bots: give one for each, or None")
    if count <= seats:
        return Schedule(range(count), [tuple(range(count))] if count else [])

    bots = shuffled(count, seed)
    groups = group_by_owner([owners[bot] if owners else None for bot in bots])
    if len(groups) < seats:
        groups = group_by_owner([None] * count)
    if comb(count, seats) <= _FEW_TABLES:
        return Schedule(bots, _every_combination(count, seats, groups, seed))
    ring = Ring(count, seats)
    return Schedule(bots, ring, *keep_apart(ring, groups, seats))


def _every_combination(count: int, seats: int, groups: list[list[int]], seed: int) -> list[Table]:
    tables = [
        table
        for table in combinations(range(count), seats)
        if all(len(set(table).intersection(group)) <= 1 for group in groups)
    ]
    # In their natural order, a tournament that is stopped early would be all about one bot.
    return [tables[index] for index in shuffled(len(tables), seed)]
