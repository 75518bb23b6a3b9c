"""Views as arrays, and actions as cards. Trained weights depend on this layout: never change it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import SupportsIndex, TypedDict

import numpy as np
from numpy.typing import NDArray

from nimmt import IllegalMove, Rules, View, bullheads
from nimmt._cards import HIGHEST_CARD
from nimmt._variants import BY_NAME

ACTIONS = 10
MOST_SEATS = 10
MOST_BULLHEADS_ON_A_CARD = 7
MOST_BULLHEADS_IN_A_ROW = 27
MOST_ROOM = 4
CARD_FACTS = 7
ROW_FACTS = 3
SEAT_FACTS = 2
# With `choose_rows`, these follow the cards' actions, and the revealed cards follow the seats.
ROW_ACTIONS = 4
SIZE = ACTIONS * CARD_FACTS + 4 * ROW_FACTS + HIGHEST_CARD + MOST_SEATS * SEAT_FACTS
# Where rows grow at both ends, these come last: each row's first card, and which cards go below.
LOW_END_FACTS = 4 + ACTIONS


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def observation_size(rules: Rules, choose_rows: bool) -> int:
    return SIZE + MOST_SEATS * choose_rows + LOW_END_FACTS * rules.two_ended


def observe(view: View, *, choose_rows: bool = False) -> Observation:
    """What an environment would show the agent that has this view.

    Give `choose_rows` as it was given to `vector_env`.
    """
    check_variant(view.rules)
    unseen = np.zeros(HIGHEST_CARD + 1)
    unseen[list(view.unseen)] = 1
    parts = [
        _padded([_card_facts(view, card) for card in view.hand], ACTIONS, CARD_FACTS),
        np.ravel(_row_facts(view)),
        unseen[1:],
        _padded(_seat_facts(view), MOST_SEATS, SEAT_FACTS),
    ]
    mask = np.arange(ACTIONS) < len(view.hand)
    if choose_rows:
        revealed = view.revealed[view.seat :] + view.revealed[: view.seat]
        parts.append(_padded([(card / HIGHEST_CARD,) for card in revealed], MOST_SEATS, 1))
        mask = np.append(mask & (not revealed), [bool(revealed)] * ROW_ACTIONS)
    if view.rules.two_ended:
        parts.append(_low_end_facts(view))
    return {
        "observation": np.concatenate(parts, dtype=np.float32),
        "action_mask": mask.astype(np.int8),
    }


def card_for(view: View, action: SupportsIndex) -> int:
    """The card that an action plays: 0 is the lowest, and past the hand's end it is the highest.

    A masked action is not an error, because tools that ignore masks must be able to play too.
    """
    if not _is_action(action, range(ACTIONS)):
        raise IllegalMove(
            f"an action is a place in the sorted hand, from 0 to {ACTIONS - 1}, not {action!r}"
        )
    if not view.hand:
        raise IllegalMove("this deal is over, so there is no card to play")
    return view.hand[min(int(action), len(view.hand) - 1)]


def row_to_take(view: View, action: SupportsIndex) -> int:
    """The index of the row that an action takes: 10 to 13 are the rows by rising last card."""
    if not _is_action(action, range(ACTIONS, ACTIONS + ROW_ACTIONS)):
        raise IllegalMove(f"an action that takes a row is from 10 to 13, not {action!r}")
    lasts = [row.last for row in view.rows]
    return lasts.index(sorted(lasts)[int(action) - ACTIONS])


def _is_action(action: SupportsIndex, actions: range) -> bool:
    number = np.asarray(action)
    return not number.shape and number.dtype.kind in "iu" and int(number) in actions


def check_variant(rules: Rules) -> None:
    if not BY_NAME[rules.variant].fits_arrays:
        raise ValueError(
            f"nimmt.env does not support the {rules.variant} variant; "
            "drive nimmt.Game yourself to learn it"
        )


def _card_facts(view: View, card: int) -> tuple[float, ...]:
    index = view.row_for(card)
    gap, room = (0, 0) if index is None else (view.gap(card) or 0, view.rows[index].room)
    return (
        1,
        card / HIGHEST_CARD,
        bullheads(card) / MOST_BULLHEADS_ON_A_CARD,
        0 if room else view.cost(card) / MOST_BULLHEADS_IN_A_ROW,
        gap / HIGHEST_CARD,
        room / MOST_ROOM,
        index is None,
    )


def _row_facts(view: View) -> list[tuple[float, ...]]:
    """Describe the rows in the order of their last cards, since a row's index means nothing."""
    return sorted(
        (row.last / HIGHEST_CARD, row.bullheads / MOST_BULLHEADS_IN_A_ROW, row.room / MOST_ROOM)
        for row in view.rows
    )


def _low_end_facts(view: View) -> NDArray[np.float64]:
    firsts = [row.first / HIGHEST_CARD for row in sorted(view.rows, key=lambda row: row.last)]
    indexes = zip(view.hand, map(view.row_for, view.hand), strict=True)
    below = [(index is not None and card < view.rows[index].first,) for card, index in indexes]
    return np.append(firsts, _padded(below, ACTIONS, 1))


def _seat_facts(view: View) -> list[tuple[float, ...]]:
    """Describe the seats from the agent's own on, so that one policy serves every seat."""
    scores = view.scores[view.seat :] + view.scores[: view.seat]
    return [(1, min(score / view.rules.target, 1)) for score in scores]


def _padded(facts: Sequence[tuple[float, ...]], length: int, width: int) -> NDArray[np.float64]:
    padded = np.zeros(length * width)
    padded[: len(facts) * width] = np.ravel(facts)
    return padded
