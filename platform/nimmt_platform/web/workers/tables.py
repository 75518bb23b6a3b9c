"""Calls by which a worker hosts the uploaded bots of live tables."""

from functools import partial
from typing import Any

from marshmallow import fields
from marshmallow.validate import Length, OneOf

from nimmt import FAULT_KINDS
from nimmt_platform.live import hosts, opening
from nimmt_platform.live.game import change_game
from nimmt_platform.models.jobs import WorkerKey
from nimmt_platform.models.live import LiveTable
from nimmt_platform.web.bounds import Work
from nimmt_platform.web.context import database, settings
from nimmt_platform.web.turns import News, in_share_of, wait_for
from nimmt_platform.web.workers.calls import (
    Caller,
    Calls,
    Values,
    flag,
    kept_sources,
    number,
    waiting,
    word,
)

calls = Calls("tables")


@calls.on("tables/due", busy=fields.Dict(word(), number(), required=True), wait=waiting())
def list_due(caller: Caller, busy: dict[str, int], wait: float) -> Values | None:
    """List the due tables, once there is any that the worker is not `busy` with as it stands."""
    with database().reading() as session:
        due = hosts.due_tables(session)
        tables = hosts.open_to(session, due, caller.process, caller.is_own)
        if any(busy.get(hosts.handle_of(table.id)) != table.revision for table in tables):
            worker = session.get(WorkerKey, caller.worker)
            salt = worker.salt.encode() if worker else b""
            return {"tables": [hosts.table_for_host(table, salt) for table in tables]}
        if due:
            # Only the clock frees a dead worker's table, or ends a pause after a failure.
            wait = min(wait, 2.0)
        is_spare = not (caller.is_own or hosts.held_tables(session, caller.process))
    # A lab's worth of spare hosts must not all look at each change.
    wait_for(News.DUE_TABLES, wait, line=caller.process, pause=2.0 if is_spare else 0.0)
    return None


@calls.on("tables/claim", table=word())
def claim(caller: Caller, table: str) -> Values:
    with database().writing() as session:
        seconds = settings().lease_seconds
        return {
            "claimed": hosts.claim_table(session, caller.process, caller.is_own, table, seconds)
        }


@calls.on("tables/renew")
def renew(caller: Caller) -> Values:
    with database().writing() as session:
        held = hosts.renew_tables(session, caller.process, settings().lease_seconds)
    return {"held": held, "idle_seconds": opening.IDLE.total_seconds()}


@calls.on("tables/release", tables=fields.List(word(), required=True))
def release(caller: Caller, tables: list[str]) -> None:
    with database().writing() as session:
        held = hosts.held_tables(session, caller.process)
        hosts.release_tables(session, LiveTable.id.in_([held[h] for h in {*tables} & {*held}]))


@calls.on("tables/game", table=word(), running=flag(), kept=kept_sources())
def get_game(caller: Caller, table: str, running: bool, kept: list[str]) -> Values:
    with database().reading() as session:
        table_id = hosts.held_table(session, caller.process, table)
        return hosts.game_for_host(session, table_id, running, set(kept))


@calls.on(
    "tables/moves",
    Work.BOTS_MOVES,
    table=word(),
    seated=fields.List(number(), required=True),
    asked=fields.List(fields.Raw(), load_default=list),
    choices=fields.Dict(number(), fields.Raw(allow_none=True), load_default=dict),
    faults=fields.Dict(
        number(),
        fields.Tuple((word(validate=OneOf(FAULT_KINDS)), word(validate=Length(max=10**6)))),
        load_default=dict,
    ),
)
def take_moves(caller: Caller, table: str, **moves: Any) -> None:
    with database().reading() as session:
        table_id = hosts.held_table(session, caller.process, table)
    change_game(database(), table_id, None, in_share_of, partial(hosts.take_moves, **moves))
