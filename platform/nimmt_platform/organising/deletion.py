"""Deleting an account: its names, code and logs go, and its results stay."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from nimmt_platform.accounts.owners import owner_ids
from nimmt_platform.bots.lifecycle import update_statuses
from nimmt_platform.finals.parts import withdraw
from nimmt_platform.models.accounts import (
    DELETED_NAME,
    ApiToken,
    Link,
    Staff,
    User,
    new_session_key,
)
from nimmt_platform.models.bots import Bot, Source, Status
from nimmt_platform.models.competitions import Member, RosterEntry
from nimmt_platform.models.jobs import Job
from nimmt_platform.models.matches import StoredReport
from nimmt_platform.organising.teams import take_out_of_team
from nimmt_platform.storage.base import utcnow


def delete_account(session: Session, user_id: int) -> None:
    user = session.get_one(User, user_id)
    # A team keeps its bots, unless this is its last member.
    for member in list(user.teams):
        take_out_of_team(session, member.competition_id, user.id)
    user.name, user.name_key, user.password_hash = DELETED_NAME, None, None
    user.admin, user.session_key, user.deleted_at = False, new_session_key(), utcnow()
    for bot in session.scalars(select(Bot).where(Bot.owner_id.in_(owner_ids(user.id)))).all():
        _anonymise(session, bot)
    session.execute(delete(StoredReport).where(StoredReport.owner_id.in_(owner_ids(user.id))))
    for table in (ApiToken, Link, Staff, Member, RosterEntry):
        session.execute(delete(table).filter_by(user_id=user.id))


def _anonymise(session: Session, bot: Bot) -> None:
    # No typed name has a key with capitals, so this one cannot clash.
    bot.name, bot.name_key, bot.retired = f"bot {bot.id}", f"BOT {bot.id}", True
    ids = [version.id for version in bot.versions]
    session.execute(delete(Job).where(Job.version_id.in_(ids)))
    session.execute(delete(Source).where(Source.version_id.in_(ids)))
    for version in bot.versions:
        version.class_name = version.verdict = version.reason = None
        version.digest = ""
        if version.status is Status.VALIDATING:
            version.status = Status.REJECTED
    update_statuses(session, bot)
    withdraw(session, bot)
