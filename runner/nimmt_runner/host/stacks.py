"""Notes where a slow call has got to. A bot that runs out of time is killed, and cannot say."""

import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType

from nimmt_runner.host.failures import own_stack
from nimmt_runner.host.protocol import STACK_MARK, marked

# Wall time, because a timer on CPU time would coarsen the process's CPU clock to whole ticks.
_EVERY_SECONDS = 0.1


class StackSampler:
    """Call `begin` as a request arrives, and clear `busy` once it is answered."""

    def __init__(self, folder: Path, send: Callable[[bytes], object]) -> None:
        self._folder = folder
        self._send = send
        self.busy = self._is_slow = self._ticking = False
        # A process has one such timer, and a bot that wants it comes first.
        sources = (file for file in folder.rglob("*.py") if file.is_file())
        self._may_tick = not any(b"SIGALRM" in file.read_bytes() for file in sources)
        if self._may_tick:
            signal.signal(signal.SIGALRM, self._tick)

    def begin(self) -> None:
        self.busy, self._is_slow = True, False
        if self._may_tick and not self._ticking:
            self._wind_up()

    def _wind_up(self) -> None:
        self._ticking = True
        signal.setitimer(signal.ITIMER_REAL, _EVERY_SECONDS)

    def _tick(self, number: int, frame: FrameType | None) -> None:
        # An idle bot is left in peace, or a long wait for the referee would use up its bank.
        self._ticking = False
        if not self.busy:
            return
        # This runs in the middle of the bot's code, which must never see an error of ours.
        with suppress(Exception):
            if self._is_slow and frame and (stack := own_stack(frame, self._folder)):
                self._send(marked(STACK_MARK, stack.encode(errors="replace")))
        self._is_slow = True
        self._wind_up()
