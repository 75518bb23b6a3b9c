"""The native sandbox: each bot is forked from a clean server, and confines itself."""

import json
import os
import socket
import subprocess
import threading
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
from nimmt_runner.sandboxes.inside.preloading import WASM_HOST
from nimmt_runner.sandboxes.piped import PipedProcess

# A server that has imported torch holds hundreds of megabytes.
_MAX_IDLE_SERVERS = 3


class NativeSandbox(Sandbox):
    """Keeps a fork server for each set of packages in use, so that no bot carries another's."""

    name = "native"

    def __init__(self, packages: Sequence[str]) -> None:
        self.library = interpreter.find_library(packages)
        self._folders = BotFolders()
        self._launching = threading.Lock()
        self._servers: dict[tuple[str, ...], _ForkServer] = {}
        try:
            self._server_for(())
        except BaseException:
            self._folders.close()
            raise

    def launch(self, files: Files, limits: Limits, *, script: str | None = None) -> BotProcess:
        spec = self._spec("", files, limits, script)
        packages = tuple(name for name in spec.preload if "." not in name or name == WASM_HOST)
        with self._launching:
            server = self._server_for(packages)
            return _ForkedProcess(server, spec._replace(folder=str(self._folders.add(files))))

    def close(self) -> None:
        for server in self._servers.values():
            server.close()
        self._folders.close()

    def _server_for(self, packages: tuple[str, ...]) -> "_ForkServer":
        server = self._servers.pop(packages, None)
        if server and not server.is_alive():
            server.close()
            server = None
        idle = [key for key, other in self._servers.items() if key and not other.bots]
        for least_recent in idle[:-_MAX_IDLE_SERVERS]:
            self._servers.pop(least_recent).close()
        self._servers[packages] = server or _ForkServer(self.library, self._folders.root, packages)
        return self._servers[packages]


class _ForkServer:
    """Our end of `inside.forkserver`. Its bots die with it."""

    def __init__(self, library: Library, root: Path, preload: Sequence[str]) -> None:
        self.bots = 0
        self._asking = threading.Lock()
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
            self.ask({"do": "prepare", "preload": preload})
        except SandboxError as error:
            self.close()
            raise SandboxUnavailable(f"The native sandbox does not work here. {error}") from None

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, object], descriptors: Sequence[int] = ()) -> int:
        try:
            with self._asking:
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
        pid = self._server.ask({"do": "fork", "spec": self._spec}, pipes)
        self._server.bots += 1
        return pid

    def _kill(self) -> int:
        self._server.bots -= 1
        return self._server.ask({"do": "kill", "pid": self.pid})
