"""A process's clocks, as another process sees them."""

import os
import sys
import time
from contextlib import suppress
from typing import Any, NamedTuple

_PF_EXITING = 0x4
# Without /proc, a process is awake if it has had this share of a core within so many seconds.
_AWAKE_SHARE = 0.02
_AWAKE_SECONDS = 0.25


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

    def stop(self) -> bool:
        """Take the last reading, and say whether the process had ended or begun to.

        Call it before reaping, when the id may pass to another.
        """
        self._cpu_seconds()
        reader, self._reader = self._reader, None
        try:
            return reader is None or reader.has_ended()
        except OSError:
            return True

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
        return self._status()[0] in (b"R", b"D")

    def has_ended(self) -> bool:
        # The flag is set before the process's pipes close, and it becomes a zombie only after.
        return bool(int(self._status()[6]) & _PF_EXITING)

    def _status(self) -> list[bytes]:
        descriptor = os.open(f"/proc/{self.pid}/stat", os.O_RDONLY)
        try:
            return os.read(descriptor, 1024).rpartition(b")")[2].split()
        finally:
            os.close(descriptor)


class PsutilReader:
    """Reads a process's state on systems without /proc.

    Sleep is judged by the CPU clock, since on macOS psutil's status is the same at work and asleep.
    """

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._cpu_seconds = 0.0
        self._read_at = self._computed_at = time.monotonic()

    def cpu_seconds(self) -> float:
        times = self._ask("cpu_times")
        return float(times.user + times.system)

    def is_runnable(self) -> bool:
        cpu_seconds, now = self.cpu_seconds(), time.monotonic()
        if cpu_seconds - self._cpu_seconds > _AWAKE_SHARE * (now - self._read_at):
            self._computed_at = now
        self._cpu_seconds, self._read_at = cpu_seconds, now
        return now - self._computed_at < _AWAKE_SECONDS

    def has_ended(self) -> bool:
        return bool(self._ask("status") == "zombie")

    def _ask(self, question: str) -> Any:
        import psutil

        try:
            return getattr(psutil.Process(self.pid), question)()
        except psutil.Error as error:
            raise ProcessLookupError(self.pid) from error


_Reader = LinuxReader if sys.platform == "linux" else PsutilReader
