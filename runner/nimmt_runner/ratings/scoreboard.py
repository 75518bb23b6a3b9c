"""A tournament's standings."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from math import hypot
from typing import Any

from nimmt import BotRecord, Replay
from nimmt_runner.ratings.amendments import Amendments
from nimmt_runner.ratings.cross_table import CrossTable
from nimmt_runner.ratings.fit import Fit, Rating
from nimmt_runner.ratings.places import Placing
from nimmt_runner.ratings.results import Outcome, Results
from nimmt_runner.tally import Z_95, Tally, tally

ANCHOR_NAME = "random"

# A match's bots, its outcome, and each bot's totals.
Match = tuple[Sequence[BotRecord], Outcome, Sequence[Tally]]


@dataclass(frozen=True, slots=True)
class Standing:
    """One bot's row. Equal ratings share a rank."""

    rank: int
    record: BotRecord
    rating: Rating
    tally: Tally
    beats: tuple[str, ...]  # The house bots that it beats with confidence, strongest first.
    clear_of_next: bool  # Whether it beats the next row with confidence.

    def figures(self) -> dict[str, Any]:
        """All but the record, as plain JSON."""
        return {
            "rank": self.rank,
            "rating": asdict(self.rating),
            "tally": self.tally.to_dict(),
            "beats": list(self.beats),
            "clear_of_next": self.clear_of_next,
        }

    @classmethod
    def from_figures(cls, record: BotRecord, stored: Mapping[str, Any]) -> "Standing":
        rating, totals = Rating(**stored["rating"]), Tally.from_dict(stored["tally"])
        beats = tuple(stored["beats"])
        return cls(stored["rank"], record, rating, totals, beats, stored["clear_of_next"])


@dataclass(frozen=True, slots=True)
class Standings:
    """The rows, best first, and a cross table whose ids are indices into the rows."""

    rows: tuple[Standing, ...]
    cross_table: CrossTable
    amendments: Amendments

    def placings(self) -> list[Placing | None]:
        """By row. In a site's final, where bots have versions, the house bots take no place."""
        return self.amendments.placings(
            [
                (bot.version, row.rating, not (bot.house and bot.version is not None))
                for row in self.rows
                for bot in [row.record]
            ]
        )


class Scoreboard:
    """Collects matches in any order for their standings. It keeps only results and totals.

    A bot is known by its record's version if it has one, and otherwise by its name.
    """

    def __init__(self, amendments: Amendments | None = None) -> None:
        self._amendments = amendments or Amendments()
        self._results = Results()
        self._late_matches: dict[int, list[Match]] = defaultdict(list)
        self._records: dict[int, BotRecord] = {}
        self._tallies: dict[int, Tally] = {}

    def add_replay(self, replay: Replay) -> None:
        self.add(replay.bots, Outcome.from_replay(replay, range(len(replay.bots))), tally(replay))

    def add(self, bots: Sequence[BotRecord], outcome: Outcome, tallies: Sequence[Tally]) -> None:
        """Add a match from its stored summary. The ids in `outcome` are not used."""
        seated = list(zip(map(_id_of, bots), bots, tallies, strict=True))
        # A late entry's matches count for it alone.
        if late := [seat for seat in seated if self._amendments.is_late(seat[1].version)]:
            self._late_matches[late[0][0]].append((bots, outcome, tallies))
        else:
            self._results.add(replace(outcome, players=tuple(id_ for id_, _, _ in seated)))
        for id_, record, totals in late or seated:
            # A version's name can differ between replays, and their order must not decide it.
            self._records[id_] = min(self._records.get(id_, record), record, key=_alphabetical)
            self._tallies[id_] = self._tallies.get(id_, Tally()) + totals

    def ratings(self) -> dict[BotRecord, Rating]:
        """The ratings so far, which take less work than the standings."""
        return {self._records[id_]: rating for id_, rating in self._fit().items()}

    def standings(self) -> Standings:
        """The standings so far, of the bots that have finished a game."""
        fit, records = self._fit(), self._records
        order = sorted(fit, key=lambda id_: (-fit[id_].elo, _alphabetical(records[id_])))
        frozen = self._rows(fit, order)
        rows = dict(zip(order, frozen, strict=True))
        for id_ in sorted(self._late_matches, key=lambda id_: records[id_].version or 0):
            rows[id_] = late_standing(frozen, records[id_], self._late_matches[id_])
        order = sorted(rows, key=lambda id_: -rows[id_].rating.elo)
        cross_table = self._results.cross_table({id_: row for row, id_ in enumerate(order)})
        return Standings(tuple(rows[id_] for id_ in order), cross_table, self._amendments)

    def _fit(self) -> Fit:
        bots = self._records.items()
        anchors = [id_ for id_, bot in bots if bot.house and bot.name == ANCHOR_NAME]
        return self._results.fit(max(anchors, default=None))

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


def late_standing(
    frozen: Sequence[Standing], record: BotRecord, matches: Iterable[Match]
) -> Standing:
    """A late entry's row, from its own matches and the frozen field's rows."""
    results, totals = Results(), Tally()
    for bots, outcome, tallies in matches:
        results.add(replace(outcome, players=tuple(map(_id_of, bots))))
        totals += tallies[[bot.version for bot in bots].index(record.version)]
    rating = results.rate_against({_id_of(row.record): row.rating for row in frozen})

    def beats(row: Standing) -> bool:
        return rating.elo - row.rating.elo > Z_95 * hypot(rating.error, row.rating.error)

    below = [row for row in frozen if row.rating.elo <= rating.elo]
    beaten = tuple(row.record.name for row in below if row.record.house and beats(row))
    rank = 1 + len(frozen) - len(below)
    return Standing(rank, record, rating, totals, beaten, any(map(beats, below[:1])))


def _id_of(record: BotRecord) -> int:
    """A bot's id. It is a hash, so that the order of the matches cannot change it."""
    identity = ascii(record.name if record.version is None else record.version)
    return int.from_bytes(hashlib.sha256(identity.encode()).digest()[:8], "big", signed=True)


def _alphabetical(record: BotRecord) -> tuple[str, str, int, bool]:
    return record.name, record.owner or "", record.version or 0, record.house
