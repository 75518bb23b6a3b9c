"""Letting matches give way to other work. Bots are charged CPU time, so it costs them nothing."""

import os
import time
from pathlib import Path


def give_way(niceness: int) -> None:
    """For the leader of a session."""
    os.nice(niceness)
    extend_niceness_to_session(os.getpid())


def extend_niceness_to_session(pid: int) -> None:
    """Linux can share the cores by session, and then ignores the niceness of a process."""
    if (niceness := os.nice(0)) <= 0:
        return
    # The kernel takes one such change in 0.1 s, from all ordinary users together.
    for _ in range(50):
        try:
            Path(f"/proc/{pid}/autogroup").write_text(str(niceness))
        except BlockingIOError:
            time.sleep(0.1)
            continue
        except OSError:
            pass
        return
