"""A bot in a container, reached through two attachments. The far end is `inside.supervisor`.

One carries our frames in and the bot's answers out. The other brings the supervisor's frames, so
that waiting for a clock's reading never takes an answer from under the referee's poll.
"""

import json
import os
from typing import Any

from nimmt_runner.sandboxes.base import (
    READ_BYTES,
    BotProcess,
    Ending,
    SandboxError,
    check_not_killed,
    wait_until_ready,
)
from nimmt_runner.sandboxes.inside import frames
from nimmt_runner.sandboxes.inside.clock import Usage


class ContainerProcess(BotProcess):
    def __init__(self, container: str, channel_fd: int, log_fd: int) -> None:
        self.container = container
        self.channel_fd = self.write_fd = channel_fd
        self.log_fd = log_fd
        self._open = True
        self._answers = frames.Frames()
        self._engine_frames = frames.Frames()
        self._reports = frames.Frames()
        self._received: dict[int, Any] = {}
        self._log = bytearray()
        self._log_closed = False
        self._mark = b""

    def start(self, payload: bytes) -> tuple[int, Any]:
        """Send the code and the bot's files, and return the STARTED or FAILED report."""
        self._send(payload)
        kind = self._await(frames.STARTED, frames.FAILED)
        return kind, self._received[kind]

    def write(self, data: bytes) -> int:
        self._send(frames.pack(frames.REQUEST, data))
        return len(data)

    def read(self) -> bytes | None:
        return _read_attachment(self.channel_fd, self._answers)

    def read_log(self) -> bytes | None:
        while not self._log and self._read_reports():
            pass
        printed, self._log = bytes(self._log), bytearray()
        return printed or (None if self._log_closed else b"")

    def mark_clock(self) -> None:
        """Send the mark with the next frame. It needs no answer, so it costs no round trip."""
        self._mark = frames.pack(frames.MARK_CLOCK)

    def usage(self) -> Usage:
        if frames.ENDED not in self._received:
            self._send(frames.pack(frames.READ_CLOCK))
            if self._await(frames.USAGE, frames.ENDED) == frames.USAGE:
                return Usage(*self._received.pop(frames.USAGE))
        # The channel's end comes only with the container's. Until then, this is no sleeper.
        return Usage(*self._received[frames.ENDED][0])._replace(runnable=not self._log_closed)

    def stop(self) -> Ending:
        self._send(frames.pack(frames.STOP))
        _, code, out_of_memory, had_ended = self._received[self._await(frames.ENDED)]
        self._log_closed = True
        ending = Ending.from_returncode(code, out_of_memory)
        check_not_killed(ending, had_ended)
        return ending

    def close(self) -> None:
        """Hang up. The supervisor then ends, and the engine removes its container."""
        if self._open:
            self._open = False
            os.close(self.channel_fd)
            os.close(self.log_fd)

    def _send(self, data: bytes) -> None:
        """Send it all. Only our side can block this: the supervisor reads whatever a bot does."""
        unsent, self._mark = memoryview(self._mark + data), b""
        while unsent and not self._log_closed:
            try:
                unsent = unsent[os.write(self.write_fd, unsent) :]
            except BlockingIOError:
                if not self._read_reports():
                    wait_until_ready("The bot's container", [self.log_fd], [self.write_fd])
            except ConnectionError:
                return

    def _await(self, *kinds: int) -> int:
        while True:
            for kind in kinds:
                if kind in self._received:
                    return kind
            if self._log_closed:
                # Python's own last words are not framed, so they are left over.
                stderr = self._reports.unread[-500:].decode(errors="replace")
                raise SandboxError(f"The bot's container ended unexpectedly. {stderr}".strip())
            wait_until_ready("The bot's container", [self.log_fd])
            self._read_reports()

    def _read_reports(self) -> bool:
        """Take in what the supervisor has sent, and say whether there was any."""
        data = None if self._log_closed else _read_attachment(self.log_fd, self._engine_frames)
        self._log_closed = data is None
        for kind, body in self._reports.feed(data or b""):
            if kind == frames.LOG:
                self._log += body
            else:
                self._received[kind] = json.loads(body)
        return bool(data)


def _read_attachment(descriptor: int, unpacker: frames.Frames) -> bytes | None:
    try:
        data = os.read(descriptor, READ_BYTES)
    except BlockingIOError:
        return b""
    except ConnectionError:
        return None
    return b"".join([body for _, body in unpacker.feed(data)]) if data else None
