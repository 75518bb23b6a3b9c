"""The replay format. The golden files are never rewritten: every release must open them."""

import json
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import nimmt
from nimmt import BotRecord, FaultRecord, Replay, ReplayError, Rules, TurnRecord
from nimmt_bots import Lowest, Random
from support.games import EVERY_TABLE, AnyMove

GOLDEN = Path(__file__).with_name("golden")
SCHEMA = json.loads((files("nimmt") / "replay.schema.json").read_text())
VALIDATOR = Draft202012Validator(SCHEMA)


@pytest.mark.parametrize(
    ("name", "rules", "scores"),
    [
        ("classic.json", Rules(3, target=25), [(7, 4, 33), (8, 33, 26)]),
        ("tactics.json.gz", Rules(2, "tactics", deals=2), [(16, 25), (16, 29)]),
        ("hero.json", Rules(3, "hero"), [(35, 11, 22), (26, 15, 19)]),
    ],
)
def test_a_golden_replay_opens_and_verifies(name, rules, scores):
    replay = Replay.load(GOLDEN / name)
    replay.verify()
    assert replay.rules == rules
    assert [game.scores for game in replay.games] == scores
    assert replay.bots[0] == BotRecord("Zoë", 12, "owner", False)
    assert replay.games[0].faults == (FaultRecord(bot=1, kind="timeout", deal=0, turn=3),)
    VALIDATOR.validate(json.loads(replay.to_bytes(compress=False)))


def test_the_schema_is_valid_and_knows_every_variant_and_fault():
    Draft202012Validator.check_schema(SCHEMA)
    parts = SCHEMA["$defs"]
    assert tuple(parts["rules"]["properties"]["variant"]["enum"]) == nimmt.VARIANTS
    assert tuple(parts["fault"]["properties"]["kind"]["enum"]) == nimmt.FAULT_KINDS


@pytest.mark.parametrize(("variant", "players"), EVERY_TABLE[::2])
def test_the_schema_accepts_what_is_written(variant, players):
    replay = nimmt.play([AnyMove] * players, Rules(players, variant, deals=1), seed=1)
    VALIDATOR.validate(json.loads(replay.to_bytes(compress=False)))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"format":1', '"format":2'), ('"timeout"', '"late"'), ('"hero":', '"x":'), ("hands", "x")],
)
def test_the_schema_refuses_what_the_reader_refuses(old, new):
    text = (GOLDEN / "hero.json").read_text().replace(old, new)
    assert not VALIDATOR.is_valid(json.loads(text))
    with pytest.raises(ReplayError):
        Replay.from_bytes(text.encode())


DUEL = nimmt.play([Lowest, Random], Rules(players=2, deals=1), seed=1)
DEAL = DUEL.games[0].deals[0]


def with_game(replay, **changes):
    return replace(replay, games=(replace(replay.games[0], **changes),))


def with_moves(moves):
    return {"deals": (replace(DEAL, moves=tuple(moves)),)}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"scores": (0, 0)}, r"the recorded scores are \[0, 0\], but the moves give"),
        ({"deals": (DEAL, DEAL)}, "deal 2: the game is over"),
        (with_moves(DEAL.moves[:-1]), "the moves stop after 9 turns"),
        (with_moves(DEAL.moves * 2), "turn 11: the deal is over, but more moves follow"),
        (with_moves(TurnRecord(turn.plays) for turn in DEAL.moves), "no row choice is recorded"),
        (with_moves(TurnRecord(turn.plays, 0) for turn in DEAL.moves), "no card called for one"),
        ({"faults": (FaultRecord(1, "crash", 0, 0),)}, "faulted plays its lowest card"),
        ({"faults": (FaultRecord(0, "crash", 1, 0),)}, "not part of the game"),
    ],
)
def test_verify_finds_a_false_record_whose_checksum_is_right(changes, reason):
    replay = Replay.from_bytes(with_game(DUEL, **changes).to_bytes())
    with pytest.raises(ReplayError, match=reason):
        replay.verify()


@pytest.mark.parametrize(
    ("variant", "faulted", "ranks"),
    [("classic", [], (2, 1, 2, 4)), ("hero", [], (2, 4, 2, 1)), ("classic", [1, 2], (1, 3, 3, 2))],
)
def test_equal_scores_share_a_rank_and_a_fault_ranks_last(variant, faulted, ranks):
    replay = nimmt.play([Lowest] * 4, Rules(variant=variant, deals=1), seed=1)
    faults = tuple(FaultRecord(bot, "crash", 0, 0) for bot in faulted)
    assert with_game(replay, scores=(5, 3, 5, 9), faults=faults).ranks(0) == ranks


def test_placements_are_derived_from_the_moves():
    (deal,) = DUEL.past_deals(0)
    assert (deal.starters, deal.scores) == (DEAL.starters, DUEL.games[0].scores)
    assert [turn.plays for turn in deal.turns] == [turn.plays for turn in DEAL.moves]


def test_any_name_survives_a_file():
    replay = replace(DUEL, bots=(BotRecord('"\n<牛>🐮'), BotRecord("half \udcff")))
    names = [bot.name for bot in Replay.from_bytes(replay.to_bytes()).bots]
    assert names == ['"\n<牛>🐮', "half ?"]


def test_a_very_long_name_is_shortened():
    assert BotRecord("x" * 5000).name == "x" * 1000
