"""Reading which revision of a site's final a folder of replays is."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from nimmt import Replay, ReplayError
from nimmt.internal import MAX_FILE_BYTES
from nimmt_runner.local.archives import ZIP_TROUBLES, ReplayFile
from nimmt_runner.ratings import Amendments


@dataclass(frozen=True)
class Revision:
    """A revision of a site's final: the versions that are in it, and what was changed."""

    number: int
    versions: frozenset[int]
    amendments: Amendments

    def includes(self, replay: Replay) -> bool:
        return self.versions.issuperset(bot.version for bot in replay.bots)


def read_revision(files: Iterable[ReplayFile]) -> Revision | None:
    """The revision that `nimmt download` saved beside the replays, if it saved one."""
    found = {}
    for file in (file for file in files if file.is_amendments):
        try:
            with file.open() as opened:
                stored = json.loads(opened.read(MAX_FILE_BYTES))
            versions = frozenset(map(int, stored["versions"]))
            found[Revision(int(stored["revision"]), versions, Amendments.from_dict(stored))] = file
        except (ValueError, KeyError, TypeError, RecursionError, *ZIP_TROUBLES):
            raise ReplayError(f"{file.name} is damaged. Download the final again.") from None
    if len(found) > 1:
        names = " and ".join(file.name for file in found.values())
        raise ReplayError(f"{names} are of different revisions. Give one of them.")
    return next(iter(found), None)
