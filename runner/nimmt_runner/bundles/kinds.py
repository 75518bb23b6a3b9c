"""Names what a file is when it is not a bot, so that the refusal can say so."""

import re
from pathlib import PurePosixPath

ACCEPTED = (
    "A bot is one .py file, a WebAssembly program, or a folder or .zip that holds either with its "
    "data."
)
BUILD_WASM = (
    "Build it as WebAssembly for WASI: `nimmt new NAME --language c` (or cpp, or rust) writes a "
    "folder in which `make` builds bot.wasm."
)
COMPILED_LANGUAGES = (".c", ".cc", ".cpp", ".go", ".rs", ".zig")
WASM_MAGIC = b"\0asm"

_REPACK = "Unpack it, and pack the folder as a .zip."
_PLAIN_TEXT = "Paste the code into a code editor, and save it as a .py file."
_SEND_SOURCE = "Use the Python source instead."
_NOTEBOOK = ("a Jupyter notebook", "Copy the bot's class and its imports into a .py file.")
_COMPILED = ("compiled Python", _SEND_SOURCE)
_DOCUMENT = ("an office document", _PLAIN_TEXT)
_SHORTCUT = ("a shortcut", "Use the file that it points to.")
_RAR = ("a RAR archive", _REPACK)
_SEVEN_ZIP = ("a 7z archive", _REPACK)
_GZIP = ("a gzip or .tar.gz archive", _REPACK)
_TAR = ("a tar archive", _REPACK)
_RICH_TEXT = ("rich text (RTF)", _PLAIN_TEXT)

_NATIVE = ("a compiled program for one kind of machine", BUILD_WASM)
_NATIVE_SIGN = rb"\x7fELF|MZ.\0|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe\0\0\0[\1-\4]"

_BY_CONTENT = (
    (rb"Rar!\x1a", _RAR),
    (rb"7z\xbc\xaf", _SEVEN_ZIP),
    (rb"\x1f\x8b", _GZIP),
    (rb"BZh\d1AY&SY", ("a bzip2 archive", _REPACK)),
    (rb"\xfd7zXZ", ("an xz archive", _REPACK)),
    (rb"\x28\xb5\x2f\xfd", ("a Zstandard archive", _REPACK)),
    (rb".{257}ustar(\0|  \0)", _TAR),
    (rb"%PDF-", ("a PDF document", _PLAIN_TEXT)),
    (rb"\{\\rtf", _RICH_TEXT),
    (rb"\xd0\xcf\x11\xe0", _DOCUMENT),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", ("a picture", _SEND_SOURCE)),
    (_NATIVE_SIGN, _NATIVE),
    (rb"(\s|;;[^\n]*\n)*\(module\b", ("WebAssembly text", "Assemble it, as with wat2wasm.")),
    (rb".[\x0c-\x0f]\r\n[\0-\3]\0\0\0", _COMPILED),
    (rb"L\0\0\0\x01\x14\x02\0|book\0\0\0\0mark", _SHORTCUT),
    (rb"\0\x05\x16\x07", ("macOS's notes on a file", "Use the file whose name has no '._'.")),
    (rb'\s*\{\s*"(cells|nbformat|nbformat_minor|metadata)"\s*:', _NOTEBOOK),
    (rb"(?i)\s*<(!doctype html|html)", ("a web page", "Download the raw .py file instead.")),
    (rb"version https://git-lfs", ("a Git LFS pointer", "Run `git lfs pull` to get the file.")),
)
_BY_SUFFIX = {
    **dict.fromkeys(COMPILED_LANGUAGES, ("source code, which is not compiled here", BUILD_WASM)),
    ".7z": _SEVEN_ZIP,
    ".doc": _DOCUMENT,
    ".docx": _DOCUMENT,
    ".gz": _GZIP,
    ".ipynb": _NOTEBOOK,
    ".lnk": _SHORTCUT,
    ".odt": _DOCUMENT,
    ".pages": _DOCUMENT,
    ".pyc": _COMPILED,
    ".rar": _RAR,
    ".rtf": _RICH_TEXT,
    ".tar": _TAR,
    ".tgz": _GZIP,
    ".xlsx": _DOCUMENT,
    ".zip": ("a zip of its own", "Use that inner zip instead."),
}


def refusal_by_content(name: str, data: bytes) -> str | None:
    for pattern, kind in _BY_CONTENT:
        if re.match(pattern, data[:1024], re.DOTALL):
            return _refusal(name, *kind)
    return None


def refusal_by_suffix(name: str) -> str | None:
    kind = _BY_SUFFIX.get(PurePosixPath(name).suffix.lower())
    return _refusal(name, *kind) if kind else None


def refusal_if_native(name: str, data: bytes) -> str | None:
    return _refusal(name, *_NATIVE) if re.match(_NATIVE_SIGN, data, re.DOTALL) else None


def wasm_refusal(name: str, data: bytes) -> str | None:
    """Judge a program by its header. The sandbox reads the rest."""
    if data.startswith(WASM_MAGIC + b"\1\0\0\0"):
        return None
    if data.startswith(WASM_MAGIC) and data[6:8] == b"\1\0":
        return f"{name} is a component, for WASI preview 2. Build it for the target wasm32-wasip1."
    return refusal_by_content(name, data) or f"{name} is not a WebAssembly program. {BUILD_WASM}"


def document_refusal(name: str) -> str:
    return _refusal(name, *_DOCUMENT)


def _refusal(name: str, kind: str, fix: str) -> str:
    return f"{name} is {kind}. {fix} {ACCEPTED}"
