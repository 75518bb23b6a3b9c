"""Finding the replays in files, folders and zips."""

import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from nimmt import Replay, ReplayError
from nimmt._replay_file import MAX_FILE_BYTES

SUFFIXES = (".json", ".gz")


def verified_replays(paths: Iterable[Path]) -> Iterator[Replay]:
    """Each match once, however many copies there are. All must be under the same rules."""
    seen: set[int] = set()
    first: tuple[str, Replay] | None = None
    for name, data in (file for path in paths for file in _files(path)):
        try:
            replay = Replay.from_bytes(data)
            replay.verify()
        except ReplayError as error:
            raise ReplayError(f"{name}: {error}") from None
        first = first or (name, replay)
        if replay.rules != first[1].rules:
            raise ReplayError(
                f"{name} was played under {replay.rules}, but {first[0]} under {first[1].rules}. "
                "Give the replays of one competition."
            )
        if (fingerprint := hash(replay)) not in seen:
            seen.add(fingerprint)
            yield replay
    if first is None:
        raise ReplayError("No replay was found. Their names end in .json or .json.gz.")


def _files(path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        for below in sorted(path.rglob("*")):
            if below.is_file() and _is_replay(below.relative_to(path).as_posix()):
                yield from _files(below)
    elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
        yield from _zipped_files(path)
    else:
        with path.open("rb") as file:
            yield str(path), file.read(MAX_FILE_BYTES + 1)


def _zipped_files(path: Path) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(path) as archive:
            for name in filter(_is_replay, archive.namelist()):
                with archive.open(name) as file:
                    yield f"{path}/{name}", file.read(MAX_FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ReplayError(f"{path} cannot be unpacked ({error}). Download it again.") from None


def _is_replay(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
    return path.suffix.lower() in SUFFIXES and not hidden and not name.endswith("/")
