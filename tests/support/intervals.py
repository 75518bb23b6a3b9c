"""Whether the intervals of really played round robins hold the long-run ratings."""

from itertools import chain
from statistics import fmean

from nimmt_bots import Lowest
from nimmt_runner.ratings import Results
from nimmt_runner.schedules import round_robin
from support.graded_bots import graded_bots, played_outcomes

GAMES = 20


def against_field(fit):
    average = fmean(rating.elo for rating in fit.values())
    return {bot: rating.elo - average for bot, rating in fit.items()}


def intervals_held(samples_and_long_runs):
    """A truth value for each bot of each sample."""
    held = []
    for sample, long_run in samples_and_long_runs:
        fit, truth = Results(sample).fit(anchor=0), against_field(long_run)
        for bot, elo in against_field(fit).items():
            held.append(abs(elo - truth[bot]) <= fit[bot].high - fit[bot].elo)
    return held


def held_in_round_robins(seats, deals, rounds):
    """Each round robin is rated alone, and held against all the others together."""
    bots = [*graded_bots(11), Lowest]
    tables = [round_robin(len(bots), seats, seed=number) for number in range(rounds)]
    samples = [
        list(played_outcomes(bots, schedule, GAMES, first_seed=1_000 * number, deals=deals))
        for number, schedule in enumerate(tables)
    ]
    others = (chain(*samples[:number], *samples[number + 1 :]) for number in range(rounds))
    return intervals_held(zip(samples, (Results(rest).fit(0) for rest in others), strict=True))
