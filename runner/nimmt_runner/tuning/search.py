"""The search for a good setting, by CMA-ES. It proposes and is told; it plays nothing itself.

CMA-ES uses only the order of a round's settings, so each round can have cards of its own, and no
setting gains by suiting one set of deals.
"""

import math
from collections.abc import Sequence

import numpy as np
from cmaes import CMA

from nimmt_runner.local.comparison import DealScore
from nimmt_runner.tuning.parameters import Parameter

SETTINGS_A_ROUND = 10
FEWEST_GAMES_A_SETTING = 4
ROUNDS = 16
ROUNDS_A_PARAMETER = 4
FIRST_SPREAD = 0.3

Setting = dict[str, float]


class Search:
    """Spends about `games` games. The same seed and the same results give the same proposals."""

    def __init__(self, parameters: Sequence[Parameter], games: int, seed: int) -> None:
        self._parameters = parameters
        rounds = ROUNDS + ROUNDS_A_PARAMETER * len(parameters)
        self.games_a_setting = max(games // (rounds * SETTINGS_A_ROUND), FEWEST_GAMES_A_SETTING)
        self.rounds = max(games // (self.games_a_setting * SETTINGS_A_ROUND), 1)
        self._optimiser = CMA(
            mean=np.full(len(parameters), 0.5),
            sigma=FIRST_SPREAD,
            bounds=np.array([(0.0, 1.0)] * len(parameters)),
            seed=seed % 2**32,
            population_size=SETTINGS_A_ROUND,
        )
        self._points: list[np.ndarray] = []
        self._centres = [self._optimiser.mean.copy()]

    @property
    def rounds_done(self) -> int:
        return len(self._centres) - 1

    @property
    def games_a_round(self) -> int:
        return self.games_a_setting * SETTINGS_A_ROUND

    def propose(self) -> list[Setting]:
        """The settings of the next round. Several may be equal."""
        self._points = [self._optimiser.ask() for _ in range(SETTINGS_A_ROUND)]
        return [self._setting(point) for point in self._points]

    def tell(self, leads: Sequence[float]) -> None:
        """Take the leads of the settings that were just proposed."""
        self._optimiser.tell([(p, -lead) for p, lead in zip(self._points, leads, strict=True)])
        self._centres.append(self._optimiser.mean.copy())

    @property
    def best(self) -> Setting:
        """Where the search has been centred in its last rounds.

        The setting with the best result was mostly lucky, and the centre wanders with the luck.
        """
        recent = self._centres[-max(1, math.ceil(self.rounds_done * 0.4)) :]
        return self._setting(np.mean(recent, axis=0))

    def _setting(self, point: np.ndarray) -> Setting:
        shares = zip(self._parameters, point.tolist(), strict=True)
        return {parameter.name: parameter.value_at(share) for parameter, share in shares}


def paired_leads(results: Sequence[dict[int, list[DealScore]]], most_wins: bool) -> list[float]:
    """Each setting's lead a deal, from its deals by game number.

    A game to a target lasts longer for some, so only the deals that all of them played count.
    """
    shared: dict[int, int] = {}
    for games in results:
        for number, deals in games.items():
            shared[number] = min(len(deals), shared.get(number, len(deals)))
    leads = []
    for games in results:
        counted = [deal for number, deals in games.items() for deal in deals[: shared[number]]]
        leads.append(sum(counted, DealScore()).lead(most_wins) / len(counted))
    return leads
