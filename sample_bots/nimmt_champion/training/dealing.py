"""Deals for self-play, at tables of mixed sizes. Every seat becomes a position."""

import numpy as np

from nimmt_champion.positions import BULLHEADS, PLAIN_TRAITS, Array, Positions, card_sets


def game_sizes(rng: np.random.Generator, hands: int, shares: dict[int, float]) -> Array:
    """Tables that seat about so many hands. `shares` gives the share of hands by table size."""
    sizes = np.array(list(shares))
    games = np.array(list(shares.values())) / sizes
    return rng.choice(sizes, max(1, round(hands * games.sum())), p=games / games.sum())


def deal(
    rng: np.random.Generator, seats: Array, deck: Array, hand_size: int, two_ended: bool = False
) -> tuple[Positions, Array]:
    """Deal to tables with these numbers of seats and highest cards.

    Returns the positions, and for each the indices of its rivals' positions, padded with -1.
    """
    cards = np.arange(1, 105, dtype=np.int16)[:, None]
    # Cards that are not in a table's deck are shuffled to the bottom.
    shuffled = (rng.random((104, len(seats))) + (cards > deck)).argsort(0).astype(np.int16) + 1
    game = np.arange(len(seats)).repeat(seats)
    first = (seats.cumsum() - seats)[game]
    seat = np.arange(len(game)) - first
    ends = shuffled[:4].take(game, axis=1)
    hand = np.sort(shuffled[4 + hand_size * seat + np.arange(hand_size)[:, None], game], axis=0)
    whole_deck = card_sets(cards * (cards <= deck)).take(game, axis=1)
    unseen = whole_deck & ~card_sets(np.vstack([ends, hand]))
    step = np.arange(1, seats.max())[:, None]
    rivals = np.where(step < seats[game], first + (seat + step) % seats[game], -1)
    rows = ends, np.ones_like(ends), BULLHEADS[ends], ends[: 4 * two_ended]
    style = np.zeros((PLAIN_TRAITS, len(game)), np.float32)
    table = seats[game] - 1, deck[game]
    return Positions(*rows, hand, unseen, *table, style, style[:0]), rivals
