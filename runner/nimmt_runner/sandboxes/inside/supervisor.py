"""Process 1 of a container. It forks the bot, and watches it from outside its confinement.

Standard input brings frames from the worker, and standard error takes frames back. Standard output
belongs to the bot, for its answers. When this process ends, as it does once the worker has hung
up, the kernel ends all else in the container.
"""

import json
import marshal
import os
import re
import select
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from nimmt_runner.sandboxes.inside import bot, frames, linux, preloading
from nimmt_runner.sandboxes.inside.clock import ProcessClock
from nimmt_runner.sandboxes.inside.confinement import Confinement, Unsupported
from nimmt_runner.sandboxes.inside.packages import Library, MissingPackage

_READ_BYTES = 65536
# A worker that is frozen, or whose host has vanished, never hangs up.
_IDLE_TIMEOUT_SECONDS = 3600
_UNREAD_REQUEST_BYTES = 4 * 2**20
# Under cgroup v2, and under v1.
_MEMORY_EVENTS = ("/sys/fs/cgroup/memory.events", "/sys/fs/cgroup/memory/memory.oom_control")


class Supervisor:
    def __init__(self, spec: bot.BotSpec, library: Library) -> None:
        confinement = Confinement(library, needs_landlock=False)
        requests, self._requests = os.pipe()
        self._log, log = os.pipe()
        status_fd, status = os.pipe()
        # A bot can close its pipes and live on, so its end is learnt from SIGCHLD.
        self._death, alarm = os.pipe2(os.O_NONBLOCK)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(alarm)
        supervisor = os.getpid()
        self._pid = os.fork()
        if not self._pid:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            pipes = bot.Pipes(requests, 1, log, status)
            bot.run(spec, pipes, library, lambda: confinement.enter(spec, supervisor))
        for descriptor in (requests, log, status):
            os.close(descriptor)
        if (answer := os.read(status_fd, _READ_BYTES)) != bot.READY:
            raise Unsupported(f"A bot's process could not be set up: {answer.decode()}")
        os.set_blocking(self._requests, False)
        os.set_blocking(self._log, False)
        self._clock = ProcessClock(self._pid)
        self._unsent = b""
        self._log_open = True
        self._incoming = frames.Frames()
        self._poll = select.poll()
        for descriptor in (0, self._log, self._death):
            self._poll.register(descriptor, select.POLLIN)

    def serve(self) -> NoReturn:
        signal.signal(signal.SIGALRM, lambda *_: os._exit(0))
        signal.alarm(_IDLE_TIMEOUT_SECONDS)
        handlers = {
            0: self._read_worker,
            self._requests: self._forward_requests,
            self._log: self._forward_log,
            self._death: self._end_if_dead,
        }
        while True:
            for descriptor, _ in self._poll.poll():
                handlers[descriptor]()

    def _read_worker(self) -> None:
        """Handle frames in order, so that no bot is found asleep while its request waits here."""
        for kind, body in self._incoming.feed(_receive(_READ_BYTES)):
            if kind == frames.REQUEST:
                self._forward_requests(body)
            elif kind == frames.MARK_CLOCK:
                self._clock.mark()
            elif kind == frames.READ_CLOCK:
                _report(frames.USAGE, self._clock.read())
            if kind == frames.STOP or len(self._unsent) > _UNREAD_REQUEST_BYTES:
                self._end()
        signal.alarm(_IDLE_TIMEOUT_SECONDS)

    def _forward_requests(self, more: bytes = b"") -> None:
        was_blocked = bool(self._unsent)
        self._unsent += more
        try:
            self._unsent = self._unsent[os.write(self._requests, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""
        if self._unsent:
            self._poll.register(self._requests, select.POLLOUT)
        elif was_blocked:
            self._poll.unregister(self._requests)

    def _forward_log(self) -> None:
        with suppress(BlockingIOError):
            if printed := os.read(self._log, _READ_BYTES):
                _send(frames.LOG, printed)
            else:
                self._log_open = False
                self._poll.unregister(self._log)

    def _end_if_dead(self) -> None:
        os.read(self._death, _READ_BYTES)
        if os.waitid(os.P_PID, self._pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            self._end()

    def _end(self) -> NoReturn:
        had_ended = self._clock.stop()
        os.kill(self._pid, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        while self._log_open:
            self._forward_log()
        _report(frames.ENDED, [self._clock.read(), code, _ran_out_of_memory(), had_ended])
        os._exit(0)


def main(spec: list[Any], packages: list[str], folders: list[str]) -> None:
    linux.set_inspectable(False)
    bot_spec = bot.BotSpec(*spec)
    try:
        bot.write_files(Path(bot_spec.folder), _receive_files())
        library = _find_library(packages, folders)
        preloading.preload_base(library)
        preloading.preload(bot_spec.preload)
        supervisor = Supervisor(bot_spec, library)
    except MissingPackage as error:
        _report(frames.FAILED, {"lacks": error.name})
    except Exception as error:
        _report(
            frames.FAILED, {"why": str(error) if isinstance(error, Unsupported) else repr(error)}
        )
    else:
        _report(frames.STARTED, vars(library))
        supervisor.serve()


def _find_library(packages: list[str], folders: list[str]) -> Library:
    standard = list(sys.path)
    sys.path += folders
    library = Library.find(packages)
    sys.path[:] = standard
    return library


def _receive(most: int) -> bytes:
    return os.read(0, most) or os._exit(0)


def _receive_files() -> dict[str, bytes]:
    """Read the bot's files. The worker sends no more until it hears that the bot has started."""
    incoming = frames.Frames()
    while True:
        for _, body in incoming.feed(_receive(_READ_BYTES)):
            return dict(marshal.loads(body))


def _send(kind: int, body: bytes) -> None:
    unsent = frames.pack(kind, body)
    while unsent:
        unsent = unsent[os.write(2, unsent) :]


def _report(kind: int, message: object) -> None:
    _send(kind, json.dumps(message).encode())


def _ran_out_of_memory() -> bool:
    counters = (path.read_text() for path in map(Path, _MEMORY_EVENTS) if path.exists())
    return any(re.search(r"^oom_kill [1-9]", text, re.MULTILINE) for text in counters)
