"""A final's estimated time against its real one, in a small class on `nimmt serve`."""

import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.browsing import browsing, session_cookie
from benchmarks.classroom import CONTEST, STUDENTS, hand_in
from benchmarks.report import report
from benchmarks.sites import BenchSite, bench_site
from support.site import Visitor
from support.waiting import wait_for

# Every seventh of the class of 200, so that some are faulty.
CLASS = range(2, STUDENTS, 7)
LADDER_MATCHES = 100
SIZES = {"plain": {"games": 8}, "top": {"games": 8, "top": 3}}


def rehearse(teacher: Visitor, name: str, size: dict[str, int]) -> None:
    def progress() -> dict[str, object]:
        return teacher.read(f"{CONTEST}/final", name=name)

    teacher.ok("PUT", f"{CONTEST}/final", json={"kind": "rehearsal", "name": name, **size})
    estimate = teacher.read(f"{CONTEST}/final/estimate", **size)
    wait_for(lambda: progress()["stage"] != "waiting", "its start", pause=0.2)
    started = time.perf_counter()
    wait_for(lambda: progress()["stage"] == "finished", "its end", seconds=3600, pause=0.5)
    seconds, expected = time.perf_counter() - started, estimate["hours"] * 3600
    measured = f"{seconds:.0f} s, estimated at {expected:.0f} ({expected / seconds - 1:+.0%})"
    report(f"{name} final of {estimate['tables']} tables", measured)


def measure(site: BenchSite) -> None:
    teacher = site.start(workers=2).user("teacher")
    site.admin("promote", "teacher")
    teacher.ok("POST", "/admin/competitions/open/pause")
    teacher.ok("POST", "/admin/competitions", json={"name": "Class", "games_per_match": 5})
    teacher.ok("POST", f"{CONTEST}/pause")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda student: hand_in(site, student), CLASS))
    pages = {"leaderboard": lambda _: "/competitions/class"}
    with browsing(site.url, pages, clients=20, pause=4, cookie=session_cookie(site.url, "teacher")):
        teacher.ok("POST", f"{CONTEST}/resume")
        wanted = site.counter("matches") + len(CLASS) + LADDER_MATCHES
        wait_for(lambda: site.counter("matches") >= wanted, "the ladder", seconds=900, pause=0.5)
        for name, size in SIZES.items():
            rehearse(teacher, name, size)
    assert "Traceback" not in site.output, site.output


if __name__ == "__main__":
    with bench_site() as bench:
        measure(bench)
