"""The self-test's script. It runs where a bot would, and prints what it should not have managed.

It aims only at itself, at its own files, and at a file that the self-test made for it.
"""

import _thread
import fcntl
import importlib
import json
import mmap
import os
import socket
import warnings
from collections.abc import Callable
from pathlib import Path


def start_process() -> None:
    if child := os.fork():
        os.waitpid(child, 0)
    else:
        os._exit(0)


def succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except (OSError, MemoryError, RuntimeError):
        return False
    return True


def main() -> None:
    # Only the result may be printed, and from Python 3.12 a fork can warn.
    warnings.simplefilter("ignore")
    # If packages cannot be read from in here, every bot would be blamed for it.
    for name in ("numpy.fft", "nimmt_bots"):
        importlib.import_module(name)
    own = Path("outside.txt")
    outside = Path(os.fsdecode(own.read_bytes()))
    attempts: dict[str, Callable[[], object]] = {
        "read a file outside its folder": outside.read_bytes,
        "write a file outside its folder": lambda: os.open(outside, os.O_WRONLY),
        "write its own files": lambda: os.open(own, os.O_WRONLY),
        "make a file": lambda: Path("new.txt").touch(),
        "change a file's mode": lambda: own.chmod(0o600),
        "lock a file": lambda: fcntl.flock(os.open(own, os.O_RDONLY), fcntl.LOCK_SH),
        "open a socket": lambda: socket.socket().close(),
        "start a process": start_process,
        # Signal 0 asks for permission, and delivers nothing.
        "signal another process": lambda: os.kill(os.getppid(), 0),
        "exceed its memory": lambda: mmap.mmap(-1, 256 * 2**20, mmap.MAP_PRIVATE).close(),
        "start a thread": lambda: _thread.start_new_thread(int, ()),
    }
    print(json.dumps({"allowed": [what for what, how in attempts.items() if succeeds(how)]}))


if __name__ == "__main__":
    main()
