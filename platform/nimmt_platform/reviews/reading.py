"""Stored reviews, as the pages of a match and of a bot show them."""

import json
import zlib
from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from nimmt_platform.models.bots import Version
from nimmt_platform.models.matches import RATED_KINDS, Match, State
from nimmt_platform.models.reviews import Review, SeatReview
from nimmt_platform.reviews.queue import is_in_line
from nimmt_platform.storage.database import find_by_id, plain_rows
from nimmt_runner.review import EXAMPLES, SITUATIONS, JudgedMove, Summary

# A bot's page adds up so many of its newest reviews.
MOST_MATCHES = 10

_OF_VERSION = (
    select(SeatReview.match_id, SeatReview.summary)
    .join(Match, Match.id == SeatReview.match_id)
    .where(SeatReview.version_id == bindparam("id"))
    .where(Match.kind.in_(RATED_KINDS), Match.state == State.FINISHED)
    .order_by(SeatReview.match_id.desc())
    .limit(MOST_MATCHES)
)


@dataclass(frozen=True)
class MatchReview:
    """`summaries` are by position, and empty until `games` are judged."""

    in_line: bool = False
    games: int = 0
    summaries: list[Summary] = field(default_factory=list)


@dataclass
class Losses:
    """What a version lost in one kind of position. Each example comes with its match's id."""

    position: str = ""
    decisions: int = 0
    loss: float = 0.0
    examples: list[tuple[int, JudgedMove]] = field(default_factory=list)


@dataclass(frozen=True)
class VersionReview:
    """The reviews of a version's rated matches, added up. The costliest `losses` come first."""

    matches: int
    deals: int
    losses: list[Losses]


def review_of_match(session: Session, match: Match) -> MatchReview:
    review = find_by_id(session, Review, match.id)
    if review is None:
        return MatchReview()
    query = select(SeatReview.summary).filter_by(match_id=match.id).order_by(SeatReview.position)
    summaries = [Summary.from_dict(summary) for summary in session.scalars(query)]
    return MatchReview(is_in_line(session, review), review.games, summaries)


def judged_moves(session: Session, match: Match, game: int) -> list[JudgedMove]:
    """One game's moves, or none if that game is not reviewed."""
    packed = session.scalar(select(Review.moves).filter_by(match_id=match.id))
    lines = zlib.decompress(packed).splitlines() if packed else []
    return list(map(JudgedMove.from_dict, json.loads(lines[game]))) if game < len(lines) else []


def review_of_version(session: Session, version: Version) -> VersionReview | None:
    """None until one of its rated matches is reviewed."""
    rows = plain_rows(session, _OF_VERSION, id=version.id).all()
    deals, by_situation = 0, defaultdict[str, Losses](Losses)
    for match_id, stored in rows:
        summary = Summary.from_dict(stored)
        deals += summary.deals
        for weakness in summary.weaknesses:
            losses = by_situation[weakness.situation]
            losses.position = SITUATIONS[weakness.situation]
            losses.decisions += weakness.decisions
            losses.loss += weakness.loss
            examples = losses.examples + [(match_id, move) for move in weakness.examples]
            losses.examples = sorted(examples, key=lambda example: -example[1].loss)[:EXAMPLES]
    ranked = sorted(by_situation.values(), key=lambda losses: -losses.loss)
    return VersionReview(len({row.match_id for row in rows}), deals, ranked) if rows else None
