"""Where the web processes of one machine count requests together, when there is no Redis."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from limits.storage import Storage

SCHEME = "nimmt-file"

_SET_UP = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS counts (key BLOB PRIMARY KEY, hits INTEGER, ends_at REAL);
CREATE INDEX IF NOT EXISTS by_end ON counts (ends_at);
"""


class FileCounts(Storage):
    """Fixed windows for Flask-Limiter, in an SQLite file of their own. It may be lost any time."""

    STORAGE_SCHEME = [SCHEME]  # noqa: RUF012

    def __init__(self, uri: str, path: str, **options: Any) -> None:
        super().__init__(uri, **options)
        self._path = path

    @property
    def base_exceptions(self) -> type[Exception]:
        return sqlite3.Error

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = time.time()
        with self._transaction() as counts:
            counts.execute("DELETE FROM counts WHERE ends_at <= ?", [now])
            counts.execute(
                "INSERT INTO counts VALUES (?, ?, ?) "
                "ON CONFLICT (key) DO UPDATE SET hits = hits + ?",
                [_digest(key), amount, now + expiry, amount],
            )
            return _window(counts, key)[0]

    def get(self, key: str) -> int:
        with self._transaction() as counts:
            return _window(counts, key)[0]

    def get_expiry(self, key: str) -> float:
        with self._transaction() as counts:
            return _window(counts, key)[1]

    def check(self) -> bool:
        try:
            return self.incr("check", 1) > 0
        except sqlite3.Error:
            return False

    def reset(self) -> int:
        with self._transaction() as counts:
            return counts.execute("DELETE FROM counts").rowcount

    def clear(self, key: str) -> None:
        with self._transaction() as counts:
            counts.execute("DELETE FROM counts WHERE key = ?", [_digest(key)])

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path)) as counts, counts:
            counts.executescript(_SET_UP)
            yield counts


def _window(counts: sqlite3.Connection, key: str) -> tuple[int, float]:
    query = "SELECT hits, ends_at FROM counts WHERE key = ? AND ends_at > ?"
    found: tuple[int, float] | None = counts.execute(query, [_digest(key), time.time()]).fetchone()
    return found or (0, time.time())


def _digest(key: str) -> bytes:
    """A key holds an address and a typed name, which need not reach the disk."""
    return hashlib.sha256(key.encode(errors="replace")).digest()
