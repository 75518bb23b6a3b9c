from flask import Blueprint, Response, flash, render_template, request

from nimmt_platform.competitions.members import join
from nimmt_platform.errors import Refusal
from nimmt_platform.web import rate_limits
from nimmt_platform.web.context import writing
from nimmt_platform.web.forms import refused, typed
from nimmt_platform.web.links import see_other
from nimmt_platform.web.sign_in import require_user

pages = Blueprint("joining", __name__)


@pages.route("/join", methods=["GET", "POST"])
@rate_limits.wrong_join_codes
def join_competition() -> Response | str:
    user = require_user()
    if request.method != "POST":
        return render_template("desk/join.html")
    try:
        with writing() as session:
            competition = join(session, user, typed("code"))
    except Refusal as refusal:
        return refused("desk/join.html", refusal)
    flash(f"You have joined {competition.name}.")
    return see_other(f"/competitions/{competition.slug}")
