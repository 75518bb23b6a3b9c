"""Deals for self-play, at tables of mixed sizes. Every seat becomes a position."""

import numpy as np

from nimmt_champion.positions import BULLHEADS, Array, Positions, card_sets


def table_sizes(rng: np.random.Generator, hands: int, shares: dict[int, float]) -> Array:
    """Tables that seat about so many hands. `shares` gives the share of hands by table size."""
    sizes = np.array(list(shares))
    tables = np.array(list(shares.values())) / sizes
    return rng.choice(sizes, max(1, round(hands * tables.sum())), p=tables / tables.sum())


def deal(
    rng: np.random.Generator, seats: Array, deck: Array, hand_size: int
) -> tuple[Positions, Array]:
    """Deal to tables with these numbers of seats and highest cards.

    Returns the positions, and for each the indices of its rivals' positions, padded with -1.
    """
    cards = np.arange(1, 105, dtype=np.int16)[:, None]
    # Cards that are not in a table's deck are shuffled to the bottom.
    shuffled = (rng.random((104, len(seats))) + (cards > deck)).argsort(0).astype(np.int16) + 1
    table = np.arange(len(seats)).repeat(seats)
    first = (seats.cumsum() - seats)[table]
    seat = np.arange(len(table)) - first
    ends = shuffled[:4].take(table, axis=1)
    hand = np.sort(shuffled[4 + hand_size * seat + np.arange(hand_size)[:, None], table], axis=0)
    whole_deck = card_sets(cards * (cards <= deck)).take(table, axis=1)
    unseen = whole_deck & ~card_sets(np.vstack([ends, hand]))
    step = np.arange(1, seats.max())[:, None]
    rivals = np.where(step < seats[table], first + (seat + step) % seats[table], -1)
    positions = Positions.among_good_players(
        ends, np.ones_like(ends), BULLHEADS[ends], hand, unseen, seats[table] - 1, deck[table]
    )
    return positions, rivals
