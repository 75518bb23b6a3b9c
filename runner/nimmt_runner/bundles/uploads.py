import re
import unicodedata

from nimmt_runner.bundles.bundle import Bundle, UploadError
from nimmt_runner.bundles.kinds import ACCEPTED, refusal_by_content, refusal_by_suffix
from nimmt_runner.bundles.layout import (
    check_upload_size,
    is_clutter,
    is_source,
    is_usable,
    make_bundle,
)
from nimmt_runner.bundles.sources import tidy_source
from nimmt_runner.bundles.zips import is_zip, read_zip
from nimmt_runner.plain_text import one_line


def read_upload(filename: str, data: bytes, class_name: str | None = None) -> Bundle:
    """Read one Python file or a zip, judged by its content before its name."""
    basename = unicodedata.normalize("NFC", re.split(r"[/\\:]", filename[-1024:])[-1].strip())
    name = one_line(basename) or "The file"
    check_upload_size(name, len(data))
    if not data:
        raise UploadError(f"{name} is empty. Was it saved? {ACCEPTED}")
    if is_zip(data):
        return make_bundle(name, read_zip(name, data), class_name)
    source = _lone_source(name, basename, data)
    keeps_name = is_source(basename) and is_usable(basename) and not is_clutter(basename)
    return make_bundle(name, {basename if keeps_name else "bot.py": source}, class_name)


def _lone_source(name: str, basename: str, data: bytes) -> bytes:
    if refusal := refusal_by_content(name, data):
        raise UploadError(refusal)
    if basename.lower().endswith(".zip"):
        raise UploadError(f"{name} is named as a zip, but is damaged or is not one. {ACCEPTED}")
    source = tidy_source(data)
    if refusal := refusal_by_content(name, source) or refusal_by_suffix(name):
        raise UploadError(refusal)
    if b"\0" in source:
        raise UploadError(f"{name} is a binary file, not Python source. {ACCEPTED}")
    if not is_source(basename) and b"nimmt" not in source:
        raise UploadError(f"{name} is neither a .py file nor a zip. {ACCEPTED}")
    return source
