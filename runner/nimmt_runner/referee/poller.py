"""Waits for a whole table at once: for answers, for prints, and for clocks that run out."""

import select
from collections.abc import Callable, Sequence
from random import SystemRandom
from time import monotonic

from nimmt_runner.host.protocol import Place
from nimmt_runner.referee.contestant import Contestant
from nimmt_runner.referee.failures import BotFailed, Failure
from nimmt_runner.referee.in_process import NoWaiting

# The time between looks at a silent bot varies, so that a sleeper cannot wake up just for them.
_LOOK_SECONDS = (0.025, 0.075)


class Poller:
    """Asks bots and waits. `blame` is told of each failure, and must `disconnect` the bot."""

    def __init__(
        self,
        blame: Callable[[Contestant, Failure], None],
        now: Callable[[], Place],
        polls: bool,
        checkpoint: Callable[[], None],
    ) -> None:
        self._blame = blame
        self._now = now
        self._checkpoint = checkpoint
        self._poll = select.poll() if polls else NoWaiting()
        self._channels: dict[int, Contestant] = {}
        self._logs: dict[int, Contestant] = {}
        self._owing: set[Contestant] = set()
        self._chance = SystemRandom()
        self._pause = self._chance.uniform(*_LOOK_SECONDS)

    def connect(self, bot: Contestant) -> None:
        self._channels[bot.process.channel_fd] = self._logs[bot.process.log_fd] = bot
        for descriptor in (bot.process.channel_fd, bot.process.log_fd):
            self._poll.register(descriptor, getattr(select, "POLLIN", 1))

    def disconnect(self, bot: Contestant) -> None:
        self._owing.discard(bot)
        self._forget(self._channels, bot.process.channel_fd)
        self._forget(self._logs, bot.process.log_fd)

    def ask(self, bots: Sequence[Contestant], question: bytes) -> None:
        """Put a question to these bots. `wait` brings their answers."""
        self._owing.update(bots)
        for bot in bots:
            try:
                bot.ask(question)
            except BotFailed as error:
                self._blame(bot, error.failure)

    def wait(self) -> None:
        """Return once each bot that was asked has its `answer`, or has been blamed."""
        self._checkpoint()
        owing, channels = self._owing, self._channels
        now = monotonic()
        next_look = now + self._pause
        while owing:
            ready = self._poll.poll(max(0.0, next_look - now) * 1000)
            now = monotonic()
            for descriptor, _ in ready:
                if (bot := channels.get(descriptor)) is None:
                    self._read_log(descriptor)
                    continue
                try:
                    if bot.read_answer():
                        owing.remove(bot)
                        if now > bot.clock.safe_until:
                            bot.clock.check()
                except BotFailed as error:
                    self._blame(bot, error.failure)
            if now >= next_look:
                self._look()
                now = monotonic()
                next_look = now + self._pause

    def check_clocks(self) -> None:
        """Catch the bots that went on computing after their last answer."""
        now = monotonic()
        for bot in [bot for bot in self._channels.values() if now > bot.clock.safe_until]:
            try:
                bot.clock.check()
            except BotFailed as error:
                self._blame(bot, error.failure)

    def _look(self) -> None:
        self._checkpoint()
        for bot in list(self._owing):
            try:
                bot.clock.look(self._pause)
            except BotFailed as error:
                self._blame(bot, error.failure)
        self._pause = self._chance.uniform(*_LOOK_SECONDS)

    def _read_log(self, descriptor: int) -> None:
        if bot := self._logs.get(descriptor):
            printed = bot.process.read_log()
            if printed is None:
                self._forget(self._logs, descriptor)
            elif printed:
                bot.log.feed(printed, self._now())

    def _forget(self, watched: dict[int, Contestant], descriptor: int) -> None:
        if watched.pop(descriptor, None):
            self._poll.unregister(descriptor)
