"""What explains a bot: its ratings, its rivals and its worst games."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt_platform.models.bots import Version
from nimmt_platform.models.matches import Match, Seat, State
from nimmt_platform.models.ratings import HeadToHead, Rating, RatingPoint

WORST_GAMES = 5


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
    query = select(Rating).where(Rating.version_id.in_([version.id for version in versions]))
    return {rating.version_id: rating for rating in session.scalars(query)}


def history_of(session: Session, versions: Sequence[Version]) -> dict[int, list[RatingPoint]]:
    """Each version's rating history by its id, in the order of play."""
    history: dict[int, list[RatingPoint]] = {version.id: [] for version in versions}
    query = select(RatingPoint).where(RatingPoint.version_id.in_(list(history)))
    for point in session.scalars(query.order_by(RatingPoint.games)):
        history[point.version_id].append(point)
    return history


def rivalries(session: Session, version: Version, after: int = 0, limit: int = 50) -> list[Rivalry]:
    """A version's record against each rival, the most met first. `after` is how many to skip."""
    query = (
        select(HeadToHead.games, HeadToHead.points, Version)
        .join(Version, Version.id == HeadToHead.rival_id)
        .where(HeadToHead.version_id == version.id)
        .order_by(HeadToHead.games.desc(), HeadToHead.rival_id)
    )
    return [
        Rivalry(
            rival.bot_id, rival.bot.name, rival.bot.owner_name, rival.number, rival.id, games, won
        )
        for games, won, rival in session.execute(query.offset(after).limit(limit))
    ]


def worst_games(session: Session, version: Version) -> list[WorstGame]:
    """A version's worst games, at most one from a match. `game` counts from 0."""
    query = (
        select(Seat.match_id, Seat.worst_game, Seat.worst_loss)
        .join(Match)
        .where(Seat.version_id == version.id, Seat.worst_loss.is_not(None))
        .where(Seat.sequence.is_not(None), Match.state != State.VOID)
        .order_by(Seat.worst_loss.desc(), Seat.match_id.desc())
        .limit(WORST_GAMES)
    )
    return [WorstGame(match_id, game, abs(loss)) for match_id, game, loss in session.execute(query)]
