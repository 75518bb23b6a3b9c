"""What explains a bot: its ratings, its rivals and its worst games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BindParameter, bindparam, func, select
from sqlalchemy.orm import Session

from nimmt_platform.models.accounts import HOUSE_NAME, Owner, User
from nimmt_platform.models.bots import Bot, Version
from nimmt_platform.models.matches import Match, Seat, State
from nimmt_platform.models.ratings import HeadToHead, Rating, RatingPoint
from nimmt_platform.storage.database import plain_rows

WORST_GAMES = 5

# A bot's page runs all of these, and building a query takes about as long as running it.
_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_RATINGS = select(Rating).where(Rating.version_id.in_(_IDS))
_HISTORY = (
    select(RatingPoint.version_id, RatingPoint.games, RatingPoint.elo)
    .add_columns(RatingPoint.low, RatingPoint.high, RatingPoint.at)
    .where(RatingPoint.version_id.in_(_IDS))
    .order_by(RatingPoint.games)
)
_RIVALS = (
    select(Bot.id, Bot.name, func.coalesce(Owner.alias, User.name, HOUSE_NAME))
    .add_columns(Version.number, Version.id, HeadToHead.games, HeadToHead.points)
    .join_from(HeadToHead, Version, Version.id == HeadToHead.rival_id)
    .join(Bot, Bot.id == Version.bot_id)
    .outerjoin(Owner, Owner.id == Bot.owner_id)
    .outerjoin(User, User.id == Owner.user_id)
    .where(HeadToHead.version_id == bindparam("id"))
    .order_by(HeadToHead.games.desc(), HeadToHead.rival_id)
    .offset(bindparam("after"))
    .limit(bindparam("limit"))
)
_WORST = (
    select(Seat.match_id, Seat.worst_game, Seat.worst_loss)
    .join(Match)
    .where(Seat.version_id == bindparam("id"), Seat.worst_loss.is_not(None))
    .where(Seat.sequence.is_not(None), Match.state != State.VOID)
    .order_by(Seat.worst_loss.desc())
    .limit(WORST_GAMES)
)


@dataclass(frozen=True, slots=True)
class HistoryPoint:
    games: int
    elo: float
    low: float
    high: float
    at: datetime


@dataclass(frozen=True, slots=True)
class Rivalry:
    """A version's record against one version of another bot."""

    bot_id: int
    bot: str
    owner: str
    version: int
    version_id: int
    games: int
    points: float


@dataclass(frozen=True, slots=True)
class WorstGame:
    match_id: int
    game: int
    score: int


def ratings_of(session: Session, versions: Sequence[Version]) -> dict[int, Rating]:
    """Ratings by version id. A version that no longer plays keeps its last one."""
    ratings = session.scalars(_RATINGS, {"ids": [version.id for version in versions]})
    return {rating.version_id: rating for rating in ratings}


def history_of(session: Session, versions: Sequence[Version]) -> dict[int, list[HistoryPoint]]:
    """Each version's rating history by its id, in the order of play."""
    history: dict[int, list[HistoryPoint]] = {version.id: [] for version in versions}
    for version_id, *point in plain_rows(session, _HISTORY, ids=list(history)):
        history[version_id].append(HistoryPoint(*point))
    return history


def rivalries(session: Session, version: Version, after: int = 0, limit: int = 50) -> list[Rivalry]:
    """A version's record against each rival, the most met first. `after` is how many to skip."""
    rivals = plain_rows(session, _RIVALS, id=version.id, after=after, limit=limit)
    return [Rivalry(*row) for row in rivals]


def worst_games(session: Session, version: Version) -> list[WorstGame]:
    """A version's worst games, at most one from a match. `game` counts from 0."""
    worst = plain_rows(session, _WORST, id=version.id)
    return [WorstGame(match_id, game, abs(loss)) for match_id, game, loss in worst]
