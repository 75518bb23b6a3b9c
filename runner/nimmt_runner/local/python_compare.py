"""`nimmt compare` as a Python call."""

import json
import math
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, TypeAlias

from nimmt import Rules
from nimmt.internal import BotSource, play_games
from nimmt_bots import HOUSE_NAMES
from nimmt_runner.local import comparison as pairs
from nimmt_runner.local.fixtures import filler_names, new_seed
from nimmt_runner.local.sequential import MARGIN, Finding, SequentialTest

AnyBot: TypeAlias = BotSource | os.PathLike[str]


class CompareError(RuntimeError):
    """A bot could not be loaded, or the games could not be played. The message says why."""


@dataclass(frozen=True)
class CompareResult:
    """`gain` is the new bot's change in lead, in bullheads a deal, with its 95% interval."""

    verdict: Finding
    gain: float
    low: float
    high: float
    games: int
    deals: int
    seed: int


def compare(
    old: AnyBot,
    new: AnyBot,
    *,
    against: AnyBot | Sequence[AnyBot] = (),
    rules: Rules | None = None,
    margin: float = MARGIN,
    games: int = pairs.MOST_GAMES,
    match_games: int = pairs.MATCH_GAMES,
    seed: int | None = None,
    options: Sequence[str] = (),
) -> CompareResult:
    """Find out whether `new` is better than `old`, on the same cards and rivals.

    Bots that are named as on the command line play in the sandbox, on all cores, and `options`
    holds any more of the command's. Classes and factories play in this process, as in `nimmt.play`.
    """
    rules = Rules() if rules is None else rules
    several = isinstance(against, Sequence) and not isinstance(against, str)
    rivals: list[Any] = list(against) if several else [against]  # type: ignore[arg-type]
    seed = new_seed() if seed is None else seed
    _check(rules, len(rivals), margin, games=games, match_games=match_games)
    bots: list[Any] = [old, new, *rivals]
    names = [os.fspath(bot) for bot in bots if isinstance(bot, str | os.PathLike)]
    if len(names) == len(bots):
        ending = {"deals": rules.deals} if rules.deals else {"target": rules.target}
        values: dict[str, object] = {
            "players": rules.players,
            "variant": rules.variant,
            **ending,
            "seed": seed,
        }
        values |= {"margin": margin, "games": games, "match-games": match_games}
        words = [f"--{name}={value}" for name, value in values.items()]
        words += [f"--against={name}" for name in names[2:]]
        return _run_command([*words, *map(str, options), "--", *names[:2]])
    if options or not set(names) <= set(HOUSE_NAMES):
        raise TypeError(
            "classes and factories play in this process, so they cannot be mixed with paths or "
            "options: import every bot, or name every bot by its path"
        )
    bots += filler_names(
        [bot for bot in rivals if isinstance(bot, str)], rules.players - 1 - len(rivals)
    )
    return _play_here(bots, rules, SequentialTest(margin), games, match_games, seed)


def _check(rules: Rules, rivals: int, margin: float, **counts: int) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f"rules is {rules!r}: give a Rules, such as Rules(players=4)")
    if rivals >= rules.players:
        raise ValueError(f"these rivals need Rules(players={rivals + 1}), not {rules.players}")
    if not 0 < margin < math.inf:
        raise ValueError(f"margin is {margin!r}: give a number above 0")
    for name, count in counts.items():
        if not isinstance(count, Integral) or count < 1:
            raise ValueError(f"{name} is {count!r}: give a whole number of 1 or more")


def _run_command(words: Sequence[str]) -> CompareResult:
    # The command's jobs would import the caller's script again, and it takes over Ctrl-C. In a
    # process of its own, it also serves a notebook, a thread, and a script with no main guard.
    command = [sys.executable, "-P", "-m", "nimmt_runner", "compare", "--json", *words]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise CompareError(done.stderr.strip().split("Error: ", 1)[-1])
    sys.stderr.write(done.stderr)
    facts = json.loads(done.stdout)
    return CompareResult(**{field.name: facts[field.name] for field in fields(CompareResult)})


def _play_here(
    bots: Sequence[BotSource],
    rules: Rules,
    test: SequentialTest,
    games: int,
    match_games: int,
    seed: int,
) -> CompareResult:
    comparison = pairs.Comparison(test, rules.most_wins)
    for first in range(0, games, match_games):
        numbers = range(first, min(first + match_games, games))
        replays = (play_games([bot, *bots[2:]], rules, numbers, seed) for bot in bots[:2])
        comparison.add(*map(pairs.first_bots_scores, replays))
        if test.verdict != "undecided":
            break
    return CompareResult(
        test.verdict, test.mean, *test.interval, comparison.games, test.deals, seed
    )
