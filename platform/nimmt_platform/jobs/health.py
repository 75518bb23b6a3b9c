"""Which parts of the site are alive. Each reports to the database, so one look tells all."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy.orm import Session

from nimmt_platform.counters import read_counters
from nimmt_platform.jobs.fleet import live_fleet
from nimmt_platform.models.jobs import Lane
from nimmt_platform.models.site import SiteCounter
from nimmt_platform.storage.database import shared_now

REPORT_SECONDS = 5
_SILENT_SECONDS = 30


@dataclass(frozen=True)
class Health:
    scheduler: bool = False
    # As the scheduler last found it.
    broker: bool = False
    workers: bool = False
    sandbox: bool = False


def report_alive(session: Session, part: Literal["scheduler", "broker"]) -> None:
    session.merge(SiteCounter(name=f"seen.{part}", value=int(shared_now(session).timestamp())))


def check_health(session: Session) -> Health:
    lately = shared_now(session).timestamp() - _SILENT_SECONDS
    counters, fleet = read_counters(session), live_fleet(session)
    return Health(
        scheduler=counters.get("seen.scheduler", 0) > lately,
        broker=counters.get("seen.broker", 0) > lately,
        workers=all(fleet.slots(lane) for lane in Lane),
        sandbox=fleet.isolates,
    )
