"""A bot's place in its competition's published final, for the bot's page."""

from dataclasses import dataclass

from flask import Blueprint

from nimmt_platform.finals.podium import published_final
from nimmt_platform.finals.standings import placed_entries
from nimmt_platform.models.bots import Bot
from nimmt_platform.models.finals import Final
from nimmt_platform.web.context import reading
from nimmt_runner.ratings import EntryStatus

pages = Blueprint("final_places", __name__)


@dataclass(frozen=True)
class BotPlace:
    """`place` is None if it was disqualified."""

    final: Final
    place: int | None
    entries: int
    version: int
    shared: bool
    late: bool


@pages.app_template_global()
def final_place(bot: Bot) -> BotPlace | None:
    if bot.house or (final := published_final(reading(), bot.competition)) is None:
        return None
    rows = placed_entries(reading(), final)
    rows = [row for row in rows if row.status is not EntryStatus.REPLACED]
    own = next((row for row in rows if row.bot_id == bot.id), None)
    if own is None:
        return None
    holders = [row for row in rows if row.place == own.place and row.status is EntryStatus.ENTERED]
    entries = sum(row.place is not None for row in rows)
    shared, late = own in holders and len(holders) > 1, own.status is EntryStatus.LATE
    return BotPlace(final, own.place, entries, own.version, shared, late)
