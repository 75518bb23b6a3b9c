"""Imports what a bot uses before its process is forked, so that it pays no time or memory.

This runs unconfined. So a bot's source only picks among the offered packages and the modules that
they list as public, and can have nothing else imported.
"""

import functools
import importlib
import importlib.util
import io
import re
import site
import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import redirect_stderr, suppress
from types import ModuleType
from typing import Any

from nimmt_runner.sandboxes.inside.packages import Library

WASM_HOST = "nimmt_runner.host.wasm.player"

_MAX_NAMES = 200
# torch has imported its optimisers already, but building one imports this, which takes seconds.
_INSTEAD = {"torch.optim": "torch._dynamo"}


def modules_used(files: Mapping[str, bytes], offered: Collection[str]) -> list[str]:
    """The offered packages that these sources import, with what may be their submodules."""
    used = set()
    for package in offered:
        name = re.escape(package).encode()
        for path, source in files.items():
            if not path.endswith(".py") or package.encode() not in source:
                continue
            statement = rb"""(?:\b(?:import|from) +|, *|\(["'])%b\b(?: +as +(\w{1,40}))?""" % name
            aliases = {found[1] or name for found in re.finditer(statement, source)}
            if aliases:
                used.add(package)
                prefixes = b"|".join(sorted(aliases | {name})[:8])
                members = re.findall(rb"\b(?:%b)\.(\w{1,40})" % prefixes, source)
                for listed in re.findall(rb"from %b import (\([^)]{0,999}|.*)" % name, source):
                    members += re.findall(rb"\w{1,40}", listed)
                used.update(f"{package}.{member.decode()}" for member in set(members))
    return sorted(used, key=lambda module: ("." in module, module))[:_MAX_NAMES]


def preload_base(library: Library) -> None:
    """Import what every bot gets."""
    library.install()
    for name in ("numpy.random", "nimmt", "nimmt_runner.host.session"):
        importlib.import_module(name)
    # BLAS maps its buffer at first use, and ends the process if that fails.
    square = sys.modules["numpy"].ones((128, 128))
    square @ square
    site.setquit()


def preload(modules: Sequence[str]) -> None:
    """Import what `modules_used` found. A package that fails is left for the bot to find out."""
    for name in modules:
        if name == WASM_HOST:
            importlib.import_module(name)
        elif (name := _INSTEAD.get(name, name)) not in sys.modules:
            with suppress(Exception), redirect_stderr(io.StringIO()):
                _import(name)


def _import(name: str) -> None:
    package, _, member = name.partition(".")
    if member and name not in _INSTEAD.values():
        public = getattr(sys.modules[package], "__all__", ())
        if member not in public or member.startswith("_") or not importlib.util.find_spec(name):
            return
    module = importlib.import_module(name)
    if adapt := _ADAPTERS.get(name):
        adapt(module)
    if blas := sys.modules.get("scipy.linalg.blas"):
        square = sys.modules["numpy"].ones((128, 128))
        blas.dgemm(1.0, square, square)


def _adapt_onnxruntime(onnxruntime: ModuleType) -> None:
    """Have sessions use one thread, whatever they ask for, and log errors only."""
    onnxruntime.set_default_logger_severity(3)
    usual = onnxruntime.InferenceSession.__init__

    @functools.wraps(usual)
    def start(self: Any, path_or_bytes: Any, sess_options: Any = None, *a: Any, **k: Any) -> None:
        options = sess_options or onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        usual(self, path_or_bytes, options, *a, **k)

    onnxruntime.InferenceSession.__init__ = start


def _adapt_torch(torch: ModuleType) -> None:
    """Keep torch to one thread: OpenMP ends a process that is refused another."""
    torch.set_num_threads(1)
    torch.set_num_interop_threads(1)
    # Its first operation reads /proc/cpuinfo, and complains if it may not.
    torch.ones(8, 8) @ torch.ones(8, 8).softmax(0)
    torch.backends.cpu.get_cpu_capability()
    vars(torch).update(set_num_threads=lambda _: None, set_num_interop_threads=lambda _: None)


_ADAPTERS = {"onnxruntime": _adapt_onnxruntime, "torch": _adapt_torch}
