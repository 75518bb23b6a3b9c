"""The lines of a rejected version that its verdict points at."""

import io
import zipfile
from dataclasses import dataclass
from itertools import islice

from sqlalchemy.orm import Session

from nimmt_platform.bots.models import Source, Version

LINES_AROUND = 4
LONGEST_LINE = 300


@dataclass(frozen=True)
class Excerpt:
    file: str
    line: int
    lines: list[tuple[int, str]]


def excerpt_of(session: Session, version: Version) -> Excerpt | None:
    """None if the verdict names no line of the version's own files. It is private, as they are."""
    verdict = version.verdict or {}
    file, line = verdict.get("file"), verdict.get("line")
    source = session.get(Source, version.id) if file and line else None
    if source is None or not isinstance(file, str) or not isinstance(line, int):
        return None
    with zipfile.ZipFile(io.BytesIO(source.archive)) as archive:
        # The place was reported from inside the sandbox, so it can be anything.
        if file not in archive.namelist() or not 0 < line <= archive.getinfo(file).file_size:
            return None
        with io.TextIOWrapper(archive.open(file), "utf-8", "replace") as text:
            first = max(0, line - 1 - LINES_AROUND)
            nearby = enumerate(islice(text, first, line + LINES_AROUND), start=first + 1)
            lines = [(number, _cropped(content)) for number, content in nearby]
    return Excerpt(file, line, lines) if line in dict(lines) else None


def _cropped(line: str) -> str:
    line = line.rstrip()
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
