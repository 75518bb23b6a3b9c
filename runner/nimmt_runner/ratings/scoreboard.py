"""A tournament's standings."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from nimmt import BotRecord, Replay
from nimmt_runner.ratings.cross_table import CrossTable
from nimmt_runner.ratings.fit import Fit, Rating
from nimmt_runner.ratings.results import Outcome, Results
from nimmt_runner.tally import Tally, tally

ANCHOR_NAME = "random"


@dataclass(frozen=True, slots=True)
class Standing:
    """One bot's row. Equal ratings share a rank."""

    rank: int
    record: BotRecord
    rating: Rating
    tally: Tally
    beats: tuple[str, ...]  # The house bots that it beats with confidence, strongest first.
    clear_of_next: bool  # Whether it beats the next row with confidence.

    def to_dict(self) -> dict[str, Any]:
        return {
            "rank": self.rank,
            "record": asdict(self.record),
            "rating": asdict(self.rating),
            "tally": self.tally.to_dict(),
            "beats": list(self.beats),
            "clear_of_next": self.clear_of_next,
        }


@dataclass(frozen=True, slots=True)
class Standings:
    """The rows, best first, and a cross table whose ids are indices into the rows."""

    rows: tuple[Standing, ...]
    cross_table: CrossTable


class Scoreboard:
    """Collects matches in any order for their standings. It keeps only results and totals.

    A bot is known by its record's version if it has one, and otherwise by its name.
    """

    def __init__(self) -> None:
        self._results = Results()
        self._records: dict[int, BotRecord] = {}
        self._tallies: dict[int, Tally] = {}

    def add_replay(self, replay: Replay) -> None:
        self.add(replay.bots, Outcome.from_replay(replay, range(len(replay.bots))), tally(replay))

    def add(self, bots: Sequence[BotRecord], outcome: Outcome, tallies: Sequence[Tally]) -> None:
        """Add a match from its stored summary. The ids in `outcome` are not used."""
        seated = list(zip(map(_id_of, bots), bots, tallies, strict=True))
        self._results.add(replace(outcome, players=tuple(id_ for id_, _, _ in seated)))
        for id_, record, totals in seated:
            # A version's name can differ between replays, and their order must not decide it.
            self._records[id_] = min(self._records.get(id_, record), record, key=_alphabetical)
            self._tallies[id_] = self._tallies.get(id_, Tally()) + totals

    def standings(self) -> Standings:
        """The standings so far, of the bots that have finished a game."""
        records = self._records
        anchors = [id_ for id_, bot in records.items() if bot.house and bot.name == ANCHOR_NAME]
        fit = self._results.fit(max(anchors, default=None))
        order = sorted(fit, key=lambda id_: (-fit[id_].elo, _alphabetical(records[id_])))
        cross_table = self._results.cross_table({id_: row for row, id_ in enumerate(order)})
        return Standings(self._rows(fit, order), cross_table)

    def _rows(self, fit: Fit, order: list[int]) -> tuple[Standing, ...]:
        house = [id_ for id_ in order if self._records[id_].house]
        rank_of: dict[float, int] = {}
        return tuple(
            Standing(
                rank=rank_of.setdefault(fit[id_].elo, place),
                record=self._records[id_],
                rating=fit[id_],
                tally=self._tallies[id_],
                beats=tuple(self._records[rival].name for rival in house if fit.beats(id_, rival)),
                clear_of_next=place < len(order) and fit.beats(id_, order[place]),
            )
            for place, id_ in enumerate(order, start=1)
        )


def standings(replays: Iterable[Replay]) -> Standings:
    """The standings of these matches, which are read one at a time and not kept."""
    scoreboard = Scoreboard()
    for replay in replays:
        scoreboard.add_replay(replay)
    return scoreboard.standings()


def _id_of(record: BotRecord) -> int:
    """A bot's id. It is a hash, so that the order of the matches cannot change it."""
    identity = ascii(record.name if record.version is None else record.version)
    return int.from_bytes(hashlib.sha256(identity.encode()).digest()[:8], "big", signed=True)


def _alphabetical(record: BotRecord) -> tuple[str, str, int, bool]:
    return record.name, record.owner or "", record.version or 0, record.house
