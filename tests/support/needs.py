"""What a test needs from the machine, and what happens when it is missing."""

import os
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


def lacking(what, fix):
    """Skip the test for want of a service or program. CI provides them all, so there it fails."""
    reason = f"needs {what}: {fix}"
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
