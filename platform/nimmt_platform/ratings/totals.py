"""Running totals over rated matches: each version's own, and each pair's."""

from collections import defaultdict
from itertools import combinations
from typing import Any

from sqlalchemy.orm import Session

from nimmt_platform.matches.models import Match
from nimmt_platform.ratings.models import HeadToHead
from nimmt_platform.storage.database import upsert
from nimmt_runner.ratings import Outcome


def outcome_of(games: int, stored: list[Any]) -> Outcome:
    players, points = stored
    return Outcome(players=tuple(players), games=games, points=tuple(points))


def add_to_totals(session: Session, match: Match) -> None:
    match.competition.changes += 1
    for seat in match.seats:
        version = seat.version
        version.games += match.games
        version.cpu_seconds += seat.cpu_seconds
        version.decisions += seat.decisions
        version.tally = (version.totals + seat.totals).to_dict()
    assert match.outcome is not None
    _add_head_to_head(session, outcome_of(match.games, match.outcome))


def _add_head_to_head(session: Session, outcome: Outcome) -> None:
    games: dict[tuple[int, int], int] = defaultdict(int)
    points: dict[tuple[int, int], float] = defaultdict(float)
    for (one, other), won in zip(combinations(outcome.players, 2), outcome.points, strict=True):
        if one != other:
            for pair, share in (((one, other), won), ((other, one), outcome.games - won)):
                games[pair] += outcome.games
                points[pair] += share
    if not games:
        return
    insert = upsert(session, HeadToHead)
    added = {
        "games": HeadToHead.games + insert.excluded.games,
        "points": HeadToHead.points + insert.excluded.points,
    }
    session.execute(
        insert.on_conflict_do_update(index_elements=["version_id", "rival_id"], set_=added),
        [
            {"version_id": pair[0], "rival_id": pair[1], "games": number, "points": points[pair]}
            for pair, number in games.items()
        ],
    )
