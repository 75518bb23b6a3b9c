"""`champion`: networks trained by self-play, a search of one turn, and a model of each rival."""

from collections import defaultdict
from functools import partial

import numpy as np

from nimmt import Bot, Play, View
from nimmt_champion.positions import PLAIN_TRAITS, Positions
from nimmt_champion.rivals import Rivals
from nimmt_champion.search import CLOSE, first_opinion, search_cards, search_plays, search_rows
from nimmt_champion.standings import Standings
from nimmt_champion.tastes import Taste, oddness, played_cards, traits_by_turn

# How many of the policy's favourites the search tries.
CANDIDATES, HERO_CANDIDATES = 6, 4
# A draw costs more in Hero Mode, which therefore gets this share of them.
HERO_SHARE = 0.4
# With less than so many seconds in the bank, the policy plays alone.
RESERVE = 0.08


class Champion(Bot):
    """Plays to win a game to a target, and else for the largest lead over the rivals' mean.

    `draws=0` turns the search off, and with `to_win=False` it always plays for its lead.
    """

    def __init__(self, draws: int = 128, to_win: bool = True) -> None:
        self.draws, self.to_win = draws, to_win
        self.tastes: defaultdict[int, Taste] = defaultdict(Taste)
        # The networks know a rival's style only as a fit of the plain traits alone.
        self.plain_tastes: defaultdict[int, Taste] = defaultdict(partial(Taste, PLAIN_TRAITS))

    def choose_card(self, view: View) -> int:
        if len(view.hand) == 1:
            return view.hand[0]
        rivals = self._rivals(view)
        position = self._position(view, rivals)
        worths = first_opinion(position)
        tried = (worths > -CLOSE) & (worths >= np.sort(worths, axis=0)[-CANDIDATES:][0])
        if rivals and tried.sum() > 1:
            others, standings = (
                rivals.guess_cards(self.draws, _generator(view)),
                self._standings(view),
            )
            after = rivals.believe(others)[:, None] if len(position.believed) else None
            worths = search_cards(position, worths, tried, others[:, None], standings, after)
        return view.hand[int(worths.argmax())]

    def choose_row(self, view: View) -> int:
        position = self._position(view, self._rivals(view))
        return int(search_rows(view, position, self._standings(view)).argmax())

    def choose_play(self, view: View) -> Play:
        draws = int(self.draws * HERO_SHARE) if self._can_search(view) else 0
        worths = search_plays(view, draws, _generator(view), most=HERO_CANDIDATES)
        return max(worths, key=worths.__getitem__)

    def on_deal_end(self, view: View) -> None:
        """Every hand is known by now, so each rival's choices can be studied."""
        if view.turns and not view.rules.has_heroes and self._can_search(view):
            traits, cards = traits_by_turn(view), played_cards(view)
            for seat, player in _players(view).items():
                if self._can_search(view):
                    self.tastes[player].learn(traits, cards[:, seat])
                    self.plain_tastes[player].learn(traits, cards[:, seat])

    def _standings(self, view: View) -> Standings | None:
        return Standings.of(view) if self.to_win else None

    def _rivals(self, view: View) -> Rivals | None:
        """None if there is no time to study them, or no card left to plan for."""
        if not view.hand or not self._can_search(view):
            return None
        return Rivals(view, [self.tastes[player].weights for player in _players(view).values()])

    def _position(self, view: View, rivals: Rivals | None) -> Positions:
        plain = np.array([self.plain_tastes[player].weights for player in _players(view).values()])
        position = Positions.of([view])._replace(style=oddness(plain.T).mean(1, keepdims=True))
        if rivals and not position.two_ended:
            return position._replace(believed=rivals.believe())
        return position

    def _can_search(self, view: View) -> bool:
        return self.draws > 0 and view.time_left() > RESERVE


def _players(view: View) -> dict[int, int]:
    """The other seats' players, by seat."""
    return {seat: player for seat, player in enumerate(view.player_ids) if seat != view.seat}


def _generator(view: View) -> np.random.Generator:
    return np.random.default_rng(view.rng.getrandbits(64))
