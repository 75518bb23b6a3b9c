"""Landlock, by which a process gives up all of the file system but some named parts."""

import os
import stat
import struct
from collections.abc import Iterable

from nimmt_runner.sandboxes.inside.linux import call

WRITE_FILE, READ_FILE, LIST = 1 << 1, 1 << 2, 1 << 3
READ = READ_FILE | LIST

# These numbers are the same on x86-64 and arm64.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1
# How many file rights each version knows. Those of later versions are closed by seccomp.
_RIGHTS_KNOWN = {1: 13, 2: 14, 3: 15}


def version() -> int:
    """The kernel's version of Landlock, or 0 if it has none."""
    try:
        return call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0


def restrict(grants: Iterable[tuple[str, int]]) -> None:
    """Keep only these rights, each on a path and all beneath it."""
    handled = struct.pack("=Q", (1 << _RIGHTS_KNOWN[min(version(), 3)]) - 1)
    ruleset = call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    for path, rights in grants:
        _grant(ruleset, path, rights)
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _grant(ruleset: int, path: str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except (FileNotFoundError, PermissionError):
        return
    if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
        rights &= ~LIST
    rule = struct.pack("=Qi", rights, descriptor)
    call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
    os.close(descriptor)
