"""Plays bots in this process, for Windows: it has no sandbox, and cannot poll a pipe."""

from collections.abc import Sequence

from nimmt_runner.limits import Limits
from nimmt_runner.sandboxes.base import BotProcess, Files, Sandbox, SandboxError
from nimmt_runner.sandboxes.interpreter import find_library


class InProcess(Sandbox):
    name = "none"
    isolates = False
    in_process = True
    notice = (
        "On Windows, bots play inside this process, with your rights and with nothing to stop "
        "them. Play only bots that you trust, or use WSL for a sandbox."
    )

    def __init__(self, packages: Sequence[str] = ()) -> None:
        self.library = find_library(packages)

    def launch(self, files: Files, limits: Limits, *, script: str | None = None) -> BotProcess:
        raise SandboxError("Bots cannot have processes of their own on Windows.")

    def close(self) -> None:
        """There is nothing to release."""
