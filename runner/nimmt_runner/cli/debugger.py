"""Watches a bot that runs in this process: catches its crash, and enters pdb if asked to."""

import bdb
import os
import pdb
import sys
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import FrameType, TracebackType
from typing import Self

from nimmt import Bot, View


@dataclass(frozen=True)
class Crash:
    error: BaseException
    traceback: str
    before_arrival: bool


class Watcher:
    """As a context, it swallows the bot's own exception, which is then in `crash`."""

    def __init__(self, use_pdb: bool, on_view: Callable[[View], None] | None) -> None:
        self.crash: Crash | None = None
        self._arrived = False
        self._use_pdb = use_pdb
        self._on_view = on_view

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        sys.setprofile(None)
        if isinstance(error, bdb.BdbQuit):
            raise SystemExit(0)
        return self.crash is not None and self.crash.error is error

    def arrive(self, view: View) -> None:
        self._arrived = True
        if self._on_view:
            self._on_view(view)
        if self._use_pdb:
            sys.setprofile(_stop_at_decision)

    def note_crash(self, error: BaseException, folder: Path) -> None:
        if isinstance(error, bdb.BdbQuit):
            return
        trace = _from_first_own_frame(error.__traceback__, folder)
        text = "".join(traceback.format_exception(type(error), error, trace))
        self.crash = Crash(error, text.replace(f"{folder}{os.sep}", ""), not self._arrived)
        if self._use_pdb and trace:
            print(self.crash.traceback, end="")
            pdb.post_mortem(trace)


def prints_to_stderr(wanted: bool) -> AbstractContextManager[object]:
    """Keeps a bot's prints out of the JSON."""
    return redirect_stdout(sys.stderr) if wanted else nullcontext()


def _stop_at_decision(frame: FrameType, event: str, argument: object) -> None:
    code = frame.f_code
    decides = code.co_name in ("choose_card", "choose_play")
    if event == "call" and decides and code is not Bot.choose_play.__code__:
        sys.setprofile(None)
        pdb.Pdb().set_trace(frame)


def _from_first_own_frame(trace: TracebackType | None, folder: Path) -> TracebackType | None:
    while trace and not Path(trace.tb_frame.f_code.co_filename).is_relative_to(folder):
        trace = trace.tb_next
    return trace
