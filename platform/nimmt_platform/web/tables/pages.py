from io import BytesIO
from typing import Any

import segno
from flask import Blueprint, Response, jsonify, render_template, request, url_for
from flask_limiter.util import get_remote_address
from sqlalchemy.orm import Session

from nimmt import Rules
from nimmt_platform.errors import Invalid, Refusal
from nimmt_platform.live import opening, playing, rivals
from nimmt_platform.live.game import LiveGame, load_game
from nimmt_platform.live.opening import Opener
from nimmt_platform.live.records import Record, latest_seats, records_of
from nimmt_platform.live.retention import KEPT_FOR_GUESTS
from nimmt_platform.live.telling import deck_for_page, scene_for
from nimmt_platform.models.bots import Bot, Status, Version
from nimmt_platform.web.context import database, reading, writing
from nimmt_platform.web.forms import form_again, form_number, form_text, read_form
from nimmt_platform.web.links import see_other, site_url
from nimmt_platform.web.protection import open_to_guests
from nimmt_platform.web.sign_in import viewer
from nimmt_platform.web.tables.schemas import MAX_SEATS, Seating, TableRules
from nimmt_runner.review import MISTAKE
from nimmt_runner.wording import rules_in_words

LATEST_TABLES = 8
# Both are sent only to their own table's pages, so the other pages stay cached for a guest.
_SEAT_COOKIE, _REMATCH_COOKIE = "seat", "rematch"
_LENGTHS: dict[str, dict[str, int]] = {
    "deal": {"deals": 1},
    "short": {"target": 33},
    "full": {"target": 66},
}

pages = Blueprint("tables", __name__)


@pages.app_template_global()
def live_play_is_on() -> bool:
    return bool(rivals.live_competitions(reading(), viewer()))


@pages.app_template_global()
def may_play(version: Version | None) -> bool:
    return version is not None and rivals.may_play(viewer(), version)


@pages.app_template_global()
def record_against(bot: Bot) -> Record | None:
    user = viewer()
    return next(iter(records_of(reading(), user, bot.id)), None) if user else None


@pages.get("/play")
def choose_table() -> str:
    return render_template("tables/choose.html", **_choices())


@pages.post("/play")
@open_to_guests
def open_table() -> Response:
    user = viewer()
    try:
        seating = read_form(Seating)
        shared = bool(form_text("screen")) and seating["people"] > 1
        name = None if shared else playing.seat_name(user, seating["name"])
        with writing() as session:
            seated, chosen = _rivals_and_rules(session)
            rules = opening.table_rules(seated, seating["people"], chosen)
            opener = Opener(user, get_remote_address(), name)
            live = opening.open_table(session, opener, seated, rules, seating["turn_seconds"])
    except Refusal as refusal:
        return form_again("tables/choose.html", refusal, **_choices())
    return see_other(url_for(".show_screen", table_id=live.table.id)) if shared else _sit(live, 0)


@pages.get("/tables/<table_id>")
def show_table(table_id: str) -> str:
    live = load_game(reading(), table_id)
    return _table_page(live, own_seat(live))


@pages.get("/tables/<table_id>/screen")
def show_screen(table_id: str) -> str:
    """The table with no hand, even for a browser that holds a seat."""
    return _table_page(load_game(reading(), table_id), None, screen=True)


@pages.get("/tables/<table_id>/scene")
def get_scene(table_id: str) -> Response:
    """What the page draws. Most polls find nothing new, and cost one query."""
    known = form_number("revision")
    if known and known == playing.unchanged_revision(reading(), table_id):
        response = Response(status=204)
    else:
        live, key = playing.look_at(database(), table_id), request.headers.get("X-Seat-Key")
        seat = None if key is None else live.seat_of(key)
        response = jsonify(scene_for(live, seat, form_number("since") if known else None))
    response.headers["Cache-Control"] = "no-store"
    return response


@pages.get("/tables/<table_id>/qr.svg")
def get_qr_code(table_id: str) -> Response:
    load_game(reading(), table_id)
    drawn = BytesIO()
    segno.make_qr(_link_to(table_id)).save(drawn, "svg", light="white", border=3, omitsize=True)
    return Response(drawn.getvalue(), mimetype="image/svg+xml")


@pages.post("/tables/<table_id>/join")
def join_table(table_id: str) -> Response:
    live, user = load_game(reading(), table_id), viewer()
    if (seat := own_seat(live)) is not None:
        return _sit(live, seat)
    name = playing.seat_name(user, form_text("name"))
    return _sit(*playing.take_seat(database(), table_id, user, name))


@pages.post("/tables/<table_id>/rematch")
def play_again(table_id: str) -> Response:
    before, user = load_game(reading(), table_id), viewer()
    seat_before = own_seat(before)
    if seat_before is None:
        raise Invalid("A rematch is for those who played. Open a table of your own.")
    with writing() as session:
        next_id = opening.open_rematch(session, Opener(user, get_remote_address(), None), table_id)
    live = load_game(reading(), next_id)
    seat = own_seat(live, _REMATCH_COOKIE)
    if seat is None:
        name = before.seats[seat_before].name or playing.GUEST
        live, seat = playing.take_seat(database(), next_id, user, name)
    response = _sit(live, seat)
    _keep_key(response, _REMATCH_COOKIE, live.key_of(seat), table_id)
    return response


def own_seat(live: LiveGame, cookie: str = _SEAT_COOKIE) -> int | None:
    """The seat whose key this browser holds, or else the one that its user took elsewhere."""
    user, seat = viewer(), live.find_seat(request.cookies.get(cookie, ""))
    if seat is not None and live.seats[seat].user_id in (None, user and user.id):
        return seat
    return next((one.number for one in live.seats if user and one.user_id == user.id), None)


def _sit(live: LiveGame, seat: int) -> Response:
    response = see_other(url_for(".show_table", table_id=live.table.id))
    _keep_key(response, _SEAT_COOKIE, live.key_of(seat), live.table.id)
    return response


def _keep_key(response: Response, cookie: str, key: str, table_id: str) -> None:
    response.set_cookie(
        cookie,
        key,
        max_age=KEPT_FOR_GUESTS,
        path=url_for(".show_table", table_id=table_id),
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def _link_to(table_id: str) -> str:
    return site_url() + url_for(".show_table", table_id=table_id)


def _table_page(live: LiveGame, seat: int | None, screen: bool = False) -> str:
    opening_data = {
        "key": None if seat is None else live.key_of(seat),
        "screen": screen,
        "deck": deck_for_page(live.rules) | {"mistake": MISTAKE},
        "scene": scene_for(live, seat, since=None),
    }
    return render_template(
        "tables/table.html",
        table=live.table,
        rules=live.rules,
        rules_text=rules_in_words(live.rules),
        seat=seat,
        screen=screen,
        link=_link_to(live.table.id),
        opening=opening_data,
    )


def _rivals_and_rules(session: Session) -> tuple[list[Version], dict[str, Any]]:
    """The form's bots: house bots of a `strength`, or each `rival`, as BOT or BOT/VERSION."""
    user = viewer()
    competitions = rivals.require_live_play(session, user)
    chosen = read_form(TableRules)
    if chosen.get("variant") != "hero":
        chosen |= _LENGTHS.get(form_text("length"), {})
    if strength := form_text("strength"):
        house = rivals.house_rivals(session, competitions, strength, rivals.QUICK_RIVALS)
        return house, {"variant": Rules().variant} | chosen
    seated = []
    for typed in filter(None, request.form.getlist("rival")[:MAX_SEATS]):
        bot_id, _, number = typed.partition("/")
        if not (len(typed) < 24 and (bot_id + number).isdecimal() and bot_id):
            raise Invalid("One of the rivals is no bot. Choose each from its list.")
        seated.append(rivals.get_rival(session, user, int(bot_id), int(number) if number else None))
    return seated, chosen


def _choices() -> dict[str, Any]:
    """What the form offers. `?bot=ID`, with `&version=N` for one's own, seats that bot first."""
    session, user = reading(), viewer()
    competitions = rivals.require_live_play(session, user)
    first = []
    if bot_id := request.args.get("bot", 0, int):
        first = [rivals.get_rival(session, user, bot_id, request.args.get("version", None, int))]
        competition = first[0].bot.competition
    else:
        slug = request.args.get("competition")
        competition = next((one for one in competitions if one.slug == slug), competitions[0])
    listed = dict.fromkeys([*rivals.listed_rivals(session, user, competition), *first])
    friends = "friends" in request.args
    usual = [one for one in listed if one.bot.name in rivals.STRENGTHS["medium"] and one.bot.house]
    seated = [] if friends else [*first, *(usual * MAX_SEATS)][: competition.players - 1]
    return {
        "competitions": competitions,
        "competition": competition,
        "against": first[0] if first else None,
        "friends": friends,
        "options": [(_value_of(version), _label_of(version)) for version in listed],
        "seated": request.form.getlist("rival") or list(map(_value_of, seated)),
        "records": records_of(session, user) if user else [],
        "latest": latest_seats(session, user, LATEST_TABLES) if user else [],
    }


def _value_of(version: Version) -> str:
    is_active = version.status is Status.ACTIVE
    return str(version.bot_id) if is_active else f"{version.bot_id}/{version.number}"


def _label_of(version: Version) -> str:
    bot = version.bot
    return (
        f"{bot.name} (house)" if bot.house else f"{bot.name} v{version.number} ({bot.owner_name})"
    )
