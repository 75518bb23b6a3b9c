"""Real sandboxes as fixtures: `from support.sandboxes import native, sandbox  # noqa: F401`."""

import atexit
import fcntl
import functools
import hashlib
import os
import sys
from pathlib import Path

import pytest

from nimmt_runner.sandboxes import SandboxUnavailable, build_bot_image, open_sandbox
from nimmt_runner.sandboxes.containers import engine, image
from support.needs import lacking

# A container takes about a second to start, which a whole suite of bots cannot afford each time.
CONFINED = ["native", pytest.param("docker", marks=pytest.mark.slow)]
STAND_IN = "nimmt-stand-in-python"
# In the tests' image, though a bot may import it only where it is offered.
EXTRA_PACKAGE = "markupsafe"


@functools.cache
def docker_engine():
    """Even CI may have no engine, so this skips everywhere."""
    try:
        connection = engine.connect()
    except SandboxUnavailable as error:
        pytest.skip(f"needs Docker: {error}")
    atexit.register(connection.close)
    return connection


def base_image():
    """The name of a Python image that the engine already has. Tests pull none."""
    official = image.base_image_name()
    # The stand-in has Python 3.11, which cannot install the numpy of a later one.
    for name in (official, STAND_IN) if sys.version_info < (3, 12) else (official,):
        if docker_engine().images(name):
            return name
    fix = f"run `docker pull {official}`, or on Python 3.11 `docker/stand-ins python`"
    return lacking("a Python image", fix)


@functools.cache
def bot_image():
    """The name of the tests' bot image, which is built once for each base image and recipe."""
    base = base_image()
    recipe = docker_engine().inspect_image(base)["Id"] + image.dockerfile([EXTRA_PACKAGE])
    name = f"nimmt-test-bot:{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    with Path(__file__).open() as one_builder:
        fcntl.flock(one_builder, fcntl.LOCK_EX)
        if not docker_engine().images(name):
            build_bot_image(base_image=base, packages=[EXTRA_PACKAGE], name=name)
    return name


def open_or_skip(kind, packages=()):
    """A sandbox of the test's own, which it must close."""
    if kind == "docker":
        # It stays set, for the workers and commands that a test goes on to start.
        os.environ["NIMMT_BOT_IMAGE"] = bot_image()
        return open_sandbox(kind, packages=packages)
    try:
        return open_sandbox(kind, packages=packages)
    except SandboxUnavailable as error:
        lacking(f"the {kind} sandbox", error)


@functools.cache
def shared_sandbox(kind):
    """One sandbox of each kind serves the whole run, as one serves a worker."""
    opened = open_or_skip(kind)
    atexit.register(opened.close)
    return opened


@pytest.fixture(scope="session", params=CONFINED)
def sandbox(request):
    """Each sandbox that isolates."""
    return shared_sandbox(request.param)


@pytest.fixture(scope="session", params=["none", *CONFINED])
def any_sandbox(request):
    return shared_sandbox(request.param)


@pytest.fixture(scope="session")
def native():
    return shared_sandbox("native")


@pytest.fixture(scope="session")
def docker():
    return shared_sandbox("docker")


@pytest.fixture(scope="session")
def plain():
    return shared_sandbox("none")
