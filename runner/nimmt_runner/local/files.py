"""The name under which a match is saved, by a site and by the command alike."""

import os
from pathlib import Path


def replay_filename(match_id: int) -> str:
    return f"match-{int(match_id)}.json.gz"


def replay_path(folder: str | os.PathLike[str], match_id: int) -> Path:
    return Path(folder) / replay_filename(match_id)
