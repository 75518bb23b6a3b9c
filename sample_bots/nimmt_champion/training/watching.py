"""Keeps the beliefs of every seat of self-play about its rivals' hands."""

import numpy as np

from nimmt_champion.beliefs import after_playing, believed_ranks
from nimmt_champion.lookahead import describe
from nimmt_champion.networks import Networks
from nimmt_champion.positions import NO_CARD, Array, Positions, card_marks, card_sets
from nimmt_champion.tastes import plain_traits
from nimmt_champion.training.quirks import Quirks


class Onlooker:
    """The odds that each seat holds each card, going by what its whole table has seen."""

    def __init__(self, game_sizes: Array, positions: Positions, quirks: Quirks) -> None:
        self.quirks = quirks
        self.games = np.arange(len(game_sizes)).repeat(game_sizes)
        self.firsts = game_sizes.cumsum() - game_sizes
        self.odds = card_marks(positions.unseen | card_sets(positions.hand)).astype(np.float32)

    def watch(self, networks: Networks, positions: Positions, cards: Array) -> None:
        """Take in the cards that the seats play in these positions."""
        hidden = np.ones((NO_CARD, len(self.firsts)), np.float32)
        hidden[cards, self.games] = 0
        self.odds *= after_playing(self._liking(networks, positions), cards)
        self.odds *= hidden.take(self.games, axis=1)

    def ranks(self, positions: Positions) -> Array:
        """`believed_ranks` for each of these positions."""
        size = len(positions.hand)
        chances = self.odds * (size / self.odds.sum(0))
        rivals = np.add.reduceat(chances, self.firsts, axis=1).take(self.games, axis=1) - chances
        return believed_ranks(rivals, card_marks(positions.unseen), size * positions.rivals)

    def _liking(self, networks: Networks, positions: Positions) -> Array:
        """How much each seat would like each card: (105, positions)."""
        boards = positions.pick(self.firsts)
        boards = boards._replace(
            unseen=boards.unseen | card_sets(boards.hand),
            hand=np.arange(NO_CARD, dtype=np.int16)[:, None].repeat(len(self.firsts), axis=1),
        )
        appeal = networks.appeal(describe(boards, len(positions.hand), public=True))
        liking: Array = appeal.take(self.games, axis=1)
        odd = self.quirks.seats
        games, game = np.unique(self.games[odd], return_inverse=True)
        traits = np.array([appeal[:, games], *plain_traits(boards.pick(games))], np.float32)
        tastes = self.quirks.tastes[:, odd].astype(np.float32)
        liking[:, odd] = np.einsum("tcp,tp->cp", traits.take(game, axis=2), tastes)
        return liking
