"""The comparison of `benchmarks.top` on games that are really played, at 2, 4 and 7 seats.

One of the bots learns its rivals during a match. A bot's true rating is taken from all the plain
finals together, which is slightly in their favour.
"""

from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate, count
from math import exp, factorial

import click
import numpy as np

from benchmarks.report import report
from benchmarks.top import Marks
from nimmt import Bot, View
from nimmt_runner.ratings import Outcome, Results
from nimmt_runner.schedules import Cuts, round_robin
from support.graded_bots import played_outcomes
from support.modelled_games import play_tournament

BOTS = 30
TOP = 3
# A plain final's games at a table, as on a site.
GAMES = 20
# The same by seats, for games of one deal: about 450 for each bot.
SHORT_GAMES = {2: 15, 4: 45, 7: 60}
# By how much its games are fewer, and the cuts.
PLANS = {"plain": (1, Cuts()), f"--top {TOP}": (3, Cuts((1, TOP))), "--top 1": (5, Cuts((1,)))}
CARDS = 104


class Wary(Bot):
    """Plays the card of least risk, but a `slips` share of the time any card."""

    slips = 0.0

    def rivals_within(self, view: View, gap: int) -> float:
        """How many rivals it expects to play into a gap behind a row."""
        return gap * (view.rules.players - 1) / CARDS

    def choose_card(self, view: View) -> int:
        if view.rng.random() < self.slips:
            return view.rng.choice(view.hand)
        rows = sorted((row.last, row.room, row.bullheads) for row in view.rows)
        cheapest = min(bullheads for _, _, bullheads in rows)

        def risk(card: int) -> float:
            if not (below := bisect_left(rows, (card,))):
                return cheapest
            last, room, bullheads = rows[below - 1]
            if not room:
                return bullheads
            rivals = self.rivals_within(view, card - last - 1)
            return (bullheads + 1.6 * room) * exp(-rivals) * rivals**room / factorial(room)

        return min(view.hand, key=risk)


class Learner(Wary):
    """Counts how close behind a row each rival plays. It starts a match expecting none to."""

    def __init__(self) -> None:
        self.turns = 20
        self.gaps: dict[int, list[int]] = defaultdict(lambda: [0] * (CARDS + 1))
        self.within = [0.0] * (CARDS + 1)

    def rivals_within(self, view: View, gap: int) -> float:
        return self.within[gap]

    def on_deal_end(self, view: View) -> None:
        for turn in view.turns:
            self.turns += 1
            for seat, card in enumerate(turn.plays):
                gaps = [card - row.last for row in turn.rows if row.last < card]
                if gaps and seat != view.seat:
                    self.gaps[view.player_ids[seat]][min(gaps)] += 1
        seen = accumulate(map(sum, zip(*self.gaps.values(), strict=True)))
        self.within = [cards / self.turns / len(view.rows) for cards in seen]


# As in a real field, the gaps are widest at the top.
SLIPS = np.linspace(0, 1, BOTS - 1) ** 0.6
FIELD = [Learner, *(type("Wary", (Wary,), {"slips": slips}) for slips in SLIPS.tolist())]


def measure(seats: int, finals: int, short: bool) -> None:
    plain_games, rules = (SHORT_GAMES[seats], {"deals": 1}) if short else (GAMES, {})
    seeds, fits = count(step=10_000), defaultdict(list)
    long_run = Results()

    def play(tables: list[tuple[int, ...]], games: int) -> list[Outcome]:
        outcomes = list(played_outcomes(FIELD, tables, games, next(seeds), **rules))
        for outcome in outcomes if name == "plain" else ():
            long_run.add(outcome)
        return outcomes

    for seed in range(finals):
        opening = list(round_robin(BOTS, seats, seed=seed))
        for name, (fewer, cuts) in PLANS.items():
            fits[name].append(play_tournament(play, opening, plain_games // fewer, cuts, seed))
    truth = np.array([rating.elo for rating in long_run.fit(None).values()])
    report(f"{seats} seats, the five best", str(np.sort(truth)[:-6:-1].round()))
    report(f"{seats} seats, the learner's true place", str((truth >= truth[0]).sum()))
    for name, (fewer, _) in PLANS.items():
        marks = Marks(TOP)
        for fit in fits[name]:
            marks.add(fit, truth)
        what = f"{seats} seats, {finals} finals of {len(opening) * plain_games // fewer:,} games"
        marks.tell(f"{what}, {name}")
        shifts = [fit[0].elo - truth[0] for fit in fits[name]]
        shift = f"{np.mean(shifts):+.0f} ± {np.std(shifts) / finals**0.5:.0f} Elo"
        report(f"{what}, {name}, the learner against its long-run rating", shift)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seats", multiple=True, type=click.Choice([2, 4, 7]), default=[2, 4, 7])
@click.option("--finals", default=25, help="How many to play with each plan.")
@click.option("--short", is_flag=True, help="Play games of one deal, not to 66.")
def main(seats, finals, short):
    for players in seats:
        measure(players, finals, short)


if __name__ == "__main__":
    main()
