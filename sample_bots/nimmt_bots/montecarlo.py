"""`montecarlo`: plays every move out in many guessed deals, against rivals that it learns.

A search is only as good as its idea of how the others play, and any fixed idea loses to some
style. So each player is given a *taste*: a weight for each trait of a card. The more a card appeals
to that taste, the likelier the player is to choose it. All zeros is random play, a large weight on
height is "highest card first", and so on. After each deal, the tastes move towards what was played.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from nimmt import View, sim
from nimmt_bots import Hero

Floats = NDArray[np.float32]

# The work is fixed, so that a seed repeats a match. Only a low bank cuts it.
GUESSES = 64
HURRIED_GUESSES = 16
HURRY_SECONDS = 0.1
RESERVE_SECONDS = 0.03

# In the order of `traits`. Our own taste was tuned in the simulator, against greedy and random.
OWN_TASTE = np.array([-7, -5, 2.5, 5, -3.5, 5, 3.5], np.float32)
STRANGERS_TASTE = np.array([-1.5, -1, 0, 0, -0.7, 0, -0.5], np.float32)
# The share of the evidence that outlives a deal, so that a rival who changes is followed.
MEMORY = 0.9
CAUTION = 0.05


class MonteCarlo(Hero):
    """Picks the move that leaves it best off against its rivals, over the rest of the deal.

    Where it cannot simulate, in `hero` or with no time left, it plays as the bot that it extends.
    """

    def __init__(self) -> None:
        self.rivals: defaultdict[int, Rival] = defaultdict(Rival)

    def choose_card(self, view: View) -> int:
        if len(view.hand) > 1 and can_simulate(view):
            return self.best_move(view)
        return super().choose_card(view)

    def choose_row(self, view: View) -> int:
        return self.best_move(view) if can_simulate(view) else super().choose_row(view)

    def on_deal_end(self, view: View) -> None:
        """Every hand has now been shown, so we know what each rival could have played, and when."""
        for seat, player in enumerate(view.player_ids):
            if seat != view.seat and can_simulate(view):
                self.rivals[player].learn(choices(view, seat))

    def best_move(self, view: View) -> int:
        tastes = np.array([self.rivals[player].taste for player in view.player_ids]).T
        tastes[:, view.seat] = OWN_TASTE

        def play_to_taste(position: sim.Position) -> NDArray[np.int16]:
            # By card and decision: the sum, over the traits, of taste times trait.
            appeal = np.einsum("td,tcd->cd", tastes.take(position.seat, axis=1), traits(position))
            # This noise (Gumbel's) makes each card's chance proportional to exp(appeal).
            return position.pick(np.log(-np.log(position.noise)) - appeal)

        guesses = GUESSES if view.time_left() > HURRY_SECONDS else HURRIED_GUESSES
        results = sim.try_moves(view, guesses, play_to_taste)
        return min(results, key=lambda move: excess(results[move].sum(axis=0).tolist(), view.seat))


class Rival:
    """One rival's taste, fitted as we go: a softmax regression, with one Newton step a deal."""

    def __init__(self) -> None:
        self.taste = STRANGERS_TASTE.copy()
        self.evidence = np.zeros((len(self.taste), len(self.taste)))

    def learn(self, choices: list[Floats]) -> None:
        self.evidence *= MEMORY
        surprise = np.zeros(len(self.taste))
        for options in choices:
            appeal = self.taste @ options
            odds = np.exp(appeal - appeal.max())
            chances = odds / odds.sum()
            # How each card differs from the one that we expected.
            oddness = options - (options @ chances)[:, None]
            surprise += oddness[:, 0]
            # Extra weight on the played card keeps one great surprise from causing a wild step.
            chances[0] += 0.5
            self.evidence += (oddness * chances) @ oddness.T
        self.taste += np.linalg.solve(self.evidence + CAUTION * np.eye(len(self.taste)), surprise)


def traits(position: sim.Position) -> Floats:
    """By trait, card and decision: what a player might care about, all on about the same scale."""
    height = position.hand * np.float32(1 / 26) - 2
    takes_a_row = position.cost > 0
    cost = position.cost * np.float32(1 / 4)
    extremeness = np.abs(height)
    gap = np.sqrt(position.gap) / 2
    too_low = position.gap == 0
    return np.array([takes_a_row, cost, height, extremeness, gap, position.room, too_low])


def choices(view: View, seat: int) -> list[Floats]:
    """For each turn of a finished deal, the traits of the seat's cards, the played one first."""
    played = [each.card for turn in view.turns for each in turn.placements if each.seat == seat]
    return [
        traits(sim.Position(played[number:], turn.rows))[:, :, 0]
        for number, turn in enumerate(view.turns[:-1])
    ]


def excess(bullheads: list[int], seat: int) -> int:
    """How much more the seat takes than each rival, summed. Ranks count, so their losses do too."""
    return sum(bullheads[seat] - other for other in bullheads)


def can_simulate(view: View) -> bool:
    return view.rules.variant != "hero" and view.time_left() > RESERVE_SECONDS
