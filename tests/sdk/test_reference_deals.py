"""The engine against deals played by an independent engine, and against known averages."""

import json
from statistics import fmean, stdev

import pytest

import nimmt
from nimmt import Bot, Deal, Game, Rules
from nimmt_bots import Greedy, Random
from support.needs import CHECKOUT

TRACES = CHECKOUT.parent / "shared" / "traces" / "classic.jsonl"


@pytest.mark.skipif(not TRACES.exists(), reason="needs the reference deals in ../shared/traces")
def test_engine_agrees_with_every_turn_of_the_reference_deals():
    traces = [json.loads(line) for line in TRACES.read_text().splitlines()]
    assert len(traces) == 300
    for trace in traces:
        deal = Deal([row[0] for row in trace["rows"]], trace["hands"])
        game = Game(Rules(players=trace["players"], deals=1), preset=[deal])
        for turn in trace["turns"]:
            check_turn(game, turn)
        assert game.is_over
        assert list(game.scores) == trace["totals"]


def check_turn(game, turn):
    before = game.scores
    game.play(turn["cards"])
    assert (game.choosing_seat is None) == (turn["row_choice"] is None)
    if game.choosing_seat is not None:
        game.take_row(turn["row_choice"])
    assert [list(row.cards) for row in game.rows] == turn["rows_after"]
    assert [now - then for now, then in zip(game.scores, before, strict=True)] == turn["taken"]
    by_seat = sorted(game.turns[-1].placements)
    assert [placement.bullheads for placement in by_seat] == turn["taken"]


def test_the_deck_totals_171():
    assert sum(map(nimmt.bullheads, Rules().deck)) == 171


class CheapestRow(Bot):
    choose_card = Random.choose_card


@pytest.mark.parametrize(
    ("bots", "measured", "known"),
    [
        ([Random] * 4, fmean, 13.34),
        ([CheapestRow] * 4, fmean, 12.13),
        ([Greedy, Random, Random, Random], lambda scores: scores[0], 6.0),
    ],
    ids=["random rows", "cheapest row", "greedy"],
)
def test_bullheads_a_deal_match_the_known_value(bots, measured, known):
    replay = nimmt.play(bots, Rules(deals=1), games=2000, seed=1)
    results = [measured(game.scores) for game in replay.games]
    standard_error = stdev(results) / len(results) ** 0.5
    assert fmean(results) == pytest.approx(known, abs=3 * standard_error)
