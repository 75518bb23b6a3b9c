"""Seeds and shuffles. All chance comes from a keyed hash, so no deal tells of another."""

import os
import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from operator import mod
from typing import NamedTuple

from nimmt._cards import as_list, show, whole_number
from nimmt._rules import ROWS, Rules


class Deal(NamedTuple):
    """The cards of one deal: the four that start the rows, and a hand for each seat."""

    starters: Sequence[int]
    hands: Sequence[Sequence[int]]


def seed_or_random(seed: int | None) -> int:
    """`seed` as a plain int; for None, a fresh secret of 128 bits."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    number = whole_number(seed)
    if number is None:
        raise TypeError(f"seed is {show(seed)}: give a whole number, or None for a random one")
    return number


def _keyed_bytes(seed: int, purpose: str, size: int) -> bytes:
    # SHAKE is safe to key by a prefix, and gives as many bytes as a shuffle needs in one call.
    return shake_256(f"{seed:x}/{purpose}".encode()).digest(size)


def derive_seed(seed: int, purpose: str) -> int:
    """A 128-bit seed for one purpose, which tells nothing of `seed` or of any other purpose."""
    return int.from_bytes(_keyed_bytes(seed, purpose, 16))


def shuffled_deal(rules: Rules, seed: int, number: int) -> Deal:
    deck, size = list(rules.deck), rules.hand_size
    count = ROWS + size * rules.players
    words = struct.unpack(f"<{count}Q", _keyed_bytes(seed, f"deal/{number}", 8 * count))
    # Each word draws one of the cards that are left. At 64 bits its bias is below 1e-17.
    cards = list(map(deck.pop, map(mod, words, range(len(deck), 0, -1))))
    hands = [tuple(sorted(cards[start : start + size])) for start in range(ROWS, count, size)]
    return Deal(tuple(cards[:ROWS]), tuple(hands))


def check_cards(
    values: Iterable[object], rules: Rules, used: set[int], name: str = "cards"
) -> tuple[int, ...]:
    """`values` as cards of the deck. Each is added to `used`, and none may be there already."""
    deck = rules.deck
    cards = []
    for value in as_list(values, name, "a list of cards"):
        card = value if type(value) is int else whole_number(value)
        if card is None or card not in deck:
            raise ValueError(f"{show(value)} is not a card: this deck runs from 1 to {deck[-1]}")
        if card in used:
            raise ValueError(f"card {card} appears twice, and the deck holds each card once")
        used.add(card)
        cards.append(card)
    return tuple(cards)


def check_deal(deal: Deal, rules: Rules) -> Deal:
    """`deal` as tuples with sorted hands, if these rules could have dealt it."""
    if not isinstance(deal, Deal):
        raise TypeError(f"{show(deal)} is not a deal: give preset=[Deal(starters=..., hands=...)]")
    used: set[int] = set()
    starters = check_cards(deal.starters, rules, used, "starters")
    given = as_list(deal.hands, "hands", "a list of cards for each seat")
    hands = tuple([tuple(sorted(check_cards(hand, rules, used, "a hand"))) for hand in given])
    if len(starters) != ROWS:
        raise ValueError(f"a deal needs {ROWS} starters, not {len(starters)}")
    if len(hands) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(hands)}")
    for hand in hands:
        if len(hand) != rules.hand_size:
            raise ValueError(
                f"a hand in {rules.variant} has {rules.hand_size} cards, not {len(hand)}"
            )
    return Deal(starters, hands)
