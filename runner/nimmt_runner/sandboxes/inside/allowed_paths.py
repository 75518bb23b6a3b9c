"""Which paths a bot may use, apart from its own files."""

import os
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from nimmt_runner.sandboxes.inside.landlock import LIST, READ, READ_FILE, WRITE_FILE
from nimmt_runner.sandboxes.inside.packages import Library

Grant = tuple[str, int]

_DATA = ("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/dev/random", "/dev/zero")
_SYSTEM_LIBRARIES = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")
_OTHER_PACKAGES = ("site-packages", "dist-packages")


def grants(library: Library) -> list[Grant]:
    host = Path(__file__).parents[2] / "host"
    zones = (sysconfig.get_config_var("TZPATH") or "").split(os.pathsep)
    whole = [*library.paths(), str(host), *_DATA, *zones]
    return [
        *((path, READ) for path in whole if path and Path(path).exists()),
        *_standard_library(),
        *_shared_libraries(),
        # Sending prints there is a common way to silence them.
        (os.devnull, READ_FILE | WRITE_FILE),
    ]


def _standard_library() -> Iterator[Grant]:
    """Grant the standard library entry by entry, as Landlock cannot leave out site-packages."""
    for entry in map(Path, sys.path):
        if entry.is_file():
            yield str(entry), READ_FILE
        elif entry.is_dir():
            yield str(entry), LIST
            for child in entry.iterdir():
                if child.name not in _OTHER_PACKAGES:
                    yield str(child), READ_FILE


def _shared_libraries() -> Iterator[Grant]:
    """Grant what extension modules may still load, which lies beside the loaded libraries."""
    maps = Path("/proc/self/maps").read_text(errors="surrogateescape").splitlines()
    loaded = (Path(line[line.index("/") :]) for line in maps if "/" in line and ".so" in line)
    folders = {file.parent for file in loaded if file.name.startswith("lib")}
    for folder in folders | {Path(sys.base_prefix, "lib").resolve()}:
        if str(folder).startswith(_SYSTEM_LIBRARIES) and not any(folder.glob("python3*/")):
            yield str(folder), READ_FILE
        else:
            files = {file.resolve() for file in folder.glob("*.so*") if file.is_file()}
            yield from ((str(file), READ_FILE) for file in files)
