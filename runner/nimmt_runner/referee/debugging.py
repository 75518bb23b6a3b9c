"""Puts a bot back into a recorded turn, in this process and with no clock."""

import json
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path

from nimmt import Replay, View
from nimmt.internal import Move, MovesWanted, RowWanted, move_from_json, recorded_events
from nimmt_runner.bundles import Bundle
from nimmt_runner.host.loading import Program
from nimmt_runner.host.player import BadAnswer, HostedBot
from nimmt_runner.host.protocol import Place
from nimmt_runner.host.refusal import Refusal
from nimmt_runner.referee import channel
from nimmt_runner.referee.in_process import Generators, unattended, unpacked


class DebugError(ValueError):
    """The replay has no such turn, or the files hold no bot. The message gives the fix."""


@dataclass(frozen=True)
class Decision:
    """What a bot chose just now, beside what the replay holds. `illegal` says why it may not."""

    method: str
    view: View
    recorded: Move
    chosen: Move = None
    illegal: str | None = None


@dataclass(frozen=True)
class _Step:
    place: Place
    event: bytes
    is_question: bool = False
    recorded: Move = None


def revisit(
    replay: Replay,
    bundle: Bundle,
    *,
    bot: int,
    game: int,
    deal: int,
    turn: int,
    rng_seed: int = 0,
    match_start: int = 0,
    source: Path | None = None,
    cpu_seconds: float = 1.0,
    importable: Collection[str] = (),
    on_arrival: Callable[[View], object] | None = None,
    on_error: Callable[[BaseException, Path], object] | None = None,
) -> list[Decision]:
    """Feed a bot all that entrant `bot` was told since it was last built, up to this turn's end.

    Numbers count from 0. `match_start` is the match's first game, if the replay joins several.
    `source` is the file or folder that the bundle was read from, for tracebacks and debuggers.
    Until the news that comes with this turn's question, prints and breakpoints are off.
    `on_arrival` gets the view just before the turn's first decision. The bot's exceptions
    propagate, after `on_error` has seen them and the folder that their tracebacks point into.
    """
    target = (game, deal, turn)
    _check_place(replay, bot, target)
    built = max((n for n in range(game + 1) if bot in replay.games[n].fresh), default=0)
    built = max(built, match_start)
    # A Seat takes its news on trust, so the engine checks the games first.
    for index in range(built, game + 1):
        replay.past_deals(index)
    with ExitStack() as held:
        folder = held.enter_context(unpacked(bundle.files))
        origin = (source and _origin(bundle, source)) or folder
        held.enter_context(Generators().active())
        try:
            program = Program(folder, bundle.class_name, importable, origin)
            held.enter_context(program.active())
            with ExitStack() as quiet:
                if target != (built, 0, 0):
                    _silence(quiet)
                built_bot = program.build(rng_seed, built - match_start)
                player = HostedBot(built_bot, replay.rules, rng_seed, cpu_seconds)
                steps = (
                    step
                    for index in range(built, game + 1)
                    for step in _steps(replay, bot, index, match_start)
                )
                return _feed(player, steps, target, quiet.close, on_arrival)
        except Refusal as error:
            raise DebugError(str(error)) from None
        except (Exception, SystemExit) as error:
            if on_error:
                on_error(error, origin)
            raise


def _origin(bundle: Bundle, source: Path) -> Path | None:
    source = source.resolve()
    for folder in (source, source.parent):
        if source.suffix != ".zip" and all((folder / name).is_file() for name in bundle.files):
            return folder
    return None


def _feed(
    player: HostedBot,
    steps: Iterator[_Step],
    target: Place,
    speak_up: Callable[[], None],
    on_arrival: Callable[[View], object] | None,
) -> list[Decision]:
    decisions: list[Decision] = []
    for step in steps:
        if step.place > target:
            break
        events = [json.loads(step.event)]
        if step.place < target:
            with suppress(BadAnswer):
                player.handle(events)
            continue
        speak_up()
        if not step.is_question:
            player.handle(events)
            continue
        if on_arrival and not decisions:
            on_arrival(player.view())
        chosen, illegal = None, None
        try:
            chosen = move_from_json(player.handle(events))
        except BadAnswer as error:
            illegal = str(error)
        decisions.append(Decision(player.method, player.view(), step.recorded, chosen, illegal))
    return decisions


def _steps(replay: Replay, bot: int, index: int, match_start: int) -> Iterator[_Step]:
    """A game as the referee told it. A turn's result comes with the next turn, if there is one."""
    record = replay.games[index]
    seat = record.seating.index(bot)
    yield _Step((index, 0, 0), channel.game(index - match_start, seat, record.seating))
    for game, event in recorded_events(replay.rules, record):
        if message := channel.for_seat(event, game, seat):
            deal, turn = game.deal, game.turn - game.deal_over
            made = record.deals[deal].moves[turn]
            answer = made.row if isinstance(event, RowWanted) else made.plays[seat]
            asks = isinstance(event, MovesWanted | RowWanted)
            yield _Step((index, deal, turn), message, asks, answer)


def _silence(until: ExitStack) -> None:
    nowhere = until.enter_context(Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    until.enter_context(redirect_stdout(nowhere))
    until.enter_context(redirect_stderr(nowhere))
    until.enter_context(unattended())


def _check_place(replay: Replay, bot: int, place: Place) -> None:
    game, deal, turn = place
    _check_number("bot", bot, len(replay.bots), "The replay")
    _check_number("game", game, len(replay.games), "The replay")
    deals = replay.games[game].deals
    _check_number("deal", deal, len(deals), f"Game {game + 1}")
    _check_number("turn", turn, len(deals[deal].moves), f"Deal {deal + 1} of game {game + 1}")


def _check_number(what: str, index: int, count: int, holder: str) -> None:
    if not 0 <= index < count:
        raise DebugError(f"{holder} has no {what} {index + 1}. Choose from 1 to {count}.")
