"""`nimmt.play`: a match in this process."""

import pytest

import nimmt
from nimmt import Bot, Game, IllegalMove, Rules
from nimmt_bots import Greedy, Lowest, Random


def spy():
    """A bot's class, and the list in which it notes each call with its view."""
    calls = []

    def noting(name):
        def method(self, *arguments):
            calls.append((name, *arguments))
            return getattr(Lowest, name)(self, *arguments)

        return method

    names = [name for name in vars(Bot) if name.startswith(("on_", "choose_"))]
    return type("Spy", (Lowest,), {name: noting(name) for name in ["__init__", *names]}), calls


def test_a_bot_is_built_once_and_hears_of_each_event_in_order():
    bot, calls = spy()
    nimmt.play([bot, Random], Rules(players=2, deals=2), games=2, seed=1)
    deal = ["on_deal_start", *["choose_card", "on_turn_end"] * 10, "on_deal_end"]
    game = ["on_game_start", *deal * 2, "on_game_end"]
    assert [call[0] for call in calls if call[0] != "choose_row"] == ["__init__", *game * 2]


def test_a_row_is_chosen_with_the_cards_revealed():
    bot, calls = spy()
    nimmt.play([bot, Random], seed=1)
    choices = [view for name, view in calls[1:] if name == "choose_row"]
    assert choices
    for view in choices:
        assert view.revealed[view.seat] == min(view.revealed)
        assert not set(view.revealed) & {*view.hand, *view.unseen}
    assert not any(view.revealed for name, view in calls[1:] if name != "choose_row")


def test_seats_rotate_while_ids_and_scores_stay_with_the_bots():
    bot, calls = spy()
    replay = nimmt.play([Random, bot, Greedy], games=3, seed=1)
    ends = [view for name, view in calls[1:] if name == "on_game_end"]
    assert sorted(view.seat for view in ends) == [0, 1, 2]
    assert len({view.player_ids[view.seat] for view in ends}) == 1
    assert [view.scores[view.seat] for view in ends] == [game.scores[1] for game in replay.games]
    assert [game.fresh for game in replay.games] == [(0, 1, 2), (), ()]


def test_a_seed_repeats_a_match_and_no_seed_does_not():
    def match(seed):
        return nimmt.play([Random] * 3, games=2, seed=seed)

    assert match(7) == match(7)
    assert len({match(7), match(8), match(None), match(None)}) == 4


def test_a_seed_gives_the_same_deal_in_every_release():
    assert [row.last for row in Game(seed=7).rows] == [71, 23, 46, 86]


def test_what_a_bot_draws_changes_neither_the_deals_nor_a_rival():
    class Reseeding(Lowest):
        def on_turn_end(self, view):
            view.rng.seed(0)

    first, second = (nimmt.play([bot, Random], games=2, seed=1) for bot in (Lowest, Reseeding))
    assert first.games == second.games


def test_the_bank_runs_down_in_a_deal_and_is_refilled_for_the_next():
    starts = []

    class Thinker(Lowest):
        def on_deal_start(self, view):
            starts.append(view.time_left())
            while view.time_left() > 0.98:
                pass

        def on_deal_end(self, view):
            assert view.time_left() <= 0.98

    nimmt.play([Thinker, Lowest], Rules(players=2, deals=3), seed=1)
    assert len(starts) == 3
    assert min(starts) > 0.98


def test_an_exception_propagates():
    class Broken(Bot):
        def choose_card(self, view):
            raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        nimmt.play([Broken, Random])


@pytest.mark.parametrize(
    ("method", "problem"),
    [("choose_card", "card 0 is not in the hand"), ("choose_row", "no row 7")],
)
def test_an_illegal_move_names_the_bot(method, problem):
    answer = {"choose_card": 0, "choose_row": 7}[method]
    cheat = type("Cheat", (Lowest,), {method: lambda self, view: answer})
    with pytest.raises(IllegalMove, match=rf"^Cheat, deal 1, turn \d+: .*{problem}"):
        nimmt.play([Random, cheat], seed=1)
