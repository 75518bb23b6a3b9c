"""The site's side of hosting uploaded bots: which worker has a table, and its bots' moves.

`host` is the name of a worker's process. It knows a table only by a handle, and an opener only by a
salted digest.
"""

import hashlib
import hmac
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, select, update
from sqlalchemy.orm import Session

from nimmt import IllegalMove
from nimmt.internal import move_from_json
from nimmt_platform.bots.sources import sources_for_worker
from nimmt_platform.errors import Invalid
from nimmt_platform.formats.worker_calls import LeaseLost
from nimmt_platform.live.game import LiveGame, load_game
from nimmt_platform.live.opening import BOTS_AT_ONCE
from nimmt_platform.models.live import LiveSeat, LiveTable
from nimmt_platform.storage.base import utcnow
from nimmt_platform.storage.database import plain_rows, shared_now, wake_nobody

# Somebody is waiting, so a dead worker's tables are taken over sooner than its matches.
MOST_LEASE_SECONDS = 8.0
# A lent machine may be far away, so it gets only the tables that the site's own leave this long.
LEFT_OVER = timedelta(seconds=2)

# Each turn at each table runs these several times, so they are built once.
_DUE = (
    select(LiveTable.id, LiveTable.revision, LiveTable.sandboxed, LiveTable.user_id)
    .add_columns(LiveTable.address, LiveTable.bots_due_at)
    .add_columns(LiveTable.worker, LiveTable.lease_ends_at)
    .where(LiveTable.bots_due_at.is_not(None))
    .order_by(LiveTable.bots_due_at)
)
_HELD = select(LiveTable.id).filter_by(worker=bindparam("host"))


def handle_of(table_id: str) -> str:
    return hashlib.sha256(table_id.encode()).hexdigest()[:16]


def due_tables(session: Session) -> Sequence[Row[Any]]:
    """The tables whose bots have something to decide, the longest awaited first."""
    return plain_rows(session, _DUE).all()


def open_to(session: Session, due: Sequence[Row[Any]], host: str, is_own: bool) -> list[Row[Any]]:
    """Those of the due tables that this host has, or may claim."""
    now, left_before = shared_now(session), utcnow() - LEFT_OVER

    def may_claim(table: Row[Any]) -> bool:
        is_free = table.worker is None or table.lease_ends_at < now
        return is_free and (is_own or table.bots_due_at < left_before)

    return [table for table in due if table.worker == host or may_claim(table)]


def table_for_host(table: Row[Any], salt: bytes) -> dict[str, Any]:
    """What a host is told of a due table before it claims it."""
    return {
        "handle": handle_of(table.id),
        "revision": table.revision,
        "sandboxed": table.sandboxed,
        "opener": {
            who: hmac.digest(salt, f"{who} {key}".encode(), "sha256")[:8].hex()
            for who, key in (("user", table.user_id), ("address", table.address))
            if key
        },
        "bots_at_once": BOTS_AT_ONCE,
    }


def claim_table(session: Session, host: str, is_own: bool, handle: str, seconds: float) -> bool:
    free = open_to(session, due_tables(session), host, is_own)
    ids = [table.id for table in free if handle_of(table.id) == handle]
    _lease(session, LiveTable.id.in_(ids), host, seconds)
    return bool(ids)


def renew_tables(session: Session, host: str, seconds: float) -> list[str]:
    """Renew a host's leases. Returns the handles of its games that are not over."""
    _lease(session, LiveTable.worker == host, host, seconds)
    wake_nobody(session)
    playing = select(LiveTable.id).filter_by(worker=host, finished_at=None)
    return list(map(handle_of, session.scalars(playing)))


def release_tables(session: Session, which: ColumnElement[bool]) -> None:
    session.execute(update(LiveTable).where(which).values(worker=None, lease_ends_at=None))


def held_tables(session: Session, host: str) -> dict[str, str]:
    """The ids of a host's tables, by their handles."""
    ids = plain_rows(session, _HELD, host=host).scalars()
    return {handle_of(table_id): table_id for table_id in ids}


def held_table(session: Session, host: str, handle: str) -> str:
    if table_id := held_tables(session, host).get(handle):
        return table_id
    raise LeaseLost("This worker does not have that table.")


def game_for_host(
    session: Session, table_id: str, running: bool, kept: Collection[str]
) -> dict[str, Any]:
    """A game so far. It has `bots` to start, unless those that are `running` may go on."""
    live = load_game(session, table_id, None)
    game: dict[str, Any] = {"asked": live.asked, "answers": [row[3:] for row in live.table.moves]}
    seats = [seat for seat in live.seats if seat.needs_worker]
    playable = {seat.number: seat.version for seat in seats if seat.version and _may_play(seat)}
    if not running or len(playable) < len(seats):
        game |= {"rules": live.table.rules, "seed": live.seed}
        game |= sources_for_worker(session, list(playable.values()), kept)
        for bot, (seat, version) in zip(game["bots"], playable.items(), strict=True):
            bot |= {"seat": seat, "limits": asdict(version.bot.competition.limits)}
    return game


def take_moves(
    live: LiveGame,
    seated: Collection[int],
    asked: list[object],
    choices: Mapping[int, object],
    faults: Mapping[int, tuple[str, str]],
) -> None:
    """Take in what a host's bots did. House bots stand in for those that it has not `seated`."""
    if live.is_over:
        return
    for seat in [seat for seat in live.seats if seat.needs_worker]:
        if seat.number not in seated:
            live.set_away(seat.number, True)
        elif seat.number in faults:
            kind, details = faults[seat.number]
            # From here the seat plays as a faulted one, wherever a new process met the fault.
            seat.fault = {"kind": kind, "deal": live.game.deal, "turn": live.game.turn}
            seat.fault_details, live.changed = details.replace("\0", ""), True
    for number, choice in choices.items():
        if [*live.asked] == asked and live.waits_for(number) and live.seats[number].needs_worker:
            try:
                live.answer(number, move_from_json(choice))
            except IllegalMove as error:
                raise Invalid(f"The move of seat {number} is refused: {error}") from error


def _may_play(seat: LiveSeat) -> bool:
    return seat.version is not None and not seat.version.bot.withdrawn


def _lease(session: Session, which: ColumnElement[bool], host: str, seconds: float) -> None:
    ends_at = shared_now(session) + timedelta(seconds=min(seconds, MOST_LEASE_SECONDS))
    leased = update(LiveTable).where(which).values(worker=host, lease_ends_at=ends_at)
    session.connection().execute(leased)
