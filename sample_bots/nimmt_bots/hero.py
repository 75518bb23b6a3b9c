"""`hero`: makes use of doubles and the hero. In the other variants it plays as `counting` does."""

from collections.abc import Iterator
from itertools import combinations

from nimmt import Play, View
from nimmt_bots.counting import AVERAGE_BULLHEADS, Counting, Odds

# What a second card, or the hero, would probably earn if it were kept for a later turn.
CARD_PRICE = 2.0
HERO_PRICE = 5.0


class Hero(Counting):
    """Prices every kind of play in expected points, and picks the best."""

    def choose_play(self, view: View) -> Play:
        odds = Odds(view)
        offers = [*singles(view, odds), *doubles(view, odds), *with_hero(view)]
        _, play = max(offers, key=lambda offer: offer[0])
        return play


def singles(view: View, odds: Odds) -> Iterator[tuple[float, Play]]:
    for card in view.hand:
        yield odds.expected_bullheads(card), Play(card)


def doubles(view: View, odds: Odds) -> Iterator[tuple[float, Play]]:
    """Two cards on one row: the first fills a place, and so brings the second closer to sixth."""
    rows = {card: view.rows[view.row_for(card) or 0] for card in view.hand}
    for low, high in combinations(view.hand, 2):
        row = rows[low]
        if row == rows[high] and row.last < low and row.room > 0:
            pile = row.bullheads + row.room * AVERAGE_BULLHEADS
            second = pile * odds.chance(row.room - 1, above=row.last, below=high)
            yield odds.expected_bullheads(low) + second - CARD_PRICE, Play(low, high)


def with_hero(view: View) -> Iterator[tuple[float, Play]]:
    """The hero's card is placed before the others, so it collects just what `view.cost` says."""
    if view.heroes[view.seat]:
        # The fewer turns are left, the less there is to save the hero for.
        price = HERO_PRICE * (len(view.hand) - 1) / view.rules.hand_size
        for card in view.hand:
            yield -view.cost(card) - price, Play(card, hero=True)
