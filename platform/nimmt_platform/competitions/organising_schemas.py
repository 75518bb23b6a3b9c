"""A competition as its organiser sees it, in the API and with `--json`."""

from marshmallow import Schema, fields

from nimmt_platform.competitions.choices import Choices
from nimmt_platform.web.rest import described


class ManagedCompetitionSchema(Choices):
    slug = fields.String()
    join_code = fields.String(allow_none=True)
    paused = fields.Boolean()


class ParticipantSchema(Schema):
    user = fields.String(attribute="user.name")
    full_name = fields.String(attribute="roster.full_name", dump_default="")
    student_id = fields.String(attribute="roster.student_id", dump_default="")
    email = fields.String(attribute="roster.email", dump_default="")
    has_password = fields.Boolean()
    extension = fields.DateTime(allow_none=True, **described("Their own deadline."))
    entries = fields.Integer(**described("Their bots that a final would take now."))
