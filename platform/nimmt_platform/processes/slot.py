"""What lives in one of a Celery worker's child processes: a sandbox, a slot and a heartbeat."""

import logging
import os
import socket
import threading
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import delete
from sqlalchemy.exc import DBAPIError

from nimmt_platform.jobs.execution import Slot
from nimmt_platform.jobs.models import Lane, Worker
from nimmt_platform.processes.routine import Chore, keep_doing_in_background
from nimmt_platform.settings import Settings
from nimmt_platform.storage.database import Database, shared_now
from nimmt_runner.sandboxes import Sandbox, SandboxUnavailable, open_sandbox, sweep_orphans

log = logging.getLogger(__name__)


class SlotProcess:
    def __init__(self, settings: Settings, lane: Lane) -> None:
        self._settings = settings
        self._lane = lane
        self._name = f"{socket.gethostname()}:{os.getpid()}"
        self._database = Database(settings.database)
        self._sandbox, self._problem = _open_safe_sandbox(settings)
        self.slot = Slot(self._database, self._sandbox, self._name, settings.lease_seconds)
        self._stop = threading.Event()
        beat = Chore("report to the database", settings.lease_seconds / 4, self._beat)
        self._heart = keep_doing_in_background([beat], self._stop)
        if lane is Lane.EXPRESS:
            keep_doing_in_background([Chore("sweep orphans", 30, sweep_orphans)], self._stop)

    def close(self) -> None:
        self._stop.set()
        self._sandbox.close()
        self._heart.join()
        with suppress(DBAPIError), self._database.writing() as session:
            session.execute(delete(Worker).filter_by(name=self._name))
        self._database.close()

    def _beat(self) -> None:
        lease = timedelta(seconds=self._settings.lease_seconds)
        with self._database.writing() as session:
            session.merge(
                Worker(
                    name=self._name,
                    lane=self._lane,
                    sandbox=self._sandbox.name if self._sandbox.isolates else None,
                    problem=self._problem,
                    packages=list(self._settings.packages),
                    alive_until=shared_now(session) + lease,
                )
            )


def _open_safe_sandbox(settings: Settings) -> tuple[Sandbox, str | None]:
    """Failing closed: without isolation a slot is given house bots only. Also returns why."""
    problems = []
    for kind in ("native", "docker") if settings.sandbox == "auto" else (settings.sandbox,):
        try:
            sandbox = open_sandbox(kind, packages=settings.packages)
        except SandboxUnavailable as error:
            problems.append(str(error))
        else:
            log.info("Ready, with the %s sandbox", kind)
            return sandbox, None
    problem = " ".join([*problems, "Then restart the workers."])
    log.error("No sandbox works, so only house bots will play. %s", problem)
    return open_sandbox("none"), problem
