"""The platform's games a second, beside `nimmt tournament` on the same bots and cores.

The bots think for almost no time, so the queue and the storage weigh as much as they ever can.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.report import report
from benchmarks.sites import bench_site
from support.bots import variation
from support.waiting import wait_for

SOURCES = [variation(number) for number in range(8)]
CORES = sorted(os.sched_getaffinity(0))[:2]
SECONDS = 20


def tournament_rate() -> float:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"bot{number}.py") for number in range(len(SOURCES))]
        for file, source in zip(files, SOURCES, strict=True):
            file.write_text(source)
        options = ["--games", "60", "--match-games", "20", "--jobs", "2", "--sandbox", "native"]
        command = [sys.executable, "-m", "nimmt_runner", "tournament", *files, *options, "--json"]
        started = time.perf_counter()
        done = subprocess.run(command, capture_output=True, check=True)
        return json.loads(done.stdout)["games"] / (time.perf_counter() - started)


def platform_rate(workers: int, pinned: bool) -> float:
    with bench_site() as site:
        site.add_bots(SOURCES)
        site.bench_house_bots()
        site.configure(quota_games=10**6)
        site.start(workers)
        wait_for(lambda: len(site.match_slots()) == workers, "the workers")
        for slot, core in zip(site.match_slots() if pinned else [], CORES, strict=False):
            for process in (slot, *slot.children()):
                process.cpu_affinity([core])
        wait_for(lambda: site.counter("matches") > 10, "the first matches")
        games, started = site.counter("games"), time.perf_counter()
        time.sleep(SECONDS)
        return (site.counter("games") - games) / (time.perf_counter() - started)


def main() -> None:
    os.sched_setaffinity(0, CORES)
    local, served = tournament_rate(), platform_rate(2, pinned=False)
    measured = f"{served:.0f} games/s against {local:.0f}, or {served / local:.2f}"
    report("platform beside nimmt tournament", measured, "at least 0.8", served >= 0.8 * local)
    one, two = platform_rate(1, pinned=True), platform_rate(2, pinned=True)
    measured = f"{two:.0f} games/s against {one:.0f}, or {two / one:.2f} times"
    report("two pinned workers beside one", measured, "at least 1.7", two >= 1.7 * one)


if __name__ == "__main__":
    main()
