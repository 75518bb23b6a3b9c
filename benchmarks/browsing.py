"""People who keep opening pages."""

import http.client
import random
import re
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager

import httpx

from support.site import PASSWORD

# For each kind of page, what picks the next path.
Pages = Mapping[str, Callable[[random.Random], str]]


@contextmanager
def browsing(
    url: str, pages: Pages, clients: int, pause: float, cookie: str = ""
) -> Iterator[dict[str, list[float]]]:
    """Yields each kind's times in seconds, which grow until the end of the `with`."""
    seconds: dict[str, list[float]] = defaultdict(list)
    failures: list[object] = []
    stop = threading.Event()

    def browse(rng: random.Random) -> None:
        with closing(http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)) as site:
            while not stop.wait(rng.uniform(0, 2 * pause)):
                kind = rng.choice(list(pages))
                path, started = pages[kind](rng), time.perf_counter()
                try:
                    site.request("GET", path, headers={"Cookie": cookie} if cookie else {})
                    response = site.getresponse()
                    response.read()
                except (OSError, http.client.HTTPException) as error:
                    failures.append((path, error))
                    return
                seconds[kind].append(time.perf_counter() - started)
                if response.status != 200:
                    failures.append((path, response.status))

    threads = [threading.Thread(target=browse, args=(random.Random(n),)) for n in range(clients)]
    for thread in threads:
        thread.start()
    try:
        yield seconds
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    assert not failures, failures[:5]


def session_cookie(url: str, name: str) -> str:
    """Sign in as a browser does. Such a visitor's pages are never drawn for anybody else."""
    with httpx.Client(base_url=url, trust_env=False) as browser:
        token = re.findall(r'name="csrf_token" value="([^"]+)"', browser.get("/sign-in").text)[0]
        form = {"csrf_token": token, "name": name, "password": PASSWORD}
        assert browser.post("/sign-in", data=form).status_code == 303
        return f"session={browser.cookies['session']}"


def percentile_95(seconds: list[float]) -> float:
    return sorted(seconds)[int(0.95 * len(seconds))]
