"""Keeps bots in step with a game that is held elsewhere, such as one in which people play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from typing import Self

from nimmt import Game, IllegalMove
from nimmt.internal import (
    Answer,
    DealEnded,
    DealStarted,
    Driver,
    Move,
    MovesWanted,
    RowWanted,
    bot_seed,
    check_row,
    move_from_json,
)
from nimmt_runner.bundles import Bundle
from nimmt_runner.host.protocol import Place
from nimmt_runner.limits import Limits
from nimmt_runner.referee import channel, failures
from nimmt_runner.referee.contestant import Contestant
from nimmt_runner.referee.failures import Failure
from nimmt_runner.referee.match import start_bots
from nimmt_runner.referee.poller import Poller
from nimmt_runner.referee.reports import BotReport, Fault
from nimmt_runner.sandboxes import Sandbox


class SeatedBots:
    """The bots at some seats of one game. Between calls their processes sleep.

    `game` is a new game with the same cards as the one that is played, and `bots` are by seat.
    `seed` and `number` seed the bots, as in a match that begins with that game. `checkpoint` is
    called while the bots are waited for, and may raise to give up.
    """

    def __init__(
        self,
        game: Game,
        bots: Mapping[int, tuple[Bundle, Limits]],
        sandbox: Sandbox,
        seed: int,
        number: int = 0,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> None:
        self._driver = Driver(game)
        self._sandbox = sandbox
        self._bots = {
            seat: Contestant(bundle, bot_seed(seed, seat, number), limits)
            for seat, (bundle, limits) in bots.items()
        }
        self._limits = {seat: limits for seat, (_, limits) in bots.items()}
        self._poller = Poller(self._blame, self._now, not sandbox.in_process, checkpoint)
        self._processes = ExitStack()
        self._followed: int | None = None
        self._choices: dict[int, Move] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._processes.close()

    def follow(self, answers: Sequence[Answer]) -> dict[int, Move]:
        """Take in all of the game's answers so far, and return by seat what the bots choose next.

        A bot that joins late is asked each past question too, so that it reaches the state that it
        would have had. A bot that has faulted chooses nothing.
        """
        driver = self._driver
        if self._followed is None:
            self._start()
            self._pass_on_events()
        for seat, choice in answers[self._followed :]:
            asked = driver.question
            driver.answer(seat, choice)
            if driver.question is not asked:
                self._pass_on_events()
        self._followed = len(answers)
        self._poller.check_clocks()
        return {seat: self._choices[seat] for seat in driver.waiting_for if seat in self._choices}

    def check_clocks(self) -> None:
        """Fault the bots that have computed their banks away since their last answers."""
        self._poller.check_clocks()

    @property
    def seats(self) -> Collection[int]:
        return self._bots.keys()

    @property
    def faults(self) -> dict[int, Fault]:
        return {seat: bot.faults[0] for seat, bot in self._bots.items() if bot.faults}

    def reports(self) -> dict[int, BotReport]:
        """End the bots, and return their reports by seat."""
        for bot in self._playing().values():
            bot.stop(self._now())
        return {seat: bot.report() for seat, bot in self._bots.items()}

    def _playing(self) -> dict[int, Contestant]:
        return {seat: bot for seat, bot in self._bots.items() if bot.playing}

    def _start(self) -> None:
        rules = self._driver.game.rules
        for limits in dict.fromkeys(self._limits.values()):
            bots = [bot for seat, bot in self._bots.items() if self._limits[seat] == limits]
            start_bots(bots, self._sandbox, limits, self._processes, self._poller, rules, game=0)
        self._poller.wait()
        for seat, bot in self._playing().items():
            bot.note_loaded()
            bot.news.append(channel.game(0, seat, tuple(range(rules.players))))
        self._poller.check_clocks()

    def _pass_on_events(self) -> None:
        for event in self._driver.events():
            if isinstance(event, MovesWanted | RowWanted):
                self._ask(event)
            elif isinstance(event, DealEnded):
                # What a bot does at a deal's end is charged to that deal.
                listeners = [bot for bot in self._playing().values() if bot.listens]
                self._poller.ask(listeners, channel.CATCH_UP)
                self._poller.wait()
                self._poller.check_clocks()
            else:
                for seat, bot in self._playing().items():
                    if isinstance(event, DealStarted):
                        bot.open_deal(self._driver.game.rules.hand_size)
                    if news := channel.for_seat(event, self._driver.game, seat):
                        bot.news.append(news)

    def _ask(self, question: MovesWanted | RowWanted) -> None:
        asked = []
        for seat, bot in self._playing().items():
            if message := channel.for_seat(question, self._driver.game, seat):
                self._poller.ask([bot], message)
                asked.append(seat)
        self._poller.wait()
        self._choices = {}
        for seat in asked:
            if (bot := self._bots[seat]).playing:
                bot.decisions += 1
                try:
                    self._choices[seat] = self._checked(question, seat, bot.answer)
                except IllegalMove as error:
                    self._blame(bot, failures.illegal(str(error)))

    def _checked(self, question: MovesWanted | RowWanted, seat: int, answer: object) -> Move:
        if isinstance(question, RowWanted):
            return check_row(answer)
        return self._driver.check(seat, move_from_json(answer))

    def _now(self) -> Place:
        game = self._driver.game
        return 0, game.deal, game.turn - game.deal_over

    def _blame(self, bot: Contestant, failure: Failure) -> None:
        self._poller.disconnect(bot)
        seat = next(seat for seat, seated in self._bots.items() if seated is bot)
        bot.fail(failure, self._now(), failures.describe_position(self._driver.game, seat))
