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
    def __init__(self, folder: Path, send: Callable[[bytes], object]) -> None:
        self._folder = folder
        self._send = send
        self._sampled = -1
        self.requests = 0
        # A process has one such timer, and a bot that wants it comes first.
        if not any(b"SIGALRM" in file.read_bytes() for file in _sources(folder)):
            signal.signal(signal.SIGALRM, self._sample)
            signal.setitimer(signal.ITIMER_REAL, _EVERY_SECONDS, _EVERY_SECONDS)

    def _sample(self, number: int, frame: FrameType | None) -> None:
        if self._sampled == self.requests and frame is not None:
            # This runs in the middle of the bot's code, which must never see an error of ours.
            with suppress(Exception):
                if stack := own_stack(frame, self._folder):
                    self._send(marked(STACK_MARK, stack.encode(errors="replace")))
        self._sampled = self.requests


def _sources(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*.py") if file.is_file()]
