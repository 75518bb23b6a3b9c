"""Which workers are alive, and what they can do between them."""

from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from nimmt_platform.models.jobs import Lane, Worker
from nimmt_platform.storage.database import shared_now


@dataclass(frozen=True)
class Fleet:
    workers: tuple[Worker, ...]

    def slots(self, lane: Lane) -> int:
        return sum(worker.lane is lane for worker in self.workers)

    @property
    def isolates(self) -> bool:
        return any(worker.sandbox for worker in self.workers)

    @property
    def uploads_off(self) -> str | None:
        """Why uploads are refused, if they are. With no worker at all they merely wait."""
        if self.isolates or not self.workers:
            return None
        return (
            "Uploads are off, and only house bots play, because no sandbox passed its self-test. "
            f"The organiser can fix this: {self.workers[0].problem}"
        )

    @property
    def packages(self) -> list[str]:
        """The extra packages that a bot finds on whichever worker it runs."""
        offers = [set(worker.packages) for worker in self.workers if worker.sandbox]
        return sorted(set.intersection(*offers)) if offers else []


def live_fleet(session: Session) -> Fleet:
    alive = select(Worker).where(Worker.alive_until > shared_now(session))
    return Fleet(tuple(session.scalars(alive.order_by(Worker.name))))


def forget_dead_workers(session: Session) -> None:
    session.execute(delete(Worker).where(Worker.alive_until <= shared_now(session)))
