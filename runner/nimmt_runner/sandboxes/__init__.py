"""The places where bots run. Each kind is imported on demand, as none exists on every system."""

import sys
from collections.abc import Sequence

from nimmt_runner.sandboxes.base import (
    BotProcess,
    Ending,
    Sandbox,
    SandboxError,
    SandboxUnavailable,
)
from nimmt_runner.sandboxes.containers.engine import sweep_containers
from nimmt_runner.sandboxes.containers.image import build_bot_image
from nimmt_runner.sandboxes.inside.clock import Usage

__all__ = [
    "KINDS",
    "BotProcess",
    "Ending",
    "Sandbox",
    "SandboxError",
    "SandboxUnavailable",
    "Usage",
    "build_bot_image",
    "open_sandbox",
    "sweep_orphans",
]

KINDS = ("auto", "native", "docker", "none")


def open_sandbox(kind: str, *, packages: Sequence[str] = ()) -> Sandbox:
    """Open a sandbox that has passed its self-test, or raise SandboxUnavailable.

    "auto" is for local play only: where `native` does not work, it isolates nothing.
    """
    if kind not in KINDS:
        raise SandboxUnavailable(f"There is no sandbox {kind!r}. Choose from {', '.join(KINDS)}.")
    if kind == "none":
        return _open_unconfined(packages, "No sandbox was asked for.")
    if kind != "auto":
        return _open_confined(kind, packages)
    try:
        return _open_confined("native", packages)
    except SandboxUnavailable as error:
        return _open_unconfined(packages, str(error))


def sweep_orphans() -> int:
    """Remove the bot folders and containers whose worker is gone, and return how many."""
    if sys.platform == "win32":
        return 0
    from nimmt_runner.sandboxes.folders import sweep_folders

    return sweep_folders() + sweep_containers()


def _open_confined(kind: str, packages: Sequence[str]) -> Sandbox:
    from nimmt_runner.sandboxes.selftest import check_containment

    sandbox = _open_native(packages) if kind == "native" else _open_docker(packages)
    try:
        check_containment(sandbox)
    except BaseException:
        sandbox.close()
        raise
    return sandbox


def _open_native(packages: Sequence[str]) -> Sandbox:
    if sys.platform != "linux":
        raise SandboxUnavailable("The native sandbox needs Linux; elsewhere, use the docker one.")
    from nimmt_runner.sandboxes.native import NativeSandbox

    return NativeSandbox(packages)


def _open_docker(packages: Sequence[str]) -> Sandbox:
    if sys.platform == "win32":
        raise SandboxUnavailable("The docker sandbox needs Linux or macOS; on Windows, use WSL.")
    from nimmt_runner.sandboxes.containers.sandbox import DockerSandbox

    return DockerSandbox(packages)


def _open_unconfined(packages: Sequence[str], reason: str) -> Sandbox:
    if sys.platform == "win32":
        from nimmt_runner.sandboxes.in_process import InProcess

        return InProcess(packages)
    from nimmt_runner.sandboxes.plain import PlainProcesses

    return PlainProcesses(packages, reason)
