"""Uploaded bots at live tables, in a real sandbox."""

import time
from contextlib import closing
from datetime import timedelta

import psutil
import pytest
from sqlalchemy import update

from nimmt import Replay
from nimmt_platform.live import hosting
from nimmt_platform.models.bots import Bot
from support.pages import Reader
from support.tables import REMEMBERS, Chair, SteppedHost
from support.waiting import wait_for

# Validation has four seats, so it passes.
FAILS_IN_A_DUEL = """\
from nimmt import Bot


class Fails(Bot):
    def choose_card(self, view):
        assert view.rules.players > 2 or view.turn < 3, "a private remark"
        return view.hand[-1]
"""


@pytest.fixture(scope="module")
def author(lounge):
    user = lounge.user("author")
    user.remembers = lounge.enter(user, "remembers", REMEMBERS)["id"]
    return user


def replay_of(chair):
    replay = Replay.from_bytes(chair.visitor.get(f"{chair.path}/replay").content)
    replay.verify()
    return replay.games[0]


def processes_of(host):
    bots = [bot for table in host.tables.values() for bot in table.bots._bots.values()]
    return [psutil.Process(bot.process.pid) for bot in bots]


def test_bots_choose_while_the_person_thinks_and_then_sleep(lounge, author, host, monkeypatch):
    chair = Chair.open(lounge.stranger(), [author.remembers] * 2)
    assert [seat["choosing"] for seat in chair.look()["seats"]] == [True, True, True]
    assert (host.step(), host.step()) == (1, 0)
    assert [seat["choosing"] for seat in chair.look()["seats"]] == [True, False, False]
    processes = processes_of(host)
    wait_for(lambda: {one.status() for one in processes} == {"sleeping"}, "the bots to sleep")
    assert len(chair.move()["hand"]) == 9

    monkeypatch.setattr(hosting, "IDLE", timedelta(0))
    host.tidy()
    assert not any(one.is_running() for one in processes)
    assert not replay_of_finished(chair, host).faults


def replay_of_finished(chair, host):
    chair.play_until(meanwhile=host.step)
    return replay_of(chair)


def test_another_worker_takes_over_with_the_bots_memory_intact(lounge, author, host):
    chair = Chair.open(lounge.stranger(), [author.remembers], {"deals": 2})
    with closing(SteppedHost(lounge.database, "doomed", lease_seconds=0.001)) as doomed:
        chair.play_until(lambda state: (state["deal"], state["turn"]) == (1, 3), doomed.step)
        time.sleep(0.002)
        game = replay_of_finished(chair, host)
    for deal in game.deals:
        assert [turn.plays[1] for turn in deal.moves] == sorted(deal.hands[1])
    host.tidy()
    assert not host.tables


def test_a_full_worker_lets_a_table_wait_until_another_is_idle(lounge, author, monkeypatch):
    with closing(SteppedHost(lounge.database, most_bots=2)) as small:
        first, second = (Chair.open(lounge.stranger(), [author.remembers] * 2) for _ in range(2))
        assert (small.step(), small.step(), list(small.tables)) == (1, 0, [first.id])
        monkeypatch.setattr(hosting, "CROWDED_IDLE_SECONDS", 0)
        assert (small.step(), list(small.tables)) == (1, [second.id])


def test_a_fault_is_played_out_and_explained_to_its_author_alone(lounge, author, host):
    chair = Chair.open(author, [lounge.enter(author, "fails", FAILS_IN_A_DUEL)["id"]])
    (fault,) = replay_of_finished(chair, host).faults
    assert (fault.bot, fault.kind, fault.turn) == (1, "crash", 3)
    assert [(s["fault"], s["rank"]) for s in chair.look()["seats"]] == [(None, 1), ("crash", 2)]
    assert "a private remark" in Reader(lounge.app).sign_in("author").read(f"{chair.path}/review")
    assert "a private remark" not in Reader(lounge.app).read(f"{chair.path}/review")


def test_a_house_bot_stands_in_for_a_bot_that_was_disabled(lounge, author, host):
    bot = lounge.enter(author, "banned")["id"]
    chair = Chair.open(lounge.stranger(), [bot])
    with lounge.database.writing() as session:
        session.execute(update(Bot).filter_by(id=bot).values(disabled=True))
    assert not replay_of_finished(chair, host).faults
    assert (chair.look()["seats"][1]["away"], processes_of(host)) == (True, [])
