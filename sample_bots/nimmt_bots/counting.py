"""`counting`: counts the cards, and plays the one with the least expected cost."""

from bisect import bisect_left
from functools import cache
from math import comb

from nimmt import Bot, View

# What a card that slips into a row is likely to add to it: the deck has 171 bullheads on 104 cards.
AVERAGE_BULLHEADS = 171 / 104


class Counting(Bot):
    """Estimates each card's risk from the cards that it has not seen.

    A card takes its row if it lands sixth. That happens when just enough rivals play a card between
    the row's end and ours. Taking their cards to be any of the unseen ones, we can tell the odds.
    """

    def choose_card(self, view: View) -> int:
        rivals = sum(size > 0 for size in view.hand_sizes) - 1
        sign = -1 if view.rules.most_wins else 1
        return min(view.hand, key=lambda card: sign * expected_bullheads(view, card, rivals))


def expected_bullheads(view: View, card: int, rivals: int) -> float:
    unseen = view.unseen
    below = bisect_left(unseen, card)
    index = view.row_for(card)
    if index is None:
        return view.cost(card) * chance(0, below, len(unseen), rivals)
    row = view.rows[index]
    between = max(0, below - bisect_left(unseen, row.last))
    pile = row.bullheads + row.room * AVERAGE_BULLHEADS
    return pile * chance(row.room, between, len(unseen), rivals)


@cache
def chance(count: int, marked: int, unseen: int, rivals: int) -> float:
    """The chance that exactly `count` of the rivals' cards are among `marked` unseen cards."""
    if count > rivals:
        return 0.0
    return comb(marked, count) * comb(unseen - marked, rivals - count) / comb(unseen, rivals)
