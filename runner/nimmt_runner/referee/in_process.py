"""Bots that play inside the referee's own process, as they must on Windows.

They speak the same protocol, and their time is charged afterwards. Nothing can interrupt them.
"""

import itertools
import random
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy.random

from nimmt_runner.host.loading import Program
from nimmt_runner.host.session import Session
from nimmt_runner.sandboxes import BotProcess, Ending, SandboxError, Usage
from nimmt_runner.sandboxes.base import Files
from nimmt_runner.sandboxes.inside.bot import write_files

_labels = itertools.count()


class NoWaiting:
    """Stands in for `select.poll`: an answer is there as soon as its question has been put."""

    def __init__(self) -> None:
        self._watched: dict[int, int] = {}

    def register(self, descriptor: int, events: int) -> None:
        self._watched[descriptor] = events

    def unregister(self, descriptor: int) -> None:
        del self._watched[descriptor]

    def poll(self, milliseconds: float) -> list[tuple[int, int]]:
        return list(self._watched.items())


class InProcessBot(BotProcess):
    """A bot in the referee's process. Its descriptors are mere labels."""

    def __init__(self, files: Files, importable: Collection[str]) -> None:
        self.channel_fd = self.write_fd = next(_labels)
        self.log_fd = next(_labels)
        self._held, self._call = ExitStack(), ExitStack()
        self._program: Program | None = None
        self._generators = Generators()
        self._answer, self._printed = b"", bytearray()
        self._cpu_seconds = self._cpu_at_mark = self._idle_since = 0.0
        folder = self._held.enter_context(unpacked(files))
        self._session = Session(folder, importable, self._printed.extend, self._enter)
        self._held.callback(self._session.close)

    def write(self, data: bytes) -> int:
        output = self._session.output
        with self._call, redirect_stdout(output), redirect_stderr(output), unattended():
            self._call.enter_context(self._generators.active())
            if self._program:
                self._enter(self._program)
            started = process_time()
            self._session.refund(started - self._idle_since)
            try:
                self._answer = self._session.answer(data)
            # Ctrl-C is the user's, and must pass.
            except (Exception, SystemExit) as error:
                self._answer = self._session.failure(error)
            self._idle_since = process_time()
            self._cpu_seconds += self._idle_since - started
        return len(data)

    def _enter(self, program: Program) -> None:
        self._program = program
        self._call.enter_context(program.active())

    def read(self) -> bytes:
        answer, self._answer = self._answer, b""
        return answer

    def read_log(self) -> bytes:
        printed = bytes(self._printed)
        self._printed.clear()
        return printed

    def mark_clock(self) -> None:
        self._cpu_at_mark = self._cpu_seconds

    def usage(self) -> Usage:
        return Usage(self._cpu_seconds, False, self._cpu_at_mark)

    def stop(self) -> Ending:
        return Ending(0, None)

    def close(self) -> None:
        self._held.close()


class Generators:
    """One bot's own state of `random` and `numpy.random`, which a process has only one of."""

    def __init__(self) -> None:
        self._states = random.getstate(), numpy.random.get_state()

    @contextmanager
    def active(self) -> Iterator[None]:
        self._swap()
        try:
            yield
        finally:
            self._swap()

    def _swap(self) -> None:
        python_state, numpy_state = self._states
        self._states = random.getstate(), numpy.random.get_state()
        random.setstate(python_state)
        numpy.random.set_state(numpy_state)


@contextmanager
def unattended() -> Iterator[None]:
    """As in a sandbox, `input()` finds nothing to read and `breakpoint()` does nothing."""
    outer = sys.stdin, sys.breakpointhook
    sys.stdin, sys.breakpointhook = StringIO(), lambda *_, **__: None
    try:
        yield
    finally:
        sys.stdin, sys.breakpointhook = outer


@contextmanager
def unpacked(files: Files) -> Iterator[Path]:
    with ExitStack() as held:
        try:
            scratch = TemporaryDirectory(prefix="nimmt-bot-", ignore_cleanup_errors=True)
            folder = Path(held.enter_context(scratch)).resolve() / "bot"
            write_files(folder, files)
        except (OSError, ValueError) as error:
            raise SandboxError(f"Cannot put a bot's files in a temporary folder: {error}") from None
        yield folder
