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


class ProcessClock:
    """Measures a process's CPU time from now on. Once it is gone, the last reading stays."""

    def __init__(self, pid: int) -> None:
        self._reader: LinuxReader | PsutilReader | None = _Reader(pid)
        self._latest = 0.0
        self._start = self._marked = self._cpu_seconds()

    def mark(self) -> None:
        self._marked = self._cpu_seconds()

    def read(self) -> Usage:
        cpu, runnable = self._cpu_seconds(), False
        if self._reader:
            with suppress(OSError):
                runnable = self._reader.is_runnable()
        return Usage(cpu - self._start, runnable, self._marked - self._start)

    def stop(self) -> None:
        """Take the last reading. Call it before reaping, when the id may pass to another."""
        self._cpu_seconds()
        self._reader = None

    def _cpu_seconds(self) -> float:
        if self._reader:
            with suppress(OSError):
                self._latest = self._reader.cpu_seconds()
        return self._latest


class LinuxReader(NamedTuple):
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


class PsutilReader(NamedTuple):
    """Reads a process's state on systems without /proc."""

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


_Reader = LinuxReader if sys.platform == "linux" else PsutilReader
