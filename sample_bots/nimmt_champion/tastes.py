"""Learns what a rival likes to play, outside Hero Mode.

A rival is modelled as picking from their hand with odds of exp(weights · traits). The first trait
is the appeal network's score, so the default taste is that of a good player. Eight plain traits
follow, such as a card's height, and then what the appeal network's first layer makes of the card.
With these a taste can be fitted to a rival of any style.
"""

from collections import deque
from functools import lru_cache

import numpy as np

from nimmt import Row, Rules, View
from nimmt_champion.lookahead import describe, networks_for
from nimmt_champion.networks import IMPRESSIONS, softmax
from nimmt_champion.positions import NO_CARD, PLAIN_TRAITS, Array, Positions, card_sets, row_numbers

TRAITS = PLAIN_TRAITS + IMPRESSIONS
GOOD_TASTE = np.eye(1, TRAITS, dtype=np.float32)[0]
# How firmly each weight is held to a good player's, until the rival's plays say otherwise.
DOUBT = np.repeat([4.0, 1.0, 4.0], [1, PLAIN_TRAITS - 1, IMPRESSIONS])
# A taste is fitted to so many of the latest deals.
DEALS_KEPT = 100


class Taste:
    """What one rival likes: a weight for each of the first `traits`, refined after every deal."""

    def __init__(self, traits: int = TRAITS) -> None:
        self.weights = GOOD_TASTE[:traits]
        self._deals: deque[Array] = deque(maxlen=DEALS_KEPT)
        self._curvature = np.zeros((traits, traits))

    def learn(self, traits: Array, cards: Array) -> None:
        """Take a Newton step towards explaining the order in which each hand was played."""
        count = len(self.weights)
        held = np.tri(len(cards), len(traits), dtype=bool)  # card, turn
        # Each card's traits less those of the card that was played: (card, turn, trait).
        options = traits[:, :count, cards].transpose(2, 0, 1)
        options = options - options.diagonal().T
        self._deals.append(options)
        every = np.stack(self._deals, axis=1)
        chances = softmax(np.where(held[:, None], every @ self.weights, -np.inf))
        doubt = DOUBT[:count]
        slope = -np.tensordot(chances, every, 3) - doubt * (self.weights - GOOD_TASTE[:count])

        latest = chances[:, -1, :, None]
        unusual = options - (latest * options).sum(0)
        # The half shortens the step after a play that the taste thought all but impossible.
        weighed = unusual * (latest + 0.5 * np.eye(*held.shape, dtype=np.float32)[..., None])
        self._curvature *= 1 - 1 / DEALS_KEPT
        self._curvature += weighed.reshape(-1, count).T @ unusual.reshape(-1, count)
        step = np.linalg.solve(self._curvature + np.diag(doubt), slope)
        self.weights = self.weights + step.astype(np.float32)


def oddness(weights: Array) -> Array:
    """How plain tastes, (PLAIN_TRAITS, any), differ from a good player's.

    The networks are told the rivals' mean of it, the *style*, and plan the later turns by it.
    """
    odd: Array = np.tanh(weights - GOOD_TASTE[:PLAIN_TRAITS, None]).astype(np.float32)
    return odd


def plain_traits(positions: Positions) -> list[Array]:
    """The plain traits that follow the appeal, each (cards, positions)."""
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
