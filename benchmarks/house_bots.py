"""How strong the house bots are, and how long `montecarlo` thinks. Intervals are 95%.

Every game is one deal. A number on the command line multiplies the deals played.
"""

import sys
import time

import numpy as np

import nimmt
from benchmarks.report import report
from nimmt import Bot, Rules
from nimmt_bots import Counting, Greedy, Hero, Lowest, MonteCarlo, Random

MATCH_DEALS = 50
FIELD = [Random, Lowest, Greedy, Counting, Hero]


class Highest(Bot):
    def choose_card(self, view):
        return view.hand[-1]


class Middle(Bot):
    def choose_card(self, view):
        return view.hand[len(view.hand) // 2]


class Fickle(Bot):
    """Changes its style with every turn, which no single taste describes."""

    def choose_card(self, view):
        return (Highest, Greedy, Lowest)[view.turn % 3]().choose_card(view)


class Timed(MonteCarlo):
    """Keeps the CPU time of every decision. Learning counts towards the deal's last one."""

    seconds = []  # noqa: RUF012 (nimmt.play builds the bots, so only the class is in reach)

    def choose_card(self, view):
        self.seconds.append(0)
        return self.timed(super().choose_card, view)

    def choose_row(self, view):
        self.seconds.append(0)
        return self.timed(super().choose_row, view)

    def on_deal_end(self, view):
        self.timed(super().on_deal_end, view)

    def timed(self, method, view):
        start = time.thread_time()
        answer = method(view)
        self.seconds[-1] += time.thread_time() - start
        return answer


def bullheads(bots, deals, match_deals=MATCH_DEALS, seed=0):
    """By deal and bot."""
    rules = Rules(players=len(bots), deals=1)
    matches = (nimmt.play(bots, rules, match_deals, seed + n) for n in range(0, deals, match_deals))
    return np.array([game.scores for match in matches for game in match.games])


def margin(values):
    return 1.96 * np.std(values, ddof=1) / np.sqrt(len(values))


def interval(values):
    return f"{np.mean(values):.2f} ± {margin(values):.2f}"


def against_greedy(scale):
    Timed.seconds.clear()
    own = bullheads([Timed, Greedy, Greedy, Greedy], 500 * scale)[:, 0]
    what = "montecarlo against three greedy"
    report(what, f"{interval(own)} bullheads a deal", "under 10.0", bool(own.mean() < 10))
    mean, slow = 1000 * np.mean(Timed.seconds), 1000 * np.quantile(Timed.seconds, 0.95)
    report("its CPU time a decision", f"{mean:.2f} ms", "5 ms", bool(mean <= 5))
    report("its CPU time a decision, 95th percentile", f"{slow:.2f} ms")
    own = bullheads([MonteCarlo, Greedy, Greedy, Greedy], 200 * scale, match_deals=1)[:, 0]
    report(f"{what}, with nothing learnt", f"{interval(own)} bullheads a deal")


def against_other_styles(scale):
    for style in (Highest, Middle, Fickle):
        own = bullheads([MonteCarlo, style, style, style], 100 * scale)[:, 0]
        other = bullheads([Counting, style, style, style], 100 * scale)[:, 0]
        figures = f"montecarlo {interval(own)}, counting {interval(other)} bullheads a deal"
        report(f"against three {style.__name__.lower()}", figures)


def in_the_field(seats, scale):
    """The rivals take turns. Each is compared with montecarlo over the deals that they shared."""
    Timed.seconds.clear()
    leads = {bot: [] for bot in FIELD}
    for table in range(len(FIELD)):
        rivals = [FIELD[(table + seat) % len(FIELD)] for seat in range(seats - 1)]
        taken = bullheads([Timed, *rivals], MATCH_DEALS * scale, seed=table * MATCH_DEALS * scale)
        for bot, column in zip(rivals, taken.T[1:], strict=True):
            leads[bot].extend(column - taken[:, 0])
    figures = ", ".join(f"{bot.__name__.lower()} {interval(lead)}" for bot, lead in leads.items())
    met = all(np.mean(lead) > 0 for lead in leads.values())
    report(f"{seats} seats, bullheads a deal more than montecarlo", figures, "all above 0", met)
    report(f"{seats} seats, CPU time a decision", f"{1000 * np.mean(Timed.seconds):.2f} ms")


def main():
    scale = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    against_greedy(scale)
    against_other_styles(scale)
    for seats in (2, 4, 7):
        in_the_field(seats, scale)


if __name__ == "__main__":
    main()
