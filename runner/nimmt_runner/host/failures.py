"""Tells a bot's author what went wrong, where in their own files, and what to do about it."""

import errno
import os
import re
import signal
import traceback
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from nimmt import Game, PastDeal, Placement, Row, Rules, Turn, View
from nimmt_runner.host.entry import LoadError
from nimmt_runner.host.imports import PROVIDED
from nimmt_runner.host.player import BadAnswer
from nimmt_runner.host.protocol import STACK_MARK, marked

_SHOWN_CAUSES = 3
_SHOWN_FRAMES = 8
_KEPT_AT_EACH_END = 500
_SDK_TYPES = (View, Game, Row, Rules, Turn, Placement, PastDeal)
_REFUSED = (errno.EPERM, errno.EACCES, errno.EROFS, errno.ENOSYS)

_NO_WRITING = (
    "A bot can read only its own files, and can write none. Use print() instead: what a bot "
    "prints is kept in its log. Keep what it learns on self, which lasts for the match."
)
_NO_NETWORK = (
    "A bot cannot open sockets, so it has no network and no asyncio. Put all that it needs in "
    "its own folder."
)
_NO_THREADS = (
    "A bot runs in one thread, and is charged for CPU time, so threads would gain it nothing. "
    "Call the function directly."
)
_NO_PROCESSES = (
    "A bot runs as one process, and cannot start or signal another. Do the work in the bot's own "
    "methods."
)
_NO_LOCKS = (
    "A bot can neither write nor lock a file. Open a database for reading, as in "
    "sqlite3.connect('file:book.db?immutable=1', uri=True)."
)
_NO_LIMITS = "A bot cannot change its limits. Remove the call to resource.setrlimit."
_NO_HIDDEN_FILES = (
    "Files and folders whose names begin with a dot are left out of a bot. Rename it."
)
_NO_SUCH_CALL = "The sandbox refuses this system call. A bot may compute, read its files and print."
_UNCAUGHT = "Fix the error at the last line shown."

# A refused call is known by the names on the way to it.
_BY_ROUTE = (
    (r"subprocess|multiprocessing|futures.process|os\.(fork|exec|\w*spawn|kill)", _NO_PROCESSES),
    (r"socket|urllib|asyncio|http.client", _NO_NETWORK),
    (r"tempfile|shelve|dbm", _NO_WRITING),
)
# Wall time, because a timer on CPU time would coarsen the process's CPU clock to whole ticks.
_EVERY_SECONDS = 0.1


def describe_failure(
    error: BaseException, folder: Path, importable: Collection[str]
) -> dict[str, Any]:
    inside = f"{folder}{os.sep}"
    if isinstance(error, LoadError):
        file = error.file and _relative(error.file, inside)
        return {"summary": _shortened(str(error), 2000), "file": file, "line": error.line}
    if isinstance(error, BadAnswer):
        return {"kind": "illegal_move", "summary": _shortened(str(error), 600)}
    is_deep = _cut_out_the_middle(error.__traceback__)
    report = traceback.TracebackException.from_exception(error)
    route = " ".join(f"{frame.filename} {frame.line}" for frame in report.stack[-40:])
    _keep_own_frames(report, inside)
    file, line = _place(error, report, inside)
    lacks_memory = isinstance(error, MemoryError) or getattr(error, "errno", 0) == errno.ENOMEM
    # This is how Python 3.11 says that it has no room for one more call.
    lacks_memory |= is_deep and isinstance(error, SystemError)
    return {
        "kind": "memory" if lacks_memory else "crash",
        "summary": _shortened(_summary(error, report).replace(inside, ""), 600),
        "traceback": _shortened("".join(report.format()).replace(inside, "").rstrip(), 3000),
        "advice": _advice(error, route.replace(inside, ""), inside, importable),
        "file": file,
        "line": line,
    }


def own_stack(frame: FrameType, folder: Path) -> str:
    """The innermost of the bot's own calls that lead to this frame."""
    inside = f"{folder}{os.sep}"
    own = (call for call in traceback.walk_stack(frame) if _is_inside(call[0], inside))
    stack = traceback.StackSummary.extract(reversed(list(islice(own, _SHOWN_FRAMES))))
    return _shortened("".join(stack.format()).replace(inside, "").rstrip(), 2000)


def _cut_out_the_middle(step: TracebackType | None) -> bool:
    """Shorten a runaway recursion, which takes too long to describe. True if any was cut."""
    steps = []
    while step:
        steps.append(step)
        step = step.tb_next
    if is_deep := len(steps) > 2 * _KEPT_AT_EACH_END:
        steps[_KEPT_AT_EACH_END - 1].tb_next = steps[-_KEPT_AT_EACH_END]
    return is_deep


def _is_inside(frame: FrameType, inside: str) -> bool:
    return frame.f_code.co_filename.startswith(inside)


def _shortened(text: str, limit: int) -> str:
    """Both ends, so that a failure fits in one message even if JSON escapes all of it."""
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-limit // 2 :]}"


def _relative(path: str, inside: str) -> str:
    return path.removeprefix(inside).replace(os.sep, "/")


def _keep_own_frames(report: traceback.TracebackException, inside: str, depth: int = 1) -> None:
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith(inside)]
    if depth == _SHOWN_CAUSES:
        report.__cause__ = report.__context__ = None
    for inner in (report.__cause__, report.__context__, *(report.exceptions or ())):
        if inner is not None:
            _keep_own_frames(inner, inside, min(depth + 1, _SHOWN_CAUSES))


def _place(
    error: BaseException, report: traceback.TracebackException, inside: str
) -> tuple[str | None, int | None]:
    if isinstance(error, SyntaxError) and str(error.filename).startswith(inside):
        return _relative(str(error.filename), inside), error.lineno
    if report.stack:
        return _relative(report.stack[-1].filename, inside), report.stack[-1].lineno
    return None, None


def _summary(error: BaseException, report: traceback.TracebackException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return "".join(report.format_exception_only()).strip()


def _advice(error: BaseException, route: str, inside: str, importable: Collection[str]) -> str:
    if isinstance(error, ModuleNotFoundError):
        offered = ", ".join(dict.fromkeys([*PROVIDED, *importable]))
        return (
            f"A bot can import the standard library, {offered} and its own files. If this module "
            "is a file of yours, pass or upload the bot's whole folder, not the one file."
        )
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return _NO_THREADS
    if type(error).__module__ == "sqlite3" and re.search("denied|open|readonly|I/O", str(error)):
        return _NO_LOCKS
    if isinstance(error, ValueError) and "setrlimit" in route:
        return _NO_LIMITS
    if isinstance(error, AttributeError) and type(error.obj) in _SDK_TYPES:
        members = ", ".join(name for name in dir(error.obj) if not name.startswith("_"))
        return f"A {type(error.obj).__name__} has these members: {members}."
    if isinstance(error, OSError):
        return _advice_on_system_error(error, route, inside)
    for kind, advice in _BY_TYPE:
        if isinstance(error, kind):
            return advice
    return _UNCAUGHT


def _advice_on_system_error(error: BaseException, route: str, inside: str) -> str:
    for pattern, advice in _BY_ROUTE:
        if re.search(pattern, route):
            return advice
    if getattr(error, "errno", None) in _REFUSED:
        return _NO_WRITING if getattr(error, "filename", None) else _NO_SUCH_CALL
    if isinstance(error, FileNotFoundError):
        if re.search(r"(^|[/\\])\.\w", str(error.filename).removeprefix(inside)):
            return _NO_HIDDEN_FILES
        return (
            "Put the file in the bot's folder, open it by a relative path, and pass or upload the "
            f"whole folder, not the one file. {_NO_WRITING}"
        )
    return _UNCAUGHT


_BY_TYPE: tuple[tuple[type[BaseException], str], ...] = (
    (SyntaxError, "Fix the line shown."),
    (SystemExit, "A bot must not exit. Put a script's code under `if __name__ == '__main__':`."),
    (RecursionError, "A function calls itself without end, or too deeply. Give it a way to stop."),
    (
        EOFError,
        "If the bot calls input(): nobody is there to type. Decide from the view, and put a "
        "script's code under `if __name__ == '__main__':`.",
    ),
)


class StackSampler:
    """Notes where a slow call has got to, since a bot that is killed for its time cannot say.

    Call `begin` as a request arrives, and clear `busy` once it is answered.
    """

    def __init__(self, folder: Path, send: Callable[[bytes], object]) -> None:
        self._folder = folder
        self._send = send
        self.busy = self._is_slow = self._ticking = False
        # A process has one such timer, and a bot that wants it comes first.
        sources = (file for file in folder.rglob("*.py") if file.is_file())
        self._may_tick = not any(b"SIGALRM" in file.read_bytes() for file in sources)
        if self._may_tick:
            signal.signal(signal.SIGALRM, self._tick)

    def begin(self) -> None:
        self.busy, self._is_slow = True, False
        if self._may_tick and not self._ticking:
            self._start_timer()

    def _start_timer(self) -> None:
        self._ticking = True
        signal.setitimer(signal.ITIMER_REAL, _EVERY_SECONDS)

    def _tick(self, number: int, frame: FrameType | None) -> None:
        # An idle bot is left in peace, or a long wait for the referee would use up its bank.
        self._ticking = False
        if not self.busy:
            return
        # This runs in the middle of the bot's code, which must never see an error of ours.
        with suppress(Exception):
            if self._is_slow and frame and (stack := own_stack(frame, self._folder)):
                self._send(marked(STACK_MARK, stack.encode(errors="replace")))
        self._is_slow = True
        self._start_timer()
