"""The name under which a match is saved."""

import os
from pathlib import Path


def replay_path(folder: str | os.PathLike[str], match_id: int) -> Path:
    return Path(folder) / f"match-{int(match_id)}.json.gz"
