"""A bot's bank of time, kept from outside its process.

CPU time is charged. A thread cannot use more of it than the wall time that has passed, so the
process's clock is read only when that bound no longer settles the question.

Sleep is found by looking at a silent bot now and then. Only a look that finds it asleep counts, so
neither a queue for a core nor a referee that was itself held up can ever run a bot out of time.
"""

from time import monotonic

from nimmt_runner.referee import failures
from nimmt_runner.referee.failures import Misbehaviour
from nimmt_runner.referee.reports import RefereeError
from nimmt_runner.sandboxes import BotProcess

# A bot may sleep for as long as its bank and this much more.
_SLEEP_GRACE_SECONDS = 1.0
_STARVED_SECONDS = 300


class Clock:
    """It begins with the time that a bot has to start in."""

    def __init__(self, process: BotProcess, start_seconds: float) -> None:
        self._process = process
        self._loading = True
        self._bank = self._may_sleep = start_seconds
        self._slept = self._starved = 0.0
        self.cpu_seconds = self.slept_seconds = 0.0
        self.used = 0.0
        """Of the present bank, at the latest reading."""
        self.safe_until = monotonic() + start_seconds
        """The bank cannot run out before this time, so until then `check` is needless."""

    def open_bank(self, seconds: float) -> None:
        self.safe_until = monotonic() + seconds
        self._process.mark_clock()
        self._loading = False
        self._bank, self._may_sleep = seconds, seconds + _SLEEP_GRACE_SECONDS
        self.used = self._slept = 0.0

    def read(self) -> bool:
        """Update `cpu_seconds` and `used`, and say whether the bot is awake."""
        usage = self._process.usage()
        self.cpu_seconds, self.used = usage.cpu_seconds, usage.cpu_seconds - usage.cpu_at_mark
        return usage.runnable

    def check(self) -> bool:
        read_at = monotonic()
        awake = self.read()
        if self.used > self._bank:
            raise Misbehaviour(failures.out_of_time(self._bank, loading=self._loading))
        self.safe_until = read_at + self._bank - self.used
        return awake

    def look(self, seconds: float) -> None:
        """Check a bot that owes an answer. This look stands for so many seconds."""
        before = self.cpu_seconds
        if not self.check():
            self._slept += seconds
            self.slept_seconds += seconds
        self._starved = self._starved + seconds if self.cpu_seconds == before else 0.0
        if self._slept > self._may_sleep:
            if self._loading:
                raise Misbehaviour(failures.out_of_time(self._bank, loading=True))
            raise Misbehaviour(failures.overslept(self._may_sleep))
        if self._starved > _STARVED_SECONDS + self._may_sleep:
            raise RefereeError(f"The machine gave a bot no CPU time for {_STARVED_SECONDS} s.")
