"""Reading text as people save it, and writing a file so that nobody finds half of it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


def decode_text(data: bytes, otherwise: str = "cp1252") -> tuple[str, str]:
    """A file's text and its encoding: UTF-8, 16 or 32, marked or not, or else `otherwise`.

    Bytes that cannot be read become U+FFFD. A statistical detector is no use here: it reads some
    valid UTF-8, such as a short list with a Cyrillic name, as Windows-1252.
    """
    encoding: str = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        encoding = otherwise if encoding == "utf-8" else encoding
        text = data.decode(encoding, "replace")
    return text.lstrip("\ufeff"), encoding


@contextmanager
def whole_file(path: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """Open a file that replaces `path` only once it is complete.

    A `private` file is for its owner alone, and is on the disk before it takes its name.
    """
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        with path.open("wb") as device:
            yield device
        return
    path, mode = path.resolve(), 0o600 if private else 0o666
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            if private:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if error.errno and str(error.filename or draft) == str(draft):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace `path` with `data`, or leave it as it was."""
    with whole_file(path, private=private) as file:
        file.write(data)
