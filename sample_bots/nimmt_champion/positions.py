"""Many positions at once, each as one seat sees it, and what a turn does to them.

In every array of this package, the last axis runs over the positions.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nimmt import Row, Rules, View, bullheads

Array: TypeAlias = NDArray[Any]

# Stands in for the card of a rival who is not there, so that tables of any size share an array.
NO_CARD = 105
BULLHEADS = np.array([0, *map(bullheads, range(1, NO_CARD)), 0], np.int16)
ROWS = np.arange(4)[:, None]
# So many numbers describe the style of a seat's rivals. See `tastes`.
PLAIN_TRAITS = 9
# With this mask, a difference below 0 becomes larger than any between two cards.
_WRAP = np.int16(255)

# A set of cards is two 64-bit words. These are, by card, the card alone and all cards below it.
_ALONE = np.array([divmod(1 << card, 1 << 64) for card in range(NO_CARD + 1)], np.uint64).T.copy()
_BELOW = np.array([divmod((1 << card) - 1, 1 << 64) for card in range(NO_CARD + 1)], np.uint64).T
_ALONE[:, [0, NO_CARD]] = 0


def card_sets(cards: Array) -> Array:
    """Each column of cards as a set: (2, positions)."""
    sets: Array = np.bitwise_or.reduce(_ALONE.take(cards, axis=1), axis=1)
    return sets


def marked_sets(marks: Array) -> Array:
    """The same from (positions, 105), which is true for each card of a set."""
    words = np.zeros((len(marks), 16), np.uint8)
    words[:, :14] = np.packbits(marks, axis=1, bitorder="little")
    return words.view("<u8").T[::-1].copy()


def card_marks(sets: Array) -> Array:
    """The other way round, but by card: (105, positions), with 1 for each card of a set."""
    words = np.ascontiguousarray(sets[::-1].T, "<u8").view(np.uint8)
    return np.unpackbits(words, axis=1, count=NO_CARD, bitorder="little").T.copy()


def row_numbers(rows: Sequence[Row]) -> Array:
    """The ends, lengths, bullheads and first cards of four rows: (4, 4)."""
    return np.array([(row.last, len(row), row.bullheads, row.first) for row in rows], np.int16).T


class Landing(NamedTuple):
    """Where cards would go. One that fits nowhere has no row, and a gap of 0."""

    rows: Array  # (4, cards, positions): true for the card's row
    gap: Array  # (cards, positions): how far the card is from the end that it joins

    def of_row(self, values: Array) -> Array:
        """For each card, the value of its row, or 0. `values` is (4, positions), none below 0."""
        found: Array = (self.rows * values[:, None]).max(0)
        return found


class Takes(NamedTuple):
    """A turn's cards in the order of placing, and the bullheads that each took."""

    cards: Array  # (seats, positions)
    bullheads: Array

    def by(self, card: Array) -> Array:
        """What one card of each position took."""
        taken: Array = (self.bullheads * (self.cards == card)).sum(0)
        return taken

    def lead(self, own: Array, rivals: Array) -> Array:
        """The rivals' mean bullheads, less those of the seat that played `own`."""
        mine = self.by(own)
        lead: Array = ((self.bullheads.sum(0) - mine) / rivals - mine).astype(np.float32)
        return lead


class Positions(NamedTuple):
    """Positions whose hands have the same size."""

    ends: Array  # (4, positions): each row's last card
    lengths: Array  # (4, positions)
    piles: Array  # (4, positions): each row's bullheads
    firsts: Array  # Each row's first card, where rows grow at both ends. Otherwise it has no lines.
    hand: Array  # (cards, positions), lowest first
    unseen: Array  # (2, positions): sets of cards
    rivals: Array  # (positions,): how many there are
    deck: Array  # (positions,): the deck's highest card
    style: Array  # (PLAIN_TRAITS, positions): how the rivals differ from good players
    believed: Array  # (106, positions), see `beliefs`. Without beliefs it has no lines.

    @classmethod
    def at_table(cls, rules: Rules, rows: Array, hand: Array, unseen: Array) -> "Positions":
        """Positions among good players. `rows` has the `row_numbers` of each."""
        ends, lengths, piles, firsts = rows
        every = np.ones(hand.shape[1], int)
        table = every * (rules.players - 1), every * rules.deck[-1]
        style = np.zeros((PLAIN_TRAITS, len(every)), np.float32)
        firsts = firsts[: 4 * rules.two_ended]
        return cls(ends, lengths, piles, firsts, hand, unseen, *table, style, style[:0])

    @classmethod
    def of(cls, views: Sequence[View], hands: Sequence[Sequence[int]] = ()) -> "Positions":
        """The positions that these views show, which have the same rules, or with these `hands`."""
        return cls.at_table(
            views[0].rules,
            np.stack([row_numbers(view.rows) for view in views], axis=-1),
            np.array(hands or [view.hand for view in views], np.int16).T.copy(),
            np.hstack([card_sets(np.array(view.unseen, int)[:, None]) for view in views]),
        )

    @property
    def two_ended(self) -> bool:
        return len(self.firsts) > 0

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

    def landing(self, cards: Array) -> Landing:
        """Where each of these cards, (any, positions), would go if it were placed now."""
        above = (cards - self.ends[:, None] - 1) & _WRAP
        gap = above.min(0)
        rows = above == gap
        if self.two_ended:
            below = (self.firsts[:, None] - cards - 1) & _WRAP
            gap_below = below.min(0)
            under, cost = below == gap_below, (self.piles * (self.lengths == 5))[:, None]
            cheaper = (under * cost).max(0) < (rows * cost).max(0)
            rows ^= (gap_below < gap + cheaper) & (rows ^ under)
            gap = np.minimum(gap, gap_below)
        fits = gap < NO_CARD
        return Landing(rows & fits, (gap + 1) * fits)

    def choice(self, own: Array, others: Array) -> tuple[Array, Array]:
        """The card of a turn that fits nowhere, or 0, and the rows' bullheads at that point."""
        if not self.two_ended:
            lowest = np.minimum(own, others.min(0))
            return lowest * (lowest < self.ends.min(0)), self.piles
        stuck, piles = np.zeros_like(own), self.piles.copy()
        # Only cards that go below a row come before it: any other leaves room for all that follow.
        cards, cases = np.sort(np.vstack([own, others]), axis=0), np.arange(len(own))
        now = self
        for card in cards:
            rows, gap = now.landing(card[None, cases])
            waiting = (card[cases] != NO_CARD) & ~(card[cases] == now.firsts).any(0)
            here = waiting & (gap[0] == 0)
            stuck[cases[here]], piles[:, cases[here]] = card[cases[here]], now.piles[:, here]
            below = (rows[:, 0] & (now.firsts > card[cases]) & (now.lengths < 5)).any(0)
            going_on = np.flatnonzero(below | ~waiting)
            now, cases = now.pick(going_on), cases[going_on]
            if not len(cases):
                break
            now = now._place_at_either_end(card[cases], 0)[1]
        return stuck, piles

    def play(self, own: Array, others: Array, row: Array) -> tuple[Takes, "Positions"]:
        """Place the seat's `own` card and the `others`. A card that fits nowhere takes `row`."""
        cards = np.sort(np.vstack([own, others]), axis=0)
        after, taken = self._replace(unseen=self.unseen & ~card_sets(others)), np.zeros_like(cards)
        if self.two_ended:
            for place, card in enumerate(cards):
                taken[place], after = after._place_at_either_end(card, row)
            return Takes(cards, taken), after
        # Only the lowest card can be too low. Once its row is empty, it lands like any other.
        cleared = (row == ROWS) & (cards[0] < self.ends.min(0))
        ends, lengths, piles = self.ends * ~cleared, self.lengths * ~cleared, self.piles * ~cleared
        heads = BULLHEADS.take(cards)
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
        return Takes(cards, taken), after._replace(ends=ends, lengths=lengths, piles=piles)

    def _place_at_either_end(self, card: Array, row: Array | int) -> tuple[Array, "Positions"]:
        rows, gap = self.landing(card[None])
        stuck = (gap[0] == 0) & (row == ROWS)
        # At a choice of row, the cards that came before it are on the rows already.
        joins = (rows[:, 0] | stuck) & (card != NO_CARD) & ~(card == self.firsts).any(0)
        emptied = joins & (stuck | (self.lengths == 5))
        lost = self.piles * emptied
        return lost.max(0), self._replace(
            ends=self.ends + (card - self.ends) * (emptied | joins & (card > self.ends)),
            firsts=self.firsts + (card - self.firsts) * (emptied | joins & (card < self.firsts)),
            lengths=self.lengths * ~emptied + joins,
            piles=self.piles + BULLHEADS.take(card) * joins - lost,
        )
