"""Running child processes: restarting those that die, and leaving none behind."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from nimmt_platform.settings import Settings

# Long enough for a busy Docker engine to remove the bots, and within docker-compose.yml's limit.
STOP_GRACE_SECONDS = 20.0
RESTART_PAUSE_SECONDS = 2.0

log = logging.getLogger(__name__)


class ChildProcess:
    """One child, running a role of `nimmt_platform.processes.__main__`."""

    def __init__(self, settings: Settings, role: str, inherits: Sequence[int] = ()) -> None:
        self._role = role
        self._inherits = inherits
        self._environment = os.environ | settings.to_environment() | {"OPENBLAS_NUM_THREADS": "1"}
        self._start()

    def _start(self) -> None:
        self._started_at = time.monotonic()
        self._process = subprocess.Popen(
            # -P, or a bot called random.py in the working directory would be imported.
            [sys.executable, "-P", "-m", __package__, self._role, *map(str, self._inherits)],
            env=self._environment,
            pass_fds=self._inherits,
            stdin=subprocess.PIPE,
            # Its own group: Ctrl-C reaches the supervisor alone, which stops things in order.
            start_new_session=True,
        )

    def restart_if_dead(self) -> None:
        if self._process.poll() is None:
            return
        if time.monotonic() - self._started_at > RESTART_PAUSE_SECONDS:
            log.error("%s ended with status %d; restarting", self._role, self._process.returncode)
            self.reap(0)
            self._start()

    def ask_to_stop(self) -> None:
        self._process.terminate()

    def reap(self, seconds: float) -> None:
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            log.warning("%s did not stop in time, and is killed", self._role)
        # Even if it has ended, since its children may not have.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        assert self._process.stdin is not None
        self._process.stdin.close()


def supervise(
    children: Sequence[ChildProcess],
    stop: threading.Event,
    on_stop: Callable[[], None] = lambda: None,
) -> None:
    try:
        while not stop.wait(0.5):
            for child in children:
                child.restart_if_dead()
        on_stop()
    finally:
        for child in children:
            child.ask_to_stop()
        deadline = time.monotonic() + STOP_GRACE_SECONDS
        for child in children:
            child.reap(max(0.0, deadline - time.monotonic()))


def stop_with_supervisor() -> None:
    """Make this child stop when its supervisor dies, even by SIGKILL, which closes its input."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(STOP_GRACE_SECONDS)
        os.killpg(os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, name="lifeline", daemon=True).start()
