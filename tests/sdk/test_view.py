"""What a view tells, on positions from `nimmt.testing`."""

import pytest

from nimmt import Bot, Game, Play, Rules
from nimmt.testing import view

ROWS = [[10, 11], [21], [30, 31, 32, 33], [50, 52, 53, 54, 55]]
HERO = Rules(variant="hero")


def test_rows_describe_themselves():
    described = [(row.cards[0], row.last, row.bullheads, row.room) for row in view([1], ROWS).rows]
    assert described == [(10, 11, 8, 3), (21, 21, 1, 4), (30, 33, 10, 1), (50, 55, 13, 0)]


@pytest.mark.parametrize(
    ("card", "classic", "hero"),
    [(12, (0, 0), (0, 0)), (56, (3, 13), (3, -13)), (2, (None, 1), (3, -13))],
)
def test_where_a_card_goes_and_what_it_costs(card, classic, hero):
    for rules, expected in [(Rules(), classic), (HERO, hero)]:
        position = view([card], ROWS, rules=rules)
        assert (position.row_for(card), position.cost(card)) == expected


def test_several_cards_are_costed_lowest_first():
    position = view([34, 36], ROWS)
    assert [position.cost(), position.cost(34), position.cost(36)] == [0, 0, 0]
    assert position.cost(36, 34) == 11


def test_the_defaults_take_the_first_cheapest_row_and_play_one_card():
    class Highest(Bot):
        def choose_card(self, view):
            return view.hand[-1]

    assert Highest().choose_row(view([1], [10, 21, 55, 31])) == 1
    assert Highest().choose_play(view([9, 1], ROWS, rules=HERO)) == Play(9)


def test_a_made_up_position_is_consistent():
    position = view([9, 3], ROWS, seat=2, scores=[1, 2, 3, 4], seen=[104, 55], time_left=0.25)
    assert (position.hand, position.seat, position.turn) == ((3, 9), 2, 8)
    assert (position.scores, position.hand_sizes) == ((1, 2, 3, 4), (2, 2, 2, 2))
    assert len(position.unseen) == 104 - 2 - 12 - 1
    assert position.time_left() == 0.25


def test_a_made_up_row_choice_can_be_played_on():
    position = view([9], ROWS, revealed=[2, 60, 22, 12])
    assert position.hand_sizes == (1, 1, 1, 1)
    assert not {2, 60, 22, 12} & set(position.unseen)
    game = position.sample_game()
    game.take_row(3)
    assert game.rows == ((10, 11, 12), (21, 22), (30, 31, 32, 33, 60), (2,))
    assert game.scores == (13, 0, 0, 0)


def test_each_sample_is_a_new_guess_and_a_seed_repeats_them():
    first, second = view([1, 2], ROWS, seed=3), view([1, 2], ROWS, seed=3)
    guesses = [first.sample_game().hands for _ in range(3)]
    assert len(set(guesses)) == 3
    assert guesses == [second.sample_game().hands for _ in range(3)]


@pytest.mark.parametrize("name", ["hand", "rows", "scores", "seat", "rng", "note"])
def test_a_view_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(Game(seed=1).view(0), name, ())


def test_the_clock_counts_down_without_a_referee():
    position = Game(seed=1).view(0)
    start = position.time_left()
    assert 0 < start <= 1
    assert any(position.time_left() < start for _ in range(10**7))
