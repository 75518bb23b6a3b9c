"""Putting matches on the queue, and taking them off again."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from nimmt_platform.models.bots import Bot, Version
from nimmt_platform.models.jobs import Job, Lane
from nimmt_platform.models.matches import Kind, Match, Seat, State


@dataclass(frozen=True, slots=True)
class VersionIds:
    """The ids of a version, its bot and its owner: all that planning a match needs."""

    version_id: int
    bot_id: int
    owner_id: int | None

    @classmethod
    def of(cls, version: Version) -> "VersionIds":
        return cls(version.id, version.bot_id, version.bot.owner_id)


def plan_match(
    session: Session, competition_id: int, kind: Kind, players: Sequence[VersionIds], games: int
) -> Match:
    seats = [
        Seat(position=position, version_id=player.version_id, bot_id=player.bot_id)
        for position, player in enumerate(players)
    ]
    match = Match(competition_id=competition_id, kind=kind, planned_games=games, seats=seats)
    session.add(match)
    session.flush()
    lane = Lane.EXPRESS if kind is Kind.DEBUT else Lane.MATCHES
    references = select(Bot.id).where(Bot.reference, Bot.id.in_([one.bot_id for one in players]))
    uploaded = any(player.owner_id is not None for player in players)
    needs_sandbox = uploaded or session.scalar(references.limit(1)) is not None
    session.add(Job(lane=lane, match_id=match.id, needs_sandbox=needs_sandbox))
    return match


def cancel_planned_matches(session: Session, version: Version, reason: str) -> None:
    """Cancel a version's unplayed matches, but not those of a final, whose entries are frozen."""
    query = select(Match).join(Job).where(Match.kind != Kind.FINAL)
    for match in session.scalars(query.where(Match.seats.any(version_id=version.id))).all():
        cancel_match(session, match, reason)


def planned_matches(session: Session, competition_id: int, *, running: bool) -> list[Match]:
    """A competition's matches that wait for a worker, and with `running` those that have one."""
    jobs = select(Job.match_id) if running else select(Job.match_id).where(Job.lease.is_(None))
    matches = session.scalars(select(Match).where(Match.id.in_(jobs)))
    return [match for match in matches if match.competition_id == competition_id]


def cancel_match(session: Session, match: Match, reason: str) -> None:
    """Cancel a planned match. A worker that is playing it loses its lease, and stops."""
    session.execute(delete(Job).filter_by(match_id=match.id))
    match.state, match.reason = State.CANCELLED, reason
