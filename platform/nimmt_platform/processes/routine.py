"""Repeating chores until told to stop, whatever goes wrong in one round."""

import logging
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from kombu.exceptions import OperationalError as BrokerError
from sqlalchemy.exc import DBAPIError

PAUSE_AFTER_ERROR_SECONDS = 2.0

log = logging.getLogger(__name__)


@dataclass
class Chore:
    what: str
    seconds: float
    action: Callable[[], object]
    due: float = 0.0

    def do(self) -> None:
        pause = max(self.seconds, PAUSE_AFTER_ERROR_SECONDS)
        try:
            self.action()
            pause = self.seconds
        except (DBAPIError, BrokerError) as error:
            log.warning("Cannot %s, and will try again: %s", self.what, error.__cause__ or error)
        except Exception:
            log.exception("Cannot %s, and will try again", self.what)
        self.due = time.monotonic() + pause


def keep_doing(chores: list[Chore], stop: threading.Event) -> None:
    while not stop.wait(max(0.0, min(chore.due for chore in chores) - time.monotonic())):
        for chore in chores:
            if chore.due <= time.monotonic():
                chore.do()


def keep_doing_in_background(chores: list[Chore], stop: threading.Event) -> threading.Thread:
    thread = threading.Thread(target=keep_doing, args=(chores, stop), daemon=True)
    thread.start()
    return thread


def stop_signal() -> threading.Event:
    """An event that Ctrl-C, SIGTERM and a closed terminal all set."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            # From a thread, as the handler may interrupt the holder of the event's own lock.
            signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    return stop
