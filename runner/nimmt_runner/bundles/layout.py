"""Decides which of an author's files belong to the bot, and under which paths."""

import re
import sys
import unicodedata
from collections.abc import Mapping, Sequence

from nimmt_runner.bundles.bundle import Bundle, UploadError
from nimmt_runner.bundles.kinds import ACCEPTED, refusal_by_suffix
from nimmt_runner.bundles.sources import tidy_source
from nimmt_runner.limits import (
    MAX_FILES,
    MAX_PATH_BYTES,
    MAX_UNPACKED_BYTES,
    MAX_UPLOAD_BYTES,
    MEGABYTE,
)
from nimmt_runner.plain_text import one_line

VENV_MARKER = "pyvenv.cfg"
LEAVE_OUT = "Leave out what the bot does not need to play, such as training data and replays."

_CLUTTER = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|site-packages|Thumbs\.db|desktop\.ini|Icon\r"
    r"|.*\.egg-info|.*Zone\.Identifier|.*~"
    # What `nimmt download` leaves in the folder where it is run.
    r"|match-\d+\.json\.gz",
    re.IGNORECASE | re.DOTALL,
)
_SOURCE_SUFFIX = re.compile(r"\.pyw?(\.txt)?\Z", re.IGNORECASE)
# An upper bound on what a zip adds to its files, so that small bots need no trial packing.
_ZIP_OVERHEAD = MEGABYTE


def is_clutter(name: str) -> bool:
    """Hidden files count as clutter, which also keeps a `.env` of secrets off the site."""
    return _CLUTTER.fullmatch(name) is not None


def is_source(path: str) -> bool:
    return _SOURCE_SUFFIX.search(path) is not None


def is_usable(path: str) -> bool:
    categories = {unicodedata.category(character) for character in path}
    return not categories & {"Cc", "Cs"} and len(path.encode()) <= MAX_PATH_BYTES


def check_sizes(name: str, sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise UploadError(f"{name} holds more than the limit of {MAX_FILES:,} files. {LEAVE_OUT}")
    if sum(sizes) > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // MEGABYTE
        raise UploadError(f"{name} is over the limit of {limit} MB unpacked. {LEAVE_OUT}")


def check_upload_size(name: str, size: int) -> None:
    if size > MAX_UPLOAD_BYTES:
        limit = MAX_UPLOAD_BYTES // MEGABYTE
        raise UploadError(f"{name} is over the limit of {limit} MB for an upload. {LEAVE_OUT}")


def make_bundle(name: str, found: Mapping[str, bytes], class_name: str | None) -> Bundle:
    """Make a bundle of the files found in the file, folder or zip called `name`."""
    files = _without_wrapping(_tidied(found))
    _check_has_source(name, files)
    _check_paths(files)
    sizes = [len(content) for content in files.values()]
    check_sizes(name, sizes)
    bundle = Bundle(dict(sorted(files.items())), _checked_class_name(class_name))
    if sum(sizes) + _ZIP_OVERHEAD > MAX_UPLOAD_BYTES:
        check_upload_size(f"{name}, once zipped,", len(bundle.to_zip()))
    return bundle


def _tidied(found: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {unicodedata.normalize("NFC", path): content for path, content in found.items()}
    for path in sorted(filter(is_source, files)):
        proper = _SOURCE_SUFFIX.sub(".py", path)
        if proper == path or proper not in files:
            files[proper] = tidy_source(files.pop(path))
    return files


def _without_wrapping(files: dict[str, bytes]) -> dict[str, bytes]:
    """Drop each folder that holds everything, unless the code imports it by name."""
    while files and all("/" in path for path in files):
        tops = {path.partition("/")[0] for path in files}
        if len(tops) > 1:
            break
        inner = {path.partition("/")[2]: content for path, content in files.items()}
        if _is_imported(tops.pop(), inner):
            break
        files = inner
    return files


def _is_imported(folder: str, inner: Mapping[str, bytes]) -> bool:
    if not folder.isidentifier() or folder in ("nimmt", "nimmt_bots", "numpy"):
        return False
    if any(path == f"{folder}.py" or path.startswith(f"{folder}/") for path in inner):
        return False
    statement = rf"(?:from|import) {folder}[. \n]"
    if folder in sys.stdlib_module_names:
        # In a folder called `random`, `import random` means the standard module, unless the
        # statement goes on to name one of the folder's own.
        members = {path.partition("/")[0].removesuffix(".py") for path in inner}
        own = "|".join(map(re.escape, members))
        statement = rf"(?:from|import) {folder}(?:\.| import )(?:{own})\b"
    pattern = re.compile(statement.encode(errors="replace"))
    return any(pattern.search(content) for path, content in inner.items() if path.endswith(".py"))


def _check_has_source(name: str, files: Mapping[str, bytes]) -> None:
    sources = [content for path, content in files.items() if path.endswith(".py")]
    if any(source.strip() for source in sources):
        return
    if sources or not files:
        raise UploadError(f"{name} is empty: it holds no code. Was it saved? {ACCEPTED}")
    refusals = filter(None, (refusal_by_suffix(one_line(path)) for path in files))
    raise UploadError(f"{name} holds no .py file. {next(refusals, ACCEPTED)}")


def _check_paths(files: Mapping[str, bytes]) -> None:
    for path in files:
        if not is_usable(path):
            raise UploadError(
                f"The path {one_line(path)} is longer than {MAX_PATH_BYTES} bytes, or holds a "
                "character that cannot be shown. Rename it."
            )
        folder = path
        while folder := folder.rpartition("/")[0]:
            if folder in files:
                raise UploadError(f"{one_line(folder)} is both a file and a folder. Rename one.")


def _checked_class_name(class_name: str | None) -> str | None:
    name = unicodedata.normalize("NFKC", class_name or "").strip()
    if name and not (name.isidentifier() and len(name) <= 100):
        raise UploadError(
            f"'{one_line(name)}' is not the name of a class. Give the bare name, such as MyBot."
        )
    return name or None
