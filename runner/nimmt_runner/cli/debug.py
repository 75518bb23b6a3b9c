import bdb
import os
import pdb
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import asdict, dataclass
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any, Self

import click

from nimmt import Bot, Replay, ReplayError, View
from nimmt.internal import Move, move_to_json, whole_file
from nimmt_runner.bundles import Entrant, UploadError, house_source, load_entrant, split_bot
from nimmt_runner.cli.options import Amount, Count, OutputFile, index_within
from nimmt_runner.cli.replay import load_replay
from nimmt_runner.cli.terminal import (
    failing_on,
    failure,
    indented,
    json_option,
    note,
    print_json,
    say,
)
from nimmt_runner.host.player import ProgramFailure
from nimmt_runner.host.protocol import is_wasm
from nimmt_runner.narration import bot_names, nearest_turn
from nimmt_runner.referee import DebugError, Decision, revisit
from nimmt_runner.referee.debugging import find_match_start, rng_seed_in_run
from nimmt_runner.sandboxes import SandboxError
from nimmt_runner.sandboxes.interpreter import find_library


@dataclass(frozen=True)
class Crash:
    error: BaseException
    traceback: str
    before_arrival: bool


class Debugger:
    """Enters pdb if asked to. As a context, it catches the bot's own exception in `crash`."""

    def __init__(self, use_pdb: bool, on_view: Callable[[View], None] | None) -> None:
        self.crash: Crash | None = None
        self._arrived = False
        self._use_pdb = use_pdb
        self._on_view = on_view

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        sys.setprofile(None)
        if isinstance(error, bdb.BdbQuit):
            raise SystemExit(0)
        return self.crash is not None and self.crash.error is error

    def arrive(self, view: View) -> None:
        self._arrived = True
        if self._on_view:
            self._on_view(view)
        if self._use_pdb:
            sys.setprofile(_stop_at_decision)

    def note_crash(self, error: BaseException, folder: Path) -> None:
        if isinstance(error, bdb.BdbQuit):
            return
        trace = _from_first_own_frame(error.__traceback__, folder)
        text = "".join(traceback.format_exception(type(error), error, trace))
        if isinstance(error, ProgramFailure):
            text = f"{error}\n"
        self.crash = Crash(error, text.replace(f"{folder}{os.sep}", ""), not self._arrived)
        if self._use_pdb and trace:
            print(self.crash.traceback, end="")
            pdb.post_mortem(trace)


def prints_to_stderr(wanted: bool) -> AbstractContextManager[object]:
    """Keeps a bot's prints out of the JSON."""
    return redirect_stdout(sys.stderr) if wanted else nullcontext()


def _stop_at_decision(frame: FrameType, event: str, argument: object) -> None:
    code = frame.f_code
    decides = code.co_name in ("choose_card", "choose_play")
    if event == "call" and decides and code is not Bot.choose_play.__code__:
        sys.setprofile(None)
        pdb.Pdb().set_trace(frame)


def _from_first_own_frame(trace: TracebackType | None, folder: Path) -> TracebackType | None:
    while trace and not Path(trace.tb_frame.f_code.co_filename).is_relative_to(folder):
        trace = trace.tb_next
    return trace


@dataclass(frozen=True)
class Target:
    """The bot and the turn to go back to, counted from 0."""

    bot: int
    game: int
    deal: int
    turn: int


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.argument("bot")
@click.option("--bot", "number", type=Count(), help="Whose place it takes, by the replay's order.")
@click.option("--game", type=Count(), help="The game.")
@click.option("--deal", type=Count(), help="The deal of that game.")
@click.option("--turn", type=Count(), help="The turn of that deal.")
@click.option("--rng-seed", type=int, metavar="N", help="The bot's random seed in that match.")
@click.option("--seed", type=int, metavar="N", help="Or the seed of the run that wrote FILE.")
@click.option("--pdb", "use_pdb", is_flag=True, help="Enter pdb at the decision and on a crash.")
@click.option("--time", type=Amount(), default=1.0, metavar="SECONDS", help="For time_left() (1).")
@click.option(
    "--package", "packages", multiple=True, metavar="NAME", help="Let it import this too."
)
@click.option(
    "--save-input",
    type=OutputFile(),
    metavar="FILE",
    help="Write what a WebAssembly bot reads, to feed to a native build.",
)
@json_option
@failing_on(DebugError, ReplayError, SandboxError, UploadError)
def debug(
    file: Path,
    bot: str,
    number: int | None,
    game: int | None,
    deal: int | None,
    turn: int | None,
    rng_seed: int | None,
    seed: int | None,
    use_pdb: bool,
    time: float,
    packages: Sequence[str],
    save_input: Path | None,
    as_json: bool,
) -> None:
    """Put BOT back into a decision of the replay FILE, having fed it the match so far.

    It runs in this process, with no clock and no sandbox, so breakpoint() works. With no --game,
    --deal or --turn it goes to the bot's first fault, or else to the first turn.
    """
    if seed is not None and rng_seed is not None:
        raise click.UsageError("--seed is a way to find --rng-seed. Give only one.")
    replay, entrant = load_replay(file), load_entrant(bot)
    if is_wasm(entrant.bundle.files) and use_pdb:
        raise click.UsageError("--pdb is for Python. Use --save-input, and debug a native build.")
    if save_input and not is_wasm(entrant.bundle.files):
        raise click.UsageError("--save-input is for WebAssembly bots. For Python, use --pdb.")
    place = _find_place(replay, _find_bot(replay, entrant, number), game, deal, turn)
    start = find_match_start(replay, place.game)
    if seed is not None and (rng_seed := rng_seed_in_run(replay, start, place.bot, seed)) is None:
        raise failure(f"{file} was not played with --seed {seed}.")

    if not as_json:
        where = f"game {place.game + 1}, deal {place.deal + 1}, turn {place.turn + 1}"
        who = entrant.record.name if Path(bot).name in ("", "..") else bot
        say(f"{who} in the place of {bot_names(replay)[place.bot]}: {where}", bold=True)
    debugger = Debugger(use_pdb, on_view=None if as_json else _print_position)
    decisions: list[Decision] = []
    fed = bytearray()
    with prints_to_stderr(as_json), debugger:
        decisions = revisit(
            replay,
            entrant.bundle,
            **asdict(place),
            source=_source(bot, entrant),
            rng_seed=rng_seed or 0,
            match_start=start,
            cpu_seconds=time,
            importable=find_library(packages).extras,
            on_arrival=debugger.arrive,
            on_error=debugger.note_crash,
            on_input=fed.extend,
        )
    if save_input:
        with whole_file(save_input) as saved:
            saved.write(fed)
    if as_json:
        crash = debugger.crash and debugger.crash.traceback
        print_json({**asdict(place), "decisions": [*map(_facts, decisions)], "crash": crash})
    else:
        _print_outcome(decisions, debugger.crash, knows_seed=rng_seed is not None)
    if debugger.crash or any(decision.illegal for decision in decisions):
        raise SystemExit(1)
    fault = _fault_in(replay, place.bot, place.game)
    if fault and fault[0] == place:
        note(
            f"The match has a fault here ({fault[1]}) that did not come back. Unless you have "
            "fixed it, it needs the sandbox, the clock or the memory limit: try `nimmt play`."
        )


def _source(typed: str, entrant: Entrant) -> Path:
    path = Path(split_bot(typed)[0])
    is_house = entrant.record.house or not path.exists()
    return house_source(path.name.lower()) if is_house else path


def _find_bot(replay: Replay, entrant: Entrant, number: int | None) -> int:
    if number:
        return index_within(number, len(replay.bots), "--bot", "The replay")
    name, bots = entrant.record.name.casefold(), list(enumerate(replay.bots))
    namesakes = [index for index, bot in bots if bot.name.casefold() == name]
    for found in (namesakes, [index for index, bot in bots if not bot.house]):
        if len(found) == 1:
            return found[0]
    choices = ", ".join(f"{n} for {name!r}" for n, name in enumerate(bot_names(replay), 1))
    raise click.UsageError(f"Say whose place it takes with --bot: {choices}.")


def _find_place(
    replay: Replay, bot: int, game: int | None, deal: int | None, turn: int | None
) -> Target:
    """The turn to go to. A deal's last notices are reached through its last turn."""
    if not (game or deal or turn):
        for index in range(len(replay.games)):
            if fault := _fault_in(replay, bot, index):
                return fault[0]
    game_index = index_within(game or 1, len(replay.games), "--game", "The replay")
    deals = replay.games[game_index].deals
    deal_index = index_within(deal or 1, len(deals), "--deal", f"Game {game_index + 1}")
    turns = len(deals[deal_index].moves)
    turn = turns if turn == turns + 1 else turn or 1
    return Target(bot, game_index, deal_index, index_within(turn, turns, "--turn", "That deal"))


def _fault_in(replay: Replay, bot: int, game: int) -> tuple[Target, str] | None:
    """The place and the kind of the bot's fault in this game."""
    record = replay.games[game]
    counts = [len(each.moves) for each in record.deals]
    for fault in record.faults:
        if fault.bot == bot:
            return Target(bot, game, *nearest_turn(fault.deal, fault.turn, counts)), fault.kind
    return None


def _print_position(view: View) -> None:
    say()
    for number, row in enumerate(view.rows, 1):
        cards = " ".join(f"{card:3}" for card in row)
        say(f"  row {number}  {cards:19}  {row.bullheads:2} to take")
    say(f"  hand   {' '.join(f'{card:3}' for card in view.hand)}\n")


def _facts(decision: Decision) -> dict[str, Any]:
    return {
        "method": decision.method,
        "chosen": move_to_json(decision.chosen),
        "recorded": move_to_json(decision.recorded),
        "illegal": decision.illegal,
    }


def _print_outcome(decisions: Sequence[Decision], crash: Crash | None, knows_seed: bool) -> None:
    if crash:
        when = " before it is asked for this decision" if crash.before_arrival else ""
        say(f"It crashes{when}:", "red", bold=True)
        say(indented(crash.traceback))
    elif not decisions:
        say("It has no cards left in this turn, so it is asked nothing.")
    for decision in decisions:
        chosen, recorded = (_in_words(decision, m) for m in (decision.chosen, decision.recorded))
        if decision.illegal:
            say(f"{decision.method} makes an illegal move: {decision.illegal}", "red", bold=True)
        elif chosen == recorded:
            say(f"{decision.method} gives {chosen}, as in the replay.", "green")
        else:
            say(f"{decision.method} gives {chosen}, where the replay has {recorded}.", "yellow")
    strayed = any(each.chosen != each.recorded and not each.illegal for each in decisions)
    if not knows_seed and (strayed or (crash and crash.before_arrival)):
        say("If the bot draws random numbers, give --seed or --rng-seed for the same ones.")


def _in_words(decision: Decision, move: Move) -> str:
    if decision.method == "choose_row" and isinstance(move, int):
        return f"{move} (row {move + 1})"
    return repr(move)
