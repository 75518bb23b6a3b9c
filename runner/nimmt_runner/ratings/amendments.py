"""What an organiser has changed in a final after its field was frozen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from nimmt_runner.ratings.fit import Rating
from nimmt_runner.ratings.places import Places, Placing


class EntryStatus(StrEnum):
    ENTERED = "entered"
    LATE = "late"
    REPLACED = "replaced"
    DISQUALIFIED = "disqualified"


@dataclass(frozen=True)
class Amendments:
    """Bots go by their version's id. `late` pairs each late one with the frozen one it corrects."""

    late: tuple[tuple[int, int | None], ...] = ()
    replaced: frozenset[int] = frozenset()
    disqualified: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.late or self.disqualified)

    def status(self, version: int | None) -> EntryStatus:
        if version in self.disqualified:
            return EntryStatus.DISQUALIFIED
        if version in self.replaced:
            return EntryStatus.REPLACED
        return EntryStatus.LATE if self.is_late(version) else EntryStatus.ENTERED

    def is_late(self, version: int | None) -> bool:
        return any(version == late for late, _ in self.late)

    def placings(self, bots: Sequence[tuple[int | None, Rating, bool]]) -> list[Placing | None]:
        """The placing of each (version, rating, whether it competes), or None if it has none.

        The frozen entries are placed among themselves, so a late one moves nobody. An entry that
        was replaced still counts for the others, and one that is disqualified does not.
        """
        corrects = dict(self.late)
        frozen = [index for index, bot in enumerate(bots) if bot[0] not in corrects]
        entries = [i for i in frozen if bots[i][2] and bots[i][0] not in self.disqualified]
        places = Places([bots[index][1] for index in entries], field_size=len(frozen))
        found = dict(zip(entries, places.of_entries(), strict=True))
        numbers = {bots[index][0]: number for number, index in enumerate(entries)}
        for index, (version, rating, _) in enumerate(bots):
            if version is not None and version in corrects:
                found[index] = places.of_late_entry(rating, numbers.get(corrects[version]))
        out = self.replaced | self.disqualified
        return [None if bot[0] in out else found.get(index) for index, bot in enumerate(bots)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "late": [{"version": late, "corrects": frozen} for late, frozen in self.late],
            "replaced": sorted(self.replaced),
            "disqualified": sorted(self.disqualified),
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        late = ((int(one["version"]), one["corrects"]) for one in stored["late"])
        return cls(
            tuple((version, frozen and int(frozen)) for version, frozen in late),
            frozenset(map(int, stored["replaced"])),
            frozenset(map(int, stored["disqualified"])),
        )
