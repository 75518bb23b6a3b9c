"""A bot's place in its competition's published final, for the bot's page."""

from dataclasses import dataclass

from flask import Blueprint

from nimmt_platform.finals.podium import places_of, published_final
from nimmt_platform.finals.standings import standings_of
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
    rows = [row for row in standings_of(reading(), final) if row.status is not EntryStatus.REPLACED]
    own = next((row for row in rows if row.version.bot_id == bot.id), None)
    if own is None:
        return None
    places, late = places_of(rows), own.status is EntryStatus.LATE
    shared = any(place.number == own.place and len(place.holders) > 1 for place in places)
    entries = sum(len(place.rows) for place in places)
    return BotPlace(final, own.place, entries, own.version.number, shared and not late, late)
