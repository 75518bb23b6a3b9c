"""The busiest pages: drawn one at a time, and only once for a crowd of strangers."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.wsgi import ClosingIterator

# Less than the pause between a live page's own updates.
FRESH_SECONDS = 2.0
MOST_PAGES = 300

_SHARE = "nimmt.share"
_KEY = ("PATH_INFO", "QUERY_STRING", "HTTP_HOST", "HTTP_X_FORWARDED_PROTO")
_DRAWING = threading.Lock()

Path = ParamSpec("Path")
Answer = TypeVar("Answer")


def busy_page(view: Callable[Path, Answer]) -> Callable[Path, Answer]:
    """For a view whose page is the same for all who bring no cookie."""

    @wraps(view)
    def draw(*args: Path.args, **kwargs: Path.kwargs) -> Answer:
        request.environ[_SHARE] = True
        # Threads share one interpreter, so pages that are drawn together would all be late.
        with _DRAWING:
            return view(*args, **kwargs)

    return draw


class _Page(NamedTuple):
    stale_at: float
    headers: list[tuple[str, str]]
    body: bytes


class PageCache:
    """WSGI middleware. It never serves or keeps anything for a request with credentials."""

    def __init__(self, app: WSGIApplication, clock: Callable[[], float] = time.monotonic) -> None:
        self._app = app
        self._clock = clock
        self._pages: OrderedDict[tuple[object, ...], _Page] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        known = environ.get("HTTP_COOKIE") or environ.get("HTTP_AUTHORIZATION")
        if known or environ["REQUEST_METHOD"] != "GET":
            return self._app(environ, start_response)
        key = tuple(map(environ.get, _KEY))
        page = self._pages.get(key)
        if page is not None and self._clock() < page.stale_at:
            start_response("200 OK", list(page.headers))
            return [page.body]
        return self._draw(key, environ, start_response)

    def _draw(
        self, key: tuple[object, ...], environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        shared: list[tuple[str, str]] = []

        def watch(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            if environ.get(_SHARE) and status == "200 OK" and "Set-Cookie" not in dict(headers):
                shared.extend(headers)
            return start_response(status, headers, *error)

        pieces = self._app(environ, watch)
        if not shared:
            return pieces
        with closing(ClosingIterator(pieces)) as whole:
            body = b"".join(whole)
        self._keep(key, _Page(self._clock() + FRESH_SECONDS, shared, body))
        return [body]

    def _keep(self, key: tuple[object, ...], page: _Page) -> None:
        with self._lock:
            self._pages.pop(key, None)
            self._pages[key] = page
            if len(self._pages) > MOST_PAGES:
                self._pages.popitem(last=False)
