"""Many positions at once, each as one seat sees it, and what a turn does to them.

In every array of this package, the last axis runs over the positions.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nimmt import Row, View, bullheads

Array: TypeAlias = NDArray[Any]

# Stands in for the card of a rival who is not there, so that tables of any size share an array.
NO_CARD = 105
BULLHEADS = np.array([0, *map(bullheads, range(1, NO_CARD)), 0], np.int16)
ROWS = np.arange(4)[:, None]
# So many numbers describe a player's taste, and the style of a seat's rivals. See `rivals`.
TRAITS = 9

# A set of cards is two 64-bit words. These are, by card, the card alone and all cards below it.
_ALONE = np.array([divmod(1 << card, 1 << 64) for card in range(NO_CARD + 1)], np.uint64).T.copy()
_BELOW = np.array([divmod((1 << card) - 1, 1 << 64) for card in range(NO_CARD + 1)], np.uint64).T
_ALONE[:, [0, NO_CARD]] = 0


def card_sets(cards: Array) -> Array:
    """Each column of cards as a set: (2, positions)."""
    sets: Array = np.bitwise_or.reduce(_ALONE.take(cards, axis=1), axis=1)
    return sets


def row_numbers(rows: Sequence[Row]) -> Array:
    """The ends, lengths and bullheads of four rows: (3, 4)."""
    return np.array([(row.last, len(row), row.bullheads) for row in rows], np.int16).T


class Positions(NamedTuple):
    """Positions whose hands have the same size."""

    ends: Array  # (4, positions): each row's last card
    lengths: Array  # (4, positions)
    piles: Array  # (4, positions): each row's bullheads
    hand: Array  # (cards, positions), lowest first
    unseen: Array  # (2, positions): sets of cards
    rivals: Array  # (positions,): how many there are
    deck: Array  # (positions,): the deck's highest card
    style: Array  # (TRAITS, positions): how the rivals differ from good players

    @classmethod
    def among_good_players(cls, *fields: Array) -> "Positions":
        """Positions from all their fields but `style`."""
        return cls._make((*fields, np.zeros((TRAITS, len(fields[-1])), np.float32)))

    @classmethod
    def of(cls, views: Sequence[View]) -> "Positions":
        """The positions that these views show."""
        ends, lengths, piles = np.stack([row_numbers(view.rows) for view in views], axis=-1)
        return cls.among_good_players(
            ends,
            lengths,
            piles,
            np.array([view.hand for view in views], np.int16).T.copy(),
            np.hstack([card_sets(np.array(view.unseen, int)[:, None]) for view in views]),
            np.array([view.rules.players - 1 for view in views]),
            np.array([view.rules.deck[-1] for view in views]),
        )

    def pick(self, which: Array) -> "Positions":
        """The positions with these indices, which may repeat."""
        return Positions(*(field.take(which, axis=-1) for field in self))

    def unseen_below(self, cards: Array) -> Array:
        """How many unseen cards are lower than each of these: (any, positions)."""
        high = np.bitwise_count(_BELOW[0].take(cards) & self.unseen[0])
        low = np.bitwise_count(_BELOW[1].take(cards) & self.unseen[1])
        counts: Array = (high + low).astype(np.float32)
        return counts

    def draw(self, slots: Array) -> tuple[Array, "Positions"]:
        """Take the card in this slot out of each hand. Returns the cards, and what is left."""
        cards = self.hand[slots, np.arange(len(slots))]
        before = np.arange(len(self.hand) - 1)[:, None] < slots
        return cards, self._replace(hand=np.where(before, self.hand[:-1], self.hand[1:]))

    def must_choose(self, own: Array, others: Array) -> Array:
        """Where the seat's own card is the turn's lowest, and too low for every row."""
        chooses: Array = (own < self.ends.min(0)) & (own < others.min(0))
        return chooses

    def play(self, own: Array, others: Array, row: Array) -> tuple[Array, "Positions"]:
        """Place the seat's `own` card and the `others`. A card that is too low takes `row`.

        Returns the seat's gain, which is the rivals' mean bullheads less its own, and what follows.
        """
        cards = np.sort(np.vstack([own, others]), axis=0)
        # Only the lowest card can be too low. Once its row is empty, it lands like any other.
        cleared = (row == ROWS) & (cards[0] < self.ends.min(0))
        ends, lengths, piles = self.ends * ~cleared, self.lengths * ~cleared, self.piles * ~cleared
        taken, heads = np.zeros_like(cards), BULLHEADS.take(cards)
        taken[0] = (self.piles * cleared).sum(0)
        for place, card in enumerate(cards * (cards != NO_CARD)):
            end = (ends * (ends < card)).max(0)
            joins = (ends == end) & (card > 0)
            sixth = joins & (lengths == 5)
            lost = piles * sixth
            taken[place] += lost.max(0)
            ends += (card - end) * joins
            lengths = lengths * ~sixth + joins
            piles += heads[place] * joins - lost
        mine = (taken * (cards == own)).sum(0)
        gain = ((taken.sum(0) - mine) / self.rivals - mine).astype(np.float32)
        unseen = self.unseen & ~card_sets(others)
        return gain, self._replace(ends=ends, lengths=lengths, piles=piles, unseen=unseen)
