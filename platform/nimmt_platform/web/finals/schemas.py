"""A final as the API and `--json` tell it."""

from dataclasses import asdict
from typing import Any

from marshmallow import Schema, fields

from nimmt_platform.finals.estimates import Estimate
from nimmt_platform.models.finals import Stage
from nimmt_platform.web.desk.schemas import EntrantSchema, GivenUpSchema
from nimmt_platform.web.rest import described


class FinalSchema(Schema):
    stage = fields.Enum(Stage, by_value=True, attribute="final.stage")
    hidden = fields.Boolean(
        attribute="final.hidden", **described("Its results are hidden until it is published.")
    )
    games_per_match = fields.Integer(
        attribute="final.games_per_match",
        allow_none=True,
        **described("With a time budget, null until it begins."),
    )
    tables = fields.Integer(attribute="final.tables", **described("0 until it begins."))
    tables_done = fields.Integer()
    held_up_by = fields.String(allow_none=True, **described("Why it is not moving."))
    entries_close_at = fields.DateTime(allow_none=True, **described("Extensions included."))
    started_at = fields.DateTime(attribute="final.started_at", allow_none=True)
    expected_end = fields.DateTime(allow_none=True, **described("At its pace so far."))
    finished_at = fields.DateTime(attribute="final.finished_at", allow_none=True)
    published_at = fields.DateTime(attribute="final.published_at", allow_none=True)


class ManagedFinalSchema(FinalSchema):
    budget_hours = fields.Float(attribute="final.budget_hours", allow_none=True)
    given_up_matches = fields.List(fields.Nested(GivenUpSchema))
    given_up_versions = fields.List(fields.Nested(EntrantSchema))


class EstimateSchema(Schema):
    entries = fields.Integer()
    house_bots = fields.Integer()
    tables = fields.Integer()
    workers = fields.Integer()
    games_per_match = fields.Integer()
    games_per_bot = fields.Integer()
    cpu_hours = fields.Float(**described("At the speed that the entries have shown."))
    hours = fields.Float(**described("With a core for each worker, and nothing else to play."))
    cpu_hours_at_full_bank = fields.Float(**described("If every entry used all its time."))


class StandingSchema(Schema):
    place = fields.Integer(allow_none=True, **described("Among entries. Null for a house bot."))
    rank = fields.Integer(**described("Among all bots."))
    bot_id = fields.Integer()
    bot = fields.String()
    owner = fields.String()
    house = fields.Boolean()
    version = fields.Integer()
    version_id = fields.Integer()
    elo = fields.Float()
    low = fields.Float()
    high = fields.Float()
    games = fields.Integer()
    win_rate = fields.Float()
    bullheads_per_deal = fields.Float()
    faults = fields.Integer()
    beats = fields.List(fields.String(), **described("The house bots it beats with confidence."))
    clear_of_next = fields.Boolean(**described("Whether it beats the next row with confidence."))


def estimate_dict(cost: Estimate, games: int) -> dict[str, Any]:
    data: dict[str, Any] = EstimateSchema().dump(asdict(cost))
    return data | {
        "games_per_match": games,
        "games_per_bot": cost.games_a_bot(games),
        "cpu_hours": cost.cpu_hours(games),
        "hours": cost.hours(games),
        "cpu_hours_at_full_bank": cost.cpu_hours_at_full_bank(games),
    }
