"""A wrong call names its cause and its fix, and changes nothing."""

import re

import numpy as np
import pytest

import nimmt
from nimmt import Deal, Game, IllegalMove, MalformedMove, Play, Replay, Rules
from nimmt.testing import view
from nimmt_bots import Lowest

ROWS = [50, 60, 70, 80]
HANDS = [range(1, 11), range(91, 101)]


def duel(**changes):
    return Game(Rules(players=2, deals=1), preset=[Deal(ROWS, HANDS)._replace(**changes)])


def raises(kind, message):
    return pytest.raises(kind, match=re.escape(message))


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: Rules(players=11), ValueError, "players is 11: give a whole number from 2 to 10"),
        (lambda: Rules(7, "hero"), ValueError, "from 2 to 6 for hero"),
        (lambda: Rules(players="4"), ValueError, "players is '4'"),
        (lambda: Rules(variant="Hero"), ValueError, "choose one of classic, tactics, hero"),
        (lambda: Rules(target=0), ValueError, "target is 0: give a whole number of 1 or more"),
        (lambda: Rules(deals=True), ValueError, "deals is True"),
        (lambda: nimmt.bullheads(105), ValueError, "105 is not a card: give one int from 1 to 104"),
        (lambda: nimmt.bullheads(True), ValueError, "True is not a card"),
        (lambda: Game(4), TypeError, "rules is 4: give a Rules"),
        (lambda: Game(seed="7"), TypeError, "seed is '7': give a whole number"),
        (lambda: Game(preset=Deal(ROWS, HANDS)), TypeError, "give preset=[Deal("),
        (lambda: Game(preset=[Deal(ROWS, HANDS)]), ValueError, "4 players need 4 hands, not 2"),
        (lambda: duel(starters=[50]), ValueError, "needs 4 starters, not 1"),
        (lambda: duel(starters=[1, 60, 70, 80]), ValueError, "card 1 appears twice"),
        (lambda: duel(hands=[[1], [2]]), ValueError, "has 10 cards, not 1"),
        (lambda: duel(hands=[1, 2]), TypeError, "a hand is 1: give a list of cards"),
        (lambda: duel().view(-1), ValueError, "there is no seat -1: give 0 to 1"),
        (lambda: duel().view(0).cost([1, 2]), ValueError, "[1, 2] is not a card: give one int"),
        (lambda: duel().view(0).cost(1, 200), ValueError, "200 is not a card"),
        (lambda: duel().view(0).row_for(None), ValueError, "None is not a card"),
        (lambda: duel().take_row(0), IllegalMove, "call take_row() when choosing_seat is set"),
        (lambda: duel().next_deal(), IllegalMove, "the deal is not over"),
        (lambda: nimmt.play(Lowest), TypeError, "give a list with a bot's class for each seat"),
        (lambda: nimmt.play([Lowest(), Lowest]), TypeError, "the class Lowest, not Lowest()"),
        (lambda: nimmt.play([dict] * 2), TypeError, "give a subclass of nimmt.Bot"),
        (lambda: nimmt.play([Lowest] * 2, Rules()), ValueError, "seat 4 players, but there are 2"),
        (lambda: nimmt.play([Lowest] * 2, games=0), ValueError, "games is 0"),
        (lambda: nimmt.play([nimmt.Bot] * 2), NotImplementedError, "needs a method choose_card"),
        (lambda: nimmt.play([Lowest] * 2).ranks(1), IndexError, "there is no game 1"),
        (lambda: Replay.load(b"{}"), TypeError, "call Replay.from_bytes()"),
        (lambda: Replay.from_bytes("a.json"), TypeError, "call Replay.load() with a path"),
        (lambda: view(5, ROWS), TypeError, "hand is 5: give a list of cards"),
        (lambda: view([50], ROWS), ValueError, "card 50 appears twice"),
        (lambda: view([1], ROWS[:3]), ValueError, "give four rows of 1 to 5 cards"),
        (lambda: view([1], [[9, 8], *ROWS[:3]]), ValueError, "put its lowest first"),
        (lambda: view(range(1, 12), ROWS), ValueError, "at most 10 cards"),
        (lambda: view([1], ROWS, seat=4), ValueError, "there is no seat 4"),
        (lambda: view([1], ROWS, rules="hero"), TypeError, "give a Rules"),
        (lambda: view([1], ROWS, scores=[0, 0]), ValueError, "scores has 2 entries for 4 seats"),
        (lambda: view([1], ROWS, revealed=[91, 92, 93, 94]), ValueError, "these call for none"),
    ],
)
def test_a_wrong_call_is_explained(call, kind, message):
    with raises(kind, message):
        call()


@pytest.mark.parametrize(
    ("moves", "kind", "message"),
    [
        ([1, 2], IllegalMove, "seat 1: card 2 is not in the hand: play one of 91, 92,"),
        ([1, Play(91, 92)], IllegalMove, "is a move of the hero variant"),
        ([1, Play(91, hero=True)], IllegalMove, "is a move of the hero variant"),
        ([True, 91], MalformedMove, "seat 0: True is not a card"),
        ([np.True_, 91], MalformedMove, "is not a card"),
        ([1, "91"], MalformedMove, "'91' is not a card"),
        ([1, 91.0], MalformedMove, "91.0 is not a card"),
        ([1, None], MalformedMove, "None is not a card"),
        ([1], MalformedMove, "2 seats need 2 moves, not 1"),
        (1, MalformedMove, "give a list with a move for each seat"),
        ({1, 91}, MalformedMove, "give a list with a move for each seat"),
    ],
)
def test_a_refused_turn_changes_nothing(moves, kind, message):
    game = duel()
    with raises(kind, message):
        game.play(moves)
    assert [game.view(0), game.view(1)] == [duel().view(0), duel().view(1)]


@pytest.mark.parametrize("row", [-1, 4, None, True, "1", 1.0])
def test_a_refused_row_leaves_the_choice_open(row):
    game = duel()
    game.play([1, 91])
    with raises(IllegalMove, "take 0, 1, 2 or 3"):
        game.take_row(row)
    with raises(IllegalMove, "seat 0 must take a row first"):
        game.play([2, 92])
    game.take_row(3)
    assert game.scores == (3, 0)


def test_nothing_follows_the_end_of_a_deal_or_game():
    game = Game(Rules(players=2, deals=2), seed=1)
    for message in ("the deal is over: call next_deal()", "the game is over"):
        while not game.deal_over:
            game.play([hand[0] for hand in game.hands])
            if game.choosing_seat is not None:
                game.take_row(0)
        with raises(IllegalMove, message):
            game.play([None, None])
        if not game.is_over:
            game.next_deal()
    with raises(IllegalMove, "the game is over"):
        game.next_deal()


def test_numpy_integers_become_plain_ints():
    game = duel()
    game.play(np.array([1, 91], dtype=np.uint8))
    game.take_row(np.int64(2))
    assert {type(card) for row in game.rows for card in row} == {int}
    assert game.view(np.int64(0)).cost(np.uint8(2)) == 0
