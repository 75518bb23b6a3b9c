"""What a visitor should know of a competition before entering it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt_platform.accounts.models import User
from nimmt_platform.competitions.access import deadline_for, final_has_begun, visible_competitions
from nimmt_platform.competitions.models import Competition, Member
from nimmt_platform.finals.models import Final, Stage
from nimmt_platform.jobs.fleet import Fleet, live_fleet
from nimmt_platform.storage.base import utcnow


@dataclass(frozen=True)
class Overview:
    """`deadline` is this visitor's own, and `choices` are all the competitions that they see."""

    choices: list[Competition]
    deadline: datetime | None
    early: bool
    late: bool
    published: bool
    fleet: Fleet

    @property
    def takes_uploads(self) -> bool:
        return not (self.early or self.late or self.fleet.uploads_off)


def overview(session: Session, viewer: User | None, competition: Competition) -> Overview:
    now = utcnow()
    deadline = deadline_for(session, competition, viewer.id) if viewer else competition.deadline
    return Overview(
        choices=visible_competitions(session, viewer),
        deadline=deadline,
        early=competition.opens_at is not None and now < competition.opens_at,
        late=deadline is not None and (now > deadline or final_has_begun(session, competition)),
        published=_final_is_published(session, competition),
        fleet=live_fleet(session),
    )


def awaiting_entries(session: Session, viewer: User | None) -> list[Competition]:
    """Those that the viewer is a member of and may enter now, the next to close first."""
    if viewer is None:
        return []
    joined = select(Competition).join(Member).where(Member.user_id == viewer.id)
    newest_first = session.scalars(joined.order_by(Competition.id.desc())).all()
    seen = [(one, overview(session, viewer, one)) for one in newest_first]
    seen.sort(key=lambda pair: (pair[1].deadline is None, pair[1].deadline))
    return [one for one, state in seen if not (state.early or state.late)]


def front_competition(session: Session, viewer: User | None) -> Competition | None:
    """The one to show when none is named: the oldest that the viewer sees."""
    return next(iter(visible_competitions(session, viewer)), None)


def _final_is_published(session: Session, competition: Competition) -> bool:
    stage = select(Final.stage).filter_by(competition_id=competition.id)
    return session.scalar(stage) is Stage.PUBLISHED
