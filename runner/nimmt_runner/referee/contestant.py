"""One bot for the length of a match, through all the processes that it may need."""

from dataclasses import replace

from nimmt_runner.bundles import Bundle
from nimmt_runner.host.protocol import Place
from nimmt_runner.limits import Limits
from nimmt_runner.referee import channel, failures
from nimmt_runner.referee.clocks import Clock
from nimmt_runner.referee.failures import Failure, Misbehaviour
from nimmt_runner.referee.logs import Log
from nimmt_runner.referee.reports import TIMEOUT, BotReport, Fault
from nimmt_runner.sandboxes import BotProcess

# A dead process has left at most a pipeful. The bound is for one whose children print on.
_LAST_READS = 64


class Contestant:
    """While it is not `playing`, it has no process and the referee moves for it."""

    process: BotProcess
    clock: Clock

    def __init__(self, bundle: Bundle, rng_seed: int, limits: Limits) -> None:
        self.bundle = bundle
        self.rng_seed = rng_seed
        self._limits = limits
        self.log = Log(limits.log_bytes)
        self.faults: list[Fault] = []
        self.decisions = 0
        self._cpu_seconds = self._start_seconds = self._slept_seconds = 0.0
        self.playing = self.listens = self.owes_answer = False
        self.news: list[bytes] = []
        """The events that go out with the next question."""
        self.answer: object = None

    def attach(self, process: BotProcess) -> None:
        self.process = process
        self.clock = Clock(process, self._limits.start_seconds)
        self._reader = channel.AnswerReader()
        self.playing, self._loading = True, True
        self.news = []

    def note_loaded(self) -> None:
        self.clock.read()
        self._start_seconds += self.clock.cpu_seconds
        self._loading = False
        self.listens = isinstance(self.answer, dict) and bool(self.answer.get("listens"))

    def ask(self, question: bytes) -> None:
        self.news.append(question)
        request = channel.request(self.news)
        self.news.clear()
        self.owes_answer = True
        # A request is far smaller than a pipe, so it fits unless earlier ones went unread.
        if self.process.write(request) < len(request):
            raise Misbehaviour(failures.broken_channel("stopped reading"))

    def hear(self) -> bool:
        """Read the channel, and say whether the answer is now complete."""
        data = self.process.read()
        if not data:
            if data is None:
                raise Misbehaviour(failures.ended(self.process.stop(), self._limits))
            return False
        if not self.owes_answer:
            raise Misbehaviour(failures.broken_channel("wrote stray bytes to"))
        answer = self._reader.feed(data)
        if answer is channel.INCOMPLETE:
            return False
        if type(answer) is dict and "failure" in answer:
            raise Misbehaviour(failures.reported(answer["failure"], self._limits))
        self.answer, self.owes_answer = answer, False
        return True

    def stop(self, now: Place) -> None:
        """End the process, and take in its last prints and its time."""
        self.playing = self.owes_answer = False
        with self.process as process:
            process.stop()
            self.clock.read()
            for _ in range(_LAST_READS):
                if not (printed := process.read_log()):
                    break
                self.log.feed(printed, now)
        self.log.end_stream(now)
        self._cpu_seconds += self.clock.cpu_seconds
        self._slept_seconds += self.clock.slept_seconds
        if self._loading:
            self._start_seconds += self.clock.cpu_seconds

    def fail(self, failure: Failure, now: Place, position: str) -> Failure:
        """Stop the bot and record its fault. Returns the failure with all that is known of it."""
        self.stop(now)
        if failure.kind == TIMEOUT and (stack := self.log.stack(now)):
            failure = replace(failure, traceback=f"{failure.summary} It was last seen at:\n{stack}")
        if self._loading:
            position = "The bot was being loaded."
        self.faults.append(
            Fault(failure.kind, *now, position, failure.detail, self.clock.used, failure.advice)
        )
        return failure

    def report(self) -> BotReport:
        return BotReport(
            cpu_seconds=self._cpu_seconds,
            start_seconds=self._start_seconds,
            slept_seconds=self._slept_seconds,
            decisions=self.decisions,
            rng_seed=self.rng_seed,
            faults=tuple(self.faults),
            log=self.log.entries(),
        )
