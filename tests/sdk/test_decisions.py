import pickle
from dataclasses import replace
from functools import partial

import pandas as pd
import pytest

import nimmt
from nimmt import Bot, FaultRecord, ReplayError, Rules
from nimmt_bots import HOUSE_NAMES, Greedy, Hero, Lowest, Random


def recording(base, log):
    class Recorder(base):
        def choose_play(self, view):
            log.append((view, (play := base().choose_play(view)).card))
            if play.hero or play.other:
                log[-1] = view, nimmt.Play(*sorted(play.cards), hero=play.hero)
            return play

        def choose_card(self, view):
            log.append((view, super().choose_card(view)))
            return log[-1][1]

        def choose_row(self, view):
            log.append((view, super().choose_row(view)))
            return log[-1][1]

    return Recorder


@pytest.mark.parametrize("variant", nimmt.VARIANTS)
def test_decisions_are_what_the_bots_saw_and_did(variant):
    log = []
    bots = [recording(base, log) for base in (Random, Hero, Lowest)]
    replay = nimmt.play(bots, Rules(3, variant, deals=2), games=2, seed=1)
    decisions = list(replay.decisions())
    assert [(view, move) for view, move in decisions] == log
    assert {made.kind for made in decisions} == ({"card"} if variant == "hero" else {"card", "row"})
    assert all(replay.games[made.game].seating[made.view.seat] == made.bot for made in decisions)
    assert list(replay.decisions(-1)) == [made for made in decisions if made.game == 1]
    assert pickle.loads(pickle.dumps(decisions[-1])).game == 1


def test_the_referees_moves_after_a_fault_are_marked():
    replay = nimmt.play([Lowest, Lowest], Rules(2, deals=2), seed=1)
    faulted = replace(replay.games[0], faults=(FaultRecord(1, "crash", 1, 4),))
    for made in replace(replay, games=(faulted,)).decisions():
        assert made.fallback == (made.bot == 1 and (made.view.deal, made.view.turn) >= (1, 4))


def test_a_wrong_record_gives_no_decisions():
    replay = nimmt.play([Lowest, Lowest], Rules(2, deals=1), seed=1)
    wrong = replace(replay, games=(replace(replay.games[0], scores=(0, 0)),))
    with pytest.raises(ReplayError, match="the recorded scores"):
        next(wrong.decisions())


@pytest.mark.parametrize("variant", ["classic", "hero"])
def test_the_table_adds_up_to_the_scores(variant):
    replay = nimmt.play([Random, Hero, Greedy], Rules(3, variant, deals=2), games=2, seed=1)
    table = pd.DataFrame(replay.decision_table())
    assert len(table) == len(list(replay.decisions()))
    taken = table.pivot_table("taken", "game", "bot", aggfunc="sum")
    assert taken.to_numpy().tolist() == [list(game.scores) for game in replay.games]
    cards = table[table.kind == "card"]
    assert cards.filter(like="hand_").eq(cards.card, axis=0).any(axis=1).all()
    assert table.row.notna().tolist() == (table.kind == "row").tolist()
    assert table.other.notna().any() == table.hero.any() == (variant == "hero")


class Placed(Bot):
    def __init__(self, place=0):
        self.place = place

    def choose_card(self, view):
        return view.hand[self.place]


def test_play_takes_house_names_and_factories():
    replay = nimmt.play(["greedy", partial(Placed, place=-1), lambda: Placed(0)], seed=1)
    names = [(bot.name, bot.house) for bot in replay.bots]
    assert names == [("greedy", True), ("Placed(place=-1)", False), ("Placed", False)]
    highest = type("Highest", (Bot,), {"choose_card": lambda self, view: view.hand[-1]})
    assert replay.games == nimmt.play([Greedy, highest, Lowest], seed=1).games


def test_every_house_bot_plays_by_name():
    replay = nimmt.play(HOUSE_NAMES, Rules(len(HOUSE_NAMES), deals=1), seed=1)
    assert tuple(bot.name for bot in replay.bots) == HOUSE_NAMES


@pytest.mark.parametrize(
    ("bot", "message"),
    [("bot.py", "no house bot 'bot.py'"), (lambda: Placed, "must return a nimmt.Bot")],
)
def test_play_explains_a_bad_name_or_factory(bot, message):
    with pytest.raises((TypeError, ValueError), match=message):
        nimmt.play([bot, "greedy"])
