from typing import Any

from flask import Response, render_template, request

from nimmt_platform.competitions.access import any_competition
from nimmt_platform.errors import Invalid, Refusal
from nimmt_platform.finals import services
from nimmt_platform.finals.entries import entries_are_closed
from nimmt_platform.finals.estimates import MAX_GAMES, hours_in_words
from nimmt_platform.finals.progress import final_matches, progress_of
from nimmt_platform.storage.base import utcnow
from nimmt_platform.web.context import reading, writing
from nimmt_platform.web.desk.competition_pages import to_desk
from nimmt_platform.web.desk.routes import admin_pages
from nimmt_platform.web.forms import form_again, form_number, form_text
from nimmt_platform.web.paging import cursor_page
from nimmt_platform.web.sign_in import require_user

PAGE = 50

pages = admin_pages("running_finals")

_FINAL = "/competitions/<slug>/final"
_ACTS = {
    "retry": (services.retry_final, "The site is trying again."),
    "cancel": (services.cancel_final, "The final is cancelled."),
    "publish": (services.publish_final, "The final is published."),
}


@pages.get(_FINAL)
def show_final(slug: str) -> Response | str:
    """Show the final to its organiser. With `amount` in the address, estimate one of that size."""
    try:
        return render_template("desk/final.html", **_context(slug, **_typed_size()))
    except Invalid as refusal:
        return form_again("desk/final.html", refusal, **_context(slug))


@pages.post(_FINAL)
def order_final(slug: str) -> Response:
    try:
        with writing() as session:
            hidden = "hidden" in request.form
            services.order_final(session, require_user(), slug, hidden=hidden, **_typed_size())
    except Refusal as refusal:
        return form_again("desk/final.html", refusal, **_context(slug))
    return to_desk("The final is ordered.", slug, "/final")


@pages.post(f"{_FINAL}/<any(retry, cancel, publish):act>")
def change_final(slug: str, act: str) -> Response:
    service, message = _ACTS[act]
    with writing() as session:
        service(session, require_user(), slug)
    return to_desk(message, slug, "/final")


@pages.get(f"{_FINAL}/matches")
def list_matches(slug: str) -> str:
    competition = any_competition(reading(), slug)
    final = services.get_final(reading(), competition)
    bot_id, after = form_number("bot") or None, form_number("after")
    page = cursor_page(final_matches(reading(), final, bot_id, after, PAGE + 1), PAGE, after)
    return render_template(
        "desk/final_matches.html", competition=competition, page=page, sealed=final.sealed
    )


def _typed_size() -> dict[str, Any]:
    if not (amount := form_text("amount").strip()):
        return {}
    in_hours = form_text("unit") == "hours"
    try:
        return {"hours": float(amount)} if in_hours else {"games": int(amount)}
    except ValueError:
        wanted = "hours as a number, such as 1.5" if in_hours else "games as a whole number"
        raise Invalid(f"Give the {wanted}.") from None


def _context(slug: str, games: int | None = None, hours: float | None = None) -> dict[str, Any]:
    competition = any_competition(reading(), slug)
    final = services.final_of(reading(), competition)
    context = {"competition": competition, "progress": final and progress_of(reading(), final)}
    if final and final.begun:
        return context
    if final and games is None and hours is None:
        games, hours = final.games_per_match, final.budget_hours
        # Entries may have outgrown the budget since, and then the final plays a game a match.
        cost, fitting = services.final_cost(reading(), competition, games, None)
        fitting = fitting if hours is None else max(1, cost.games_within(hours))
    else:
        cost, fitting = services.final_cost(reading(), competition, games, hours)
    return context | {
        "cost": cost,
        "games": fitting,
        "hours": hours,
        "most_games": MAX_GAMES,
        "in_words": hours_in_words,
        "closed": entries_are_closed(reading(), competition),
        "before_deadline": competition.deadline is None or utcnow() < competition.deadline,
    }
