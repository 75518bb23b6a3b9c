"""Guesses which cards the rivals hold and will play, from their tastes and their plays so far."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from nimmt import View
from nimmt_champion.beliefs import after_playing, believed_ranks
from nimmt_champion.positions import NO_CARD, Array
from nimmt_champion.tastes import played_cards, traits_by_turn

# How many hands are guessed for a rival: so many for each draw, within these bounds.
HANDS_A_DRAW, GUESSED_HANDS = 20, (200, 3000)
# Any card may be played on a whim, so no single play rules out a hand.
WHIM = 0.003


class Rivals:
    """The other seats of one view. `tastes` has the weights of each, in seat order."""

    def __init__(self, view: View, tastes: Sequence[Array]) -> None:
        self._view, self._tastes, self._size = view, tastes, len(view.hand)
        self._unseen = np.array(view.unseen, np.int16)
        self._played = np.delete(played_cards(view), view.seat, axis=1)  # turn, rival

    def guess_cards(self, draws: int, rng: np.random.Generator) -> Array:
        """Cards that they might play now: (rivals, draws)."""
        hands = int(np.clip(HANDS_A_DRAW * draws, *GUESSED_HANDS))
        odds = self._odds_of_playing(hands, rng).astype(np.float32) + np.float32(1e-12)
        shifted = (_lattice(len(odds), draws) + rng.random((len(odds), 1))) % 1
        spots = shifted.clip(1e-6, 1 - 1e-6).astype(np.float32)
        free = np.ones((len(self._unseen), draws), bool)
        picks = np.empty((len(odds), draws), int)
        for rival in rng.permutation(len(odds)):
            totals = (odds[rival][:, None] * free).cumsum(0)
            picks[rival] = (totals < spots[rival] * totals[-1]).sum(0)
            free[picks[rival], np.arange(draws)] = False
        cards: Array = self._unseen[picks]
        return cards

    def believe(self, guessed: Array | None = None) -> Array:
        """`believed_ranks` for this view, or for what follows each column of `guessed` cards."""
        odds, size, unseen = self._odds_of_holding, self._size, np.zeros((NO_CARD, 1), bool)
        unseen[self._unseen] = True
        if guessed is not None:
            left = np.ones((NO_CARD, guessed.shape[1]), bool)
            np.put_along_axis(left, guessed, False, axis=0)
            odds = odds * after_playing(self._liking[-1].T[..., None], guessed) * left[:, None]
            size, unseen = size - 1, unseen & left
        chances = (odds * (size / odds.sum(0))).sum(1)
        return believed_ranks(chances, unseen, size * odds.shape[1])

    @cached_property
    def _liking(self) -> Array:
        """(turns, rivals, cards)"""
        liking: Array = np.array(self._tastes, np.float32) @ traits_by_turn(self._view)
        return liking

    @cached_property
    def _odds_of_holding(self) -> Array:
        """As an onlooker sees them, who does not know our hand: (105, rivals, 1)."""
        hidden = np.zeros((NO_CARD, 1), np.float32)
        hidden[self._unseen] = hidden[list(self._view.hand)] = 1
        liking = self._liking[: len(self._played)].transpose(2, 0, 1)
        odds: Array = hidden * after_playing(liking, self._played).prod(1)
        return odds[..., None]

    def _odds_of_playing(self, count: int, rng: np.random.Generator) -> Array:
        """The chance that each rival plays each unseen card: (rivals, unseen).

        Many hands are guessed. Each counts by how well it explains what the rival has played.
        """
        # The random hands are cached, so the cards are shuffled instead.
        order = rng.permutation(len(self._unseen))
        unseen, played = self._unseen[order], self._played
        liking = np.exp(np.maximum(self._liking - self._liking.max(2, keepdims=True), -40))
        hands = _random_hands(len(unseen), self._size, count)
        totals = liking[..., unseen] @ hands  # turn, rival, hand
        belief = np.ones(totals.shape[1:], np.float32)
        for turn in range(len(played)):
            # The rival then held the guessed hand, and every card that they have played since.
            since = liking[turn][np.arange(len(belief)), played[turn:]]
            belief *= since[0][:, None] / (totals[turn] + since.sum(0)[:, None]) + WHIM
        belief /= totals[-1]
        belief /= belief.max(1, keepdims=True)
        odds = liking[-1][:, unseen] * (belief @ hands.T).astype(float)
        chances: Array = (odds / odds.sum(1, keepdims=True))[:, order.argsort()]
        return chances


@lru_cache(maxsize=20)
def _random_hands(unseen: int, size: int, count: int) -> Array:
    """(unseen, hands), with 1 where a hand holds a card.

    Each shuffle is cut into as many hands as it gives, so all cards come up about as often.
    """
    shuffle, hand = np.divmod(np.arange(count), max(1, unseen // size))
    places = np.tile(np.arange(unseen)[:, None], shuffle[-1] + 1)
    dealt_to: Array = np.random.default_rng(0).permuted(places, axis=0)[:, shuffle] // size
    return np.ascontiguousarray(dealt_to == hand, np.float32)


@cache
def _lattice(rivals: int, draws: int) -> Array:
    """Numbers from 0 to 1 that cover all the rivals' choices together evenly: (rivals, draws).

    They give a steadier average than independent ones. A rival's numbers are the multiples of one
    step, modulo 1: a rank-1 lattice. Of many such, this is the evenest by the P2 criterion.
    """
    counts = np.arange(draws)
    steps = np.random.default_rng(0).choice(counts[np.gcd(counts, draws) == 1], (100, rivals, 1))
    tried = steps * counts % draws / draws
    unevenness = (1.5 - 3 * tried * (1 - tried)).prod(1).mean(1)
    evenest: Array = tried[unevenness.argmin()]
    return evenest
