"""The Docker engine, and the sweeping of containers that nobody will come back for."""

import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from typing import TYPE_CHECKING

from nimmt_runner.sandboxes.base import TIMEOUT_SECONDS, SandboxError, SandboxUnavailable

if TYPE_CHECKING:
    from docker import APIClient

WORKER_LABEL = "nimmt.worker"
SANDBOX_LABEL = "nimmt.sandbox"
# A live worker starts its container within moments. One that is slower plays its match again.
ABANDONED_SECONDS = 60
_DEFAULT_ADDRESS = "unix:///var/run/docker.sock"


def connect() -> "APIClient":
    try:
        import docker
    except ImportError:
        raise SandboxUnavailable(
            "The docker sandbox needs the Docker SDK. Install nimmt-arena[docker] from where you "
            "got nimmt-arena; in a checkout: pip install '.[docker]'"
        ) from None

    class DirectClient(docker.APIClient):
        # It never looks for a proxy: on macOS that can crash a process that was forked.
        trust_env = property(lambda _: False, lambda *_: None)

    try:
        with ExitStack() as undo:
            engine = undo.enter_context(DirectClient(_address(), timeout=TIMEOUT_SECONDS))
            _refuse_podman(engine)
            undo.pop_all()
    except (docker.errors.DockerException, OSError) as error:
        raise SandboxUnavailable(
            "No Docker engine answers. Start Docker, and check that this user may use its socket "
            f"(`docker info` shows both), or set DOCKER_HOST. The cause: {error}"
        ) from error
    return engine


def _refuse_podman(engine: "APIClient") -> None:
    if any("Podman" in part["Name"] for part in engine.version().get("Components") or ()):
        raise SandboxUnavailable(
            "The engine is Podman, which the docker sandbox does not support: it refuses the "
            "containers' settings. Use the native sandbox on Linux, or Docker Engine."
        )


def _address() -> str:
    """Where the `docker` command would look, which on macOS is not the usual socket."""
    from docker.context import ContextAPI

    address, over_tls = os.environ.get("DOCKER_HOST"), bool(os.environ.get("DOCKER_TLS_VERIFY"))
    if not address:
        name = os.environ.get("DOCKER_CONTEXT")
        context = ContextAPI.get_context(name)
        if name and context is None:
            raise SandboxUnavailable(
                f"DOCKER_CONTEXT is {name!r}, and Docker has no such context. Unset it, or choose "
                "one from `docker context ls`."
            )
        address = (context and context.Host) or _DEFAULT_ADDRESS
        over_tls |= bool(context and context.TLSConfig)
    if over_tls or address.startswith(("ssh:", "https:")):
        raise SandboxUnavailable(
            "The docker sandbox cannot use an engine over TLS or SSH. Run the worker on the "
            "engine's own machine, with DOCKER_HOST naming its socket."
        )
    if address.startswith("unix://"):
        # The SDK leaks a socket whenever it fails to connect, and buries the cause.
        with socket.socket(socket.AF_UNIX) as trial:
            trial.settimeout(TIMEOUT_SECONDS)
            trial.connect(address.removeprefix("unix://"))
    return address


@contextmanager
def engine_errors(doing: str) -> Iterator[None]:
    from docker.credentials import StoreError
    from docker.errors import DockerException

    try:
        yield
    except (DockerException, StoreError, OSError) as error:
        if isinstance(cause := error.__cause__, StoreError) or isinstance(error, StoreError):
            raise SandboxUnavailable(
                f"Docker's helper for credentials failed: {cause or error}. Install or mend it, or "
                "remove `credsStore` and `credHelpers` from config.json in ~/.docker, or in "
                "DOCKER_CONFIG if that is set."
            ) from error
        raise SandboxError(f"Docker could not {doing}: {error}") from error


def remove(engine: "APIClient", container: str) -> bool:
    """Remove a container, unless it is gone or going already."""
    with suppress(SandboxError), engine_errors("remove a container"):
        engine.remove_container(container, force=True, v=True)
        return True
    return False


def sweep_containers(
    abandoned_seconds: float = ABANDONED_SECONDS, label: str = WORKER_LABEL
) -> int:
    """Remove bots' containers that have long been there without running.

    A running one ends, and is removed, by itself when its worker goes. So no worker has to judge
    whether another, perhaps on another host, is alive.
    """
    with suppress(SandboxError), closing(connect()) as engine, engine_errors("list containers"):
        idle = ["created", "paused", "exited", "dead"]
        found = engine.containers(all=True, filters={"label": label, "status": idle})
        if found:
            # The engine's clock stamped them, and ours may differ.
            now = datetime.fromisoformat(engine.info()["SystemTime"]).timestamp()
            old = [each["Id"] for each in found if now - each["Created"] >= abandoned_seconds]
            return sum(remove(engine, container) for container in old)
    return 0
