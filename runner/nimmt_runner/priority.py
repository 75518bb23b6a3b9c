"""Counting the cores, and sharing them. Bots are charged CPU time, so giving way is free."""

import os
import time
from pathlib import Path


def available_cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def give_way(niceness: int) -> None:
    """Lower the priority of this process and of the session that it leads."""
    os.nice(niceness)
    extend_niceness_to_session(os.getpid())


def extend_niceness_to_session(pid: int) -> None:
    """Give a session this niceness: where Linux shares cores by session, no other counts."""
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
