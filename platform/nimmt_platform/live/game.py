"""A table's game: loading it, moving it on, and storing the change."""

import hmac
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session, defaultload
from sqlalchemy.orm.exc import StaleDataError

from nimmt import BotRecord, FaultRecord, Replay, Rules
from nimmt.internal import (
    Answer,
    Driver,
    Move,
    RowWanted,
    fallback_move,
    fallback_row,
    move_from_json,
    move_to_json,
    new_game,
    record_game,
)
from nimmt_platform.bots.access import may_see_bot
from nimmt_platform.errors import Conflict, Forbidden, NotFound
from nimmt_platform.live.house import SEARCHERS, STAND_IN, house_choice
from nimmt_platform.live.shares import Payer, payer_of
from nimmt_platform.models.accounts import User
from nimmt_platform.models.bots import Bot, Version
from nimmt_platform.models.live import LiveSeat, LiveTable
from nimmt_platform.storage.base import utcnow
from nimmt_platform.storage.database import Database
from nimmt_runner.narration import bot_names

# A turn's timer also allows this much for each seat, while the last turn's cards are being placed.
PLACING_SECONDS = 1

_VERSIONS = defaultload(LiveTable.seats, LiveSeat.version)
# Every move and every scene needs all of this, so it is one query, built once.
_TABLE = (
    select(LiveTable)
    .filter_by(id=bindparam("id"))
    .options(_VERSIONS.defer(Version.tally))
    .options(_VERSIONS.defaultload(Version.bot).joinedload(Bot.competition))
)


@dataclass(frozen=True)
class Caller:
    """Who asks for a table: by their account, their seat's key, both or neither."""

    user: User | None
    key: str | None = None


# Wraps house bots' thinking, in order to charge it to whoever opened the table.
Meter = Callable[[Payer], AbstractContextManager[None]]


class LiveGame:
    """A table with its game played up to now. Its methods change the table only in memory."""

    def __init__(self, table: LiveTable) -> None:
        self.table = table
        self.seats = table.seats
        self.rules = Rules.from_dict(table.rules)
        self.seed = int(table.seed, 16)
        self.changed = False
        # Read now, while the session is open.
        self._bots = {seat.number: seat.version.record for seat in self.seats if seat.version}
        self.bots = [seat.version.bot for seat in self.seats if seat.version]
        self._hides_names = any(bot.competition.pseudonyms for bot in self.bots)
        self.driver = Driver.rebuild(new_game(self.rules, self.seed, 0), self.answers())
        self.game = self.driver.game

    def answers(self, of_deal: int | None = None) -> list[Answer]:
        return [
            (seat, move_from_json(choice))
            for deal, _, _, seat, choice in self.table.moves
            if of_deal in (None, deal)
        ]

    @property
    def asked(self) -> tuple[int, int, str]:
        """The deal, the turn, and whether a "card" or a "row" is wanted."""
        kind = "row" if isinstance(self.driver.question, RowWanted) else "card"
        return self.game.deal, self.game.turn, kind

    @property
    def is_over(self) -> bool:
        return self.driver.question is None

    @property
    def host(self) -> int | None:
        """The first seat whose person is present. That is the opener's, unless they are away."""
        return next((seat.number for seat in self.seats if seat.is_present), None)

    def may_hand_over(self, seat: LiveSeat) -> bool:
        """Whether the host may free this seat. A user's is theirs on any device, and so stays."""
        is_guest = seat.is_person and not seat.is_free and seat.user_id is None
        is_absent = seat.away or not self.table.started
        return is_guest and is_absent and seat.number != self.host and not self.is_over

    def waits_for(self, seat: int | None) -> bool:
        return self.table.started and seat in self.driver.waiting_for

    def key_of(self, seat: int) -> str:
        """The secret that lets its holder see this seat's hand and play it."""
        holder = f"seat key {seat}{self.seats[seat].claim or ''}"
        return hmac.digest(self.table.seed.encode(), holder.encode(), "sha256")[:16].hex()

    def find_seat(self, key: str) -> int | None:
        given = key.strip().encode(errors="replace")
        taken = (seat.number for seat in self.seats if seat.is_person and not seat.is_free)
        return next((n for n in taken if hmac.compare_digest(self.key_of(n).encode(), given)), None)

    def seat_of(self, key: str | None) -> int:
        if (seat := self.find_seat(key or "")) is None:
            raise Forbidden(
                "This needs the key of a seat at this table. Send the `seat_key` that came with "
                "your seat in the header X-Seat-Key. If the seat was handed over, take a free one."
            )
        return seat

    def records(self) -> tuple[BotRecord, ...]:
        """Who sits where, as a replay names them. Two versions of one bot show their numbers."""
        versions = {seat.version for seat in self.seats if seat.version}
        versions_of = Counter(version.bot_id for version in versions)

        def record(seat: LiveSeat) -> BotRecord:
            if self._hides_names and seat.user_id:
                # Not even their pseudonym, since the others at a table know who sits there.
                return BotRecord(f"Player {seat.number + 1}")
            if seat.version is None:
                return BotRecord(seat.name or f"Seat {seat.number + 1}")
            bot = self._bots[seat.number]
            several = versions_of[seat.version.bot_id] > 1
            return replace(bot, name=f"{bot.name} v{seat.version.number}") if several else bot

        return tuple(map(record, self.seats))

    def names(self) -> tuple[str, ...]:
        return bot_names(Replay(self.rules, self.records(), ()))

    @cached_property
    def replay(self) -> Replay:
        if not self.is_over:
            raise Conflict("A replay shows every hand, so it comes once the game is over.")
        faults = [FaultRecord(seat.number, **seat.fault) for seat in self.seats if seat.fault]
        everyone = range(self.rules.players)
        record = record_game(self.game, everyone, faults, fresh=everyone)
        return Replay(self.rules, self.records(), (record,))

    def answer(self, seat: int, choice: Move) -> None:
        """Take a seat's move or row, or raise IllegalMove."""
        asked, question = self.asked, self.driver.question
        if not isinstance(question, RowWanted):
            choice = self.driver.check(seat, choice)
        self.driver.answer(seat, choice)
        self.table.moves = [*self.table.moves, [*asked, seat, move_to_json(choice)]]
        self.changed = True
        if self.driver.question is not question:
            self.table.turn_ends_at = None
            list(self.driver.events())

    def set_away(self, seat: int, away: bool) -> None:
        if self.seats[seat].away != away and not self.is_over:
            self.seats[seat].away, self.changed = away, True

    def move_on(self) -> None:
        """Make the moves that need neither a person nor a worker, and note what is awaited."""
        table, now = self.table, utcnow()
        # They move last, so whoever comes back in time still plays their own card.
        while (waiting := self._waiting()) and all(map(self._moves_by_itself, waiting)):
            for seat in waiting:
                self.answer(seat.number, self._own_move(seat))
        table.changed_at = now
        bots_due = any(seat.needs_worker for seat in waiting)
        table.bots_due_at = (table.bots_due_at or now) if bots_due else None
        if not (table.turn_seconds and any(seat.is_present for seat in waiting)):
            table.turn_ends_at = None
        elif table.turn_ends_at is None:
            seconds = table.turn_seconds + PLACING_SECONDS * len(self.seats)
            table.turn_ends_at = now + timedelta(seconds=seconds)
        if self.is_over and table.finished_at is None:
            table.finished_at = now
            for seat, rank in zip(self.seats, self.replay.ranks(0), strict=True):
                seat.rank = rank

    def _waiting(self) -> list[LiveSeat]:
        """The seats that must answer. With every person away, the game rests."""
        if not (self.table.started and any(seat.is_present for seat in self.seats)):
            return []
        return [self.seats[number] for number in self.driver.waiting_for]

    @staticmethod
    def _moves_by_itself(seat: LiveSeat) -> bool:
        return not (seat.is_present or seat.needs_worker)

    def _own_move(self, seat: LiveSeat) -> Move:
        game = self.game
        if not seat.fault:
            past = tuple(tuple(self.answers(deal)) for deal in range(game.deal))
            return house_choice(seat.house or STAND_IN, game, seat.number, self.seed, past)
        if game.choosing_seat is None:
            return fallback_move(game.hands[seat.number])
        return fallback_row(game)


def check_table_id(table_id: str) -> None:
    """Refuse an id that no table has, and that a database might not even accept."""
    if not (table_id.isascii() and table_id.isalnum()):
        raise no_such_table()


def no_such_table() -> NotFound:
    return NotFound(
        "There is no such table that you can see. If its bots are of a private competition, sign "
        "in as a member. Otherwise check the link: a table that nobody plays at is put away."
    )


def load_game(session: Session, table_id: str, caller: Caller | None) -> LiveGame:
    """Load a table for a caller who may see every bot at it. The site's workers give None."""
    check_table_id(table_id)
    if table := session.scalars(_TABLE, {"id": table_id}).unique().one_or_none():
        live = LiveGame(table)
        if caller is None or _may_see(session, live, caller):
            return live
    raise no_such_table()


def _may_see(session: Session, live: LiveGame, caller: Caller) -> bool:
    def sees_every_bot(user: User | None) -> bool:
        return all(may_see_bot(session, user, bot) for bot in set(live.bots))

    if sees_every_bot(caller.user):
        return True
    # A seat's key stands for the user who took the seat.
    seat = live.find_seat(caller.key or "")
    user_id = None if seat is None else live.seats[seat].user_id
    holder = session.get(User, user_id) if user_id else None
    return holder is not None and not holder.disabled and sees_every_bot(holder)


def change_game(
    database: Database,
    table_id: str,
    caller: Caller | None,
    meter: Meter,
    change: Callable[[LiveGame], object],
) -> LiveGame:
    """Load a game, change it, move it on and store it.

    Bots think in between, so no lock is held. If somebody else stores first, it all starts again.
    """
    while True:
        with database.reading() as session:
            live = load_game(session, table_id, caller)
        change(live)
        if not live.changed:
            return live
        table, searches = live.table, any(seat.house in SEARCHERS for seat in live.seats)
        with meter(payer_of(table.user_id, table.address)) if searches else nullcontext():
            live.move_on()
        with suppress(StaleDataError):
            with database.writing() as session:
                session.add(table)
            return live
