"""Who may see a bot, read its private parts, and change it."""

from sqlalchemy.orm import Session

from nimmt_platform.accounts.models import User
from nimmt_platform.bots.models import Bot, Version
from nimmt_platform.competitions.access import can_see
from nimmt_platform.errors import Forbidden, NotFound
from nimmt_platform.storage.database import find


def get_bot(session: Session, viewer: User | None, bot_id: int) -> Bot:
    bot = find(session, Bot, bot_id)
    if bot is None or not can_see(session, viewer, bot.competition):
        raise NotFound(f"There is no bot {bot_id} that you can see. Check the number, or sign in.")
    return bot


def get_own_bot(session: Session, user: User, bot_id: int) -> Bot:
    bot = get_bot(session, user, bot_id)
    if bot.owner_id != user.id:
        raise Forbidden("Only a bot's owner can do that. Sign in as its owner.")
    return bot


def get_version(bot: Bot, number: int) -> Version:
    for version in bot.versions:
        if version.number == number:
            return version
    raise NotFound(f"“{bot.name}” has versions 1 to {len(bot.versions)}. Choose one of those.")


def may_inspect(viewer: User | None, bot: Bot) -> bool:
    """Source, logs, tracebacks and reasons are for the owner and for admins."""
    return viewer is not None and (viewer.admin or viewer.id == bot.owner_id)


def require_inspection(viewer: User | None, bot: Bot) -> None:
    if not may_inspect(viewer, bot):
        raise Forbidden("A bot's source and logs are private. Sign in as its owner to read them.")
