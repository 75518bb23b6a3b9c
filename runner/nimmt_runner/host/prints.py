"""A bot's standard output, which marks each print with the turn that it belongs to."""

import io
from collections.abc import Callable
from typing import Any

from nimmt_runner.host.protocol import Place, marked


class Prints(io.BufferedIOBase):
    """Holds nothing back, so that the last prints before a hang or a hard crash are seen."""

    name = "<stdout>"

    def __init__(self, send: Callable[[bytes], object], place: Callable[[], Place]) -> None:
        self._send = send
        self._place = place
        self._game = self._sent = 0
        self.bytes_a_game = 0
        self.text = io.TextIOWrapper(
            self,
            encoding="utf-8",
            errors="backslashreplace",
            newline="\n",
            write_through=True,
        )

    def write(self, data: Any) -> int:
        printed = bytes(data)
        place = self._place()
        if place[0] != self._game:
            self._game, self._sent = place[0], 0
        # The referee would drop the rest, and sending it would use up the bot's time. One byte
        # more tells the referee that there was a rest.
        if kept := printed[: self.bytes_a_game + 1 - self._sent]:
            self._sent += len(kept)
            self._send(marked(b"%d,%d,%d" % place, kept))
        return len(printed)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stay open: a wrapper that a bot puts round this closes it when it is collected."""
