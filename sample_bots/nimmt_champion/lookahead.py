"""Plays one turn with known cards, and lets the value network judge what is left."""

import numpy as np

from nimmt_champion.features import describe
from nimmt_champion.networks import Networks
from nimmt_champion.positions import ROWS, Array, Positions

# A row that costs more than this above the cheapest is hardly ever worth taking.
ROW_SLACK = 4
# So many positions at a time stay in the processor's cache.
_CHUNK = 1024


def look_ahead(
    networks: Networks, positions: Positions, own: Array, others: Array, slack: int = ROW_SLACK
) -> Array:
    """The seat's expected lead, by the row that a card that is too low takes: (4, positions).

    `own` has left the hand. Where the seat has to choose a row, each row within `slack` of the
    cheapest is tried. A rival is taken to choose the cheapest. Rows that are not tried get -inf.
    """
    piles = positions.piles
    tried = np.where(
        positions.must_choose(own, others), piles <= piles.min(0) + slack, piles.argmin(0) == ROWS
    )
    rows, cases = tried.nonzero()
    leads, after = positions.pick(cases).play(own[cases], others.take(cases, axis=1), rows)
    if len(after.hand):
        for part in np.array_split(np.arange(len(cases)), len(cases) // _CHUNK + 1):
            leads[part] += networks.value(describe(after.pick(part)))
    by_row = np.full(tried.shape, -np.inf, np.float32)
    by_row[tried] = leads
    return by_row
