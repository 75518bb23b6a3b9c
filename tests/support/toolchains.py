"""Builds WebAssembly bots from source, with the starters' own Makefiles."""

import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

from nimmt_runner.local.starter import starter_files
from support.needs import lacking

_FIX = "install the packages that .ci/run lists"


def build(language, files=(), flags=None):
    """The bytes of bot.wasm, for a starter in which `files` replace or join its own."""
    if not _works(language):
        lacking(f"a {language} compiler for WASI", _FIX)
    made, program = _make(language, tuple(dict(files).items()), flags)
    assert program, made.stderr
    return program


def _works(language):
    if not shutil.which("make"):
        return False
    made, program = _make(language, (), None)
    # A starter that does not compile must fail its test, and not skip it.
    return bool(program) or any(
        f"bot.{end}:" in made.stderr and "not found" not in made.stderr
        for end in ("c", "cpp", "rs")
    )


@functools.cache
def _make(language, files, flags):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (starter_files("bot", language) | dict(files)).items():
            Path(folder, name).write_text(text, "utf-8")
        command = ["make", *([f"FLAGS={flags}"] if flags else [])]
        made = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        return made, Path(folder, "bot.wasm").read_bytes() if made.returncode == 0 else None
