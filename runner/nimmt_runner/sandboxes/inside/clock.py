"""A process's clocks, as another process sees them."""

import os
import sys
import time
from contextlib import suppress
from typing import Any, NamedTuple


class Usage(NamedTuple):
    cpu_seconds: float
    runnable: bool
    """Whether it is computing or waiting for the machine just now, rather than asleep or dead."""
    cpu_at_mark: float
    """What `cpu_seconds` was at the latest mark, or 0 before any."""


class Clock:
    """Counts from its making. Once the process is gone, it keeps the last reading."""

    def __init__(self, pid: int) -> None:
        self._gauge: LinuxGauge | PsutilGauge | None = _Gauge(pid)
        self._latest = 0.0
        self._start = self._marked = self._cpu_seconds()

    def mark(self) -> None:
        self._marked = self._cpu_seconds()

    def read(self) -> Usage:
        cpu, runnable = self._cpu_seconds(), False
        if self._gauge:
            with suppress(OSError):
                runnable = self._gauge.is_runnable()
        return Usage(cpu - self._start, runnable, self._marked - self._start)

    def stop(self) -> None:
        """Call this before the process is reaped, when its id may pass to another."""
        self._cpu_seconds()
        self._gauge = None

    def _cpu_seconds(self) -> float:
        if self._gauge:
            with suppress(OSError):
                self._latest = self._gauge.cpu_seconds()
        return self._latest


class LinuxGauge(NamedTuple):
    pid: int

    def cpu_seconds(self) -> float:
        # The id that clock_getcpuclockid(3) gives, which Python does not wrap.
        return time.clock_gettime(~self.pid << 3 | 2)

    def is_runnable(self) -> bool:
        descriptor = os.open(f"/proc/{self.pid}/stat", os.O_RDONLY)
        try:
            return os.read(descriptor, 1024).rpartition(b")")[2].split()[0] in (b"R", b"D")
        finally:
            os.close(descriptor)


class PsutilGauge(NamedTuple):
    """For systems without /proc."""

    pid: int

    def cpu_seconds(self) -> float:
        times = self._ask("cpu_times")
        return float(times.user + times.system)

    def is_runnable(self) -> bool:
        return bool(self._ask("status") == "running")

    def _ask(self, question: str) -> Any:
        import psutil

        try:
            return getattr(psutil.Process(self.pid), question)()
        except psutil.Error as error:
            raise ProcessLookupError(self.pid) from error


_Gauge = LinuxGauge if sys.platform == "linux" else PsutilGauge
