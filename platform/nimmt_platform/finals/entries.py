"""Who is in a final, and what it must wait for before that is known."""

from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session, selectinload

from nimmt_platform.finals.parts import withdrawn
from nimmt_platform.models.bots import Bot, Status, Version
from nimmt_platform.models.competitions import Competition, Member
from nimmt_platform.storage.base import utcnow

# For an upload that came just in time, and is still being unpacked.
GRACE = timedelta(seconds=5)


def current_field(session: Session, competition: Competition) -> list[Version]:
    """Each bot's last version that validated, paused on the ladder or not, and the house bots."""
    return [entry for bot in _entered_bots(session, competition) if (entry := bot.entry)]


def last_deadline(session: Session, competition: Competition) -> datetime | None:
    if competition.deadline is None:
        return None
    extended = select(func.max(Member.deadline)).filter_by(competition_id=competition.id)
    return max(competition.deadline, session.scalar(extended) or competition.deadline)


def entries_are_closed(session: Session, competition: Competition) -> bool:
    deadline = last_deadline(session, competition)
    return deadline is not None and utcnow() > deadline + GRACE


def undecided_versions(session: Session, competition: Competition) -> list[Version]:
    """The versions that may yet be entries: being validated, or given up through our fault."""
    # A rejection without a verdict is the site's failure, and no judgement of the bot.
    given_up = (Version.status == Status.REJECTED) & Version.verdict.is_(None)
    query = select(Version).where((Version.status == Status.VALIDATING) | given_up)
    return [
        version
        for version in session.scalars(query.join(Bot).filter_by(competition_id=competition.id))
        if _is_entered(bot := version.bot)
        and (bot.entry is None or bot.entry.submitted_at < version.submitted_at)
    ]


def _entered_bots(session: Session, competition: Competition) -> list[Bot]:
    query = select(Bot).filter_by(competition_id=competition.id).order_by(Bot.id)
    return list(filter(_is_entered, session.scalars(query.options(selectinload(Bot.versions)))))


def _is_entered(bot: Bot) -> bool:
    return not bot.retired and not withdrawn(bot)
