"""The test that a sandbox must pass before it is given a stranger's code."""

import json
import os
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
        fix = "Run it as a user who may read Python and its packages, or use another sandbox."
    else:
        if not allowed:
            return
        problem = f"a bot could {', '.join(allowed)}"
        fix = "Use another sandbox."
    raise SandboxUnavailable(f"The {sandbox.name} sandbox failed its self-test: {problem}. {fix}")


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
