"""Style sheets, scripts and pictures: the site's own, and under `theme/` the replay viewer's.

Their addresses hold a digest of them all, so a browser keeps them until a release changes one.
"""

import hashlib
from pathlib import Path

from flask import Flask, Response, abort, send_file

from nimmt_runner.viewer import STATIC_FOLDER as THEME_FOLDER

_SITE_FOLDER = Path(__file__).with_name("static")
# Not left to `mimetypes`, which a machine's own settings can mislead.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_YEAR = 365 * 24 * 3600


def attach(app: Flask) -> None:
    files = {
        prefix + path.name: path
        for prefix, folder in (("", _SITE_FOLDER), ("theme/", THEME_FOLDER))
        for path in sorted(folder.iterdir())
        if path.suffix in _MEDIA_TYPES
    }
    current = hashlib.sha256(b"".join(map(Path.read_bytes, files.values()))).hexdigest()[:10]

    @app.get("/static/<digest>/<path:name>")
    def static_file(digest: str, name: str) -> Response:
        path = files.get(name) or abort(404)
        return send_file(path, _MEDIA_TYPES[path.suffix], max_age=_YEAR if digest == current else 0)

    @app.template_global()
    def asset(name: str) -> str:
        return f"/static/{current}/{name}"
