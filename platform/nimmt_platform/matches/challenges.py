"""Unrated matches that an owner asks for."""

from collections.abc import Sequence
from itertools import cycle, islice

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt_platform.accounts.models import User
from nimmt_platform.bots.access import get_bot, get_own_bot
from nimmt_platform.bots.house import FAST_HOUSE_BOTS, house_versions
from nimmt_platform.bots.models import Bot, Status, Version
from nimmt_platform.errors import Conflict, Invalid
from nimmt_platform.matches.models import Kind, Match
from nimmt_platform.matches.planning import Player, plan_match
from nimmt_platform.quotas import require_daily_quota

CHALLENGES_PER_DAY = 10


def challenge(session: Session, user: User, bot_id: int, rival_ids: Sequence[int]) -> Match:
    """House bots take the seats that are left."""
    bot = get_own_bot(session, user, bot_id)
    competition = bot.competition
    if not 1 <= len(rival_ids) < competition.players:
        raise Invalid(
            f"{competition.name} has {competition.players} seats. "
            f"Choose 1 to {competition.players - 1} rivals."
        )
    if competition.paused:
        raise Conflict(f"{competition.name} is paused. Try again when the organiser resumes it.")
    rivals = [get_bot(session, user, rival_id) for rival_id in rival_ids]
    if any(rival.competition_id != competition.id for rival in rivals):
        raise Invalid(f"A rival plays in another competition. Choose from {competition.name}.")
    table = [_playing_version(one) for one in (bot, *rivals)]
    require_daily_quota(
        session,
        Match.created_at,
        Match.challenger_id == user.id,
        allowed=CHALLENGES_PER_DAY,
        message=f"You have used all {CHALLENGES_PER_DAY} challenges that a user has in 24 hours.",
    )
    house = house_versions(session, competition.id)
    fillers = cycle(house[name] for name in reversed(FAST_HOUSE_BOTS) if name in house)
    table += islice(fillers, competition.players - len(table))
    players = [Player.of(version) for version in table]
    match = plan_match(
        session, competition.id, Kind.CHALLENGE, players, competition.games_per_match
    )
    match.challenger_id = user.id
    return match


def possible_rivals(session: Session, bot: Bot) -> list[Bot]:
    """The other active bots of its competition, by name."""
    others = select(Bot).where(Bot.competition_id == bot.competition_id, Bot.id != bot.id)
    active = others.join(Bot.versions).where(Version.status == Status.ACTIVE)
    return list(session.scalars(active.order_by(Bot.name_key, Bot.id)))


def _playing_version(bot: Bot) -> Version:
    version = bot.entry
    if version is None or version.status is not Status.ACTIVE:
        raise Conflict(f"“{bot.name}” has no active version, so it cannot play a challenge.")
    return version
