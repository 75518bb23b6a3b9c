"""Turns an upload, a file or a folder into a bundle: a bot's files, tidied and within limits.

This runs in trusted processes, so nothing here imports, compiles or runs a bot's code.
"""

from nimmt_runner.bundles.bundle import Bundle, UploadError
from nimmt_runner.bundles.entrants import (
    Entrant,
    house_bundle,
    house_entrant,
    house_source,
    load_entrant,
    split_bot,
)
from nimmt_runner.bundles.uploads import read_path, read_upload

__all__ = [
    "Bundle",
    "Entrant",
    "UploadError",
    "house_bundle",
    "house_entrant",
    "house_source",
    "load_entrant",
    "read_path",
    "read_upload",
    "split_bot",
]
