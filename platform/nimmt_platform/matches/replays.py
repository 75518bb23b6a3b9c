"""A match's replay and its private reports, as they are handed out."""

import gzip
import json
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt import BotRecord, FaultRecord, GameRecord, Replay, Rules
from nimmt_platform.accounts.models import User
from nimmt_platform.errors import Conflict, Gone
from nimmt_platform.matches.models import Match, State, StoredReplay, StoredReport
from nimmt_platform.matches.results import unpack_report
from nimmt_runner.referee import BotReport


def replay_of(session: Session, match: Match) -> Replay:
    """With the names that its bots and owners have now."""
    data = _stored(session, match)
    if data is not None:
        return with_names(data, match)
    if match.finished_at:
        raise Gone(
            f"The replay of match {match.id} was pruned to save space. Its result still counts."
        )
    why = "Try again when it has been played." if match.state is State.PLANNED else match.reason
    raise Conflict(f"Match {match.id} has no replay. {why}")


def outline_of(session: Session, match: Match) -> Replay | None:
    """The replay, if it is kept, without its deals. Reading those would take most of the time."""
    data = _stored(session, match)
    if data is None:
        return None
    document = json.loads(gzip.decompress(data))
    games = tuple(
        GameRecord(
            seating=tuple(game["seating"]),
            deals=(),
            scores=tuple(game["scores"]),
            faults=tuple(FaultRecord(**fault) for fault in game["faults"]),
        )
        for game in document["games"]
    )
    return Replay(Rules.from_dict(document["rules"]), _records(match), games)


def with_names(stored: bytes, match: Match) -> Replay:
    return replace(Replay.from_bytes(stored), bots=_records(match))


def _stored(session: Session, match: Match) -> bytes | None:
    return session.scalar(select(StoredReplay.data).filter_by(match_id=match.id))


def _records(match: Match) -> tuple[BotRecord, ...]:
    return tuple(seat.version.record for seat in match.seats)


def replay_filename(match_id: int) -> str:
    return f"match-{match_id}.json.gz"


def reports_for(session: Session, viewer: User | None, match: Match) -> dict[int, BotReport]:
    """By position, the reports of the viewer's own bots. An admin gets all."""
    if viewer is None:
        return {}
    query = select(StoredReport).filter_by(match_id=match.id).order_by(StoredReport.position)
    if not viewer.admin:
        query = query.filter_by(owner_id=viewer.id)
    return {stored.position: unpack_report(stored) for stored in session.scalars(query)}
