"""Real sandboxes as fixtures: `from support.sandboxes import native, sandbox  # noqa: F401`."""

import atexit
import functools

import pytest

from nimmt_runner.sandboxes import SandboxUnavailable, open_sandbox
from support.needs import lacking

CONFINED = ["native"]


def open_or_skip(kind, packages=()):
    """A sandbox of the test's own, which it must close."""
    try:
        return open_sandbox(kind, packages=packages)
    except SandboxUnavailable as error:
        lacking(f"the {kind} sandbox", error)


@functools.cache
def shared_sandbox(kind, packages=()):
    """One sandbox of each kind serves the whole run, as one serves a worker."""
    opened = open_or_skip(kind, packages)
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
def plain():
    return shared_sandbox("none")
