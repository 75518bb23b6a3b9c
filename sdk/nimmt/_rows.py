"""The four rows, and how cards are placed on them."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from nimmt._cards import total_bullheads
from nimmt._rules import ROW_LENGTH

# The engine works on plain tuples, and wraps them in Row and Placement only for those who look.
Rows: TypeAlias = tuple[tuple[int, ...], ...]
BarePlacement: TypeAlias = tuple[int, int, int, tuple[int, ...], bool]


class Row(tuple[int, ...]):
    """A row: a tuple of its cards in the order they were placed."""

    __slots__ = ()

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(self)

    @property
    def last(self) -> int:
        return self[-1]

    @property
    def bullheads(self) -> int:
        return total_bullheads(self)

    @property
    def room(self) -> int:
        """How many more cards fit. At 0, the next card takes the row."""
        return ROW_LENGTH - len(self)

    def __repr__(self) -> str:
        return f"Row({list(self)})"


def row_for(rows: Sequence[tuple[int, ...]], card: int, hero_rules: bool) -> int | None:
    """The row that a card joins, or None if it is too low and its player must choose."""
    found, found_end = None, 0
    index = 0
    for row in rows:
        if found_end < row[-1] < card:
            found, found_end = index, row[-1]
        index += 1  # noqa: SIM113 (enumerate is slower, and this is the engine's hottest loop)
    if found is None and hero_rules:
        ends = [row[-1] for row in rows]
        return ends.index(max(ends))
    return found


def cheapest_row(rows: Sequence[tuple[int, ...]]) -> int:
    """The row with the fewest bullheads; among equals, the first."""
    costs = [total_bullheads(row) for row in rows]
    return costs.index(min(costs))


def place(
    rows: Rows, order: Iterable[tuple[int, int, bool]], hero_rules: bool, chosen_row: int | None
) -> tuple[Rows, list[BarePlacement]]:
    """Place each (card, seat, with the hero) in the given order.

    A card that is too low takes `chosen_row`, or else the cheapest.
    """
    after = list(rows)
    placements: list[BarePlacement] = []
    for card, seat, hero in order:
        index = row_for(after, card, hero_rules)
        if index is None:
            index = cheapest_row(after) if chosen_row is None else chosen_row
        elif len(after[index]) < ROW_LENGTH:
            after[index] += (card,)
            placements.append((seat, card, index, (), hero))
            continue
        placements.append((seat, card, index, after[index], hero))
        after[index] = (card,)
    return tuple(after), placements
