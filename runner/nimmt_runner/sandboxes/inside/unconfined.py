"""A bot's plain process."""

import os
import signal
import sys
import threading
import time
from typing import Any

from nimmt_runner.sandboxes.inside import bot
from nimmt_runner.sandboxes.inside.library import Library


def main(library: dict[str, Any], job: list[Any], pipes: list[int], worker: int) -> None:
    packages, task = Library(**library), bot.Job(*job)
    bot.preload(packages)

    def restrain() -> None:
        threading.Thread(target=_end_with, args=(worker,), daemon=True).start()
        # macOS does not enforce a limit on address space.
        if sys.platform == "linux":
            bot.limit_memory(task.memory_mb)

    bot.run(task, bot.Pipes(*pipes), packages, restrain)


def _end_with(worker: int) -> None:
    while os.getppid() == worker:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)
