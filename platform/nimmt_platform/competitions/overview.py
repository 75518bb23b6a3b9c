"""What a visitor should know of a competition before entering it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from nimmt_platform.accounts.models import User
from nimmt_platform.competitions.access import deadline_for, final_has_begun, visible_competitions
from nimmt_platform.competitions.models import Competition
from nimmt_platform.jobs.fleet import Fleet, live_fleet
from nimmt_platform.storage.base import utcnow


@dataclass(frozen=True)
class Overview:
    """`deadline` is this visitor's own, and `choices` are all the competitions that they see."""

    choices: list[Competition]
    deadline: datetime | None
    early: bool
    late: bool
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
        fleet=live_fleet(session),
    )


def front_competition(session: Session, viewer: User | None) -> Competition | None:
    """The one to show when none is named: the oldest that the viewer sees."""
    return next(iter(visible_competitions(session, viewer)), None)
