"""A bot's plain process."""

import os
import signal
import sys
import threading
import time
from typing import Any

from nimmt_runner.sandboxes.inside import bot, preloading
from nimmt_runner.sandboxes.inside.packages import Library


def main(library: dict[str, Any], spec: list[Any], pipes: list[int], worker: int) -> None:
    packages, bot_spec = Library(**library), bot.BotSpec(*spec)
    preloading.preload_base(packages)
    preloading.preload(bot_spec.preload)

    def confine() -> None:
        threading.Thread(target=_exit_with_worker, args=(worker,), daemon=True).start()
        # macOS does not enforce a limit on address space.
        if sys.platform == "linux":
            bot.limit_memory(bot_spec.memory_mb)

    bot.run(bot_spec, bot.Pipes(*pipes), packages, confine)


def _exit_with_worker(worker: int) -> None:
    while os.getppid() == worker:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)
