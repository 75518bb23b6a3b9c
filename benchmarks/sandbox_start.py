"""How long a table of four waits for its sandboxes: `python -m benchmarks.sandbox_start`."""

import statistics
import time
from contextlib import ExitStack

from benchmarks.report import report
from nimmt_runner.limits import Limits
from nimmt_runner.sandboxes import Sandbox, SandboxUnavailable, open_sandbox
from nimmt_runner.sandboxes.base import wait_until_ready

SEATS = 4
TARGET_SECONDS = 0.1
ROUNDS = {"native": 40, "docker": 3}
# A sandbox counts as started once code inside it has used numpy and answered.
FILES = {"start.py": b"import os, nimmt, numpy; os.write(4, b'%d' % numpy.arange(4).sum())"}


def seconds_to_start(sandbox: Sandbox) -> float:
    with ExitStack() as table:
        began = time.perf_counter()
        processes = sandbox.launch_all([FILES] * SEATS, Limits(), script="start.py")
        for process in processes:
            table.enter_context(process)
        for process in processes:
            while (answer := process.read()) == b"":
                wait_until_ready("A sandbox", [process.channel_fd])
            assert answer == b"6"
        return time.perf_counter() - began


def main() -> None:
    for kind, rounds in ROUNDS.items():
        what = f"starting four {kind} sandboxes, numpy included"
        began = time.perf_counter()
        try:
            sandbox = open_sandbox(kind)
        except SandboxUnavailable as error:
            report(what, f"not measured. {error}")
            continue
        opening = time.perf_counter() - began
        with sandbox:
            median = statistics.median(seconds_to_start(sandbox) for _ in range(rounds))
        measured = f"{median:.3f} s, the median of {rounds}"
        if kind == "native":
            report(what, measured, f"under {TARGET_SECONDS} s", median < TARGET_SECONDS)
        else:
            report(what, measured)
        report(f"opening and self-testing the {kind} sandbox, once a worker", f"{opening:.2f} s")


if __name__ == "__main__":
    main()
