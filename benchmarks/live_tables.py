"""Fifty people at once, each against three uploaded bots, on two cores while the ladder plays.

Each person asks what the page asks, at its pace. A reveal is timed from sending the turn's last
card until the scene that shows all the cards has arrived.
"""

import json
import os
import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPConnection
from typing import Any

import psutil
from sqlalchemy import select

from benchmarks.report import report
from benchmarks.sites import bench_site
from nimmt_platform.models.bots import Version
from support.bots import variation
from support.waiting import wait_for

TABLES = 50
# They sit down within the first so many seconds, and play until the end.
ARRIVAL_SECONDS = float(sys.argv[1]) if sys.argv[1:] else 20
SECONDS = ARRIVAL_SECONDS + 45
# From one reveal to the next card. The cards alone take three seconds to be placed.
PAUSE_SECONDS = (3.0, 6.0)
POLL_SECONDS = 0.08
CORES = sorted(os.sched_getaffinity(0))[:2]


@dataclass
class Person:
    address: str
    bots: list[int]
    chance: random.Random
    dealing: list[float] = field(default_factory=list)
    reveals: list[float] = field(default_factory=list)
    bots_rows: list[float] = field(default_factory=list)

    def play(self, until: float) -> None:
        self._site, self._headers = HTTPConnection(self.address, timeout=60), {}
        time.sleep(self.chance.uniform(0, ARRIVAL_SECONDS))
        started = time.perf_counter()
        seat = self._ask("/api/v1/tables", {"bots": self.bots, "rules": {"deals": 3}})
        self._path, self._headers = f"/tables/{seat['id']}", {"X-Seat-Key": seat["seat_key"]}
        self._scene = self._ask(f"{self._path}/scene")
        self.dealing.append(time.perf_counter() - started)
        while time.perf_counter() < until and self._scene["state"] != "over":
            time.sleep(self.chance.uniform(*PAUSE_SECONDS))
            self._look()
            self._move()
        self._site.close()

    def _move(self) -> None:
        before, started = self._scene, time.perf_counter()
        is_card = before["state"] == "card"
        choice = {"card": self.chance.choice(before["hand"])} if is_card else {"row": 0}
        self._ask(
            f"/api/v1{self._path}/moves", {key: before[key] for key in ("deal", "turn")} | choice
        )
        self._poll_until(lambda now: now["revealed"] or now["finished"] > before["finished"])
        if is_card:
            self.reveals.append(time.perf_counter() - started)
        if self._scene["state"] == "waiting":
            self._poll_until(lambda now: now["state"] != "waiting")
            self.bots_rows.append(time.perf_counter() - started)

    def _poll_until(self, done: Any) -> None:
        started = time.perf_counter()
        while not done(self._look()):
            time.sleep(min(2.0, POLL_SECONDS + (time.perf_counter() - started) / 3))

    def _look(self) -> Any:
        query = f"revision={self._scene['revision']}&since={self._scene['finished']}"
        self._scene = self._ask(f"{self._path}/scene?{query}") or self._scene
        return self._scene

    def _ask(self, path: str, body: object = None) -> Any:
        headers = self._headers | {"Content-Type": "application/json"}
        self._site.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = self._site.getresponse()
        data = response.read()
        assert response.status < 300, data
        return data and json.loads(data)


def in_words(seconds: list[float]) -> str:
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"median {median * 1000:.0f} ms, 95% within {high * 1000:.0f} ms, of {len(seconds)}"


def megabytes_of_live_worker(site: psutil.Process) -> float:
    (worker,) = [child for child in site.children() if "worker.live" in child.cmdline()]
    family = [worker, *worker.children(recursive=True)]
    return sum(process.memory_full_info().pss for process in family) / 2**20


def main() -> None:
    os.sched_setaffinity(0, CORES)
    with bench_site() as site:
        versions = site.add_bots([variation(number) for number in range(12)])
        with site.database.reading() as session:
            bots = session.scalars(select(Version.bot_id).where(Version.id.in_(versions))).all()
        site.configure(quota_games=10**6)
        site.start(workers=2)
        wait_for(lambda: site.counter("matches") > 2, "the ladder's first matches")
        address, chances = site.url.removeprefix("http://"), map(random.Random, range(TABLES))
        people = [Person(address, chance.sample(bots, 3), chance) for chance in chances]
        games, started = site.counter("games"), time.perf_counter()
        with ThreadPoolExecutor(TABLES) as pool:
            list(pool.map(lambda person: person.play(started + SECONDS), people))
        rate = (site.counter("games") - games) / (time.perf_counter() - started)
        memory = megabytes_of_live_worker(psutil.Process(site.process.pid))

    reveals = [seconds for person in people for seconds in person.reveals]
    met = statistics.quantiles(reveals, n=20)[-1] <= 0.3
    report(f"reveals at {TABLES} tables", in_words(reveals), "95% within 300 ms", met)
    report("a table's first reveal", in_words([person.reveals[0] for person in people]))
    report("a turn in which a bot takes a row", in_words([s for p in people for s in p.bots_rows]))
    report("a first hand", in_words([s for person in people for s in person.dealing]))
    report("the ladder meanwhile", f"{rate:.0f} games/s")
    report(f"the live worker with {3 * TABLES} bots", f"{memory:.0f} MB")


if __name__ == "__main__":
    main()
