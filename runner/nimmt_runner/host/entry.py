"""Finds the one file to import, by reading the bot's files and running none of them.

A folder often holds scripts that must not run, such as tests and training code.
"""

import ast
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

_SCRIPT_WORDS = re.compile(
    r"(?<![a-z])(tests?|conftest|setup|train(er|ing)?|eval(uate|uation)?|bench(marks?)?|tune"
    r"|examples?)(?![a-z])"
)
_SIGNS_OF_A_BOT = re.compile(rb"choose_card|^\s*class\s+\w+\s*\(.*Bot", re.MULTILINE)


class LoadError(Exception):
    """The files hold no bot that can play. The message names the cause and the fix."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line


@dataclass
class _Source:
    """What a file says of itself. `bots` are the classes that look as if they play."""

    path: Path
    name: str
    bases: dict[str, set[str]] = field(default_factory=dict)
    imported: set[str] = field(default_factory=set)
    bots: set[str] = field(default_factory=set)
    plays: bool = False
    broken: bool = False


def find_entry(folder: Path, class_name: str | None) -> Path:
    paths = sorted(path for path in folder.rglob("*.py") if path.is_file())
    if len(paths) == 1:
        return paths[0]
    sources = [_read(path, path.relative_to(folder).as_posix()) for path in paths]
    bots = _mark_bots(sources)
    named = [source for source in sources if class_name in source.bases]
    candidates = named or [source for source in sources if _is_candidate(source, bots)]
    if not candidates:
        return _likeliest(sources).path
    candidates = _prefer(candidates, lambda source: not _SCRIPT_WORDS.search(source.name.lower()))
    candidates = _prefer(candidates, lambda source: _is_main(source, bots))
    helpers = {name for source in candidates for name in source.imported - {source.path.stem}}
    candidates = _prefer(candidates, lambda source: not ({source.path.stem} & helpers))
    candidates = _prefer(candidates, lambda source: not (source.bots & helpers))
    depth = min(source.name.count("/") for source in candidates)
    candidates = _prefer(candidates, lambda source: source.name.count("/") == depth)
    candidates = _prefer(candidates, lambda source: source.path.name == "main.py")
    if len(candidates) > 1:
        raise LoadError(_too_many(candidates))
    return candidates[0].path


def _prefer(sources: list[_Source], test: Callable[[_Source], object]) -> list[_Source]:
    return [source for source in sources if test(source)] or sources


def _read(path: Path, name: str) -> _Source:
    source = _Source(path, name)
    code = path.read_bytes()
    source.plays = b"choose_card" in code
    # Parsing takes many times a file's size in memory, and a table of weights can be large.
    if b"class" not in code and path.name != "bot.py":
        return source
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError):
        source.broken = _SIGNS_OF_A_BOT.search(code) is not None
        return source
    _note_statements(source, tree)
    return source


def _note_statements(source: _Source, tree: ast.Module) -> None:
    bot_names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None) or ""
            for alias in node.names:
                if module.startswith("nimmt_bots") or alias.name == "Bot":
                    bot_names[alias.asname or alias.name] = "Bot"
                else:
                    source.imported.update(f"{module}.{alias.name}".split("."))
        elif isinstance(node, ast.ClassDef):
            source.bases[node.name] = {_base_name(base) for base in node.bases}
    for name, bases in source.bases.items():
        source.bases[name] = {bot_names.get(base, base) for base in bases}


def _base_name(base: ast.expr) -> str:
    written = ast.unparse(base).partition("[")[0]
    return "Bot" if written.startswith("nimmt_bots.") else written.rpartition(".")[2]


def _mark_bots(sources: list[_Source]) -> set[str]:
    """Mark the classes that descend from `Bot`, going by names alone."""
    known: set[str] = set()
    while True:
        parents = known | {"Bot"}
        for source in sources:
            source.bots = {name for name, bases in source.bases.items() if bases & parents}
        found = {name for source in sources for name in source.bots}
        if found == known:
            return known
        known = found


def _is_candidate(source: _Source, bots: set[str]) -> bool:
    return bool(source.bots or source.broken or _is_main(source, bots))


def _is_main(source: _Source, bots: set[str]) -> bool:
    """Whether this is a `bot.py` that holds more than a bare base class."""
    if source.path.name.lower() != "bot.py":
        return False
    extends = any(source.bases[name] != {"Bot"} for name in source.bots)
    return bool(source.plays or source.broken or extends or source.imported & (bots - {"Bot"}))


def _likeliest(sources: list[_Source]) -> _Source:
    """The file to import when no bot is in sight, for the most exact complaint."""
    sources = [source for source in sources if not _SCRIPT_WORDS.search(source.name.lower())]
    likely = [source for source in sources if source.plays or source.path.name == "bot.py"]
    if not likely:
        raise LoadError(
            "No file holds a subclass of nimmt.Bot. Write one, such as `class MyBot(Bot):` with a "
            "method `choose_card(self, view)`, in a file called bot.py."
        )
    return _prefer(likely, lambda source: source.path.name == "bot.py")[0]


def find_commented_out_cell(path: Path, name: str) -> LoadError | None:
    """Colab saves a cell that starts with `%%` as comments, which may be why there is no bot."""
    cell, code = None, path.read_bytes().splitlines()
    for number, line in enumerate(code, 1):
        if line.startswith(b"# %%") and line[4:5].isalpha():
            cell = number, line[2:].decode(errors="replace").split()[0]
        elif cell and line.startswith(b"#") and b"choose_card" in line:
            return LoadError(
                f"The notebook's line {cell[1]} made it save the bot's cell as comments. Remove "
                "that line, and the # in front of the code.",
                name,
                cell[0],
            )
    return None


def _too_many(candidates: list[_Source]) -> str:
    listed = ", ".join(
        f"{' and '.join(sorted(source.bots)) or 'one'} in {source.name}"
        for source in candidates[:8]
    )
    return (
        f"There is more than one bot: {listed}. Call the file of the one that should play bot.py, "
        "or name its class: add :ClassName to the path, or fill in the class when you upload."
    )
