"""A Celery worker for one lane.

Only its children open the database: SQLite's locks do not survive a fork.
"""

import logging
import os
import signal
import socket
import warnings
from contextlib import suppress
from typing import Any

import billiard.util
from celery import signals
from celery.apps import worker as celery_program
from kombu.transport import redis, virtual

from nimmt_platform.jobs.broker import TASK_NAME, Broker
from nimmt_platform.models.jobs import Lane
from nimmt_platform.processes.logs import start_logging
from nimmt_platform.processes.pool import SlotPool
from nimmt_platform.processes.slot import SlotProcess
from nimmt_platform.settings import Settings
from nimmt_runner.priority import give_way

# Celery's pool claims nearly every other signal, and a child without a handler ignores this one.
_STOP_JOB = signal.SIGURG
# Polling the embedded broker costs CPU. A busy slot has its next message fetched ahead anyway.
_POLLING_SECONDS = {Lane.MATCHES: 0.05, Lane.EXPRESS: 0.2}


class _Child:
    """The hooks that Celery calls in each child process."""

    def __init__(self, settings: Settings, lane: Lane) -> None:
        self._settings = settings
        self._lane = lane
        self._process: SlotProcess | None = None

    def start(self, **_: Any) -> None:
        try:
            self._process = process = SlotProcess(self._settings, self._lane)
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
    celery = Broker(settings.broker, _POLLING_SECONDS[lane]).celery
    # Long enough for a sandbox's self-test on a busy machine.
    celery.conf.worker_proc_alive_timeout = 120
    # The children inherit these hooks, which they could not by macOS's default of spawning.
    billiard.set_start_method("fork", force=True)
    child = _Child(settings, lane)

    @celery.task(name=TASK_NAME, shared=False)
    def run_job(job_id: int) -> None:
        child.run(job_id)

    def stop_jobs(**_: Any) -> None:
        """Celery would wait for running matches, which can take minutes."""
        for pid in worker.pool.info["processes"]:
            with suppress(ProcessLookupError):
                os.kill(pid, _STOP_JOB)

    _keep_celery_to_the_log()
    signals.worker_process_init.connect(child.start, weak=False)
    signals.worker_process_shutdown.connect(child.close, weak=False)
    signals.worker_shutting_down.connect(stop_jobs, weak=False)
    worker: Any = celery.Worker(
        hostname=f"{lane}@{socket.gethostname()}",
        queues=[lane.value],
        concurrency=settings.workers if lane is Lane.MATCHES else 1,
        pool_cls=SlotPool,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        quiet=True,
    )
    worker.start()


def _keep_celery_to_the_log() -> None:
    signals.setup_logging.connect(lambda **_: None, weak=False)
    pool_log = billiard.util.get_logger()
    pool_log.handlers, pool_log.propagate = list(logging.root.handlers), False
    # The worker runs bots in sandboxes and unpickles nothing, so Celery's warning does not apply.
    os.environ["C_FORCE_ROOT"] = "1"
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    # Both print at each stop. Messages need no restoring, as the scheduler sends them again.
    celery_program.safe_say = lambda *_: None  # type: ignore[attr-defined]
    virtual.QoS.restore_at_shutdown = redis.QoS.restore_at_shutdown = False
