"""The Docker engine, and the sweeping of containers that nobody will come back for."""

import os
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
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
    try:
        return docker.APIClient(_address(), timeout=TIMEOUT_SECONDS)
    except (docker.errors.DockerException, OSError) as error:
        raise SandboxUnavailable(
            "No Docker engine answers. Start Docker, and check that this user may use its socket "
            f"(`docker info` shows both), or set DOCKER_HOST. The cause: {error}"
        ) from error


def _address() -> str:
    """Where the `docker` command would look, which on macOS is not the usual socket."""
    from docker.context import ContextAPI

    address = os.environ.get("DOCKER_HOST")
    if not address:
        context = ContextAPI.get_current_context()
        address = (context and context.Host) or _DEFAULT_ADDRESS
    if os.environ.get("DOCKER_TLS_VERIFY") or address.startswith(("ssh:", "https:")):
        raise SandboxUnavailable(
            "The docker sandbox cannot use an engine over TLS or SSH. Run the worker on the "
            "engine's own machine, with DOCKER_HOST unset or naming its socket."
        )
    if address.startswith("unix://"):
        # The SDK leaks a socket whenever it fails to connect, and buries the cause.
        with socket.socket(socket.AF_UNIX) as trial:
            trial.settimeout(TIMEOUT_SECONDS)
            trial.connect(address.removeprefix("unix://"))
    return address


@contextmanager
def engine_errors(doing: str) -> Iterator[None]:
    from docker.errors import DockerException

    try:
        yield
    except (DockerException, OSError) as error:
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
