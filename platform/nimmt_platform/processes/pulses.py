"""How a Celery worker's parent process and its slots notice that one of them is frozen.

Neither can work without the other: the parent hands out the messages, and an idle slot may hold
the pipe on which all slots get them.
"""

import logging
import mmap
import os
import signal
import threading
import time
from collections import Counter
from contextlib import suppress

from nimmt_platform.processes.routine import PeriodicTask, run_in_background

_PULSE_SECONDS = 0.5

log = logging.getLogger(__name__)


class Pulses:
    """Signs of life, in memory that the parent shares with the slots that it forks."""

    def __init__(self, slots: int, patience_seconds: float) -> None:
        self._patience_seconds = patience_seconds
        self._parent_seen_at = memoryview(mmap.mmap(-1, 8)).cast("d")
        # Each slot keeps writing its process id into its cell, and the parent keeps clearing it.
        self._cells = memoryview(mmap.mmap(-1, 8 * slots)).cast("q")
        self._pids: dict[int, int] = {}
        self._missed: Counter[int] = Counter()

    def start_in_parent(self) -> None:
        self._watch_slots()
        task = PeriodicTask("watch the slots", _PULSE_SECONDS, self._watch_slots)
        run_in_background([task], threading.Event())

    def start_in_slot(self, index: int) -> None:
        def pulse() -> None:
            self._cells[index] = os.getpid()

        run_in_background([PeriodicTask("show life", _PULSE_SECONDS, pulse)], threading.Event())

    def parent_silence(self) -> float:
        """The seconds since the parent was last seen to run."""
        return time.monotonic() - self._parent_seen_at[0]

    def _watch_slots(self) -> None:
        self._parent_seen_at[0] = time.monotonic()
        for index, pid in enumerate(self._cells):
            if pid:
                self._cells[index], self._pids[index], self._missed[index] = 0, pid, 0
            elif index in self._pids:
                # By rounds and not by the clock, since the parent may have been frozen too.
                self._missed[index] += 1
                if self._missed[index] * _PULSE_SECONDS > self._patience_seconds:
                    _kill_slot(self._pids.pop(index))


def _kill_slot(pid: int) -> None:
    """Kill a frozen slot, so that the pool starts another."""
    with suppress(ProcessLookupError):
        # It may have ended, and left its id to a stranger.
        if os.getpgid(pid) == os.getpgrp():
            log.error("The slot in process %d is frozen, and is replaced", pid)
            os.kill(pid, signal.SIGKILL)
