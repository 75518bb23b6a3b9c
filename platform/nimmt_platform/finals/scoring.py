"""Working out a final's standings, away from the web process and outside any write."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from nimmt_platform.finals.parts import open_parts
from nimmt_platform.ladder.totals import outcome_of
from nimmt_platform.models.finals import Entry, Final, Stage, TablePart
from nimmt_platform.models.matches import Match, Seat, State
from nimmt_platform.storage.base import utcnow
from nimmt_platform.storage.database import Database
from nimmt_runner.ratings import Scoreboard, Standings
from nimmt_runner.tally import Tally

# Between standings so far, the scorer rests for a multiple of the time that they took.
REST_FACTOR = 100
LEAST_REST_SECONDS = 5.0


@dataclass(frozen=True)
class _LastScoring:
    next_table: int
    rest_until: float


class Scorer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._scored: dict[int, _LastScoring] = {}

    def score_due(self) -> None:
        with self._database.reading() as session:
            running = session.scalars(select(Final).filter_by(stage=Stage.RUNNING)).all()
            due = [(final, _is_complete(session, final)) for final in running]
        for final, complete in due:
            last = self._scored.get(final.id, _LastScoring(0, 0.0))
            rested = last.rest_until < time.monotonic()
            if complete or (rested and final.next_table > last.next_table):
                started = time.thread_time()
                self._score(final, complete)
                rest = max(LEAST_REST_SECONDS, REST_FACTOR * (time.thread_time() - started))
                self._scored[final.id] = _LastScoring(final.next_table, time.monotonic() + rest)

    def _score(self, final: Final, complete: bool) -> None:
        with self._database.reading() as session:
            entries = session.scalars(select(Entry).filter_by(final_id=final.id)).all()
            rows = list(_rows(entries, _standings(session, final, entries)))
        with self._database.writing() as session:
            current = session.get(Final, final.id)
            # It may have been cancelled, had a match voided, or been scored by another scheduler.
            if current and (current.stage, current.revision) == (Stage.RUNNING, final.revision):
                session.execute(update(Entry), rows)
                if complete:
                    current.stage, current.finished_at = Stage.FINISHED, utcnow()


def _is_complete(session: Session, final: Final) -> bool:
    return final.next_table == final.tables and not session.scalar(open_parts(final).limit(1))


def _standings(session: Session, final: Final, entries: Sequence[Entry]) -> Standings:
    """Work out the standings, from the same outcomes and tallies as `nimmt tournament`."""
    records = {entry.version_id: entry.version.record for entry in entries}
    query = (
        select(Match.id, Match.games, Match.outcome, Seat.version_id, Seat.tally)
        .join_from(TablePart, Match)
        .join(Seat)
        .where(TablePart.final_id == final.id, Match.state == State.FINISHED)
        .order_by(Match.id, Seat.position)
        .execution_options(yield_per=2000)
    )
    scoreboard = Scoreboard()
    for _, rows in groupby(session.execute(query), key=lambda row: row.id):
        seats = list(rows)
        scoreboard.add(
            [records[seat.version_id] for seat in seats],
            outcome_of(seats[0].games, seats[0].outcome),
            [Tally.from_dict(seat.tally) for seat in seats],
        )
    return scoreboard.standings()


def _rows(entries: Sequence[Entry], standings: Standings) -> Iterator[dict[str, Any]]:
    count = len(standings.rows)
    against: list[list[tuple[int, float] | None]] = [[None] * count for _ in range(count)]
    for one, other, score in standings.cross_table.pairs():
        against[one][other] = score.games, score.points
        against[other][one] = score.games, score.games - score.points
    indices = {row.record.version: index for index, row in enumerate(standings.rows)}
    for entry in entries:
        row = {"final_id": entry.final_id, "number": entry.number}
        index = indices.get(entry.version_id)
        if index is None:
            yield row | {"position": None, "standing": None, "against": None}
        else:
            standing = standings.rows[index].to_dict()
            del standing["record"]
            yield row | {"position": index + 1, "standing": standing, "against": against[index]}
