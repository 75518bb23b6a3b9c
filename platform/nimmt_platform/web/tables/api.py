from itertools import zip_longest
from typing import Any

from flask import Response
from flask_limiter.util import get_remote_address

from nimmt import Play
from nimmt_platform.errors import Conflict, Invalid
from nimmt_platform.live import playing
from nimmt_platform.live.game import LiveGame, load_game
from nimmt_platform.live.opening import Opener, open_table, table_rules
from nimmt_platform.live.rivals import get_rival, require_live_play
from nimmt_platform.live.telling import Json, state_for
from nimmt_platform.web.context import database, reading, writing
from nimmt_platform.web.downloads import download
from nimmt_platform.web.rate_limits import limiter, user_or_address
from nimmt_platform.web.rest import Routes
from nimmt_platform.web.sign_in import viewer
from nimmt_platform.web.tables import schemas
from nimmt_platform.web.tables.schemas import SeatKey, TableSchema, TakenSeatSchema

api = Routes("tables", "Live tables, at which a person or a program of any kind plays a seat.")

coaching = limiter.shared_limit(
    "900 per minute",
    scope="coach",
    key_func=user_or_address,
    error_message="You are asking the coach too fast.",
)


def never_store(response: Response) -> Response:
    """An answer depends on the seat's key, which no cache on the way would know."""
    response.headers["Cache-Control"] = "no-store"
    return response


api.after_request(never_store)


@api.on("POST /tables", TakenSeatSchema, status=201, json=schemas.NewTable)
def create_table(
    bots: list[int],
    versions: list[int | None],
    people: int,
    rules: dict[str, Any],
    name: str | None,
    turn_seconds: int,
) -> Json:
    """Open a table, and take its first seat. It needs no account."""
    if len(versions) > len(bots):
        raise Invalid("There are more `versions` than `bots`. Give at most one for each bot.")
    user = viewer()
    opener = Opener(user, get_remote_address(), playing.seat_name(user, name))
    with writing() as session:
        require_live_play(session, user)
        rivals = [get_rival(session, user, *chosen) for chosen in zip_longest(bots, versions)]
        live = open_table(session, opener, rivals, table_rules(rivals, people, rules), turn_seconds)
    return _taken(live, 0)


@api.on("POST /tables/<table_id>/seats", TakenSeatSchema, status=201, json=schemas.Player)
def join_table(table_id: str, name: str | None) -> Json:
    """Take a free seat. The game starts when the last one is taken."""
    user = viewer()
    return _taken(*playing.take_seat(database(), table_id, user, playing.seat_name(user, name)))


@api.on("GET /tables/<table_id>", TableSchema, headers=SeatKey)
def show_table(table_id: str, key: str | None) -> Json:
    """The table as your seat sees it, or with no key as a spectator does. It never waits."""
    live = playing.look_at(database(), table_id)
    return state_for(live, None if key is None else live.seat_of(key))


@api.on("POST /tables/<table_id>/moves", TableSchema, headers=SeatKey, json=schemas.NewMove)
def make_move(
    table_id: str,
    key: str | None,
    deal: int,
    turn: int,
    card: int | None,
    row: int | None,
    other: int | None,
    hero: bool,
) -> Json:
    """Play a card, or take a row. Sending the same move again is harmless."""
    choice: int | Play
    if card is not None and row is None:
        low, high = (card, None) if other is None else sorted((card, other))
        kind, choice = "card", Play(low, high, hero=hero) if hero or high is not None else card
    elif row is not None and card is None and other is None and not hero:
        kind, choice = "row", row
    else:
        raise Invalid("A move has either `card` or `row`. Send the one that `state` names.")
    live = playing.make_move(database(), table_id, key, (deal, turn, kind), choice)
    return state_for(live, live.seat_of(key))


@api.on("POST /tables/<table_id>/start", TableSchema, headers=SeatKey)
def start_table(table_id: str, key: str | None) -> Json:
    """Start with seats still free. A house bot plays each until somebody takes it."""
    live = playing.start_game(database(), table_id, key)
    return state_for(live, live.seat_of(key))


@api.on("POST /tables/<table_id>/presence", TableSchema, headers=SeatKey, json=schemas.Presence)
def set_presence(table_id: str, key: str | None, away: bool) -> Json:
    """Leave your seat to a house bot, or come back. A move of your own also brings you back."""
    live = playing.set_away(database(), table_id, key, away)
    return state_for(live, live.seat_of(key))


@api.on("GET /tables/<table_id>/advice", schemas.AdviceSchema, headers=SeatKey)
@coaching
def get_advice(table_id: str, key: str | None) -> object:
    """What the champion thinks of each card or row that you can choose now."""
    # Only a process that coaches pays for loading the champion.
    from nimmt_runner.review.coach import advise

    live = load_game(reading(), table_id)
    seat = live.seat_of(key)
    if not live.waits_for(seat):
        raise Conflict("You have nothing to choose just now. Ask when `state` is `card` or `row`.")
    return advise(live.game.view(seat))


@api.on("GET /tables/<table_id>/replay", "application/gzip")
def download_table_replay(table_id: str) -> Response:
    """The replay of a game that is over, as gzipped JSON."""
    replay = load_game(reading(), table_id).replay
    return download(replay.to_bytes(), f"table-{table_id}.json.gz", "application/gzip")


def _taken(live: LiveGame, seat: int) -> Json:
    return {"id": live.table.id, "seat": seat, "seat_key": live.key_of(seat)}
