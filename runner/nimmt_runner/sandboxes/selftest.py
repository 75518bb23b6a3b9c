"""The test that a sandbox must pass before it is given a stranger's code."""

import json
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from nimmt_runner.limits import Limits
from nimmt_runner.sandboxes.base import (
    Sandbox,
    SandboxError,
    SandboxUnavailable,
    wait_until_ready,
)

PROBE = Path(__file__).with_name("inside") / "probe.py"
MOUNTS = Path("/proc/self/mounts")


def check_containment(sandbox: Sandbox) -> None:
    """Have a probe try what bots must not do. Anything but a full set of refusals is a failure."""
    with tempfile.NamedTemporaryFile(prefix="nimmt-probe-") as outside:
        files = {"outside.txt": os.fsencode(outside.name)}
        try:
            output = run_script(sandbox, PROBE.read_text("utf-8"), files, Limits(memory_mb=64))
        except SandboxUnavailable:
            raise
        except SandboxError as error:
            raise SandboxUnavailable(f"The {sandbox.name} sandbox cannot start. {error}") from error
    try:
        allowed = json.loads(output)["allowed"]
    except ValueError:
        last_line = output.strip().rpartition("\n")[2]
        problem = f"its probe ended with {last_line[-500:]!r}"
        fix = _fix_for_unreadable(sandbox)
    else:
        if not allowed:
            return
        problem = f"a bot could {', '.join(allowed)}"
        fix = "Use another sandbox."
    raise SandboxUnavailable(f"The {sandbox.name} sandbox failed its self-test: {problem}. {fix}")


def _fix_for_unreadable(sandbox: Sandbox) -> str:
    """Under WSL, Windows' drives are mounted by 9p, on which Landlock's rules do not hold."""
    mounts = MOUNTS.read_text(errors="replace").splitlines() if sandbox.name == "native" else ()
    drives = [place for _, place, kind, *_ in map(str.split, mounts) if kind == "9p"]
    for path in (*sandbox.library.paths(), sys.base_prefix, tempfile.gettempdir()):
        if any(Path(path).is_relative_to(drive) for drive in drives):
            return (
                f"{path} is on a Windows drive, where a bot can read nothing. Move the checkout "
                "out of /mnt, to your Linux home folder, and install it again there."
            )
    return "Run it as a user who may read Python and its packages, or use another sandbox."


def run_script(
    sandbox: Sandbox,
    source: str,
    files: Mapping[str, bytes] | None = None,
    limits: Limits | None = None,
) -> str:
    """Run our own `source` to its end where a bot would run, and return what it printed."""
    files = {**(files or {}), "script.py": source.encode()}
    output = b""
    with sandbox.launch(files, limits or Limits(), script="script.py") as process:
        while (printed := process.read_log()) is not None:
            output += printed
            if not printed:
                wait_until_ready("A script in the sandbox", [process.log_fd])
    return output.decode(errors="replace")
