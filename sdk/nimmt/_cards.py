"""The cards and what they are worth."""

import operator
from collections.abc import Iterable

HIGHEST_CARD = 104


def _printed_value(card: int) -> int:
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    return 2 if card % 5 == 0 else 1


BULLHEADS = {card: _printed_value(card) for card in range(1, HIGHEST_CARD + 1)}


def bullheads(card: int) -> int:
    """The bullheads on a card."""
    try:
        return BULLHEADS[card]
    except (KeyError, TypeError):
        raise ValueError(f"{show(card)} is not a card: cards run from 1 to 104") from None


def total_bullheads(cards: Iterable[int]) -> int:
    total = 0
    for card in cards:
        total += BULLHEADS[card]
    return total


def whole_number(value: object) -> int | None:
    """`value` as a plain int, or None. numpy's ints count; bools, floats and text do not."""
    if isinstance(value, bool) or getattr(getattr(value, "dtype", None), "kind", "") == "b":
        return None
    try:
        return int(operator.index(value))  # type: ignore[arg-type]
    except TypeError:
        return None


def show(value: object) -> str:
    """A short repr of any value, for an error message."""
    try:
        text = repr(value)
    except Exception:
        return f"a value of type {type(value).__name__}"
    return text if len(text) <= 60 else text[:57] + "..."


def listed(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))
