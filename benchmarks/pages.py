"""How fast the main pages answer 20 clients while the workers play."""

import sys
import time

from benchmarks.browsing import browsing, percentile_95
from benchmarks.history import REPLAYS, add_history
from benchmarks.report import report
from benchmarks.sites import bench_site
from support.waiting import wait_for

CLIENTS = 20
SECONDS = 20
PAUSES = {"a page a second each": 1.0, "no pause": 0.0}


def measure(bots: int, matches: int) -> dict[tuple[str, str], float]:
    """The 95th percentile, by the clients' pace and the kind of page."""
    pages = {
        "leaderboard": lambda _: "/competitions/open",
        "bot": lambda rng: f"/bots/{rng.randint(1, bots)}",
        "match": lambda rng: f"/matches/{matches - rng.randrange(REPLAYS - 1)}",
    }
    found = {}
    with bench_site() as site:
        add_history(site, bots, matches)
        site.configure(quota_games=10**8)
        site.start(workers=2)
        wait_for(lambda: site.counter("matches") > matches + 10, "the workers", seconds=300)
        for pace, pause in PAUSES.items():
            games = site.counter("games")
            with browsing(site.url, pages, CLIENTS, pause) as seconds:
                time.sleep(SECONDS)
            found |= {(pace, kind): percentile_95(seconds[kind]) for kind in pages}
            served, games = sum(map(len, seconds.values())), site.counter("games") - games
            rates = f"{served / SECONDS:.0f} pages/s beside {games / SECONDS:.0f} games/s"
            report(f"{bots:,} bots, {matches:,} matches, {pace}", rates)
    return found


def main() -> None:
    small = measure(200, 100_000)
    for (pace, kind), seconds in small.items():
        measured = f"95% within {seconds * 1000:.0f} ms"
        report(f"{kind} page, {pace}", measured, "under 100 ms", seconds < 0.1)
    if "--small" in sys.argv:
        return
    for (pace, kind), seconds in measure(2_000, 1_000_000).items():
        measured = f"95% within {seconds * 1000:.0f} ms, {seconds / small[pace, kind]:.1f} times"
        report(f"{kind} page, {pace}, ten times the data", measured, "under 200 ms", seconds < 0.2)


if __name__ == "__main__":
    main()
