"""Sending a file."""

import re
from collections.abc import Iterator

from flask import Response


def download(content: bytes | Iterator[bytes], filename: str, media_type: str) -> Response:
    """`filename` may hold users' text: only harmless characters reach the header."""
    safe = re.sub(r"[^A-Za-z0-9._-]+", "-", filename).lstrip(".-")
    headers = {"Content-Disposition": f'attachment; filename="{safe}"'}
    return Response(content, mimetype=media_type, headers=headers)
