"""The Linux calls that Python does not wrap."""

import ctypes
import mmap
import os
import re
import signal
import struct
from pathlib import Path

_libc = ctypes.CDLL(None, use_errno=True)
_libc.mmap.restype = ctypes.c_long

_SET_PDEATHSIG, _SET_DUMPABLE, _SET_SECCOMP, _SET_NO_NEW_PRIVS = 1, 4, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
_BPF_INSTRUCTION_BYTES = 8
_MAP_FIXED = 0x10


def call(function: str, *arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{function}: {os.strerror(number)}")
    return result


def die_with(parent: int) -> None:
    call("prctl", _SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if os.getppid() != parent:
        os._exit(1)


def set_inspectable(inspectable: bool) -> None:
    """Whether other processes of this user may open our memory and descriptors through /proc."""
    call("prctl", _SET_DUMPABLE, inspectable, 0, 0, 0)


def drop_privileges() -> None:
    """Give up every capability, for good. Root is then bound by file modes like anyone else."""
    call("prctl", _SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24))


def unshare_memory() -> None:
    """Replace each writable shared mapping with a private copy.

    A library may have made one before the fork, as LLVM's OpenMP does, and all bots would have it.
    """
    maps = Path("/proc/self/maps").read_bytes()
    for found in re.findall(rb"^(\w+)-(\w+) rw.s ", maps, re.MULTILINE):
        start, end = (int(address, 16) for address in found)
        content = ctypes.string_at(start, end - start)
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED
        call("mmap", start, len(content), mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0)
        ctypes.memmove(start, content, len(content))


def load_filter(program: bytes) -> None:
    instructions = ctypes.create_string_buffer(program, len(program))
    count = len(program) // _BPF_INSTRUCTION_BYTES
    header = struct.pack("HP", count, ctypes.addressof(instructions))
    call("prctl", _SET_SECCOMP, _SECCOMP_MODE_FILTER, header, 0, 0)
