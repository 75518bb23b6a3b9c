"""The cards and what they are worth."""

import operator
from collections.abc import Iterable
from typing import TypeVar

HIGHEST_CARD = 104

_Item = TypeVar("_Item")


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
    return BULLHEADS[as_card(card)]


def as_card(value: object) -> int:
    """`value` as a plain int, if it is a card."""
    card = value if type(value) is int else whole_number(value)
    if card is None or card not in BULLHEADS:
        raise ValueError(f"{show(value)} is not a card: give one int from 1 to {HIGHEST_CARD}")
    return card


def as_list(values: Iterable[_Item], name: str, fix: str) -> list[_Item]:
    """An argument that should hold several things, with an error that names it if it does not."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} is {show(values)}: give {fix}")
    return list(values)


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
