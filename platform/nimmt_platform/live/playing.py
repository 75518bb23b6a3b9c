"""What people do at a table: join it, start it, move, leave, return, and run out of time."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from nimmt import IllegalMove, Play
from nimmt.internal import move_to_json
from nimmt_platform.errors import Conflict, Forbidden, Invalid
from nimmt_platform.formats.names import clean_name
from nimmt_platform.live.game import Caller, LiveGame, Meter, change_game, check_table_id
from nimmt_platform.models.accounts import User
from nimmt_platform.models.live import LiveTable
from nimmt_platform.storage.base import utcnow
from nimmt_platform.storage.database import Database, plain_rows

GUEST = "Guest"
MAX_GUEST_NAME_LENGTH = 20
# Players ask every second. So a timer that is this late ran out while the site was down.
UNWATCHED = timedelta(seconds=10)
_REVISION = select(LiveTable.revision, LiveTable.turn_ends_at).filter_by(id=bindparam("id"))


def seat_name(user: User | None, typed: str | None) -> str:
    if typed and typed.strip():
        return clean_name(typed, "Your name", MAX_GUEST_NAME_LENGTH)
    return user.name if user else GUEST


@dataclass(frozen=True)
class Visit:
    """One request to a table. Each method returns the game as it then stands."""

    database: Database
    table_id: str
    caller: Caller
    meter: Meter

    def look(self) -> LiveGame:
        """Load the game. Looking is what enforces the timer, so no process need watch it."""
        return self._change(_enforce_timer)

    def take_seat(self, name: str, secret: str | None) -> tuple[LiveGame, int]:
        """Take a free seat, or find again the one taken with this account, key or `secret`.

        The game starts when the last one is taken.
        """
        user_id = self.caller.user.id if self.caller.user else None
        taken = 0

        def join(live: LiveGame) -> None:
            nonlocal taken
            if (own := own_seat(live, self.caller, secret)) is not None:
                taken = own
                return
            free = [seat for seat in live.seats if seat.is_free]
            if live.is_over or not free:
                raise Conflict(
                    "This table has no free seat. If one was yours, ask the host to hand it over. "
                    "Or watch, or open a table of your own."
                )
            # One that was handed over goes first, since somebody is waiting for it.
            seat = max(free, key=lambda seat: seat.away)
            seat.name, seat.user_id, seat.away = name, user_id, False
            seat.claim = _claim(live, secret or secrets.token_hex())
            live.table.started |= len(free) == 1
            live.changed, taken = True, seat.number

        return self._change(join), taken

    def hand_over(self, number: int) -> LiveGame:
        """Free an absent guest's seat for whoever joins next. Its key stops working."""

        def free(live: LiveGame) -> None:
            if live.seat_of(self.caller.key) != live.host:
                raise Forbidden("Only the host, the first person present, can hand a seat over.")
            if number >= len(live.seats):
                raise Invalid(f"This table has the seats 0 to {len(live.seats) - 1}. Name one.")
            if (seat := live.seats[number]).is_free:
                return
            if not live.may_hand_over(seat):
                raise Conflict("Only a guest's seat can be handed over, once that guest is away.")
            seat.name, seat.claim, seat.away, live.changed = None, None, True, True

        return self._change(free)

    def start(self) -> LiveGame:
        """Start with seats still free. A house bot plays each until somebody takes it."""

        def start(live: LiveGame) -> None:
            live.seat_of(self.caller.key)
            live.changed, live.table.started = not live.table.started, True

        return self._change(start)

    def set_away(self, away: bool) -> LiveGame:
        return self._change(lambda live: live.set_away(live.seat_of(self.caller.key), away))

    def move(self, asked: tuple[int, int, str], choice: int | Play) -> LiveGame:
        """Answer the question `asked`, as `LiveGame.asked` spells it. A repeat changes nothing."""

        def move(live: LiveGame) -> None:
            seat = live.seat_of(self.caller.key)
            made = [move[4] for move in live.table.moves if move[:4] == [*asked, seat]]
            if made == [move_to_json(choice)]:
                return
            if made:
                raise Conflict(
                    f"Your seat has chosen its {asked[2]} for that turn already. Look again."
                )
            if asked != live.asked or not live.waits_for(seat):
                raise Conflict(f"That move is not wanted: {_wanted(live, seat)}.")
            live.set_away(seat, False)
            try:
                live.answer(seat, choice)
            except IllegalMove as error:
                raise Invalid(f"That move is not allowed: {error}.") from None

        return self._change(move)

    def _change(self, change: Callable[[LiveGame], object]) -> LiveGame:
        return change_game(self.database, self.table_id, self.caller, self.meter, change)


def own_seat(live: LiveGame, caller: Caller, secret: str | None) -> int | None:
    """The seat that the caller holds by its key or `secret`, or else their user's."""
    user_id = caller.user.id if caller.user else None
    keyed = live.find_seat(caller.key or "")
    for seat in live.seats:
        # On a shared computer, a key that the last user left behind is not the next one's.
        holds = seat.number == keyed or (secret and seat.claim == _claim(live, secret))
        if holds and seat.user_id in (None, user_id):
            return seat.number
    return next((seat.number for seat in live.seats if user_id and seat.user_id == user_id), None)


def _claim(live: LiveGame, secret: str) -> str:
    return sha256(f"{live.table.id} {secret}".encode()).hexdigest()


def _wanted(live: LiveGame, seat: int) -> str:
    if live.is_over:
        return "the game is over"
    if not live.table.started:
        return "the game starts when every seat is taken"
    deal, turn, kind = live.asked
    whose = "your" if live.waits_for(seat) else "another seat's"
    return f"the table waits for {whose} {kind} of deal {deal}, turn {turn}"


def _enforce_timer(live: LiveGame) -> None:
    ends_at, now = live.table.turn_ends_at, utcnow()
    if ends_at is None or now < ends_at:
        return
    live.table.turn_ends_at, live.changed = None, True
    if now - ends_at < UNWATCHED:
        for seat in live.driver.waiting_for:
            if live.seats[seat].is_present:
                live.set_away(seat, True)


def unchanged_revision(session: Session, table_id: str) -> int | None:
    """The table's revision, if looking at it now would change nothing. It is one cheap query."""
    check_table_id(table_id)
    found = plain_rows(session, _REVISION, id=table_id).first()
    is_due = found is None or (found.turn_ends_at and found.turn_ends_at <= utcnow())
    return None if found is None or is_due else int(found.revision)
