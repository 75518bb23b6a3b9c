"""How fast the main pages answer a crowd while the workers play."""

import sys
import time
from typing import NamedTuple

from benchmarks.browsing import Pages, browsing, percentile_95, session_cookie
from benchmarks.history import add_history
from benchmarks.report import report
from benchmarks.sites import bench_site
from nimmt_platform.web.ladder.pages import LIVE_SECONDS
from support.waiting import wait_for

SECONDS = 20


class Crowd(NamedTuple):
    """`pause` is the mean, in seconds. `spread` is how many bots and matches they read."""

    clients: int
    signed_in: bool
    pause: float
    spread: int
    target_ms: int = 100


CROWDS = {
    "20 users, a page a second each": Crowd(20, True, 1.0, 200),
    "200 users watching the live leaderboard": Crowd(200, True, LIVE_SECONDS, 0),
    "20 strangers on the same few pages, no pause": Crowd(20, False, 0.0, 5),
    "20 users, no pause": Crowd(20, True, 0.0, 200, target_ms=200),
}


def pages_of(bots: int, matches: int, spread: int) -> Pages:
    details: Pages = {
        "bot": lambda rng: f"/bots/{bots - rng.randrange(spread)}",
        "match": lambda rng: f"/matches/{matches - rng.randrange(spread)}",
    }
    return {"leaderboard": lambda _: "/competitions/open", **(details if spread else {})}


def measure(bots: int, matches: int) -> dict[tuple[str, str], float]:
    """The 95th percentile, by the crowd and the kind of page."""
    found = {}
    with bench_site() as site:
        add_history(site, bots, matches)
        site.configure(quota_games=10**8)
        site.start(workers=2)
        wait_for(lambda: site.counter("matches") > matches + 10, "the workers", seconds=300)
        site.user("ada")
        cookie = session_cookie(site.url, "ada")
        for crowd, (clients, signed_in, pause, spread, _) in CROWDS.items():
            pages, games = pages_of(bots, matches, spread), site.counter("games")
            with browsing(site.url, pages, clients, pause, cookie if signed_in else "") as seconds:
                time.sleep(SECONDS)
            found |= {(crowd, kind): percentile_95(seconds[kind]) for kind in pages}
            served, games = sum(map(len, seconds.values())), site.counter("games") - games
            rates = f"{served / SECONDS:.0f} pages/s beside {games / SECONDS:.0f} games/s"
            report(f"{bots:,} bots, {matches:,} matches, {crowd}", rates)
    return found


def main() -> None:
    small = measure(200, 100_000)
    for (crowd, kind), seconds in small.items():
        measured = f"95% within {seconds * 1000:.0f} ms"
        target = CROWDS[crowd].target_ms
        report(f"{kind} page, {crowd}", measured, f"under {target} ms", seconds * 1000 < target)
    if "--small" in sys.argv:
        return
    for (crowd, kind), seconds in measure(2_000, 1_000_000).items():
        measured = f"95% within {seconds * 1000:.0f} ms, {seconds / small[crowd, kind]:.1f} times"
        report(f"{kind} page, {crowd}, ten times the data", measured, "under 200 ms", seconds < 0.2)


if __name__ == "__main__":
    main()
