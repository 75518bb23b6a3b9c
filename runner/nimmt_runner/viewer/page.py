"""Putting the viewer on a page: a site's, or one file that needs nothing else."""

import base64
import gzip
import hashlib
import html
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from string import Template

from nimmt import Replay
from nimmt_runner.narration import bot_names
from nimmt_runner.review import JudgedMove
from nimmt_runner.viewer.frames import game_data

STATIC_FOLDER = Path(__file__).with_name("static")

_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STYLE_URL = re.compile(r'url\("([\w-]+\.(?:svg|css))"\)')
_RELATIVE_IMPORT = re.compile(r'from "\./([\w-]+\.js)"')


def mount_attributes(replay: Replay, game_url: str | None = None) -> dict[str, str]:
    """The attributes of the viewer's element. With no URL, the games must be in the page."""
    faulted = [str(index + 1) for index, game in enumerate(replay.games) if game.faults]
    attributes = {
        "data-viewer": "",
        "data-games": str(len(replay.games)),
        "data-faulted-games": " ".join(faulted),
    }
    return attributes if game_url is None else {**attributes, "data-game-url": game_url}


def turn_link(game: int, deal: int = 0, turn: int = 0) -> str:
    """The URL fragment that opens a turn. The arguments count from 0, and the link from 1."""
    return f"#game={game + 1}&deal={deal + 1}&turn={turn + 1}"


def offline_html(replay: Replay, judged: Iterable[JudgedMove] = ()) -> str:
    """The viewer and all of a replay's games, as one page that works from a file."""
    by_game = defaultdict(list)
    for move in judged:
        by_game[move.game].append(move)
    games = (_packed_game(replay, index, by_game[index]) for index in range(len(replay.games)))
    modules = {f"viewer/{path.name}": _data_url(path.name) for path in STATIC_FOLDER.glob("*.js")}
    entry = modules.pop("viewer/viewer.js")
    import_map = json.dumps({"imports": modules}, sort_keys=True)
    template = Template(Path(__file__).with_name("offline.html").read_text(encoding="utf-8"))
    return template.substitute(
        title=html.escape(" · ".join(bot_names(replay))),
        logo=_data_url("logo.svg"),
        theme=_data_url("theme.css"),
        style=_data_url("viewer.css"),
        entry=entry,
        import_map=import_map,
        import_map_hash=_base64(hashlib.sha256(import_map.encode()).digest()),
        attributes=" ".join(f'{key}="{value}"' for key, value in mount_attributes(replay).items()),
        games="\n".join(games),
    )


def _packed_game(replay: Replay, index: int, judged: list[JudgedMove]) -> str:
    # Compression makes a game some fifteen times smaller, and base64 cannot end its element.
    data = json.dumps(game_data(replay, index, judged=judged), separators=(",", ":")).encode()
    packed = _base64(gzip.compress(data, compresslevel=6, mtime=0))
    return f'<script type="application/gzip" id="game-{index + 1}">{packed}</script>'


def _data_url(name: str) -> str:
    """A static file with all that it refers to. A data URL has no folder to be relative to."""
    path = STATIC_FOLDER / name
    text = path.read_text(encoding="utf-8")
    text = _STYLE_URL.sub(lambda found: f'url("{_data_url(found[1])}")', text)
    text = _RELATIVE_IMPORT.sub(r'from "viewer/\1"', text)
    return f"data:{_MEDIA_TYPES[path.suffix]};charset=utf-8;base64,{_base64(text.encode())}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode("ascii")
