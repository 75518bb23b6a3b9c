"""Between a replay file's bytes and its JSON document."""

import gzip
import hashlib
import io
import json
import zlib
from typing import Any

from nimmt._records import ReplayError

MAX_FILE_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 64 * 2**20

_GZIP = b"\x1f\x8b"
_ACCEPTED = "a replay is a JSON file, plain or gzipped"


def _canonical(document: dict[str, Any]) -> bytes:
    return json.dumps(document, separators=(",", ":"), check_circular=False).encode()


def checksum(document: dict[str, Any]) -> str:
    return hashlib.sha256(_canonical(document)).hexdigest()


def encode(document: dict[str, Any], compress: bool) -> bytes:
    content = _canonical(document)
    digest = hashlib.sha256(content).hexdigest()
    # The checksum is spliced in as the last key, to spare a second pass over the games.
    text = b'%s,"checksum":"%s"}\n' % (content[:-1], digest.encode())
    if len(text) > MAX_UNPACKED_BYTES:
        raise ReplayError(
            f"this replay would unpack to over {MAX_UNPACKED_BYTES >> 20} MB, "
            "and could not be read again: split its games among several replays"
        )
    if not compress:
        return text
    packed = io.BytesIO()
    # Unlike gzip.compress, GzipFile writes the same header on every system and Python version.
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(text)
    return packed.getvalue()


def decode(data: bytes) -> object:
    if len(data) > MAX_FILE_BYTES:
        raise ReplayError(f"the file is over {MAX_FILE_BYTES >> 20} MB, the limit for a replay")
    # A server or proxy sometimes gzips a download that is gzipped already.
    for _ in range(2):
        if data.startswith(_GZIP):
            data = _unpack(data)
    if data.startswith(b"PK\x03\x04"):
        raise ReplayError("this is a zip archive: unpack it, and open one of the replays inside")
    return _parse(data)


def _unpack(data: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        unpacked = unpacker.decompress(data, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise ReplayError("the gzipped file is damaged: download or copy it again") from None
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise ReplayError(
            f"the file unpacks to over {MAX_UNPACKED_BYTES >> 20} MB, the limit for a replay"
        )
    if not unpacker.eof:
        raise ReplayError("the gzipped file is cut off: download or copy it again")
    if unpacker.unused_data.strip(b"\0 \r\n"):
        raise ReplayError("more data follows the gzipped replay: keep one replay in a file")
    return unpacked


def _parse(data: bytes | str) -> Any:
    try:
        document = json.loads(data, parse_float=_number)
    except UnicodeDecodeError as error:
        if error.encoding != "utf-8":
            raise ReplayError("the file is cut off or damaged: download or copy it again") from None
        if not error.object.lstrip().startswith(b"{"):
            raise ReplayError(f"the file is not text: {_ACCEPTED}") from None
        # The SDK has only the standard library, and this is the one other encoding that it reads.
        return _parse(error.object.decode("cp1252", "replace"))
    except json.JSONDecodeError as error:
        raise ReplayError(_explain(error)) from None
    except RecursionError:
        raise ReplayError("the JSON is nested too deeply to be a replay") from None
    except ValueError:
        raise ReplayError("the JSON holds a number too long for a replay") from None
    if not isinstance(document, dict):
        raise ReplayError(f"this is not a replay: {_ACCEPTED}, that starts with {{")
    return document


def _number(text: str) -> float:
    """Some JSON tools write every number with a point, and to JSON Schema 17.0 is an integer."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _explain(error: json.JSONDecodeError) -> str:
    start = error.doc.lstrip()[:1]
    if not start:
        return f"the file is empty: {_ACCEPTED}"
    if start != "{":
        what = "a web page, not a replay" if start == "<" else "not a replay"
        return f"this is {what}: {_ACCEPTED}, that starts with {{"
    where = f"line {error.lineno}, column {error.colno}"
    if error.msg == "Extra data":
        return f"more text follows the replay at {where}: keep one replay in a file"
    if error.msg.startswith("Unterminated") or "}" not in error.doc[error.pos :]:
        return f"the file is cut off at {where}: download or copy it again"
    return f"the file is not valid JSON at {where}: {error.msg}"
