"""Working out a ladder's totals again from its stored results."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import delete, func, insert, select, tuple_, update
from sqlalchemy.orm import Session

from nimmt_platform.audit import Admin, audit
from nimmt_platform.competitions.access import any_competition
from nimmt_platform.errors import Conflict
from nimmt_platform.ladder.totals import outcome_of, pair_points
from nimmt_platform.models.bots import Bot, Version
from nimmt_platform.models.matches import RATED_KINDS, Match, Seat, State
from nimmt_platform.models.ratings import HeadToHead
from nimmt_platform.storage.database import Database
from nimmt_runner.tally import Tally

_BATCH = 500

Pair = tuple[int, int]


@dataclass
class _VersionTotals:
    tally: Tally = field(default_factory=Tally)
    cpu_seconds: float = 0.0
    slept_seconds: float = 0.0
    decisions: int = 0

    def columns(self) -> dict[str, Any]:
        games = self.tally.games
        return vars(self) | {"games": games, "tally": self.tally.to_dict() if games else None}


class _Totals:
    def __init__(self, competition_id: int) -> None:
        self.matches = 0
        self.versions: dict[int, _VersionTotals] = defaultdict(_VersionTotals)
        self.pairs: dict[Pair, tuple[int, float]] = {}
        self.version_ids = select(Version.id).join(Bot).filter_by(competition_id=competition_id)
        self._competition_id = competition_id
        self._read_through = 0

    def catch_up(self, session: Session) -> None:
        newest = session.scalar(select(func.max(Match.sequence))) or 0
        query = (
            select(Seat.version_id, Seat.position, Seat.tally, Seat.cpu_seconds, Seat.decisions)
            .add_columns(Seat.slept_seconds, Match.games, Match.outcome)
            .join_from(Match, Seat)
            .where(Match.competition_id == self._competition_id, Match.kind.in_(RATED_KINDS))
            .where(Match.sequence > self._read_through, Match.sequence <= newest)
            # As in the listing of matches, this keeps the database on the index of sequences.
            .where(Match.state.concat("") == State.FINISHED.value)
        )
        for seat in session.execute(query.execution_options(yield_per=2000)):
            total = self.versions[seat.version_id]
            total.tally += Tally.from_dict(seat.tally)
            total.cpu_seconds += seat.cpu_seconds
            total.slept_seconds += seat.slept_seconds
            total.decisions += seat.decisions
            if seat.position == 0:
                self._add_pairs(seat.games, seat.outcome)
        self._read_through = newest

    def _add_pairs(self, games: int, outcome: list[Any]) -> None:
        self.matches += 1
        for pair, won in pair_points(outcome_of(games, outcome)):
            games_before, points_before = self.pairs.get(pair, (0, 0.0))
            self.pairs[pair] = games_before + games, points_before + won

    def pairs_that_differ(self, session: Session) -> list[Pair]:
        query = select(HeadToHead.__table__).where(HeadToHead.version_id.in_(self.version_ids))
        differing = set(self.pairs)
        for row in session.execute(query.execution_options(yield_per=2000)):
            pair = row.version_id, row.rival_id
            if self.pairs.get(pair) == (row.games, row.points):
                differing.discard(pair)
            else:
                differing.add(pair)
        return sorted(differing)


def rebuild_ratings(database: Database, admin: Admin, slug: str) -> int:
    """Recount a ladder's totals for the scheduler to refit. Returns the number of matches.

    The long read holds up no writer: the short write adds what has finished meanwhile.
    """
    with database.reading() as session:
        competition = any_competition(session, slug)
        epoch, totals = competition.results_epoch, _Totals(competition.id)
        totals.catch_up(session)
        differing = totals.pairs_that_differ(session)
    with database.writing() as session:
        competition = any_competition(session, slug)
        if competition.results_epoch != epoch:
            raise Conflict("A result was taken back during the rebuild. Start it again.")
        totals.catch_up(session)
        _store(session, totals, differing)
        competition.results_epoch += 1
        competition.changes += 1
        detail = f"matches: {totals.matches}"
        audit(session, admin, "rebuild ratings", detail, competition_id=competition.id)
    return totals.matches


def _store(session: Session, totals: _Totals, differing: list[Pair]) -> None:
    ids = session.scalars(totals.version_ids).all()
    session.execute(update(Version), [{"id": one, **totals.versions[one].columns()} for one in ids])
    key = tuple_(HeadToHead.version_id, HeadToHead.rival_id)
    columns = ("version_id", "rival_id", "games", "points")
    for start in range(0, len(differing), _BATCH):
        batch = differing[start : start + _BATCH]
        session.execute(delete(HeadToHead).where(key.in_(batch)))
        if rows := [(*pair, *totals.pairs[pair]) for pair in batch if pair in totals.pairs]:
            session.execute(insert(HeadToHead), [dict(zip(columns, r, strict=True)) for r in rows])
