"""Frames in Docker's layout: a kind, three zero bytes, a length, and that many bytes.

The engine wraps a container's output in them. The worker and the supervisor use them too.
"""

import struct
from collections.abc import Iterator

HEADER = struct.Struct(">B3xI")

# From the worker to the supervisor.
FILES, REQUEST, READ_CLOCK, STOP = 1, 2, 3, 4
# From the supervisor to the worker. All but LOG hold JSON.
LOG, STARTED, FAILED, USAGE, ENDED = 5, 6, 7, 8, 9


def pack(kind: int, body: bytes = b"") -> bytes:
    return HEADER.pack(kind, len(body)) + body


class Frames:
    def __init__(self) -> None:
        self.unread = bytearray()

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Take the next bytes of a stream, and yield the frames that they complete."""
        self.unread += data
        while len(self.unread) >= HEADER.size:
            kind, length = HEADER.unpack_from(self.unread)
            end = HEADER.size + length
            if len(self.unread) < end:
                return
            body = bytes(self.unread[HEADER.size : end])
            del self.unread[:end]
            yield kind, body
