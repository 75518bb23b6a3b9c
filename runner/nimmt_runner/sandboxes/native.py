"""The native sandbox: each bot is forked from a clean server, and confines itself."""

import json
import os
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path

from nimmt_runner.limits import Limits
from nimmt_runner.priority import extend_niceness_to_session
from nimmt_runner.sandboxes import interpreter
from nimmt_runner.sandboxes.base import (
    READ_BYTES,
    TIMEOUT_SECONDS,
    BotProcess,
    Files,
    Sandbox,
    SandboxError,
    SandboxUnavailable,
)
from nimmt_runner.sandboxes.folders import BotFolders
from nimmt_runner.sandboxes.inside.bot import BotSpec, Pipes
from nimmt_runner.sandboxes.inside.packages import Library
from nimmt_runner.sandboxes.piped import PipedProcess


class NativeSandbox(Sandbox):
    name = "native"

    def __init__(self, packages: Sequence[str]) -> None:
        self._library = interpreter.find_library(packages)
        self.importable = tuple(self._library.extras)
        self._folders = BotFolders()
        try:
            self._server = _ForkServer(self._library, self._folders.root)
        except BaseException:
            self._folders.close()
            raise

    def launch(self, files: Files, limits: Limits, *, script: str | None = None) -> BotProcess:
        if not self._server.is_alive():
            self._server.close()
            self._server = _ForkServer(self._library, self._folders.root)
        spec = BotSpec(str(self._folders.add(files)), limits.memory_mb, script)
        return _ForkedProcess(self._server, spec)

    def close(self) -> None:
        self._server.close()
        self._folders.close()


class _ForkServer:
    """Our end of `inside.forkserver`. Its bots die with it."""

    def __init__(self, library: Library, root: Path) -> None:
        self._socket, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._socket.settimeout(TIMEOUT_SECONDS)
        with theirs:
            self._process = subprocess.Popen(
                interpreter.command("forkserver", library, root=str(root), worker=os.getpid()),
                env=interpreter.environment(),
                cwd="/",
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                # Ctrl-C is for the referee, which ends its bots itself.
                start_new_session=True,
            )
        extend_niceness_to_session(self._process.pid)
        try:
            self.ask({"do": "prepare"})
        except SandboxError as error:
            self.close()
            raise SandboxUnavailable(f"The native sandbox does not work here. {error}") from None

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, object], descriptors: Sequence[int] = ()) -> int:
        try:
            socket.send_fds(self._socket, [json.dumps(request).encode()], descriptors)
            answer = json.loads(self._socket.recv(READ_BYTES))
        except BaseException as error:
            # After an interruption, a late answer would be taken for the next request's.
            self.close()
            if isinstance(error, OSError | ValueError):
                raise SandboxError("The sandbox's fork server has died.") from error
            raise
        if isinstance(answer, str):
            raise SandboxError(answer)
        return int(answer)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._socket.close()


class _ForkedProcess(PipedProcess):
    def __init__(self, server: _ForkServer, spec: BotSpec) -> None:
        self._server = server
        self._spec = spec
        super().__init__(Path(spec.folder))

    def _spawn(self, pipes: Pipes) -> int:
        return self._server.ask({"do": "fork", "spec": self._spec}, pipes)

    def _kill(self) -> int:
        return self._server.ask({"do": "kill", "pid": self.pid})
