"""What a final will cost, from the speed that its entries have shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from nimmt_platform.finals.round_robin import schedule_of
from nimmt_platform.jobs.fleet import live_fleet
from nimmt_platform.models.bots import Version
from nimmt_platform.models.competitions import Competition
from nimmt_platform.models.jobs import Lane
from nimmt_platform.wording import duration

MAX_GAMES = 500
HOUR = 3600

# The site's own share: starting and storing a match, and refereeing a decision.
_SECONDS_A_MATCH = 0.1
_SECONDS_A_DECISION = 0.0001
# For a version that has not played yet.
_GUESSED_SECONDS_A_DECISION = 0.001
_GUESSED_BULLHEADS_A_DEAL = 15


@dataclass(frozen=True)
class Estimate:
    """The cost of a final. The `seconds` are the CPU time for one game at every table."""

    entries: int
    house_bots: int
    tables: int
    seats: int
    workers: int
    seconds: float
    seconds_at_full_bank: float

    def cpu_hours(self, games: int) -> float:
        return (self.tables * _SECONDS_A_MATCH + games * self.seconds) / HOUR

    def hours(self, games: int) -> float:
        """The wall time, with a core for each worker and no other competition busy."""
        return self.cpu_hours(games) / self._parallel

    def cpu_hours_at_full_bank(self, games: int) -> float:
        return max(self.cpu_hours(games), games * self.seconds_at_full_bank / HOUR)

    def games_a_bot(self, games: int) -> int:
        bots = self.entries + self.house_bots
        return round(games * self.tables * min(self.seats, bots) / bots)

    def games_within(self, hours: float) -> int:
        """The most games a match that fit, in whole rotations of the seats. 0 if none does."""
        spare = hours * HOUR * self._parallel - self.tables * _SECONDS_A_MATCH
        games = max(0, min(MAX_GAMES, int(spare / self.seconds)))
        return games - games % self.seats if games > self.seats else games

    @property
    def _parallel(self) -> int:
        return max(1, min(self.workers, self.tables))


def estimate(
    session: Session, competition: Competition, field: Sequence[Version], seed: int = 0
) -> Estimate:
    rules = competition.rules
    tables = len(schedule_of([version.bot.owner_id for version in field], rules.players, seed))
    deals = rules.deals or _deals_a_game(field, rules.target)
    decisions = deals * rules.hand_size
    measured = [_seconds_a_game(version, decisions) for version in field]
    at_worst = [
        seconds if version.bot.house else deals * competition.cpu_seconds
        for version, seconds in zip(field, measured, strict=True)
    ]
    seats_a_bot = tables * rules.players / len(field)
    refereeing = tables * rules.players * decisions * _SECONDS_A_DECISION
    house_bots = sum(version.bot.house for version in field)
    return Estimate(
        entries=len(field) - house_bots,
        house_bots=house_bots,
        tables=tables,
        seats=rules.players,
        workers=live_fleet(session).slots(Lane.MATCHES),
        seconds=refereeing + seats_a_bot * sum(measured),
        seconds_at_full_bank=refereeing + seats_a_bot * sum(at_worst),
    )


def hours_in_words(hours: float) -> str:
    return duration(hours * HOUR)


def _deals_a_game(field: Sequence[Version], target: int) -> float:
    totals = [version.totals for version in field]
    games = sum(total.games for total in totals)
    deals = sum(total.deals for total in totals)
    return deals / games if games else max(1, target / _GUESSED_BULLHEADS_A_DEAL)


def _seconds_a_game(version: Version, decisions: float) -> float:
    if version.games:
        return version.held_seconds / version.games
    in_validation: float | None = (version.verdict or {}).get("seconds_per_decision")
    return decisions * (_GUESSED_SECONDS_A_DECISION if in_validation is None else in_validation)
