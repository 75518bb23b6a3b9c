"""Repeating chores until told to stop, whatever goes wrong in one round."""

import logging
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kombu.exceptions import OperationalError as BrokerError
from sqlalchemy.exc import DBAPIError

from nimmt_platform.settings import Settings

PAUSE_AFTER_ERROR_SECONDS = 2.0
# A trouble that lasts is logged only this often.
QUIET_SECONDS = 60.0

log = logging.getLogger(__name__)


@dataclass
class Chore:
    what: str
    seconds: float
    action: Callable[[], object]
    due: float = 0.0
    _complained_at: float | None = None

    def do(self) -> None:
        try:
            self.action()
        except Exception as error:
            self._complain(error)
            self.due = time.monotonic() + PAUSE_AFTER_ERROR_SECONDS
        else:
            if self._complained_at is not None:
                log.info("Can %s again", self.what)
            self._complained_at, self.due = None, time.monotonic() + self.seconds

    def _complain(self, error: Exception) -> None:
        now = time.monotonic()
        if self._complained_at is not None and now - self._complained_at < QUIET_SECONDS:
            return
        self._complained_at = now
        if isinstance(error, DBAPIError | BrokerError | OSError):
            log.warning("Cannot %s, and will try again: %s", self.what, error.__cause__ or error)
        else:
            log.error("Cannot %s, and will try again", self.what, exc_info=error)


def keep_doing(chores: list[Chore], stop: threading.Event) -> None:
    while not stop.wait(max(0.0, min(chore.due for chore in chores) - time.monotonic())):
        for chore in chores:
            if chore.due <= time.monotonic():
                chore.do()


def keep_doing_in_background(chores: list[Chore], stop: threading.Event) -> threading.Thread:
    thread = threading.Thread(target=keep_doing, args=(chores, stop), daemon=True)
    thread.start()
    return thread


def show_life(settings: Settings) -> None:
    """For a container's health check, which looks at the file's age."""
    if settings.heartbeat_file:
        Path(settings.heartbeat_file).touch()


def stop_signal() -> threading.Event:
    """An event that Ctrl-C, SIGTERM and a closed terminal all set."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            # From a thread, as the handler may interrupt the holder of the event's own lock.
            signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    return stop
