"""Gives some seats of self-play a random taste, so that the networks learn to play such rivals too.

A bot that has only met good players expects too much of the others, and the more so the more there
are at its table.
"""

from typing import NamedTuple

import numpy as np

from nimmt_champion.features import Features
from nimmt_champion.networks import Networks, sample, softmax
from nimmt_champion.positions import PLAIN_TRAITS, Array, Positions
from nimmt_champion.tastes import GOOD_TASTE, oddness, plain_traits

# The share of tables that have such seats, and the share of their seats.
GAME_SHARE, SEAT_SHARE = 0.4, 0.75
# The weights of the plain traits. Most players avoid a cost, and like to be near a row's end.
MEAN = np.array([-1, -0.7, 0, 0, -0.8, 0.6, -0.3, 0])[:, None]
SPREAD = np.array([1, 0.7, 1.3, 0.5, 0.8, 0.9, 1.2, 0.7])[:, None]
# The bot has to fit each taste from a few deals, so the networks are told it with such an error.
ERROR = 0.3


class Quirks(NamedTuple):
    """Each position's taste, (PLAIN_TRAITS, positions), and the positions that play by theirs."""

    tastes: Array
    seats: Array

    @classmethod
    def draw(cls, rng: np.random.Generator, game_sizes: Array) -> "Quirks":
        """They sit at the last tables. About half of a table's share one taste."""
        count = game_sizes.sum()
        first = (game_sizes.cumsum() - game_sizes).repeat(game_sizes)
        quirky = (first >= count * (1 - GAME_SHARE)) & (rng.random(count) < SEAT_SHARE)
        plain = rng.uniform(0, 2, count) * rng.normal(MEAN, SPREAD, (PLAIN_TRAITS - 1, count))
        tastes = np.vstack([rng.random(count) ** 2, plain])
        tastes = np.where(rng.random(count) < 0.5, tastes[:, first], tastes)
        return cls(np.where(quirky, tastes, GOOD_TASTE[:PLAIN_TRAITS, None]), quirky.nonzero()[0])

    def style(self, rng: np.random.Generator, rivals: Array) -> Array:
        """The style of each position's rivals, as its seat might have fitted it."""
        errors = rng.normal(0, rng.uniform(0, 2 * ERROR, self.tastes.shape[1]), self.tastes.shape)
        there = (rivals >= 0).astype(np.float32)
        style: Array = (oddness(self.tastes + errors)[:, rivals] * there).sum(1) / there.sum(0)
        return style

    def moves(
        self, networks: Networks, positions: Positions, seen: Features, rng: np.random.Generator
    ) -> Array:
        """The slot of the card that each of these seats plays."""
        appeal = networks.appeal(Features(*(part.take(self.seats, axis=-1) for part in seen)))
        traits = np.array([appeal, *plain_traits(positions.pick(self.seats))])
        return sample(softmax((self.tastes[:, None, self.seats] * traits).sum(0)), rng)
