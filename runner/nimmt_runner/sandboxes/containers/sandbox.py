"""Makes a locked-down container for each bot, and sends it our code and the bot's files."""

import json
import marshal
import os
import socket
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from nimmt_runner.limits import MEGABYTE, Limits
from nimmt_runner.sandboxes import interpreter
from nimmt_runner.sandboxes.base import BotProcess, Files, Sandbox, SandboxError, SandboxUnavailable
from nimmt_runner.sandboxes.containers import engine, image
from nimmt_runner.sandboxes.containers.process import ContainerProcess
from nimmt_runner.sandboxes.inside import frames
from nimmt_runner.sandboxes.inside.bot import ENVIRONMENT, BotSpec
from nimmt_runner.sandboxes.inside.packages import Library

_SCRATCH = "/sandbox"
_CODE_FOLDER = f"{_SCRATCH}/code"
_BOT_FOLDER = f"{_SCRATCH}/bot"
_BOOT = "nimmt_runner/sandboxes/inside/boot.py"
_NOBODY = 65534
# The supervisor, Python and numpy. The bot's own limit is on its address space, as in `native`.
_OVERHEAD_MB = 128
# What importing the largest of packages takes, which is not charged to the bot.
_PRELOAD_MB = 768
# The engine's own start-up runs a few threads in the container. A bot can start none.
_MAX_TASKS = 16
# This version reads alike in every Python.
_MARSHAL_VERSION = 2


class DockerSandbox(Sandbox):
    name = "docker"

    def __init__(self, packages: Sequence[str]) -> None:
        self._packages = list(packages)
        self._image = image.image_name()
        self._code = _pack_code()
        self._bootstrap = interpreter.BOOT.with_name("bootstrap.py").read_text("utf-8")
        self._numpy_version = version("numpy")
        self.id = os.urandom(8).hex()
        self._engine = engine.connect()

    def launch(self, files: Files, limits: Limits, *, script: str | None = None) -> BotProcess:
        packed = marshal.dumps(dict(files), _MARSHAL_VERSION)
        payload = self._code + frames.pack(frames.FILES, packed)
        spec = self._spec(_BOT_FOLDER, files, limits, script)
        with ExitStack() as undo, engine.engine_errors("start a bot's container"):
            container = self._create(spec, len(payload))
            undo.callback(engine.remove, self._engine, container)
            channel_fd = self._attach(container, undo, stdin=1, stdout=1)
            log_fd = self._attach(container, undo, stderr=1)
            process = ContainerProcess(container, channel_fd, log_fd)
            self._engine.start(container)
            self._check_start(*process.start(payload))
            undo.pop_all()
        return process

    def launch_all(
        self, bots: Sequence[Files], limits: Limits, *, script: str | None = None
    ) -> list[BotProcess]:
        with ThreadPoolExecutor(max(len(bots), 1)) as pool:
            launches = [pool.submit(self.launch, files, limits, script=script) for files in bots]
        try:
            return [launch.result() for launch in launches]
        except BaseException:
            for launch in launches:
                if not launch.exception():
                    launch.result().close()
            raise

    def close(self) -> None:
        ours = {"label": f"{engine.SANDBOX_LABEL}={self.id}"}
        with suppress(SandboxError), engine.engine_errors("list containers"):
            for container in self._engine.containers(all=True, filters=ours):
                engine.remove(self._engine, container["Id"])
        self._engine.close()

    def restrictions(self, memory_mb: int, payload_bytes: int) -> dict[str, Any]:
        """The container's host configuration."""
        # Files take whole pages, and are in memory twice more while they are unpacked.
        scratch = payload_bytes + 32 * MEGABYTE
        memory = (memory_mb + _OVERHEAD_MB) * MEGABYTE + 3 * payload_bytes
        return {
            "network_mode": "none",
            "ipc_mode": "none",
            "read_only": True,
            "tmpfs": {_SCRATCH: f"size={scratch},uid={_NOBODY},mode=700,exec"},
            "cap_drop": ["ALL"],
            "security_opt": ["no-new-privileges"],
            "mem_limit": memory,
            "memswap_limit": memory,
            "pids_limit": _MAX_TASKS,
            "log_config": {"Type": "none"},
            "init": False,
            "auto_remove": True,
        }

    def _create(self, spec: BotSpec, payload_bytes: int) -> str:
        from docker.errors import ImageNotFound

        folders = [_CODE_FOLDER, image.PACKAGES_FOLDER]
        settings = json.dumps({"spec": spec, "packages": self._packages, "folders": folders})
        restrictions = self.restrictions(
            spec.memory_mb + (_PRELOAD_MB if spec.preload else 0), payload_bytes
        )
        try:
            created = self._engine.create_container(
                self._image,
                entrypoint=["python", *interpreter.FLAGS, "-B", "-c", self._bootstrap],
                command=[_CODE_FOLDER, _BOOT, "supervisor", settings],
                environment=ENVIRONMENT,
                user=f"{_NOBODY}:{_NOBODY}",
                # Attached like this, the container's input closes when we go, however we go.
                stdin_open=True,
                detach=False,
                labels={
                    engine.WORKER_LABEL: f"{socket.gethostname()}:{os.getpid()}",
                    engine.SANDBOX_LABEL: self.id,
                },
                healthcheck={"test": ["NONE"]},
                host_config=self._engine.create_host_config(**restrictions),
                # Or the SDK would copy this user's proxy passwords into the container.
                use_config_proxy=False,
            )
        except ImageNotFound:
            raise self._needs_building("does not exist") from None
        return str(created["Id"])

    def _attach(self, container: str, undo: ExitStack, **streams: int) -> int:
        """Take the bare descriptor, since the SDK's own reader can neither poll nor time out."""
        attachment: Any = self._engine.attach_socket(container, {"stream": 1, **streams})
        descriptor = os.dup(attachment.fileno())
        undo.callback(os.close, descriptor)
        attachment._response.close()
        os.set_blocking(descriptor, False)
        return descriptor

    def _check_start(self, kind: int, report: Any) -> None:
        if kind == frames.FAILED:
            if "lacks" in report:
                raise self._needs_building(f"lacks the package {report['lacks']}")
            raise SandboxError(report["why"])
        library = Library(**report)
        numpy_version = library.versions["numpy"]
        if numpy_version != self._numpy_version:
            raise self._needs_building(f"has numpy {numpy_version}, not {self._numpy_version}")
        self.library = library

    def _needs_building(self, problem: str) -> SandboxUnavailable:
        command = image.build_command(self._packages)
        return SandboxUnavailable(f"The bot image {self._image} {problem}. Run `{command}`.")


def _pack_code() -> bytes:
    """All of the project that a bot's process needs, as `inside.bootstrap` expects it."""
    library = interpreter.find_library(())
    inside = interpreter.BOOT.parent
    folders = {
        "nimmt": Path(library.folders["nimmt"][0]),
        "nimmt_bots": Path(library.folders["nimmt_bots"][0]),
        "nimmt_runner/host": inside.parents[1] / "host",
        "nimmt_runner/sandboxes/inside": inside,
    }
    code = {
        f"{name}/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for name, folder in folders.items()
        for file in folder.rglob("*")
        if file.is_file() and file.parent.name != "__pycache__"
    }
    packed = marshal.dumps(code, _MARSHAL_VERSION)
    return len(packed).to_bytes(8) + packed
