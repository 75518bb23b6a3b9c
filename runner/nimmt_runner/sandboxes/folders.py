"""Private folders for bots' files on this machine.

A sandbox holds a lock on its folder for as long as its process lives, which is how an orphan is
told from the folder of another worker.
"""

import fcntl
import os
import shutil
import tempfile
from pathlib import Path

from nimmt_runner.sandboxes.base import Files, SandboxError
from nimmt_runner.sandboxes.inside.bot import write_files

PREFIX = "nimmt-bots-"


class BotFolders:
    def __init__(self) -> None:
        try:
            # It takes its real name only once it is locked, or a sweep could come in between.
            unlocked = Path(tempfile.mkdtemp(prefix="nimmt-new-")).resolve()
            self._lock: int | None = _lock(unlocked)
            self.root = unlocked.rename(unlocked.with_name(PREFIX + os.urandom(8).hex()))
        except OSError as error:
            raise _cannot_write(error) from error

    def add(self, files: Files) -> Path:
        folder = self.root / os.urandom(8).hex()
        try:
            write_files(folder, files)
        except (OSError, ValueError) as error:
            remove(folder)
            raise _cannot_write(error) from error
        return folder

    def close(self) -> None:
        if self._lock is not None:
            remove(self.root)
            os.close(self._lock)
            self._lock = None


def remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def sweep_folders() -> int:
    swept = 0
    for folder in Path(tempfile.gettempdir()).glob(PREFIX + "*"):
        try:
            lock = _lock(folder)
        except OSError:
            continue
        if os.fstat(lock).st_uid == os.geteuid():
            remove(folder)
            swept += 1
        os.close(lock)
    return swept


def _lock(folder: Path) -> int:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def _cannot_write(error: Exception) -> SandboxError:
    return SandboxError(
        f"Cannot put a bot's files in the temporary folder ({error}). "
        "Free some space there, or set TMPDIR to another folder."
    )
