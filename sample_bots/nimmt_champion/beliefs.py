"""What the plays so far tell about the rivals' hands, in a form that the networks can use.

Whoever passes over a card that they would have liked probably does not hold it. So each play
lowers the odds of the cards that were more to that seat's taste. The networks count distances in
unseen cards. With beliefs they also count them with each card weighed by its chance to be held.
"""

import numpy as np

from nimmt_champion.positions import NO_CARD, Array

# A card that is liked as much as the one played is still quite likely, and none is ruled out.
LENIENCE, FLOOR = 1.0, 0.03


def after_playing(liking: Array, cards: Array) -> Array:
    """How playing `cards`, (...), scales the odds that those seats hold each card: (105, ...)."""
    preferred = liking - np.take_along_axis(liking, cards[None], axis=0) - LENIENCE
    factors: Array = FLOOR + 0.5 - 0.5 * np.tanh(preferred / 2)
    return factors


def believed_ranks(chances: Array, unseen: Array, in_hands: Array | int) -> Array:
    """How many unseen cards lie below each card, each by its weight: (106, positions).

    `chances` sums, over the rivals, the chance that each holds the card. It and `unseen` are
    (105, positions). The rivals hold `in_hands` cards in all. The weights have a mean of 1, so
    where every unseen card is in a hand, each has just that.
    """
    count = unseen.sum(0, dtype=np.float32)
    undealt = np.maximum(1 - in_hands / count, 0).astype(np.float32)
    chances = np.maximum(chances, 1e-6)
    weights = chances / (chances + undealt) * unseen
    ranks = np.zeros((NO_CARD + 1, len(count)), np.float32)
    np.cumsum(weights * (count / weights.sum(0)), axis=0, out=ranks[1:])
    return ranks
