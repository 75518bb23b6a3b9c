"""House bots as policies, which make thousands of decisions at once for `vector_env`."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nimmt import sim
from nimmt.env import GamePosition
from nimmt_bots.counting import AVERAGE_BULLHEADS, hypergeometric
from nimmt_champion import policy_cards
from nimmt_champion.lookahead import look_ahead
from nimmt_champion.networks import trained
from nimmt_champion.positions import Positions, card_sets

BEYOND_THE_DECK = 105
MOST_ROOM = 4
ROW_LENGTH = 5


def counting_card(position: GamePosition) -> ArrayLike:
    """The card that `counting` plays."""
    hand, cost, room, fits = position.hand, position.cost, position.room, position.gap > 0
    end = (hand - position.gap) * fits
    between = position.unseen_below(hand) - position.unseen_below(end)
    unseen = int(position.unseen_below(BEYOND_THE_DECK)[0])
    chance = _chances(unseen, position.rules.players - 1)[room, between]
    row_bullheads = (position.row_bullheads[:, None] * (position.row_last[:, None] == end)).max(0)
    pile = np.where(fits, row_bullheads + room * AVERAGE_BULLHEADS, cost)
    risk = pile * chance + cost
    gap = np.where(fits, position.gap, BEYOND_THE_DECK)
    return position.pick(np.where(risk == risk.min(axis=0), gap, BEYOND_THE_DECK + 1))


@cache
def _chances(unseen: int, rivals: int) -> NDArray[np.float64]:
    """By count and number of marked cards, the chance that so many rivals play a marked one."""
    counts, marked = range(MOST_ROOM + 1), range(unseen + 1)
    return np.array([[hypergeometric(c, m, unseen, rivals) for m in marked] for c in counts])


class ChampionNetworks:
    """Plays as `champion` does without its search: cards by the policy, rows by the value."""

    def __call__(self, position: GamePosition) -> ArrayLike:
        arrays = *_rows(position), position.hand, position.unseen
        ends, lengths, piles, hands, unseen = (array.T for array in arrays)
        rules = position.rules
        return policy_cards(ends, lengths, piles, hands, unseen, rules.players, rules.deck[-1])

    def choose_row(self, position: GamePosition) -> ArrayLike:
        every, rules = np.ones(len(position.seat), int), position.rules
        unseen = card_sets(position.unseen * np.arange(BEYOND_THE_DECK)[:, None])
        rivals, deck = every * (rules.players - 1), every * rules.deck[-1]
        positions = Positions.among_good_players(
            *_rows(position), position.hand, unseen, rivals, deck
        )
        own, others = position.revealed[0], position.revealed[1:]
        rows: ArrayLike = look_ahead(trained("classic"), positions, own, others).argmax(axis=0)
        return rows


def _rows(position: GamePosition) -> tuple[NDArray[np.int16], NDArray[np.int16], NDArray[np.int16]]:
    return position.row_last, ROW_LENGTH - position.row_room, position.row_bullheads


POLICIES: dict[str, Callable[[GamePosition], ArrayLike]] = {
    "random": sim.random_card,
    "lowest": sim.lowest_card,
    "greedy": sim.greedy_card,
    "counting": counting_card,
    "champion": ChampionNetworks(),
}
