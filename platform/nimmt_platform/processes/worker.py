"""A Celery worker for one lane.

Only its children open the database: SQLite's locks do not survive a fork.
"""

import os
import signal
import socket
from contextlib import suppress
from typing import Any

from billiard.process import current_process
from celery import signals

from nimmt_platform.jobs.broker import TASK_NAME, Broker
from nimmt_platform.models.jobs import Lane
from nimmt_platform.processes.celery_patches import SlotPool, patch_celery
from nimmt_platform.processes.logs import start_logging
from nimmt_platform.processes.pulses import Pulses
from nimmt_platform.processes.slot import SlotProcess
from nimmt_platform.processes.supervisor import patience_seconds
from nimmt_platform.settings import Settings
from nimmt_runner.priority import give_way

# Celery's pool claims nearly every other signal, and a child without a handler ignores this one.
_STOP_JOB = signal.SIGURG
# Polling the embedded broker costs CPU. A busy slot has its next message fetched ahead anyway.
_POLLING_SECONDS = {Lane.MATCHES: 0.05, Lane.EXPRESS: 0.2}


class _ChildHooks:
    """The hooks that Celery calls in each child process."""

    def __init__(self, settings: Settings, lane: Lane, pulses: Pulses) -> None:
        self._settings = settings
        self._pulses = pulses
        self._lane = lane
        self._process: SlotProcess | None = None

    def start(self, **_: Any) -> None:
        self._pulses.start_in_slot(current_process().index)  # type: ignore[attr-defined]
        try:
            self._process = process = SlotProcess(self._settings, self._lane, self._pulses)
        except Exception as error:
            # Celery would log it and keep the useless child. This way it starts another.
            raise SystemExit(f"A worker's slot cannot start: {error!r}") from error
        signal.signal(_STOP_JOB, lambda *_: process.slot.stop())

    def run(self, job_id: int) -> None:
        assert self._process is not None
        self._process.run(job_id)

    def close(self, **_: Any) -> None:
        if self._process is not None:
            self._process.close()


def run_celery_worker(settings: Settings, lane: Lane) -> None:
    start_logging(settings, f"worker.{lane}")
    if lane is Lane.MATCHES:
        # Matches would take every core, and somebody is waiting for each page and each verdict.
        give_way(10)
    patch_celery(_POLLING_SECONDS[lane])
    celery = Broker(settings.broker).celery
    # Long enough for a sandbox's self-test on a busy machine.
    celery.conf.worker_proc_alive_timeout = 120
    slots = settings.workers if lane is Lane.MATCHES else 1
    pulses = Pulses(slots, patience_seconds(settings))
    pulses.start_in_parent()
    child = _ChildHooks(settings, lane, pulses)

    @celery.task(name=TASK_NAME, shared=False)
    def run_job(job_id: int) -> None:
        child.run(job_id)

    def stop_jobs(**_: Any) -> None:
        """Interrupt the running jobs. Celery would wait for them, which can take minutes."""
        for pid in worker.pool.info["processes"]:
            with suppress(ProcessLookupError):
                os.kill(pid, _STOP_JOB)

    signals.worker_process_init.connect(child.start, weak=False)
    signals.worker_process_shutdown.connect(child.close, weak=False)
    signals.worker_shutting_down.connect(stop_jobs, weak=False)
    worker: Any = celery.Worker(
        hostname=f"{lane}@{socket.gethostname()}",
        queues=[lane.value],
        concurrency=slots,
        pool_cls=SlotPool,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        quiet=True,
    )
    worker.start()
