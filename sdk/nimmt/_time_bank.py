"""The bank of CPU time where no referee keeps it: it counts down, and nothing enforces it."""

from collections.abc import Callable
from time import process_time
from typing import TypeVar

BANK_SECONDS = 1.0

_Argument = TypeVar("_Argument")
_Result = TypeVar("_Result")


class TimeBank:
    """One seat's bank. It runs during metered calls, or else from the first time it is read."""

    __slots__ = ("_running_since", "_spent", "was_read")

    def __init__(self) -> None:
        self.was_read = False
        self.refill()

    def refill(self) -> None:
        self._spent = 0.0
        self._running_since: float | None = None

    def time_left(self) -> float:
        self.was_read = True
        now = process_time()
        if self._running_since is None:
            self._running_since = now
        return max(0.0, BANK_SECONDS - self._spent - (now - self._running_since))

    def metered(self, method: Callable[[_Argument], _Result]) -> Callable[[_Argument], _Result]:
        def call(argument: _Argument) -> _Result:
            started = self._running_since = process_time()
            result = method(argument)
            self._spent += process_time() - started
            self._running_since = None
            return result

        return call
