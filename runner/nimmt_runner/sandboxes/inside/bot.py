"""The first steps of a bot's process, which are the same in every sandbox."""

import os
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple, NoReturn

from nimmt_runner.sandboxes.inside.packages import Library

# All the environment that a bot has.
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    # Numerical libraries start a pool of threads unless they are told not to.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Or importing onnxruntime would start a thread that reports to its maker, and write files.
    "ORT_DISABLE_TELEMETRY": "1",
}
READY = b"ready"
REQUESTS_FD, ANSWERS_FD, STATUS_FD = 3, 4, 5
_OPEN_DESCRIPTORS = "/proc/self/fd" if sys.platform == "linux" else "/dev/fd"


class BotSpec(NamedTuple):
    folder: str
    memory_mb: int
    script: str | None
    preload: list[str]
    """The modules to import for this bot before it is confined."""


class Pipes(NamedTuple):
    """The bot's ends. `status` carries READY or our own error, and closes before the bot runs."""

    requests: int
    answers: int
    log: int
    status: int


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder`, and fill it."""
    folder.mkdir()
    for name, content in files.items():
        relative = PurePosixPath(name)
        if relative.is_absolute() or ".." in relative.parts:
            raise ValueError(f"the path {name!r} leaves the bot's folder")
        path = folder / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def run(spec: BotSpec, pipes: Pipes, library: Library, confine: Callable[[], None]) -> NoReturn:
    """Turn this process into the bot's."""
    status = pipes.status
    try:
        _arrange_descriptors(pipes)
        status = STATUS_FD
        _hide_runner()
        os.chdir(spec.folder)
        confine()
        os.write(status, READY)
        os.close(status)
    except BaseException as error:
        with suppress(OSError):
            os.write(status, repr(error).encode())
        os._exit(1)
    os._exit(_run_bot(spec, library))


def limit_memory(megabytes: int) -> None:
    """Allow this much on top of what Python and the preloaded packages have already mapped."""
    import resource

    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    lower_limit(resource.RLIMIT_AS, mapped + megabytes * 2**20)


def lower_limit(which: int, limit: int) -> None:
    import resource

    ceiling = resource.getrlimit(which)[1]
    if ceiling != resource.RLIM_INFINITY:
        limit = min(limit, ceiling)
    resource.setrlimit(which, (limit, limit))


def _arrange_descriptors(pipes: Pipes) -> None:
    import fcntl

    nothing = os.open(os.devnull, os.O_RDONLY)
    wanted = [nothing, pipes.log, pipes.log, pipes.requests, pipes.answers, pipes.status]
    # Copies out of the way first, since one descriptor may sit where another must go.
    copies = [fcntl.fcntl(each, fcntl.F_DUPFD, len(wanted)) for each in wanted]
    for number, copy in enumerate(copies):
        os.dup2(copy, number)
    # A package may have left a descriptor open above ours.
    os.closerange(len(wanted), max(map(int, os.listdir(_OPEN_DESCRIPTORS))) + 1)  # noqa: PTH208
    # The old streams remember what their descriptors were, such as whether they can seek.
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", buffering=1, errors="backslashreplace", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", buffering=1, errors="backslashreplace", closefd=False)  # noqa: SIM115


def _hide_runner() -> None:
    sys.argv[:] = ["bot"]
    sys.dont_write_bytecode = True
    sys.modules["nimmt_runner"].__path__ = []
    for name in os.environ.keys() - ENVIRONMENT.keys():
        del os.environ[name]


def _run_bot(spec: BotSpec, library: Library) -> int:
    try:
        if spec.script:
            code = compile(Path(spec.script).read_bytes(), spec.script, "exec")
            exec(code, {"__name__": "__main__"})
        else:
            from nimmt_runner.host import serve

            serve(REQUESTS_FD, ANSWERS_FD, Path(spec.folder), tuple(library.extras))
    except BaseException:
        with suppress(BaseException):
            traceback.print_exc()
        return 1
    finally:
        with suppress(BaseException):
            sys.stdout.flush()
    return 0
