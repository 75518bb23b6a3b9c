"""The system calls that a bot may make. All others fail with EPERM, which Python reports."""

import errno
import fcntl
import mmap
import os
import signal
import struct
import termios
from collections.abc import Iterator

# The filter is compiled once, with this in place of each bot's process id. No real id is so high.
_OWN_PID = 0x7E57AB1E

_ALWAYS_ALLOWED = {
    "memory": "brk mremap munmap mprotect",
    "open files": "read readv pread64 write writev lseek close dup dup2 dup3 getdents64",
    "names": "stat lstat fstat newfstatat statx access faccessat faccessat2 "
    "readlink readlinkat getcwd chdir fchdir",
    "time": "gettimeofday time times getrusage",
    "waiting": "nanosleep pause poll ppoll select pselect6 sched_yield restart_syscall",
    "its own signals": "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending sigaltstack "
    "alarm getitimer setitimer",
    "itself": "getpid getppid gettid getuid geteuid getgid getegid getrlimit getcpu "
    "uname getrandom exit exit_group",
}

_FUTEX_PRIVATE = 128
_MAP_TYPE = 0xF
_SIGN_BIT = 2**31
# MADV_NORMAL to MADV_DONTNEED, MADV_FREE, MADV_HUGEPAGE and MADV_NOHUGEPAGE.
_OWN_MEMORY_ADVICE = (0, 1, 2, 3, 4, 8, 14, 15)
_DESCRIPTOR_COMMANDS = (
    fcntl.F_DUPFD,
    fcntl.F_DUPFD_CLOEXEC,
    fcntl.F_GETFD,
    fcntl.F_SETFD,
    fcntl.F_GETFL,
    fcntl.F_SETFL,
)
_DESCRIPTOR_REQUESTS = (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO, termios.TCGETS)
# MEMBARRIER_CMD_PRIVATE_EXPEDITED_SYNC_CORE, and the command that registers for it.
_OWN_CODE_BARRIERS = (32, 64)
# A process that ends by one of these was killed from outside, and its match is played again. So a
# bot must not be able to send them to itself.
_OWN_SIGNALS = tuple(sorted({*range(32)} - {signal.SIGKILL, signal.SIGTERM}))
_INT_BITS = 2**32 - 1
_ALL_BITS = 2**64 - 1

# An argument's position, a mask, and what the masked argument must equal.
Condition = tuple[int, int, int]


def compile_filter(*, landlocked: bool, architecture: str = "NATIVE") -> bytes:
    """Build the BPF program. Without Landlock to judge paths, no file opens for writing at all."""
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EPERM))
    target = getattr(pyseccomp.Arch, architecture)
    if not rules.exist_arch(target):
        rules.add_arch(target)
        rules.remove_arch(pyseccomp.Arch.NATIVE)
    for name, conditions in _allowed(landlocked):
        tests = (pyseccomp.Arg(at, pyseccomp.MASKED_EQ, *bits) for at, *bits in conditions)
        rules.add_rule(pyseccomp.ALLOW, name, *tests)
    # LLVM's OpenMP aborts if it may not pin its own thread. It is told "done", and nothing is.
    for own in (0, _OWN_PID):
        itself = pyseccomp.Arg(0, pyseccomp.MASKED_EQ, _INT_BITS, own)
        rules.add_rule(pyseccomp.ERRNO(0), "sched_setaffinity", itself)
    # A program has at most 32 KB, so it fits in a pipe.
    read_end, write_end = os.pipe()
    with os.fdopen(read_end, "rb") as program:
        with os.fdopen(write_end, "wb") as sink:
            rules.export_bpf(sink)
        return program.read()


def for_process(program: bytes, pid: int) -> bytes:
    return program.replace(struct.pack("I", _OWN_PID), struct.pack("I", pid))


def _allowed(landlocked: bool) -> Iterator[tuple[str, list[Condition]]]:
    for names in _ALWAYS_ALLOWED.values():
        for name in names.split():
            yield name, []
    for name, flags in ("open", 1), ("openat", 2):
        # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is opened for reading.
        yield name, [(flags, os.O_ACCMODE | os.O_CREAT | os.O_TRUNC, os.O_RDONLY)]
        if landlocked:
            yield name, [(flags, os.O_ACCMODE, os.O_WRONLY)]
            yield name, [(flags, os.O_ACCMODE, os.O_RDWR)]
    # Shared anonymous pages stay allocated once unmapped, which would get round the memory limit.
    yield "mmap", [(3, _MAP_TYPE, mmap.MAP_PRIVATE)]
    yield "mmap", [(3, mmap.MAP_ANONYMOUS, 0)]
    # A negative id names the CPU clock of any process, such as a rival's.
    for name in ("clock_gettime", "clock_getres", "clock_nanosleep"):
        yield name, [(0, _SIGN_BIT, 0)]
    # Two bots could meet at a shared futex in any library that both have mapped.
    yield "futex", [(1, _FUTEX_PRIVATE, _FUTEX_PRIVATE)]
    # Locks, leases and notifications, which reach other processes, are left out.
    yield from _one_of("fcntl", 1, _DESCRIPTOR_COMMANDS)
    yield from _one_of("ioctl", 1, _DESCRIPTOR_REQUESTS)
    yield from _one_of("madvise", 2, _OWN_MEMORY_ADVICE)
    # abort() and raise() signal their own process.
    for name, at in ("kill", 1), ("tkill", 1), ("tgkill", 2):
        for number in _OWN_SIGNALS:
            yield name, [(0, _INT_BITS, _OWN_PID), (at, _INT_BITS, number)]
    # On arm64, wasmtime has its own process's core drop stale instructions after loading code.
    yield from _one_of("membarrier", 0, _OWN_CODE_BARRIERS)
    yield from _one_of("sched_getaffinity", 0, (0, _OWN_PID))
    # Reading its own limits, never setting any.
    yield "prlimit64", [(0, _ALL_BITS, 0), (2, _ALL_BITS, 0)]


def _one_of(name: str, at: int, values: tuple[int, ...]) -> Iterator[tuple[str, list[Condition]]]:
    # These arguments are C ints, of which the kernel reads only the low 32 bits.
    for value in values:
        yield name, [(at, _INT_BITS, value)]
