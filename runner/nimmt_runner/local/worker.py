"""One job of a local run: a process with its own sandbox, that plays the fixtures it is sent."""

import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from nimmt import GameRecord, Replay
from nimmt_runner.bundles import Entrant
from nimmt_runner.local.fixtures import Conditions, Fixture
from nimmt_runner.referee import MatchResult, RefereeError, play_match
from nimmt_runner.sandboxes import Sandbox, SandboxError, open_sandbox

Summary = TypeVar("Summary")


@dataclass(frozen=True)
class Run(Generic[Summary]):
    """What every job is told. Jobs also summarise each replay, to spare the one parent."""

    field: Sequence[Entrant]
    conditions: Conditions
    seed: int
    summarise: Callable[[Replay], Summary]


@dataclass(frozen=True)
class Played(Generic[Summary]):
    """A match that was played. One that was broken off in the middle of a game has no reports."""

    fixture: Fixture
    result: MatchResult
    summary: Summary


@dataclass(frozen=True)
class Notice:
    text: str


GAME_OVER = "game over"
STOP = "stop"


class _BreakOff(BaseException):
    """Raised inside the referee, when there is no time to wait for the game's end."""


def work(parent: Connection, run: Run[Summary]) -> None:
    """Answer each fixture with GAME_OVER for every game, and then with a list of `Played`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with parent, suppress(EOFError, ConnectionError):
        try:
            with open_sandbox(run.conditions.sandbox, packages=run.conditions.packages) as sandbox:
                if sandbox.notice:
                    parent.send(Notice(sandbox.notice))
                while (fixture := parent.recv()) != STOP:
                    parent.send(_Job(parent, run, sandbox).play(fixture))
        except (RefereeError, SandboxError) as error:
            parent.send(error)


@dataclass
class _Job(Generic[Summary]):
    parent: Connection
    run: Run[Summary]
    sandbox: Sandbox

    def play(self, fixture: Fixture) -> list[Played[Summary]]:
        result = self._match(fixture)
        played = [Played(fixture, result, self.run.summarise(result.replay))]
        done, stand_in = len(result.replay.games), fixture.stand_in
        if result.stopped_by is None or stand_in is None or done == fixture.games:
            return played
        table = tuple(
            stand_in if bot == result.stopped_by else index
            for bot, index in enumerate(fixture.table)
        )
        rest = replace(
            fixture, table=table, first_game=fixture.first_game + done, games=fixture.games - done
        )
        return played if self._told_to_stop() else played + self.play(rest)

    def _match(self, fixture: Fixture) -> MatchResult:
        entrants = [self.run.field[index] for index in fixture.table]
        rules = self.run.conditions.rules
        games: list[GameRecord] = []

        def after_game(game: GameRecord) -> bool:
            games.append(game)
            with suppress(ConnectionError):
                self.parent.send(GAME_OVER)
            return self._told_to_stop()

        try:
            signal.signal(signal.SIGTERM, _break_off)
            return play_match(
                entrants,
                rules,
                games=fixture.games,
                seed=self.run.seed,
                sandbox=self.sandbox,
                limits=self.run.conditions.limits,
                first_game=fixture.first_game,
                after_game=after_game,
            )
        except _BreakOff:
            bots = tuple(entrant.record for entrant in entrants)
            return MatchResult(Replay(rules, bots, tuple(games)), (), None)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)

    def _told_to_stop(self) -> bool:
        # Only STOP can come during a fixture, or the end of the pipe if the parent has gone.
        return self.parent.poll()


def _break_off(number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise _BreakOff
