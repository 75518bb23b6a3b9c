"""What an organiser does with a final: order, retry, cancel and publish it."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from nimmt_platform.audit import Admin, audit
from nimmt_platform.competitions.access import any_competition
from nimmt_platform.errors import Conflict, Invalid, NotFound
from nimmt_platform.finals.advancing import reveal_batch
from nimmt_platform.finals.entries import current_field, undecided_versions
from nimmt_platform.finals.estimates import MAX_GAMES, Estimate, estimate, hours_in_words
from nimmt_platform.finals.parts import is_stuck, open_parts
from nimmt_platform.jobs.match_queue import cancel_match, planned_matches
from nimmt_platform.models.bots import Status
from nimmt_platform.models.competitions import Competition
from nimmt_platform.models.finals import Entry, Final, Stage, TablePart
from nimmt_platform.models.jobs import Job, Lane
from nimmt_platform.models.matches import Kind, Match, State

MAX_BUDGET_HOURS = 24 * 365


def final_of(session: Session, competition: Competition) -> Final | None:
    return session.scalar(select(Final).filter_by(competition_id=competition.id))


def get_final(session: Session, competition: Competition) -> Final:
    if final := final_of(session, competition):
        return final
    raise NotFound(f"{competition.name} has no final. An organiser orders one at the desk.")


def final_cost(
    session: Session, competition: Competition, games: int | None, hours: float | None
) -> tuple[Estimate, int]:
    """What a final of today's entries would cost, and its games a match."""
    if games is not None and hours is not None:
        raise Invalid("Give the games a match or a time budget, not both.")
    if games is not None and not 1 <= games <= MAX_GAMES:
        raise Invalid(f"A final's match has 1 to {MAX_GAMES} games.")
    if hours is not None and not 0 < hours <= MAX_BUDGET_HOURS:
        raise Invalid(f"A time budget is above 0 hours, and at most {MAX_BUDGET_HOURS:,}.")
    cost = estimate(session, competition, current_field(session, competition))
    if hours is None:
        return cost, games or competition.games_per_match
    if fitting := cost.games_within(hours):
        return cost, fitting
    raise Invalid(
        f"Even one game at each of the {cost.tables:,} tables takes about "
        f"{hours_in_words(cost.hours(1))}. Allow more time, or start more workers."
    )


def order_final(
    session: Session,
    admin: Admin,
    slug: str,
    *,
    games: int | None = None,
    hours: float | None = None,
    hidden: bool = True,
) -> Final:
    """Order a final, which starts once entries have closed. Until then it can be ordered anew."""
    competition = any_competition(session, slug)
    final = final_of(session, competition) or Final(competition_id=competition.id)
    if final.started_at is not None:
        raise Conflict("This final has begun. Cancel it first to order another.")
    if competition.deadline is None:
        raise Conflict(f"{competition.name} has no deadline. Set one, or close its entries now.")
    _, fitting = final_cost(session, competition, games, hours)
    games = fitting if hours is None else None
    final.games_per_match, final.budget_hours, final.hidden = games, hours, hidden
    session.add(final)
    size = f"games: {games}" if games else f"hours: {hours:g}"
    audit(session, admin, "order final", f"{size}, hidden: {hidden}", competition_id=competition.id)
    return final


def retry_final(session: Session, admin: Admin, slug: str) -> None:
    """Try again the tables and the validations that the site gave up."""
    competition = any_competition(session, slug)
    final = get_final(session, competition)
    stuck = list(filter(is_stuck, session.scalars(open_parts(final))))
    undecided = [] if final.begun else undecided_versions(session, competition)
    given_up = [version for version in undecided if version.status is Status.REJECTED]
    if not stuck and not given_up:
        raise Conflict("Nothing in this final has been given up, so there is nothing to retry.")
    for part in stuck:
        part.setbacks = 0
    for version in given_up:
        version.status, version.reason = Status.VALIDATING, None
        session.add(Job(lane=Lane.EXPRESS, version_id=version.id, needs_sandbox=True))
    detail = f"tables: {len(stuck)}, validations: {len(given_up)}"
    audit(session, admin, "retry final", detail, competition_id=competition.id)


def cancel_final(session: Session, admin: Admin, slug: str) -> None:
    """Cancel a final and void its matches, so that another can be ordered."""
    competition = any_competition(session, slug)
    final = get_final(session, competition)
    if final.sealed:
        raise Conflict("This final is published, and stays as it is.")
    reason = "The final was cancelled."
    for match in planned_matches(session, competition.id, running=True):
        if match.kind is Kind.FINAL:
            cancel_match(session, match, reason)
    played = update(Match).filter_by(competition_id=competition.id, kind=Kind.FINAL)
    session.execute(played.filter_by(state=State.FINISHED).values(state=State.VOID, reason=reason))
    for table in (TablePart, Entry):
        session.execute(delete(table).filter_by(final_id=final.id))
    detail = f"stage: {final.stage}, tables begun: {final.next_table}"
    session.delete(final)
    audit(session, admin, "cancel final", detail, competition_id=competition.id)


def publish_final(session: Session, admin: Admin, slug: str) -> Final:
    """Publish a finished final. The scheduler lists the rest of a large one's matches."""
    competition = any_competition(session, slug)
    final = get_final(session, competition)
    if final.sealed:
        return final
    if final.stage is not Stage.FINISHED:
        raise Conflict("This final has tables left to play. Publish it when it has finished.")
    final.stage = Stage.PUBLISHING
    reveal_batch(session, final)
    audit(session, admin, "publish final", competition_id=competition.id)
    return final
