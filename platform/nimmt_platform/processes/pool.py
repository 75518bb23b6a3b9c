"""Celery's pool of child processes, made to survive the death of any of them.

With the embedded broker the children share one pipe, and an idle one waits on it holding a
semaphore. Killed there, it would shut the others out for good. A lock on a file goes with its
holder.
"""

import fcntl
import tempfile

from billiard.pool import Pool
from celery.concurrency.prefork import TaskPool


class _FileLock:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115

    def acquire(self) -> None:
        fcntl.lockf(self._file, fcntl.LOCK_EX)

    def release(self, *_: object) -> None:
        fcntl.lockf(self._file, fcntl.LOCK_UN)

    __enter__, __exit__ = acquire, release


class _SharedPipePool(Pool):
    def _setup_queues(self) -> None:
        super()._setup_queues()  # type: ignore[misc]
        self._inqueue._rlock = _FileLock()  # type: ignore[attr-defined]
        self._outqueue._wlock = _FileLock()  # type: ignore[attr-defined]


class SlotPool(TaskPool):
    BlockingPool = _SharedPipePool
