"""A bot's faults. Anybody sees their kind and place; its owner also sees the cause."""

from dataclasses import dataclass, replace

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session, lazyload

from nimmt_platform.bots.access import may_inspect
from nimmt_platform.matches.replays import unpack_report
from nimmt_platform.models.accounts import User
from nimmt_platform.models.bots import Bot
from nimmt_platform.models.matches import Seat, StoredReport
from nimmt_platform.storage.base import LARGEST_ID
from nimmt_runner.local.archives import replay_filename
from nimmt_runner.referee import Fault

_FAULTY_SEATS = (
    select(Seat)
    .where(Seat.bot_id == bindparam("bot"), Seat.faults.is_not(None))
    .where(Seat.sequence < bindparam("before"))
    .order_by(Seat.sequence.desc())
    .limit(bindparam("limit"))
    .options(lazyload(Seat.version))
)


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
    values = {"bot": bot.id, "before": after or LARGEST_ID, "limit": matches}
    seats = session.scalars(_FAULTY_SEATS, values).all()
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
