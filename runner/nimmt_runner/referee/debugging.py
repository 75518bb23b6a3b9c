"""Puts a bot back into a recorded turn, in this process and with no clock."""

import json
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

from nimmt import Replay, Rules, View
from nimmt.internal import (
    Move,
    MovesWanted,
    RowWanted,
    bot_seed,
    move_from_json,
    new_game,
    recorded_events,
)
from nimmt_runner.bundles import Bundle
from nimmt_runner.host.bot_clock import BotClock
from nimmt_runner.host.entry import LoadError
from nimmt_runner.host.loading import Program
from nimmt_runner.host.player import BadAnswer, HostedBot
from nimmt_runner.host.protocol import INSTALL_WASMTIME, Place, is_wasm
from nimmt_runner.limits import MAX_FAULTS
from nimmt_runner.referee import channel
from nimmt_runner.referee.in_process import Generators, unattended, unpacked

# How far into a run a match is looked for. A wrong seed takes a few seconds to be refused.
_GAMES_SEARCHED = 200_000

_WASM_MEMORY_MB = 4096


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
    on_input: Callable[[bytes], object] | None = None,
) -> list[Decision]:
    """Feed a bot all that entrant `bot` was told since it was last built, up to this turn's end.

    Numbers count from 0. `match_start` is the match's first game, if the replay joins several.
    `source` is the file or folder that the bundle was read from, for tracebacks and debuggers.
    Until the news that comes with this turn's question, prints and breakpoints are off.
    `on_arrival` gets the view just before the turn's first decision. The bot's exceptions
    propagate, after `on_error` has seen them and the folder that their tracebacks point into.
    `on_input` gets all that a WebAssembly program reads.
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
            with ExitStack() as quiet:
                if target != (built, 0, 0):
                    _silence(quiet)
                first, rules = built - match_start, replay.rules
                if is_wasm(bundle.files):
                    player = _start_wasm(folder, rules, rng_seed, first, cpu_seconds, on_input)
                    held.callback(player.close)
                else:
                    program = Program(folder, bundle.class_name, importable, BotClock(), origin)
                    held.enter_context(program.active())
                    player = HostedBot(program.build(rng_seed, first), rules, rng_seed, cpu_seconds)
                messages = _messages(replay, bot, range(built, game + 1), match_start)
                return _feed(player, messages, target, quiet.close, on_arrival)
        except LoadError as error:
            raise DebugError(str(error)) from None
        except (Exception, SystemExit) as error:
            if on_error:
                on_error(error, origin)
            raise


def _start_wasm(
    folder: Path,
    rules: Rules,
    rng_seed: int,
    game: int,
    cpu_seconds: float,
    on_input: Callable[[bytes], object] | None,
) -> HostedBot:
    if not find_spec("wasmtime"):
        raise LoadError(INSTALL_WASMTIME)
    from nimmt_runner.host.wasm.player import WasmBot

    player = WasmBot(folder, BotClock(), rules, rng_seed, game, cpu_seconds, _WASM_MEMORY_MB)
    player.on_input = on_input
    player.start()
    return player


def _origin(bundle: Bundle, source: Path) -> Path | None:
    source = source.resolve()
    for folder in (source, source.parent):
        if source.suffix != ".zip" and all((folder / name).is_file() for name in bundle.files):
            return folder
    return None


def _feed(
    player: HostedBot,
    messages: Iterator[tuple[Place, bytes, Move]],
    target: Place,
    end_silence: Callable[[], None],
    on_arrival: Callable[[View], object] | None,
) -> list[Decision]:
    decisions: list[Decision] = []
    for place, message, recorded in takewhile(lambda told: told[0] <= target, messages):
        if place == target:
            end_silence()
        decides = place == target and recorded is not None
        if decides and on_arrival and not decisions:
            on_arrival(player.view())
        chosen, illegal = None, None
        try:
            chosen = move_from_json(player.handle([json.loads(message)]))
        except BadAnswer as error:
            illegal = str(error)
        if decides:
            decisions.append(Decision(player.method, player.view(), recorded, chosen, illegal))
    return decisions


def _messages(
    replay: Replay, bot: int, games: range, match_start: int
) -> Iterator[tuple[Place, bytes, Move]]:
    """What the referee said to a bot and when, with the recorded answer to each question."""
    for index in games:
        record = replay.games[index]
        seat = record.seating.index(bot)
        yield (index, 0, 0), channel.game(index - match_start, seat, record.seating), None
        for game, event in recorded_events(replay.rules, record):
            if message := channel.for_seat(event, game, seat):
                # A turn's result comes with the next turn, if there is one.
                deal, turn = game.deal, game.turn - game.deal_over
                made = record.deals[deal].moves[turn]
                answers: dict[type, Move] = {MovesWanted: made.plays[seat], RowWanted: made.row}
                yield (index, deal, turn), message, answers.get(type(event))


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


def find_match_start(replay: Replay, game: int) -> int:
    """The first game of this game's match. `nimmt play` joins all its matches in one replay."""
    start, faults = 0, Counter[int]()
    for index in range(1, game + 1):
        faulted = {fault.bot for fault in replay.games[index - 1].faults}
        faults.update(faulted)
        # Within a match, only a fault makes a bot start afresh.
        restarted = set(replay.games[index].fresh) - faulted
        all_fresh = len(replay.games[index].fresh) == len(replay.bots)
        if restarted or (all_fresh and MAX_FAULTS in faults.values()):
            start, faults = index, Counter()
    return start


def rng_seed_in_run(replay: Replay, start: int, bot: int, run_seed: int) -> int | None:
    """The bot's seed in the match that begins at `start`; None if the run never dealt that game."""
    hands = replay.games[start].deals[0].hands
    for number in range(start, start + _GAMES_SEARCHED):
        if new_game(replay.rules, run_seed, number).hands == hands:
            return bot_seed(run_seed, bot, number)
    return None
