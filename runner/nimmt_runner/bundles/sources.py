"""Brings Python source to one form, UTF-8 with plain line ends, whatever an editor made of it."""

import re

from nimmt_runner.byte_order_marks import marked_encoding

_CODING_LINE = re.compile(rb"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)")
_CODING_LINE_REACH = 512
# Python cannot use these to read a file that is not UTF-8, or knows them only on Windows.
_UNUSABLE_CODINGS = re.compile(rb"utf[-_]?(8|16|32).*|(us-)?ascii|ansi|mbcs", re.IGNORECASE)


def tidy_source(data: bytes) -> bytes:
    """A usable coding line is left for the sandbox to honour: it can name any codec at all."""
    encoding = _evident_encoding(data)
    if encoding:
        data = _without_marks(data.decode(encoding, "replace").encode())
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    coding = _CODING_LINE.match(data[:_CODING_LINE_REACH])
    if coding:
        if not encoding and not _UNUSABLE_CODINGS.fullmatch(coding[2]):
            return data
        data = coding[1] + b"utf-8" + data[coding.end() :]
    try:
        data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace").encode()
    return data


def _evident_encoding(data: bytes) -> str | None:
    if encoding := marked_encoding(data):
        return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte of the opening ASCII.
    if len(data) >= 4:
        if all(data[0:4:2]) and not any(data[1:4:2]):
            return "utf-16-le"
        if all(data[1:4:2]) and not any(data[0:4:2]):
            return "utf-16-be"
    return None


def _without_marks(data: bytes) -> bytes:
    return re.sub(rb"\A(?:\xef\xbb\xbf)+", b"", data)
