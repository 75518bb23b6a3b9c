"""Ratings from really played games. With -s, the coverage tests print what they measure."""

from itertools import chain
from random import Random
from statistics import fmean

import pytest

from nimmt_bots import Greedy, Lowest
from nimmt_runner.ratings import Results
from nimmt_runner.schedules import round_robin
from support.graded_bots import graded_bots, played_outcomes

GAMES = 20


def against_field(fit):
    average = fmean(rating.elo for rating in fit.values())
    return {bot: rating.elo - average for bot, rating in fit.items()}


def assert_intervals_hold(samples_and_long_runs):
    held = []
    for sample, long_run in samples_and_long_runs:
        fit, truth = Results(sample).fit(anchor=0), against_field(long_run)
        for bot, elo in against_field(fit).items():
            held.append(abs(elo - truth[bot]) <= fit[bot].high - fit[bot].elo)
    print(f"{fmean(held):.1%} of {len(held)} intervals held the long-run rating")
    assert 0.92 <= fmean(held) <= 0.98


@pytest.mark.slow
def test_intervals_hold_the_rating_of_the_matches_that_they_are_drawn_from():
    """Drawing again and again from one pool is the quick stand-in for the test below."""
    pool = list(played_outcomes(graded_bots(8), [*round_robin(8, 4)] * 4, GAMES, deals=1))
    fit, rng = Results(pool).fit(anchor=0), Random(0)
    assert_intervals_hold((rng.choices(pool, k=40), fit) for _ in range(150))

    assert all(fit.beats(bot + 3, bot) for bot in range(5))
    rng.shuffle(pool)
    assert Results(pool).fit(anchor=0) == fit


@pytest.mark.slow
@pytest.mark.timeout(1_800)
@pytest.mark.parametrize(
    ("seats", "deals", "rounds"), [(4, None, 30), (4, 1, 60), (2, 1, 30), (7, 1, 60)]
)
def test_intervals_hold_the_long_run_rating(seats, deals, rounds):
    """Each round robin is rated alone, and held against all the others together."""
    bots = [*graded_bots(11), Lowest]
    tables = [round_robin(len(bots), seats, seed=number) for number in range(rounds)]
    samples = [
        list(played_outcomes(bots, schedule, GAMES, first_seed=1_000 * number, deals=deals))
        for number, schedule in enumerate(tables)
    ]
    others = (chain(*samples[:number], *samples[number + 1 :]) for number in range(rounds))
    assert_intervals_hold(zip(samples, (Results(rest).fit(0) for rest in others), strict=True))


def test_clones_in_different_seats_rate_equal_within_their_intervals():
    fit = Results(played_outcomes([Greedy] * 4, [(0, 1, 2, 3)] * 20, GAMES, deals=1)).fit(None)
    assert all(rating.low < 1000 < rating.high < rating.low + 60 for rating in fit.values())
