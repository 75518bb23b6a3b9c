from typing import Any

from marshmallow import Schema, fields, validate

from nimmt_platform.competitions.access import get_competition
from nimmt_platform.finals.exports import standing_dict
from nimmt_platform.finals.progress import Progress, progress_of
from nimmt_platform.finals.services import get_final
from nimmt_platform.finals.standings import FinalRow, require_standings, scores_of, standings_of
from nimmt_platform.models.finals import Final
from nimmt_platform.web.context import reading
from nimmt_platform.web.finals.schemas import FinalSchema, StandingSchema
from nimmt_platform.web.ladder.api import RecordSchema
from nimmt_platform.web.rest import Paging, Routes, described, list_of, page
from nimmt_platform.web.sign_in import viewer

api = Routes("finals", "A final's progress and standings.")


class CrossRowSchema(Schema):
    bot_id = fields.Integer()
    against = fields.List(
        fields.Nested(RecordSchema, allow_none=True),
        **described("Its record against each row of the standings; null where they did not meet."),
    )


class CrossPaging(Paging):
    limit = fields.Integer(load_default=20, validate=validate.Range(1, 100))


@api.on("GET /competitions/<slug>/final", FinalSchema)
def show_final(slug: str) -> Progress:
    """How far the final has come."""
    return progress_of(reading(), _final(slug))


@api.on("GET /competitions/<slug>/final/standings", list_of(StandingSchema), query=Paging)
def get_standings(slug: str, after: int, limit: int) -> dict[str, Any]:
    """The standings, best first. They can still change until the final is published."""
    rows = _page_of_standings(_final(slug), after, limit)
    return page([standing_dict(row) for row in rows], limit, lambda _: after + limit)


@api.on("GET /competitions/<slug>/final/cross-table", list_of(CrossRowSchema), query=CrossPaging)
def get_cross_table(slug: str, after: int, limit: int) -> dict[str, Any]:
    """How each bot did against each other, in the order of the standings."""
    final = _final(slug)
    rows = _page_of_standings(final, after, limit)
    records = zip(rows, scores_of(reading(), final, rows), strict=True)
    items = [{"bot_id": row.version.bot_id, "against": against} for row, against in records]
    return page(items, limit, lambda _: after + limit)


def _final(slug: str) -> Final:
    return get_final(reading(), get_competition(reading(), viewer(), slug))


def _page_of_standings(final: Final, after: int, limit: int) -> list[FinalRow]:
    require_standings(viewer(), final)
    return standings_of(reading(), final)[after : after + limit]
