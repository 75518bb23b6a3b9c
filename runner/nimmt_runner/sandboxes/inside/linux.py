"""The Linux calls that Python does not wrap."""

import ctypes
import os
import signal
import struct

_libc = ctypes.CDLL(None, use_errno=True)

_SET_PDEATHSIG, _SET_DUMPABLE, _SET_SECCOMP, _SET_NO_NEW_PRIVS = 1, 4, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
_BPF_INSTRUCTION_BYTES = 8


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


def load_filter(program: bytes) -> None:
    instructions = ctypes.create_string_buffer(program, len(program))
    count = len(program) // _BPF_INSTRUCTION_BYTES
    header = struct.pack("HP", count, ctypes.addressof(instructions))
    call("prctl", _SET_SECCOMP, _SECCOMP_MODE_FILTER, header, 0, 0)
