"""A wall-clock bot's search on a quiet and a busy core: `python -m benchmarks.busy_core`."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack

from benchmarks.report import report
from nimmt import BotRecord, Rules
from nimmt_runner.bundles import Entrant, house_entrant, read_upload
from nimmt_runner.limits import Limits
from nimmt_runner.referee import play_match
from nimmt_runner.sandboxes import Sandbox, open_sandbox

TOLERANCE = 0.15
ROUNDS = 4
RIVALS_FOR_THE_CORE = 3
SPIN = "import time\nuntil = time.time() + 60\nwhile time.time() < until: pass"
BOT = b"""
import time
from nimmt import Bot

class Searcher(Bot):
    def choose_card(self, view):
        stop, samples = time.perf_counter() + 0.05, 0
        while time.perf_counter() < stop:
            view.sample_game()
            samples += 1
        print(samples)
        return view.hand[0]
"""


def search(sandbox: Sandbox, rivals: int) -> tuple[int, float]:
    """The samples that the bot takes in a deal, and the deal's wall seconds."""
    table = [Entrant(BotRecord("bot"), read_upload("bot.py", BOT)), house_entrant("lowest")]
    with ExitStack() as held:
        for _ in range(rivals):
            # In a session of its own like a bot, since Linux may share a core out by session.
            command = [sys.executable, "-S", "-c", SPIN]
            held.callback(
                held.enter_context(subprocess.Popen(command, start_new_session=True)).kill
            )
        began = time.perf_counter()
        result = play_match(
            table, Rules(2, deals=1), games=1, seed=1, sandbox=sandbox, limits=Limits()
        )
        took = time.perf_counter() - began
    assert not result.reports[0].faults
    return sum(int(entry.text) for entry in result.reports[0].log), took


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with open_sandbox("native") as sandbox:
        rounds = [
            (*search(sandbox, 0), *search(sandbox, RIVALS_FOR_THE_CORE)) for _ in range(ROUNDS)
        ]
    quiet, quiet_seconds, busy, busy_seconds = map(sum, zip(*rounds, strict=True))
    report(
        f"search by the wall clock, with {RIVALS_FOR_THE_CORE} other processes on the core",
        f"{busy / quiet:.2f} of that on a quiet core, "
        f"in {busy_seconds / quiet_seconds:.1f} times the time",
        f"within {TOLERANCE:.0%}",
        abs(busy / quiet - 1) <= TOLERANCE,
    )


if __name__ == "__main__":
    main()
