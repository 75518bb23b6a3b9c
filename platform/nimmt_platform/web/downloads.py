"""Sending a file."""

import re
from collections.abc import Iterator

from flask import Response


def download(content: bytes | Iterator[bytes], filename: str, media_type: str) -> Response:
    """Send a file. Only the harmless characters of `filename` reach the header."""
    safe = re.sub(r"[^A-Za-z0-9._-]+", "-", filename).lstrip(".-")
    headers = {"Content-Disposition": f'attachment; filename="{safe}"'}
    return Response(content, mimetype=media_type, headers=headers)
