from typing import Any

from flask import Response
from marshmallow import fields

from nimmt_platform.competitions.access import any_competition
from nimmt_platform.finals import services
from nimmt_platform.finals.exports import export
from nimmt_platform.finals.progress import Progress, final_matches, progress_of
from nimmt_platform.web.bounds import Work, bounded
from nimmt_platform.web.context import database, reading, writing
from nimmt_platform.web.desk.routes import admin_routes
from nimmt_platform.web.downloads import download
from nimmt_platform.web.finals.schemas import EstimateSchema, ManagedFinalSchema, estimate_dict
from nimmt_platform.web.matches.schemas import MatchSchema
from nimmt_platform.web.rest import Arguments, Paging, described, id_field, list_of, page
from nimmt_platform.web.sign_in import require_user

api = admin_routes("running_finals", "Ordering, publishing and exporting a final.")

_FINAL = "/admin/competitions/<slug>/final"


class FinalSize(Arguments):
    games = fields.Integer(load_default=None, **described("Games a match. Default: the ladder's."))
    hours = fields.Float(load_default=None, **described("A time budget, in place of `games`."))


class FinalOrder(FinalSize):
    hidden = fields.Boolean(load_default=True, **described("Hide its results until published."))


class FinalListing(Paging):
    bot = id_field(load_default=None, **described("A bot's id."))


@api.on(f"GET {_FINAL}/estimate", EstimateSchema, signed_in=True, query=FinalSize)
def estimate_final(slug: str, games: int | None, hours: float | None) -> dict[str, Any]:
    """What a final of today's entries would cost."""
    competition = any_competition(reading(), slug)
    return estimate_dict(*services.final_cost(reading(), competition, games, hours))


@api.on(f"GET {_FINAL}", ManagedFinalSchema, signed_in=True)
def show_managed_final(slug: str) -> Progress:
    """Its progress, with what the site has given up."""
    return progress_of(reading(), services.get_final(reading(), any_competition(reading(), slug)))


@api.on(f"PUT {_FINAL}", ManagedFinalSchema, signed_in=True, json=FinalOrder)
def order_final(slug: str, **order: Any) -> Progress:
    """Order the final. It starts by itself once entries have closed."""
    with writing() as session:
        services.order_final(session, require_user(), slug, **order)
    return show_managed_final(slug)


@api.on(f"DELETE {_FINAL}", signed_in=True)
def cancel_final(slug: str) -> None:
    """Cancel an unpublished final, and void its matches."""
    with writing() as session:
        services.cancel_final(session, require_user(), slug)


@api.on(f"POST {_FINAL}/retry", ManagedFinalSchema, signed_in=True)
def retry_final(slug: str) -> Progress:
    """Try again the tables and validations that the site gave up."""
    with writing() as session:
        services.retry_final(session, require_user(), slug)
    return show_managed_final(slug)


@api.on(f"POST {_FINAL}/publish", ManagedFinalSchema, signed_in=True)
def publish_final(slug: str) -> Progress:
    """Show its standings, matches and replays, and fix them for good."""
    with writing() as session:
        services.publish_final(session, require_user(), slug)
    return show_managed_final(slug)


@api.on(f"GET {_FINAL}/matches", list_of(MatchSchema), signed_in=True, query=FinalListing)
def list_final_matches(slug: str, bot: int | None, after: int, limit: int) -> dict[str, Any]:
    """All its matches, hidden or not and in any state."""
    final = services.get_final(reading(), any_competition(reading(), slug))
    return page(final_matches(reading(), final, bot, after, limit), limit, lambda match: match.id)


@api.on(f"GET {_FINAL}/standings.csv", "text/csv", signed_in=True)
@bounded(Work.DOWNLOADS)
def export_standings_as_csv(slug: str) -> Response:
    """The standings with the roster's details, for a spreadsheet."""
    return _exported(slug, "standings.csv")


@api.on(f"GET {_FINAL}/standings.json", "application/json", signed_in=True)
def export_standings_as_json(slug: str) -> Response:
    """The standings with the roster's details and the cross table, as a JSON file."""
    return _exported(slug, "standings.json")


@api.on(f"GET {_FINAL}/sources.zip", "application/zip", signed_in=True)
def export_sources(slug: str) -> Response:
    """Each entry's files in a folder of its own, as one streamed zip."""
    return _exported(slug, "sources.zip")


def _exported(slug: str, what: str) -> Response:
    file = export(database(), require_user(), slug, what)
    return download(file.content, file.filename, file.media_type)
