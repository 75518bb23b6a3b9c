from marshmallow import fields

from nimmt_platform.competitions.members import join
from nimmt_platform.competitions.models import Competition
from nimmt_platform.competitions.schemas import CompetitionSchema
from nimmt_platform.web import rate_limits
from nimmt_platform.web.context import writing
from nimmt_platform.web.rest import Arguments, Routes
from nimmt_platform.web.sign_in import require_user

api = Routes("joining", "Joining private competitions.")


class JoinCode(Arguments):
    code = fields.String(required=True)


@api.on("POST /join", CompetitionSchema, signed_in=True, json=JoinCode)
@rate_limits.wrong_join_codes
def join_competition(code: str) -> Competition:
    """Join a private competition with the code that its organiser gave you."""
    user = require_user()
    with writing() as session:
        return join(session, user, code)
