"""A process's clocks, as another process sees them."""

import os
import sys
import time
from contextlib import suppress
from typing import NamedTuple


class Usage(NamedTuple):
    cpu_seconds: float
    runnable: bool
    """Whether it is computing or waiting for the machine just now, rather than asleep or dead."""


class Clock:
    """Counts from its making. Once the process is gone, it keeps the last reading."""

    def __init__(self, pid: int) -> None:
        self._pid: int | None = pid
        self._start = self._latest = Usage(0.0, False)
        self.read()
        self._start = self._latest

    def read(self) -> Usage:
        self._latest = self._latest._replace(runnable=False)
        if self._pid is not None:
            with suppress(OSError):
                self._latest = _read(self._pid)
        cpu, runnable = self._latest
        return Usage(cpu - self._start.cpu_seconds, runnable)

    def stop(self) -> None:
        """Call this before the process is reaped, when its id may pass to another."""
        self.read()
        self._pid = None


def read_from_linux(pid: int) -> Usage:
    # The id that clock_getcpuclockid(3) gives, which Python does not wrap.
    cpu = time.clock_gettime(~pid << 3 | 2)
    state = _slurp(f"/proc/{pid}/stat").rpartition(b")")[2].split()[0]
    return Usage(cpu, state in (b"R", b"D"))


def read_from_psutil(pid: int) -> Usage:
    """For systems without /proc."""
    import psutil

    try:
        process = psutil.Process(pid)
        times = process.cpu_times()
        return Usage(times.user + times.system, process.status() == psutil.STATUS_RUNNING)
    except psutil.Error as error:
        raise ProcessLookupError(pid) from error


def _slurp(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 1024)
    finally:
        os.close(descriptor)


_read = read_from_linux if sys.platform == "linux" else read_from_psutil
