"""The bot's side of the protocol, with no I/O of its own."""

import json
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from nimmt import Rules
from nimmt_runner.host.classes import misspellings
from nimmt_runner.host.failures import describe_failure
from nimmt_runner.host.loading import Program
from nimmt_runner.host.player import HostedBot
from nimmt_runner.host.prints import Prints
from nimmt_runner.host.protocol import Place

# Given back after a failure, so that even running out of memory can be described.
_RESERVE_BYTES = 4 * 2**20
_OUT_OF_MEMORY = b'{"failure": {"kind": "memory"}}\n'

_decode = json.JSONDecoder().raw_decode


class Session:
    """Answers requests. `enter` is handed the bot's `Program`, and must make it active."""

    def __init__(
        self,
        folder: Path,
        importable: Collection[str],
        send_prints: Callable[[bytes], object],
        enter: Callable[[Program], object],
    ) -> None:
        self._folder = folder
        self._importable = importable
        self._enter = enter
        self._player: HostedBot | None = None
        self._first_game = 0
        self._reserve = bytes(_RESERVE_BYTES)
        self._prints = Prints(send_prints, self._place)
        self.output = self._prints.text

    def answer(self, request: bytes) -> bytes:
        """Whatever this raises is for `failure` to describe."""
        events = _decode(request.decode())[0]
        answer = self._player.handle(events) if self._player else self._load(**events[0][1])
        if sys.stdout is not self.output:
            _flush()
        return b"%d\n" % answer if type(answer) is int else _line(answer)

    def refund(self, seconds: float) -> None:
        if self._player:
            self._player.refund(seconds)

    def failure(self, error: BaseException) -> bytes:
        self._reserve = b""
        _flush()
        try:
            failure = describe_failure(error, self._folder, self._importable)
            return _line({"failure": failure | {"method": self._player and self._player.method}})
        except MemoryError:
            return _OUT_OF_MEMORY

    def _place(self) -> Place:
        return self._player.place if self._player else (self._first_game, 0, 0)

    def _load(
        self,
        class_name: str | None,
        rules: dict[str, Any],
        rng_seed: int,
        game: int,
        cpu_seconds: float,
        log_bytes: int,
    ) -> dict[str, object]:
        self._first_game = game
        self._prints.bytes_a_game = log_bytes
        program = Program(self._folder, class_name, self._importable)
        self._enter(program)
        bot = program.build(rng_seed, game)
        self._player = HostedBot(bot, Rules.from_dict(rules), rng_seed, cpu_seconds)
        notes = [
            f"Nothing calls the method {written}. Did you mean {meant}?"
            for written, meant in misspellings(type(bot)).items()
        ]
        return {
            "class_name": type(bot).__name__,
            "listens": self._player.listens,
            "notes": " ".join(notes[:8]),
        }


def _line(answer: object) -> bytes:
    return json.dumps(answer).encode() + b"\n"


def _flush() -> None:
    """The bot may have put a stream of its own in the place of ours."""
    with suppress(Exception):
        sys.stdout.flush()
