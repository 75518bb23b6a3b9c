"""What the champion thinks of each move, for a coach or a review.

A worth is in bullheads of lead over the rivals' mean by the deal's end: 0 for the best move, and
below 0 for the others. It depends on the view alone. The rivals are taken to be good players.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from nimmt import Play, Rules, View
from nimmt_champion.positions import Array, Positions, marked_sets
from nimmt_champion.rivals import Rivals
from nimmt_champion.search import first_opinion, search_cards, search_plays, search_rows
from nimmt_champion.tastes import GOOD_TASTE

# A prime, which gives the lattice of draws a different step for each rival.
DRAWS = 19
HERO_DRAWS = 12
_VIEWS_AT_ONCE = 64


def card_worths(view: View) -> dict[int, float]:
    """The worth of each card in the hand. In Hero Mode, that of the best play with the card."""
    if view.rules.has_heroes:
        return best_by_card(play_worths(view))
    return many_card_worths([view])[0]


def row_worths(view: View) -> list[float]:
    """The worth of taking each of the four rows, for a seat that has to choose one."""
    if not view.revealed or view.unplaced[0] != view.revealed[view.seat]:
        raise ValueError("this seat has no row to choose: pass the view that choose_row gets")
    return [float(worth) for worth in search_rows(view, Positions.of([view]))]


def play_worths(view: View, also: Iterable[Play] = ()) -> dict[Play, float]:
    """In Hero Mode, the worth of each card alone, with the hero and with the next, and `also`."""
    if not view.rules.has_heroes:
        raise ValueError(f"{view.rules.variant} has only plain cards: call card_worths")
    if not view.hand:
        return {}
    return search_plays(view, HERO_DRAWS, np.random.default_rng(0), also=also)


def best_by_card(worths: dict[Play, float]) -> dict[int, float]:
    """For each card, the worth of the best of these plays that uses it."""
    rising = sorted(worths, key=worths.__getitem__)
    return dict(sorted({card: worths[play] for play in rising for card in play.cards}.items()))


def many_card_worths(views: Sequence[View], draws: int = DRAWS) -> list[dict[int, float]]:
    """`card_worths` for many views, outside Hero Mode, several times as fast."""
    worths = [dict.fromkeys(view.hand, 0.0) for view in views]
    alike: defaultdict[tuple[int, Rules], dict[int, Array]] = defaultdict(dict)
    for index, view in enumerate(views):
        if len(view.hand) > 1:
            rivals = Rivals(view, [GOOD_TASTE] * (view.rules.players - 1))
            guesses = rivals.guess_cards(draws, np.random.default_rng(0))
            alike[len(view.hand), view.rules][index] = guesses
    for group in alike.values():
        for start in range(0, len(group), _VIEWS_AT_ONCE):
            indices = list(group)[start : start + _VIEWS_AT_ONCE]
            positions = Positions.of([views[index] for index in indices])
            opinion = first_opinion(positions)
            others = np.stack([group[index] for index in indices], axis=1)
            found = search_cards(positions, opinion, np.ones(opinion.shape, bool), others)
            for index, column in zip(indices, found.T.tolist(), strict=True):
                worths[index] = dict(zip(views[index].hand, column, strict=True))
    return worths


def policy_cards(
    ends: Array, lengths: Array, piles: Array, hands: Array, unseen: Array, seats: int, deck: int
) -> Array:
    """The card that the policy network plays, with no search, in many classic positions at once.

    Here the first axis runs over the positions, as in `nimmt.sim`. The rows' `ends`, `lengths` and
    bullheads (`piles`) are (positions, 4), `hands` is (positions, cards) and rising, and `unseen`
    is (positions, 105), true for each card that the seat has not seen. `deck` is the highest card.
    """
    rows = np.array([ends.T, lengths.T, piles.T, ends.T], np.int16)
    hand = np.ascontiguousarray(hands.T, np.int16)
    positions = Positions.at_table(Rules(seats), rows, hand, marked_sets(unseen))
    positions = positions._replace(deck=np.full(len(hands), deck))
    return positions.draw(first_opinion(positions).argmax(0))[0]
