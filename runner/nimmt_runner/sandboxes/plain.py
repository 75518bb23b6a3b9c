"""Plain processes, for local play where there is no sandbox. They keep clocks, and no more."""

import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from nimmt_runner.limits import Limits
from nimmt_runner.sandboxes import interpreter
from nimmt_runner.sandboxes.base import BotProcess, Files, Sandbox
from nimmt_runner.sandboxes.folders import BotFolders
from nimmt_runner.sandboxes.inside.bot import BotSpec, Pipes
from nimmt_runner.sandboxes.inside.packages import Library
from nimmt_runner.sandboxes.piped import PipedProcess


class PlainProcesses(Sandbox):
    name = "none"
    isolates = False

    def __init__(self, packages: Sequence[str], reason: str) -> None:
        self.notice = (
            f"{reason} Bots run as plain processes, with your rights: "
            "play only bots that you trust."
        )
        self.library = interpreter.find_library(packages)
        self._folders = BotFolders()

    def launch(self, files: Files, limits: Limits, *, script: str | None = None) -> BotProcess:
        spec = self._spec(self._folders.add(files), files, limits, script)
        return _PlainProcess(self.library, spec)

    def close(self) -> None:
        self._folders.close()


class _PlainProcess(PipedProcess):
    def __init__(self, library: Library, spec: BotSpec) -> None:
        self._library = library
        self._spec = spec
        super().__init__(Path(spec.folder))

    def _spawn(self, pipes: Pipes) -> int:
        self._process = subprocess.Popen(
            interpreter.command(
                "unconfined", self._library, spec=self._spec, pipes=pipes, worker=os.getpid()
            ),
            env=interpreter.environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=pipes.status,
            pass_fds=pipes,
            # Ctrl-C is for the referee, which ends its bots itself.
            start_new_session=True,
        )
        return self._process.pid

    def _kill(self) -> int:
        # The whole group, since nothing stops this bot from starting processes.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        return self._process.wait()
