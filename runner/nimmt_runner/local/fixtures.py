"""The matches that a local run is made of."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from nimmt import Rules
from nimmt_runner.limits import Limits


@dataclass(frozen=True)
class Conditions:
    """What all the matches of a run share."""

    rules: Rules
    limits: Limits
    sandbox: str
    packages: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fixture:
    """A match to be played. `table` holds indices into the field.

    A game's cards follow from the run's seed and the game's number alone, so it makes no
    difference which job plays it. If a bot's faults end the match, `stand_in` takes its seat
    for the games that are left.
    """

    table: tuple[int, ...]
    first_game: int
    games: int
    stand_in: int | None = None


def cut_into_matches(
    tables: Iterable[tuple[int, ...]], games: int, match_games: int, stand_in: int | None = None
) -> Iterator[Fixture]:
    """`games` games at each table, each with cards of its own."""
    for number, table in enumerate(tables):
        for start in range(0, games, match_games):
            yield Fixture(table, number * games + start, min(match_games, games - start), stand_in)
