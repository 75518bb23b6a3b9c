"""A teacher's contest, really played on `nimmt serve`, while people browse.

200 students upload fast bots, a tenth of them faulty, and a complete round robin follows. The run
lasts at least 15 minutes, and is also the soak test of memory.
"""

import statistics
import sys
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import psutil

from benchmarks.browsing import browsing, percentile_95, session_cookie
from benchmarks.report import report
from benchmarks.sites import BenchSite, bench_site
from support.site import Visitor
from support.waiting import wait_for

STUDENTS = 200
SOAK_SECONDS = 15 * 60
LADDER_SECONDS = 90
CONTEST = "/admin/competitions/class"

BOT = """\
import random

from nimmt import Bot


class Student(Bot):
    def choose_card(self, view):
        if random.random() < {slip}:
            return view.rng.choice(view.hand)
        {fault}
        return min(view.hand, key=view.cost)
"""
# Rare enough to pass validation, as students' bugs are.
WHEN = "if view.deal >= 4 and view.turn == 3: "
FAULTS = (
    WHEN + "raise KeyError(view.turn)",
    WHEN + "return None",
    WHEN + "return sum(1 for _ in iter(int, 1))",
    WHEN + "return bytearray(10**10)",
)


def source_of(student: int) -> str:
    fault = FAULTS[student // 10 % len(FAULTS)] if student % 10 == 9 else "pass"
    return BOT.format(slip=student / STUDENTS, fault=fault)


class MemoryWatch(threading.Thread):
    """Samples the resident megabytes of the site's own processes, by role."""

    def __init__(self, site: BenchSite) -> None:
        super().__init__(daemon=True)
        self.samples: dict[str, list[float]] = defaultdict(list)
        self._parts = psutil.Process(site.process.pid).children()
        self.start()

    def run(self) -> None:
        while all(part.is_running() for part in self._parts):
            for part in self._parts:
                role = part.cmdline()[4]
                family = [part, *part.children()]
                self.samples[role].append(max(one.memory_info().rss for one in family) / 1e6)
            time.sleep(5)

    def tell(self) -> None:
        for role, samples in self.samples.items():
            third = len(samples) // 3
            middle, end = map(statistics.median, (samples[third:-third], samples[-third:]))
            measured = f"at most {max(samples):.0f} MB; {middle:.0f} midway, {end:.0f} at the end"
            met = max(samples) < 200 and end < 1.1 * middle
            report(f"memory of {role}", measured, "under 200 MB, and flat", met)


def hand_in(site: BenchSite, student: int) -> str:
    user = site.user(f"student {student}")
    bot = user.upload(f"bot {student}", source_of(student), competition="class").json()
    path = f"/bots/{bot['id']}"
    wait_for(lambda: user.read(path)["status"] != "validating", "a verdict", 600, pause=1)
    return user.read(path)["status"]


def play_final(teacher: Visitor, games: int) -> None:
    teacher.ok("PATCH", CONTEST, json={"deadline": datetime.now(UTC).isoformat()})
    estimate = teacher.read(f"{CONTEST}/final/estimate", games=games)
    teacher.ok("PUT", f"{CONTEST}/final", json={"games": games})
    started = time.perf_counter()

    def reached(stage: str) -> bool:
        return teacher.read(f"{CONTEST}/final")["stage"] == stage

    wait_for(lambda: reached("finished"), "the final", seconds=4 * 3600, pause=2)
    minutes = (time.perf_counter() - started) / 60
    measured = f"{minutes:.1f} minutes, estimated at {estimate['hours'] * 60:.1f}"
    report(f"final of {estimate['tables']:,} tables of {games} games", measured)
    teacher.ok("POST", f"{CONTEST}/final/publish")
    wait_for(lambda: reached("published"), "publication", pause=1)


def tell_standings(teacher: Visitor) -> None:
    rows = teacher.read("/competitions/class/final/standings", limit=1000)["items"]
    elo = {int(row["bot"].split()[1]): row["elo"] for row in rows if row["owner"] != "house"}
    sound = [student for student in elo if student % 10 != 9]
    agreement = -statistics.correlation(sound, [elo[student] for student in sound])
    report("standings", f"{len(elo)} entries; Elo follows true strength with r = {agreement:.3f}")


def download_everything(teacher: Visitor) -> None:
    started, size = time.perf_counter(), 0
    with teacher.stream("GET", "/replays?competition=class&final=true") as response:
        for piece in response.raise_for_status().iter_bytes():
            size += len(piece)
    report("zip of its replays", f"{size / 1e6:.0f} MB in {time.perf_counter() - started:.0f} s")


def main(games: int) -> None:
    pages = {
        "leaderboard": lambda _: "/competitions/class",
        "bot": lambda rng: f"/bots/{rng.randint(1, STUDENTS)}",
    }
    with bench_site() as site:
        teacher = site.start(workers=2).user("teacher")
        site.admin("promote", "teacher")
        teacher.ok("POST", "/admin/competitions/open/pause")
        teacher.ok("POST", "/admin/competitions", json={"name": "Class"})
        memory, started = MemoryWatch(site), time.perf_counter()
        with ThreadPoolExecutor(20) as pool:
            verdicts = Counter(pool.map(lambda student: hand_in(site, student), range(STUDENTS)))
        measured = f"{time.perf_counter() - started:.0f} s; {dict(verdicts)}"
        report(f"{STUDENTS} students register, upload and get a verdict", measured)
        cookie = session_cookie(site.url, "student 0")
        with browsing(site.url, pages, clients=20, pause=4, cookie=cookie) as seconds:
            # The estimate goes by the ladder's latest matches, which must have the same load.
            time.sleep(LADDER_SECONDS)
            play_final(teacher, games)
            tell_standings(teacher)
            download_everything(teacher)
            time.sleep(max(0, started + SOAK_SECONDS - time.perf_counter()))
        for kind in pages:
            report(f"{kind} page", f"95% within {percentile_95(seconds[kind]) * 1000:.0f} ms")
        report("the whole run", f"{(time.perf_counter() - started) / 60:.0f} minutes")
        report("leases lost", str(site.counter("lease_expiries")))
        memory.tell()
        assert "Traceback" not in site.output, site.output


if __name__ == "__main__":
    main(games=int(sys.argv[1]) if sys.argv[1:] else 12)
