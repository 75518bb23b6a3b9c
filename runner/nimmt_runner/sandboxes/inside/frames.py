"""Frames in Docker's layout: a kind, three zero bytes, a length, and that many bytes.

The engine wraps a container's output in them. The worker and the supervisor use them too.
"""

import struct

HEADER = struct.Struct(">B3xI")

# From the worker to the supervisor.
FILES, REQUEST, MARK_CLOCK, READ_CLOCK, STOP = 1, 2, 3, 4, 5
# From the supervisor to the worker. All but LOG hold JSON.
LOG, STARTED, FAILED, USAGE, ENDED = 6, 7, 8, 9, 10


def pack(kind: int, body: bytes = b"") -> bytes:
    return HEADER.pack(kind, len(body)) + body


class Frames:
    def __init__(self) -> None:
        self.unread = bytearray()

    def feed(self, data: bytes) -> list[tuple[int, bytes]]:
        """Take the next bytes of a stream, and return the frames that they complete."""
        # Nearly every read brings one whole frame.
        if not self.unread and len(data) >= HEADER.size:
            kind, length = HEADER.unpack_from(data)
            if len(data) == HEADER.size + length:
                return [(kind, data[HEADER.size :])]
        self.unread += data
        complete = []
        while len(self.unread) >= HEADER.size:
            kind, length = HEADER.unpack_from(self.unread)
            end = HEADER.size + length
            if len(self.unread) < end:
                break
            complete.append((kind, bytes(self.unread[HEADER.size : end])))
            del self.unread[:end]
        return complete
