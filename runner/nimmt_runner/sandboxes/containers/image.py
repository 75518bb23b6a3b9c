"""The image that bots run in: Python and the offered packages, but none of our code."""

import io
import json
import os
import re
import shlex
import sys
import warnings
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import chain

from nimmt_runner.sandboxes.base import SandboxError, SandboxUnavailable
from nimmt_runner.sandboxes.containers.engine import connect, engine_errors
from nimmt_runner.sandboxes.inside.packages import (
    DEFAULT_PACKAGES,
    WASMTIME,
    MissingPackage,
    distributions_of,
)

PACKAGES_FOLDER = "/opt/bot-packages"

_INSTALL = f"python -m pip install --no-cache-dir --target {PACKAGES_FOLDER}".split()
# The official images ship no bytecode, and a read-only container could never cache any.
_COMPILE = (
    "import compileall, re, sysconfig; "
    "compileall.compile_dir(sysconfig.get_path('stdlib'), rx=re.compile('/tests?/'), quiet=2)"
)
# Whatever lets pip reach its index on this machine should let it do so in the build.
_PIP_SETTINGS = ("PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST")
_PROXY_SETTINGS = ("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy")


def image_name() -> str:
    return os.environ.get("NIMMT_BOT_IMAGE") or "nimmt-bot"


def base_image_name() -> str:
    official = f"python:{sys.version_info.major}.{sys.version_info.minor}-slim"
    return os.environ.get("NIMMT_BASE_IMAGE") or official


def build_command(packages: Sequence[str]) -> str:
    return " ".join(["nimmt build-image", *(f"--package {name}" for name in packages)])


def build_bot_image(
    *,
    base_image: str | None = None,
    packages: Sequence[str] = (),
    progress: Callable[[str], None] | None = None,
    name: str | None = None,
) -> str:
    """Build the image, and return its name. `progress` is given each line of the build's output."""
    base_image = base_image or base_image_name()
    name = name or image_name()
    recipe = io.BytesIO(dockerfile(packages).encode())
    passed_on = os.environ.keys() & {*_PIP_SETTINGS, *_PROXY_SETTINGS}
    arguments = {"BASE_IMAGE": base_image} | {each: os.environ[each] for each in passed_on}
    last_lines: deque[str] = deque(maxlen=8)
    try:
        with closing(connect()) as engine, engine_errors("build it"), warnings.catch_warnings():
            # The error that follows it says the same, and gives the fix.
            warnings.filterwarnings("ignore", "docker-credential-.* not installed")
            for event in engine.build(
                fileobj=recipe, tag=name, buildargs=arguments, rm=True, forcerm=True, decode=True
            ):
                if "errorDetail" in event or "error" in event:
                    # Newer engines send the first alone.
                    failure = (event.get("errorDetail") or {}).get("message") or event.get("error")
                    raise SandboxError("\n".join([*last_lines, str(failure)]))
                for line in filter(None, _lines(event.get("stream", ""))):
                    last_lines.append(line)
                    if progress:
                        progress(line)
    except SandboxUnavailable:
        raise
    except SandboxError as error:
        raise SandboxUnavailable(
            f"The image {name} was not built. It needs the base image {base_image} (choose another "
            "with NIMMT_BASE_IMAGE: any with Python 3.11 or later, pip and libseccomp), and the "
            f"packages from pip's index.\n{error}"
        ) from error
    return name


def _lines(output: str) -> list[str]:
    return [line.strip() for line in re.sub(r"\x1b\[[\d;]*m", "", output).splitlines()]


def dockerfile(packages: Sequence[str]) -> str:
    pins = {pin for name in ("numpy", *packages) for pin in _pinned(name)}
    requirements = ["pyseccomp>=0.1.2,<0.2", *sorted(pins)]
    return (
        "ARG BASE_IMAGE\n"
        "FROM $BASE_IMAGE\n"
        f"RUN {json.dumps(['python', '-c', _COMPILE])}\n"
        + "".join(f"ARG {setting}\n" for setting in _PIP_SETTINGS if setting in os.environ)
        + f"RUN {_install_command(requirements)}\n"
    )


def _install_command(requirements: list[str]) -> str:
    """Install all at once. If an optional package has no wheel here, try those one by one."""
    optional = (*DEFAULT_PACKAGES, WASMTIME)
    install = [*_INSTALL, f"--only-binary={','.join(optional)}"]
    pins = {name: _pinned(name) for name in optional}
    together = shlex.join([*install, *requirements, *chain(*pins.values())])
    apart = [shlex.join([*_INSTALL, *requirements])] + [
        f"({shlex.join([*install, *pin, *_pinned('numpy')])} || echo 'Bots get no {name}.')"
        for name, pin in pins.items()
    ]
    return f"{together} || ({' && '.join(apart)})"


def _pinned(name: str) -> list[str]:
    """The version installed here, if there is one, so that both sandboxes offer the same."""
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", name, re.ASCII):
        raise SandboxUnavailable(f"{name!r} is not a package's name. Give a name such as scipy.")
    try:
        return [f"{each.name}=={each.version}" for each in distributions_of(name)]
    except MissingPackage:
        return [name]
