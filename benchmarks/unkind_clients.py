"""Clients that are careless or unkind, and a class that fetches one final. For loopback only."""

import http.client
import io
import itertools
import socket
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from multiprocessing.synchronize import Event
from urllib.parse import urlencode

from support.site import CAREFUL, Visitor

# They stop by themselves, even if the benchmark dies.
LONGEST_SECONDS = 120
SLOW_TO_START = "import time\nwhile time.process_time() < 8:\n    pass\n" + CAREFUL
# Quick in its trial games, which have two deals.
SLOW_TO_PLAY = CAREFUL.replace(
    "        return",
    "        import time\n"
    "        until = time.process_time() + 5 * (view.deal > 1)\n"
    "        while time.process_time() < until:\n"
    "            pass\n"
    "        return",
)
TALKATIVE = CAREFUL.replace(
    "        return", "        print(view.rng.randbytes(800).hex())\n        return"
)


def misbehave(port: int, begun: Event, stop: Event) -> None:
    """Be all of them at once. Sets `begun` when every one is at work."""
    forms = [
        urlencode({"name": "\u0301" * 80_000}).encode(),
        urlencode({"name": "\u0301" * 9_000}).encode(),
        urlencode({"name": "a", "password": "\ufdfa" * 2_000_000}).encode(),
    ]
    with ExitStack() as stack:
        unread = [b"GET /api/v1/replays HTTP/1.1\r\nHost: site\r\n\r\n"] * 8
        half_body = b"POST /register HTTP/1.1\r\nHost: site\r\nContent-Length: 99\r\n\r\nname="
        for request in unread + [b"GET / HTTP/1.1\r\nHost: si", half_body] * 250:
            stack.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(request)
        names = ("hasty", "ponderer", "talker", "nester")
        hasty, ponderer, talker, nester = (
            stack.enter_context(closing(Visitor(f"http://127.0.0.1:{port}"))).register(name)
            for name in names
        )
        assert ponderer.verdict("slow", SLOW_TO_PLAY, competition="long")["status"] == "active"
        assert talker.upload("talkative", TALKATIVE, competition="busy").is_success
        nester.upload("deep", _deep_zip(), filename="bot.zip")
        for number in range(3):
            assert hasty.upload("slow", f"{SLOW_TO_START}# {number}\n").is_success
        begun.set()
        ends_at = time.monotonic() + LONGEST_SECONDS
        for form in itertools.cycle(forms):
            if stop.wait(0.3) or time.monotonic() > ends_at:
                return
            assert _post(port, "/register", form) in (400, 413)
            assert nester.get("/bots", params={"owner": "nobody"}).status_code == 404


def fetch_together(port: int, path: str, clients: int) -> set[int]:
    """All download it at once, from one address. Returns the sizes that they got."""

    def fetch(_client: int) -> int:
        with closing(http.client.HTTPConnection("127.0.0.1", port, LONGEST_SECONDS)) as site:
            site.request("GET", path)
            response = site.getresponse()
            assert response.status == 200, response.read()
            return sum(map(len, iter(lambda: response.read(2**18), b"")))

    with ThreadPoolExecutor(clients) as pool:
        return set(pool.map(fetch, range(clients)))


def _post(port: int, path: str, form: bytes) -> int:
    with closing(http.client.HTTPConnection("127.0.0.1", port, LONGEST_SECONDS)) as site:
        site.request("POST", path, form, {"Content-Type": "application/x-www-form-urlencoded"})
        return site.getresponse().status


def _deep_zip() -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("bot.py", CAREFUL)
        for number in range(100):
            archive.writestr(f"{number}/{'a/' * 114}f", "")
    return file.getvalue()
