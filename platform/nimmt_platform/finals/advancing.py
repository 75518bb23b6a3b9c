"""The scheduler's part in a final: start it, complete its tables, and list its matches."""

import logging

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from nimmt_platform.finals.entries import current_field, entries_are_closed, undecided_versions
from nimmt_platform.finals.estimates import estimate
from nimmt_platform.finals.parts import plan_owed_games
from nimmt_platform.jobs.fleet import live_fleet
from nimmt_platform.jobs.match_queue import cancel_match, planned_matches
from nimmt_platform.matches.access import reveal
from nimmt_platform.models.competitions import Competition
from nimmt_platform.models.finals import Entry, Final, Stage
from nimmt_platform.models.jobs import Lane
from nimmt_platform.models.matches import Kind, Match, State
from nimmt_platform.storage.base import utcnow
from nimmt_runner.schedules import SCHEDULE_VERSION

REVEAL_BATCH = 100

log = logging.getLogger(__name__)


def advance_finals(session: Session) -> None:
    moving = Final.stage.in_([Stage.WAITING, Stage.RUNNING, Stage.PUBLISHING])
    for final in session.scalars(select(Final).where(moving)).all():
        if final.stage is Stage.PUBLISHING:
            reveal_batch(session, final)
        elif final.competition.paused:
            continue
        elif final.stage is Stage.RUNNING:
            plan_owed_games(session, final)
        elif _may_start(session, final.competition):
            _start(session, final)


def reveal_batch(session: Session, final: Final) -> None:
    """List a batch of hidden matches. The standings show after the last, so downloads are whole."""
    hidden = select(Match).where(Match.hidden, Match.kind == Kind.FINAL)
    hidden = hidden.filter_by(competition_id=final.competition_id, state=State.FINISHED)
    query = hidden.options(selectinload(Match.seats)).order_by(Match.id).limit(REVEAL_BATCH)
    matches = session.scalars(query).all()
    with session.no_autoflush:
        for match in matches:
            reveal(session, match)
    if len(matches) < REVEAL_BATCH:
        final.stage, final.published_at = Stage.PUBLISHED, utcnow()


def _may_start(session: Session, competition: Competition) -> bool:
    """Whether a final can start. It needs workers, as a time budget goes by their number."""
    return (
        entries_are_closed(session, competition)
        and (fleet := live_fleet(session)).isolates
        and fleet.slots(Lane.MATCHES) > 0
        and not undecided_versions(session, competition)
    )


def _start(session: Session, final: Final) -> None:
    competition = final.competition
    field = current_field(session, competition)
    cost = estimate(session, competition, field, final.seed)
    if final.budget_hours is not None:
        final.games_per_match = max(1, cost.games_within(final.budget_hours))
    final.stage, final.started_at = Stage.RUNNING, utcnow()
    final.tables, final.schedule_version = cost.tables, SCHEDULE_VERSION
    session.add_all(
        Entry(final_id=final.id, number=number, version_id=version.id)
        for number, version in enumerate(field)
    )
    for match in planned_matches(session, competition.id, running=True):
        if match.rated:
            cancel_match(session, match, "The ladder rests during the final.")
    log.info("The final of %s starts: %d tables", competition.slug, final.tables)
