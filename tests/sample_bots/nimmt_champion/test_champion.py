"""The house bot `champion`: its own copy of the rules, its play and its advice."""

import random
from itertools import pairwise, product

import numpy as np
import pytest

import nimmt
from nimmt import Game, Play, Rules
from nimmt.testing import view
from nimmt_bots import Counting, Hero
from nimmt_champion import Champion, card_worths, play_worths, policy_cards, row_worths
from nimmt_champion.advice import many_card_worths
from nimmt_champion.hero import HeroPositions
from nimmt_champion.positions import NO_CARD, Positions
from nimmt_champion.standings import Standings
from support.games import EVERY_TABLE, AnyMove


class Quick(Champion):
    def __init__(self):
        super().__init__(draws=8)


class NoSearch(Champion):
    def __init__(self):
        super().__init__(draws=0)


def assert_equal(ours, engines):
    for name, field in ours._asdict().items():
        assert np.array_equal(field, getattr(engines, name)), name


def lead(before, after):
    own, *others = np.subtract(after.scores, before.scores)
    return np.mean(others) - own


@pytest.mark.parametrize(("variant", "players"), [t for t in EVERY_TABLE if t[0] != "hero"])
def test_its_turns_equal_the_engines(variant, players):
    rng, game = random.Random(players), Game(Rules(players, variant, deals=8), seed=players)
    while not game.is_over:
        before, row = game.view(0), rng.randrange(4)
        cards = [rng.choice(game.view(seat).hand) for seat in range(players)]
        game.play(cards)
        own, left = Positions.of([before]).draw(np.array([before.hand.index(cards[0])]))
        others = np.array([*cards[1:], NO_CARD], np.int16)[:, None]
        starts = [left, Positions.of([game.view(0)])] if game.revealed else [left]
        for start in starts:
            [stuck], piles = start.choice(own, others)
            assert stuck == (*game.unplaced, 0)[0]
            assert not stuck or piles[:, 0].tolist() == [each.bullheads for each in game.rows]
        if game.choosing_seat is not None:
            game.take_row(row)
        for start in starts:
            takes, after = start.play(own, others, np.array([row]))
            assert takes.lead(own, start.rivals) == pytest.approx(lead(before, game), abs=1e-5)
            assert_equal(after, Positions.of([game.view(0)]))
        if game.deal_over and not game.is_over:
            game.next_deal()


@pytest.mark.parametrize("players", range(2, 7))
def test_its_turns_in_hero_mode_equal_the_engines(players):
    rules = Rules(players, "hero")
    [deal] = nimmt.play([AnyMove] * players, rules, seed=players).games[0].deals
    game = Game(rules, preset=[nimmt.Deal(deal.starters, deal.hands)])
    for turn in deal.moves:
        before = game.view(0)
        game.play(turn.plays)
        plays = [p if isinstance(p, Play) else Play(p or NO_CARD) for p in turn.plays]
        numbers = np.array([(p.card, p.other or NO_CARD, p.hero) for p in plays], np.int16)
        gain, after = HeroPositions.of([before]).play(numbers.T[..., None])
        expected = HeroPositions.of([game.view(0)])
        assert gain == pytest.approx(-lead(before, game), abs=1e-5)
        assert_equal(after.board, expected.board)
        assert np.array_equal(after[1:], expected[1:])


@pytest.mark.parametrize("variant", nimmt.VARIANTS)
def test_it_plays_legally_and_repeatably_at_the_smallest_and_largest_table(variant):
    for players in 2, 6 if variant == "hero" else 10:
        bots, rules = [Quick] + [AnyMove] * (players - 1), Rules(players, variant, deals=1)
        replay = nimmt.play(bots, rules, seed=players)
        replay.verify()
    assert replay == nimmt.play(bots, rules, seed=players)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "rival"),
    [
        (Rules(4, deals=1), Counting),
        (Rules(4, "tactics", deals=1), Counting),
        (Rules(4, "professional", deals=1), Counting),
        (Rules(4, "hero"), Hero),
    ],
)
def test_its_weights_beat_the_house_bots(rules, rival):
    replay = nimmt.play([NoSearch, rival, rival, rival], rules, games=100, seed=1)
    own, *others = np.mean([game.scores for game in replay.games], axis=0)
    assert (np.mean(others) - own) * (-1 if rules.most_wins else 1) > 2


def test_the_chance_to_win_is_about_what_it_says():
    replay = nimmt.play(["counting"] * 4, Rules(4), games=150, seed=0)
    stated, won = [], []
    for index, game in enumerate(replay.games):
        before = np.cumsum([deal.scores for deal in replay.past_deals(index)[:-1]], axis=0)
        for scores, seat in product(before, range(4)):
            standings = Standings(np.roll(scores, -seat)[:, None], 66)
            stated.append(standings.chance(np.zeros((4, 1)), 0, 10).item())
            won.append(replay.ranks(index)[game.seating[seat]] == 1)
    stated, won = np.array(stated), np.array(won)
    for low, high in pairwise([0, 0.1, 0.3, 0.6, 1]):
        band = (low <= stated) & (stated < high)
        assert won[band].mean() == pytest.approx(stated[band].mean(), abs=0.08)


def test_it_minds_its_near_rival_and_takes_risks_only_when_it_trails():
    def worths(scores, *outcomes):
        standings = Standings(np.array(scores)[:, None], 66)
        return standings.worth(np.array(outcomes).T, np.zeros(len(outcomes)), 2)

    near, far = worths([40, 41, 64, 60], [0, 5, 0, 0], [0, 0, 0, 5])
    assert near > far + 2
    past_the_end, further = worths([40, 43, 50, 66], [0, 0, 0, 0], [0, 0, 0, 9])
    assert further - past_the_end < 0.5
    sure_or_gamble = [[4, 0, 0, 0], [0, 0, 0, 0], [8, 0, 0, 0]]
    for own, prefers_risk in (30, False), (46, True):
        sure, *gamble = worths([own, 42, 70, 70], *sure_or_gamble)
        assert (np.mean(gamble) > sure) == prefers_risk


def test_with_the_game_at_stake_it_takes_the_row_that_ends_it():
    # Taking the dear row makes the rival's 61 sixth in the first: 62 to 67, and the game is over.
    rows = [[41, 42, 43, 46, 47], [55, 60], 90, 100]
    position = view([], rows, rules=Rules(2), scores=[52, 62], revealed=[2, 61])
    assert Champion().choose_row(position) == 1
    assert Champion(to_win=False).choose_row(position) == 2


DEAR_ROW = [11, 22, 33, 44, 55]


def test_advice_prices_a_certain_loss():
    position = view([56, 91, 92], [DEAR_ROW, 70, 80, 90], seen=range(1, 55))
    state = position.rng.getstate()
    worths = card_worths(position)
    assert list(worths) == [56, 91, 92]
    assert max(worths.values()) == 0
    assert worths[56] < -3
    assert position.rng.getstate() == state
    assert card_worths(position) == worths


def test_advice_on_rows_agrees_with_the_bot():
    position = view([60, 91], [DEAR_ROW, 71, 80, 90], revealed=[2, 72, 81, 95])
    worths = row_worths(position)
    assert worths[0] < -10
    assert worths[Champion().choose_row(position)] == 0
    with pytest.raises(ValueError, match="no row to choose"):
        row_worths(view([60, 91], [DEAR_ROW, 71, 80, 90]))


def test_advice_in_hero_mode_covers_any_play():
    position = view([56, 72, 91, 99], [DEAR_ROW, 70, 80, 90], rules=Rules(4, "hero"))
    worths = play_worths(position, also=[Play(56, 91)])
    assert worths[Play(56, hero=True)] == 0
    assert worths[Play(56, 91)] < -5
    assert card_worths(position)[56] == 0
    with pytest.raises(ValueError, match="call card_worths"):
        play_worths(view([56], [DEAR_ROW, 70, 80, 90]))


def test_batches_give_what_single_views_do():
    views = [Game(Rules(4, "tactics"), seed=seed).view(0) for seed in range(6)]
    for batched, alone in zip(many_card_worths(views), map(card_worths, views), strict=True):
        assert batched == pytest.approx(alone, abs=1e-3)
    rows = np.array([[(row.last, len(row), row.bullheads) for row in v.rows] for v in views])
    hands = np.array([each.hand for each in views])
    unseen = np.array([np.isin(np.arange(105), each.unseen) for each in views])
    cards = policy_cards(*rows.transpose(2, 0, 1), hands, unseen, seats=4, deck=44)
    assert cards.tolist() == [NoSearch().choose_card(each) for each in views]
