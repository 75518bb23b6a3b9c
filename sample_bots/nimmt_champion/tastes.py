"""Learns what a rival likes to play, outside Hero Mode.

A rival is modelled as picking from their hand with odds of exp(weights · traits). The plain traits
come first: the appeal network's score, which alone gives a good player's taste, and eight simple
measures such as a card's height. The rest are that network's impressions of the card, with which a
taste can be fitted to a rival of any style.
"""

from collections import deque
from functools import lru_cache

import numpy as np

from nimmt import Row, Rules, View
from nimmt_champion.lookahead import describe, networks_for
from nimmt_champion.networks import IMPRESSIONS
from nimmt_champion.positions import NO_CARD, PLAIN_TRAITS, Array, Positions, card_sets, row_numbers

TRAITS = PLAIN_TRAITS + IMPRESSIONS
GOOD_TASTE = np.eye(1, TRAITS, dtype=np.float32)[0]
# How firmly each weight is held to a good player's, until the rival's plays say otherwise.
FIRMNESS = np.repeat([4.0, 1.0, 4.0], [1, PLAIN_TRAITS - 1, IMPRESSIONS])
# A taste is fitted to so many of the latest deals.
DEALS_KEPT = 100


class Taste:
    """What one rival likes: a weight for each of the first `count` traits, refitted every deal."""

    def __init__(self, count: int = TRAITS) -> None:
        self.weights = GOOD_TASTE[:count]
        # As bytes, which the copies of a bot share: a site keeps one for each deal of a live table.
        self._deals: deque[bytes] = deque(maxlen=DEALS_KEPT)

    def learn(self, traits: Array, cards: Array) -> None:
        """Take a Newton step towards explaining the order in which each hand was played.

        `traits` is a whole deal's `traits_by_turn`, and `cards` what the rival played in it.
        """
        count = len(self.weights)
        # An option is a card that was passed over in a turn: its traits, less the played card's.
        later, turn = np.tril_indices(len(cards), -1)
        latest = traits[turn, :count, cards[later]] - traits[turn, :count, cards[turn]]
        self._deals.append(latest.astype(np.float16).tobytes())
        options = np.frombuffer(b"".join(self._deals), np.float16).astype(np.float32)
        options = options.reshape(-1, *latest.shape)  # deal, option, trait
        in_turn = (turn == np.arange(len(traits))[:, None]).astype(np.float32)

        odds = np.exp((options @ self.weights).clip(-30, 30))
        weighed = options * (odds / (1 + odds @ in_turn.T)[:, turn])[..., None]
        expected = (in_turn @ weighed).reshape(-1, count)
        slope = expected.sum(0) + FIRMNESS[:count] * (self.weights - GOOD_TASTE[:count])
        # The exact curvature has 1 for the 0.5, and overshoots after a very surprising play.
        curvature = np.tensordot(weighed, options, ((0, 1), (0, 1))) - 0.5 * expected.T @ expected
        step = np.linalg.solve(curvature + np.diag(FIRMNESS[:count]), slope)
        self.weights = self.weights - step.astype(np.float32)


def oddness(weights: Array) -> Array:
    """How plain tastes, (PLAIN_TRAITS, any), differ from a good player's.

    The networks are told the rivals' mean of it, the *style*, and plan the later turns by it.
    """
    odd: Array = np.tanh(weights - GOOD_TASTE[:PLAIN_TRAITS, None]).astype(np.float32)
    return odd


def plain_traits(positions: Positions) -> list[Array]:
    """The plain traits after the first, each (cards, positions)."""
    landing = positions.landing(positions.hand)
    stuck, room = landing.gap == 0, landing.of_row(5 - positions.lengths)
    cost = landing.of_row(positions.piles) * (room == 0) + positions.piles.min(0) * stuck
    height = positions.hand * 2 / positions.deck - 1
    gap = np.log(np.maximum(landing.gap, 1))
    return [cost > 0, cost / 4, 2 * height, 2 * abs(height), gap, room / 2, stuck, room == 1]


def played_cards(view: View) -> Array:
    """This deal's cards so far: (turns, seats)."""
    turns = [turn.plays for turn in view.turns] + [view.revealed] * bool(view.revealed)
    return np.array(turns, int).reshape(-1, view.rules.players)


def traits_by_turn(view: View) -> Array:
    """Each card's traits in each turn up to this one that had a choice: (turns, traits, cards)."""
    hidden = frozenset((*view.unseen, *view.hand, *view.revealed))
    size = len(view.hand) + bool(view.revealed)
    boards = [(view.rows, hidden, size)]
    for turn in reversed(view.turns):
        hidden, size = hidden.union(turn.plays), size + 1  # type: ignore[arg-type]
        boards.append((turn.rows, hidden, size))
    return np.array([_traits(*board, view.rules) for board in boards[::-1] if board[2] > 1])


@lru_cache(maxsize=32)
def _traits(rows: tuple[Row, ...], hidden: frozenset[int], size: int, rules: Rules) -> Array:
    """The traits of the cards that an onlooker has not seen: (traits, cards), by card number."""
    cards = np.array(sorted(hidden), np.int16)[:, None]
    board = Positions.at_table(rules, row_numbers(rows)[..., None], cards, card_sets(cards))
    networks = networks_for(board)
    impressions = networks.impressions(describe(board, size, public=True))
    traits = np.zeros((TRAITS, NO_CARD), np.float32)
    traits[:PLAIN_TRAITS, cards] = [networks.appeal_of(impressions), *plain_traits(board)]
    traits[PLAIN_TRAITS:, cards] = impressions
    return traits
