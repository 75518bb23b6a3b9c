"""Turns what a user typed for a bot into its name and its files."""

import difflib
import os
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from nimmt import BotRecord
from nimmt_bots import HOUSE_BOTS, HOUSE_NAMES, house_bot_file
from nimmt_runner.bundles.bundle import Bundle, UploadError, make_bundle
from nimmt_runner.bundles.kinds import ACCEPTED
from nimmt_runner.bundles.uploads import read_path
from nimmt_runner.plain_text import one_line


@dataclass(frozen=True)
class Entrant:
    """A bot at a table: how the replay names it, and its files."""

    record: BotRecord
    bundle: Bundle


def house_source(name: str) -> Path:
    """A house bot's file, or the champion's folder."""
    if name != "champion":
        return house_bot_file(name)
    spec = find_spec("nimmt_champion")  # Importing it would load numpy.
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent


@cache
def house_bundle(name: str) -> Bundle:
    path = house_source(name)
    if name in HOUSE_BOTS:
        return read_path(path)
    # Its modules and weights. The trainer, in a folder below them, does not play.
    files = [*path.glob("*.py"), *path.glob("*.npz")]
    found = {f"{path.name}/{file.name}": file.read_bytes() for file in files}
    return make_bundle(name, found, "Champion")


def house_entrant(name: str) -> Entrant:
    return Entrant(BotRecord(name, house=True), house_bundle(name))


def load_entrant(text: str) -> Entrant:
    """Load what a user typed: a house bot's name, or a path with an optional `:ClassName`."""
    # "champion" is not among these, so it does not hide a folder of the user's with that name.
    if text in HOUSE_BOTS:
        return house_entrant(text)
    path, class_name = _split(text)
    if not _exists(path):
        if text.lower() in HOUSE_NAMES:
            return house_entrant(text.lower())
        raise UploadError(_not_found(path))
    bundle = read_path(Path(path), class_name)
    name = Path(path).resolve().name if Path(path).is_dir() else Path(path).stem
    return Entrant(BotRecord(bundle.class_name or one_line(name, 60) or "bot"), bundle)


def _exists(path: str) -> bool:
    # Unlike Path.exists, this answers for any text, such as a name that is too long.
    return os.path.exists(path)  # noqa: PTH110


def _split(text: str) -> tuple[str, str | None]:
    # Shells do not expand the tilde of a quoted argument.
    text = os.path.expanduser(text) if text.startswith("~/") else text  # noqa: PTH111
    path, _, class_name = text.rpartition(":")
    if path and not _exists(text) and (class_name.isidentifier() or _exists(path)):
        return path, class_name
    return text, None


def _not_found(path: str) -> str:
    suffixes = ".py", ".zip", ".txt", ".wasm"
    guesses = [path + suffix for suffix in suffixes if _exists(path + suffix)]
    guesses += difflib.get_close_matches(path, HOUSE_NAMES)
    guess = f" Did you mean {one_line(guesses[0])}?" if guesses else ""
    return (
        f"There is no file, folder or house bot called '{one_line(path)}'.{guess} {ACCEPTED} "
        f"The house bots are {', '.join(HOUSE_NAMES)}."
    )
