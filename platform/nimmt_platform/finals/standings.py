"""Reading a final's stored standings, for those who may see them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from nimmt_platform.competitions.access import is_staff
from nimmt_platform.errors import Forbidden
from nimmt_platform.models.accounts import User
from nimmt_platform.models.bots import Version
from nimmt_platform.models.finals import Entry, Final, Stage
from nimmt_runner.ratings import Rating, Score
from nimmt_runner.tally import Tally


@dataclass(frozen=True)
class FinalRow:
    """One bot's standing. `rank` counts house bots, `place` does not; `position` is the cursor."""

    position: int
    rank: int
    place: int | None
    version: Version
    rating: Rating
    tally: Tally
    beats: list[str]
    clear_of_next: bool


def may_see_standings(viewer: User | None, final: Final) -> bool:
    shown = not final.hidden or final.stage is Stage.PUBLISHED
    return shown or is_staff(viewer, final.competition_id)


def require_standings(viewer: User | None, final: Final) -> None:
    if not may_see_standings(viewer, final):
        raise Forbidden("These standings are hidden until the organiser publishes them.")


def standings_of(session: Session, final: Final) -> list[FinalRow]:
    """A final's standings, best first. While it runs, they are those so far."""
    query = select(Entry).filter_by(final_id=final.id).where(Entry.position.is_not(None))
    entries = session.scalars(query.options(undefer(Entry.standing)).order_by(Entry.position))
    rows: list[FinalRow] = []
    places: dict[int, int] = {}
    entrants = 0
    for entry in entries:
        stored, house = entry.standing or {}, entry.version.bot.house
        entrants += not house
        rows.append(
            FinalRow(
                position=len(rows) + 1,
                rank=stored["rank"],
                place=None if house else places.setdefault(stored["rank"], entrants),
                version=entry.version,
                rating=Rating(**stored["rating"]),
                tally=Tally.from_dict(stored["tally"]),
                beats=stored["beats"],
                clear_of_next=stored["clear_of_next"],
            )
        )
    return rows


def scores_of(session: Session, final: Final, rows: Sequence[FinalRow]) -> list[list[Score | None]]:
    """For each of these rows, its score against every row of the standings."""
    query = select(Entry.version_id, Entry.against).filter_by(final_id=final.id)
    query = query.where(Entry.version_id.in_([row.version.id for row in rows]))
    against = dict(session.execute(query).tuples().all())
    return [[met and Score(*met) for met in against[row.version.id] or ()] for row in rows]
