"""A bot's process on this machine, reached through pipes."""

import os
from abc import abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path

from nimmt_runner.sandboxes import folders
from nimmt_runner.sandboxes.base import (
    READ_BYTES,
    BotProcess,
    Ending,
    SandboxError,
    check_not_killed,
    wait_until_ready,
)
from nimmt_runner.sandboxes.inside.bot import READY, Pipes
from nimmt_runner.sandboxes.inside.clock import ProcessClock, Usage


class PipedProcess(BotProcess):
    """Subclasses say how the process is made, and how it is ended."""

    pid: int

    def __init__(self, folder: Path) -> None:
        self._ending: Ending | None = None
        with ExitStack() as held:
            held.callback(folders.remove, folder)
            try:
                self._start(held)
            except OSError as error:
                raise SandboxError(f"Cannot start a bot's process: {error}.") from error
            self._held = held.pop_all()

    @abstractmethod
    def _spawn(self, pipes: Pipes) -> int:
        """Start the process with its ends of the pipes, and return its id."""

    @abstractmethod
    def _kill(self) -> int:
        """Kill and reap the process, and return what `subprocess` calls its return code."""

    def _start(self, held: ExitStack) -> None:
        with ExitStack() as child_ends:
            requests, self.write_fd = _pipe(child_ends, held)
            self.channel_fd, answers = _pipe(held, child_ends)
            self.log_fd, log = _pipe(held, child_ends)
            status_fd, status = _pipe(held, child_ends)
            self.pid = self._spawn(Pipes(requests, answers, log, status))
        held.callback(self._kill_if_running)
        wait_until_ready("A bot's new process", [status_fd])
        status_text = os.read(status_fd, READ_BYTES)
        if status_text != READY:
            reason = status_text.decode(errors="replace") or "it died"
            raise SandboxError(f"A bot's process could not be set up: {reason}")
        self._clock = ProcessClock(self.pid)
        for descriptor in (self.write_fd, self.channel_fd, self.log_fd):
            os.set_blocking(descriptor, False)

    def write(self, data: bytes) -> int:
        try:
            return os.write(self.write_fd, data)
        except BlockingIOError:
            return 0
        except BrokenPipeError:
            return len(data)

    def read(self) -> bytes | None:
        try:
            return os.read(self.channel_fd, READ_BYTES) or None
        except BlockingIOError:
            return b""

    def read_log(self) -> bytes | None:
        try:
            return os.read(self.log_fd, READ_BYTES) or None
        except BlockingIOError:
            return b""

    def mark_clock(self) -> None:
        self._clock.mark()

    def usage(self) -> Usage:
        return self._clock.read()

    def stop(self) -> Ending:
        if self._ending is None:
            had_ended = self._clock.stop()
            self._ending = Ending.from_returncode(self._kill())
            check_not_killed(self._ending, had_ended)
        return self._ending

    def close(self) -> None:
        self._held.close()

    def _kill_if_running(self) -> None:
        if self._ending is None:
            with suppress(SandboxError):
                self._ending = Ending.from_returncode(self._kill())


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[int, int]:
    read_end, write_end = os.pipe()
    reader.callback(os.close, read_end)
    writer.callback(os.close, write_end)
    return read_end, write_end
