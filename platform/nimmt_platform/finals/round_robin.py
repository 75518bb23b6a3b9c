"""A final's next table. The schedule is never stored: any table follows from its number."""

from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt_platform.finals.parts import plan_part
from nimmt_platform.matches.workload import CANDIDATES, Candidate, Workload
from nimmt_platform.models.bots import Version
from nimmt_platform.models.competitions import Competition
from nimmt_platform.models.finals import Entry, Final, Stage
from nimmt_platform.models.matches import Kind
from nimmt_runner.schedules import SCHEDULE_VERSION, Schedule, round_robin


def schedule_of(owners: Sequence[int | None], seats: int, seed: int) -> Schedule:
    return _cached_schedule(tuple(owners), seats, seed)


@lru_cache(maxsize=16)
def _cached_schedule(owners: tuple[int | None, ...], seats: int, seed: int) -> Schedule:
    return round_robin(len(owners), seats, owners=owners, seed=seed)


def finals_with_tables(session: Session) -> list[Final]:
    query = (
        select(Final)
        .filter_by(stage=Stage.RUNNING, schedule_version=SCHEDULE_VERSION)
        .join(Competition)
        .where(Final.next_table < Final.tables, ~Competition.paused)
    )
    return list(session.scalars(query))


class RoundRobin:
    """Plans one final's matches, in its ladder's place. It lives for one round of planning."""

    def __init__(self, session: Session, final: Final, workload: Workload) -> None:
        self.competition = final.competition
        self._session = session
        self._final = final
        self._workload = workload
        entries = CANDIDATES.join(Entry, Entry.version_id == Version.id)
        entries = entries.where(Entry.final_id == final.id).order_by(Entry.number)
        self._field = [Candidate(*row) for row in session.execute(entries)]
        owners = [player.owner_id for player in self._field]
        self._schedule = schedule_of(owners, self.competition.players, final.seed)

    def plan_table(self) -> bool:
        """Plan the next table. Returns False if the final has nothing to plan now."""
        final, workload = self._final, self._workload
        if final.next_table == final.tables:
            return False
        assert final.games_per_match is not None
        games = final.games_per_match
        table = [self._field[number] for number in self._schedule[final.next_table]]
        # Slow tables never queue, or another competition's matches would wait behind them all.
        if workload.slow_tables >= workload.slots and any(one.is_slow(games) for one in table):
            return False
        seated = [self._session.get(Version, player.version_id) for player in table]
        seated += [None] * (self.competition.players - len(table))
        plan_part(self._session, final, final.next_table, seated, range(games))
        final.next_table += 1
        workload.add(self.competition.id, Kind.FINAL, table, games)
        return True
