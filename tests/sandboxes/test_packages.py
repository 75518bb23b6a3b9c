"""Both sandboxes offer the same packages, and ordinary code works in them."""

import json

import numpy as np
import pytest

from nimmt_runner.sandboxes import SandboxUnavailable, open_sandbox
from nimmt_runner.sandboxes.selftest import run_script
from support.sandboxes import CONFINED, EXTRA_PACKAGE, open_or_skip, shared_sandbox

OFFERED = """numpy.linalg numpy.fft numpy.polynomial nimmt.sim nimmt_bots bz2 concurrent.futures csv
ctypes decimal gzip hashlib logging lzma multiprocessing pickle sqlite3 ssl statistics uuid
xml.etree.ElementTree zipfile zoneinfo"""
WITHHELD = f"{EXTRA_PACKAGE} pip pyseccomp flask nimmt_platform nimmt_runner.cli"

both = pytest.mark.parametrize("kind", CONFINED)


@both
def test_the_importable_set(kind):
    source = f"""
import importlib, json, numpy
found = []
for name in {OFFERED.split() + WITHHELD.split()}:
    try:
        found.append(importlib.import_module(name).__name__)
    except ImportError:
        pass
print(json.dumps([numpy.__version__, found]))
"""
    assert json.loads(run_script(shared_sandbox(kind), source)) == [np.__version__, OFFERED.split()]


@both
def test_ordinary_code_meets_no_refusal(kind, tmp_path):
    np.save(tmp_path / "weights.npy", np.eye(200) * 2)
    source = """
import contextlib, datetime, logging, os, secrets, signal, sqlite3, time, zoneinfo
import numpy as np
weights = np.load("weights.npy", mmap_mode="r")
with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
    print("silenced")
signal.signal(signal.SIGALRM, lambda *_: logging.warning("rang"))
signal.raise_signal(signal.SIGALRM)
time.sleep(0.001), time.process_time(), time.thread_time(), secrets.token_hex(), os.listdir()
datetime.datetime.now(zoneinfo.ZoneInfo("Europe/Berlin"))
print(np.linalg.inv(weights @ weights).trace(), *sqlite3.connect("").execute("select 6"))
"""
    files = {"weights.npy": (tmp_path / "weights.npy").read_bytes()}
    assert run_script(shared_sandbox(kind), source, files) == "WARNING:root:rang\n50.0 (6,)\n"


@both
def test_an_organisers_package_works(kind):
    pytest.importorskip(EXTRA_PACKAGE)
    with open_or_skip(kind, [EXTRA_PACKAGE]) as sandbox:
        assert sandbox.importable == (EXTRA_PACKAGE,)
        source = "from scipy.linalg import det; print(det([[1, 2], [3, 4]]))"
        assert float(run_script(sandbox, source)) == pytest.approx(-2)


def test_a_package_brings_what_it_requires():
    with open_or_skip("native", ["Jinja2"]) as sandbox:
        assert sandbox.importable == ("jinja2", "markupsafe")
        source = "import jinja2; print(jinja2.Template('{{ 2 * 3 }}').render())"
        assert run_script(sandbox, source) == "6\n"


@pytest.mark.parametrize("kind", ["auto", "native", "none"])
def test_a_package_that_is_not_installed_is_named(kind):
    with pytest.raises(SandboxUnavailable, match="Run `pip install no-such-package`"):
        open_sandbox(kind, packages=["no-such-package"])
