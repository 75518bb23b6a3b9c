"""Who takes part in a local run."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count, cycle, islice

from nimmt_runner.bundles import Entrant, house_entrant

# These are fast, and in this order they make a varied table of any size.
FILLERS = ("greedy", "counting", "random", "lowest")


def filled_up(field: Sequence[Entrant], size: int) -> list[Entrant]:
    """The field with house bots added until it has `size`, first those that it lacks."""
    present = {entrant.record.name for entrant in field if entrant.record.house}
    names = chain((name for name in FILLERS if name not in present), cycle(FILLERS))
    return [*field, *map(house_entrant, islice(names, max(0, size - len(field))))]


def named_apart(field: Sequence[Entrant]) -> list[Entrant]:
    """Give each bot a name of its own. House bots have the first claim on theirs."""
    names: dict[int, str] = {}
    for index in sorted(range(len(field)), key=lambda index: not field[index].record.house):
        name = field[index].record.name
        choices = chain([name], (f"{name} #{number}" for number in count(2)))
        names[index] = next(choice for choice in choices if choice not in names.values())
    return [
        replace(entrant, record=replace(entrant.record, name=names[index]))
        for index, entrant in enumerate(field)
    ]
