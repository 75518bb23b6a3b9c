"""How to start a Python that has nothing of this process: no settings, secrets or packages."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from nimmt_runner.sandboxes.base import SandboxUnavailable
from nimmt_runner.sandboxes.inside.bot import ENVIRONMENT
from nimmt_runner.sandboxes.inside.packages import Library, MissingPackage

BOOT = Path(__file__).with_name("inside") / "boot.py"
# No site-packages, no script folder on the path, and UTF-8 whatever the locale.
FLAGS = ("-S", "-P", "-X", "utf8")


def find_library(packages: Sequence[str]) -> Library:
    try:
        return Library.find(packages)
    except MissingPackage as error:
        raise SandboxUnavailable(
            f"Bots are offered the package {error.name!r}, which is not installed. "
            f"Run `pip install {error.name}`, or stop offering it."
        ) from None


def command(program: str, library: Library, **settings: object) -> list[str]:
    """The command that calls `main(library, **settings)` in a module of the `inside` package."""
    arguments = json.dumps({"library": vars(library), **settings})
    return [sys.executable, *FLAGS, str(BOOT), program, arguments]


def environment() -> dict[str, str]:
    # Some builds of Python find their own shared library only through this variable.
    loader = {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
    return ENVIRONMENT | loader
