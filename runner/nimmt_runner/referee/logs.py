"""Sorts what a bot printed by turn, and keeps it within the limit."""

import re
from collections import Counter

from nimmt_runner.host.protocol import MARK_END, MARK_START, PACE_MARK, STACK_MARK, Place
from nimmt_runner.plain_text import plain_text
from nimmt_runner.referee.reports import LogEntry

_MARK = re.compile(
    rb"%b(\d{1,9},\d{1,9},\d{1,2}|%b|%b|)%b" % (MARK_START, STACK_MARK, PACE_MARK, MARK_END)
)
_LONGEST_MARK = 24
_STACK_BYTES = 8192
# Marks are the bot's to forge. So a game has room for only so many entries, and past so many times
# the limit, its output is dropped unread.
_MOST_ENTRIES = 2000
_FLOOD = 16
_LEAST_FLOOD_BYTES = 2**20


class Log:
    """One bot's prints for a match. Text with no mark belongs to the turn in which it arrives."""

    def __init__(self, bytes_a_game: int) -> None:
        self._limit = bytes_a_game
        self._flood = max(_FLOOD * bytes_a_game, _LEAST_FLOOD_BYTES)
        self._texts: dict[Place, bytearray] = {}
        self._received: Counter[int] = Counter()
        self._kept: Counter[int] = Counter()
        self._entries: Counter[int] = Counter()
        self._cut_at: dict[int, Place] = {}
        self._held = self._mark = self._stack = b""
        self._stack_at: Place | None = None
        self._pace = (-1, -1), 0.0
        self._watched_at: Place | None = None

    def feed(self, data: bytes, now: Place) -> None:
        self._received[now[0]] += len(data)
        if self._received[now[0]] - len(data) > self._flood:
            self._held = self._mark = b""
            self._cut_at.setdefault(now[0], now)
            return
        data, self._held = self._held + data, b""
        start = data.rfind(MARK_START, -_LONGEST_MARK)
        if start >= 0 and MARK_END not in data[start:]:
            data, self._held = data[:start], data[start:]
        first, *rest = _MARK.split(data)
        self._take(first, now)
        for self._mark, text in zip(rest[::2], rest[1::2], strict=True):
            if self._mark == STACK_MARK:
                self._stack, self._stack_at = b"", now
            elif self._mark == PACE_MARK:
                self._watched_at = now
            self._take(text, now)

    def end_stream(self, now: Place) -> None:
        self._take(self._held, now)
        self._held = self._mark = b""

    def stack(self, now: Place) -> str:
        """Where the bot's code was when last seen, if that was in this turn."""
        return plain_text(self._stack.decode(errors="replace")) if self._stack_at == now else ""

    def pace(self, now: Place) -> float | None:
        """The seconds of this deal's longest move that watched the clock, or None if none did.

        It is 0 if the only such move is the present one, which is unfinished.
        """
        deal, seconds = self._pace
        return seconds if deal == now[:2] else 0.0 if self._watched_at == now else None

    def entries(self) -> tuple[LogEntry, ...]:
        texts = {
            place: plain_text(text.decode(errors="replace")) for place, text in self._texts.items()
        }
        for place in self._cut_at.values():
            cut = f"[The rest is left out: a game's log holds {self._limit:,} bytes.]\n"
            kept = texts.get(place, "")
            texts[place] = kept + cut if kept.endswith("\n") or not kept else f"{kept}\n{cut}"
        return tuple(LogEntry(*place, text) for place, text in sorted(texts.items()))

    def _take(self, text: bytes, now: Place) -> None:
        if self._mark == STACK_MARK:
            self._stack = (self._stack + text)[:_STACK_BYTES]
        elif self._mark == PACE_MARK:
            if re.fullmatch(rb"\d{1,6}\.\d{6}", text):
                self._pace = now[:2], max(float(text), self.pace(now) or 0.0)
        elif self._mark and text:
            game, deal, turn = map(int, self._mark.split(b","))
            self._keep(text, min((game, deal, turn), now))
        elif text:
            self._keep(text, now)

    def _keep(self, text: bytes, place: Place) -> None:
        game = place[0]
        room = self._limit - self._kept[game]
        if place not in self._texts and room:
            self._entries[game] += 1
            room = room if self._entries[game] <= _MOST_ENTRIES else 0
        if room:
            self._texts.setdefault(place, bytearray()).extend(text[:room])
            self._kept[game] += min(len(text), room)
        if len(text) > room:
            self._cut_at.setdefault(game, place)
