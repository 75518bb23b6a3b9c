from typing import Any

from flask import Blueprint, Response, render_template, url_for

from nimmt_platform.bots.access import get_own_bot
from nimmt_platform.errors import Refusal
from nimmt_platform.matches.challenges import CHALLENGES_PER_DAY, challenge, possible_rivals
from nimmt_platform.models.bots import Bot
from nimmt_platform.web.context import reading, writing
from nimmt_platform.web.forms import form_again, form_number
from nimmt_platform.web.links import see_other
from nimmt_platform.web.sign_in import require_user

pages = Blueprint("challenges", __name__)


@pages.get("/bots/<int:bot_id>/challenge")
def challenge_form(bot_id: int) -> str:
    bot = get_own_bot(reading(), require_user(), bot_id)
    return render_template("matches/challenge.html", **_form(bot))


@pages.post("/bots/<int:bot_id>/challenge")
def make_challenge(bot_id: int) -> Response:
    user = require_user()
    bot = get_own_bot(reading(), user, bot_id)
    try:
        seats = (form_number(f"rival_{seat}") for seat in range(1, bot.competition.players))
        with writing() as session:
            match = challenge(session, user, bot_id, [rival for rival in seats if rival])
    except Refusal as refusal:
        return form_again("matches/challenge.html", refusal, **_form(bot))
    return see_other(url_for("matches.show_match", match_id=match.id))


def _form(bot: Bot) -> dict[str, Any]:
    rivals = [(one.id, f"{one.name} ({one.owner_name})") for one in possible_rivals(reading(), bot)]
    return {"bot": bot, "rivals": rivals, "allowed": CHALLENGES_PER_DAY}
