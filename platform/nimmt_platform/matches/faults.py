"""A bot's faults. Anybody sees their kind and place; its owner also sees the cause."""

from dataclasses import dataclass, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt_platform.bots.access import may_inspect
from nimmt_platform.matches.replays import unpack_report
from nimmt_platform.models.accounts import User
from nimmt_platform.models.bots import Bot
from nimmt_platform.models.matches import Seat, StoredReport
from nimmt_runner.local.archives import replay_filename
from nimmt_runner.referee import Fault


@dataclass(frozen=True, slots=True)
class ListedFault:
    """One fault. `game`, `deal` and `turn` count from 0; its match's `sequence` is the cursor."""

    match_id: int
    sequence: int | None
    version: int
    kind: str
    game: int
    deal: int
    turn: int
    description: str | None = None
    debug_command: str | None = None


def faults_of(
    session: Session, viewer: User | None, bot: Bot, after: int = 0, matches: int = 10
) -> list[ListedFault]:
    """A bot's faults in its latest few matches that had any, the newest first."""
    query = select(Seat).where(Seat.bot_id == bot.id, Seat.faults.is_not(None))
    query = query.where(Seat.sequence < after if after else Seat.sequence > 0)
    seats = session.scalars(query.order_by(Seat.sequence.desc()).limit(matches)).all()
    private = may_inspect(viewer, bot)
    return [fault for seat in seats for fault in reversed(_in_seat(session, seat, private))]


def debug_command(match_id: int, position: int, fault: Fault, rng_seed: int) -> str:
    """The command that reproduces a fault from its replay. It holds no user's text."""
    return (
        f"nimmt debug {replay_filename(match_id)} . --bot {position + 1} --game {fault.game + 1} "
        f"--deal {fault.deal + 1} --turn {fault.turn + 1} --rng-seed {rng_seed}"
    )


def _in_seat(session: Session, seat: Seat, private: bool) -> list[ListedFault]:
    listed = [
        ListedFault(seat.match_id, seat.sequence, seat.version.number, **fault)
        for fault in seat.faults or ()
    ]
    stored = session.get(StoredReport, (seat.match_id, seat.position)) if private else None
    if stored is None:
        return listed
    report = unpack_report(stored)
    return [
        replace(
            entry,
            description=fault.describe(),
            debug_command=debug_command(seat.match_id, seat.position, fault, report.rng_seed),
        )
        for entry, fault in zip(listed, report.faults, strict=True)
    ]
