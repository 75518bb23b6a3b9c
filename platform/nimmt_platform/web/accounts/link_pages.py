"""Where one-time links lead. Opening one spends nothing, since chat programs open links too."""

from flask import Blueprint, Response, flash, render_template, request
from sqlalchemy import select

from nimmt_platform.accounts import links
from nimmt_platform.accounts.passwords import MIN_PASSWORD_LENGTH
from nimmt_platform.errors import Conflict, Invalid
from nimmt_platform.models.accounts import Purpose, User
from nimmt_platform.models.competitions import Competition, Member
from nimmt_platform.web.accounts.pages import hash_new_password
from nimmt_platform.web.context import reading, writing
from nimmt_platform.web.forms import form_again, form_text
from nimmt_platform.web.links import see_other
from nimmt_platform.web.sign_in import sign_in, viewer

pages = Blueprint("one_time_links", __name__)


@pages.route("/setup/<secret>", methods=["GET", "POST"])
def become_admin(secret: str) -> Response | str:
    links.get_link(reading(), Purpose.ADMIN, secret)
    if request.method != "POST":
        return render_template("desk/setup.html", shortest=MIN_PASSWORD_LENGTH)
    try:
        user = _make_admin(secret)
    except (Invalid, Conflict) as refusal:
        return form_again("desk/setup.html", refusal, shortest=MIN_PASSWORD_LENGTH)
    sign_in(user)
    flash("You are an admin of this site.")
    return see_other("/desk")


@pages.route("/reset/<secret>", methods=["GET", "POST"])
def set_password(secret: str) -> Response | str:
    link = links.get_link(reading(), Purpose.PASSWORD, secret)
    context = {"user": link.user, "shortest": MIN_PASSWORD_LENGTH}
    if request.method != "POST":
        return render_template("desk/reset.html", **context)
    try:
        password_hash = hash_new_password("password")
    except Invalid as refusal:
        return form_again("desk/reset.html", refusal, **context)
    with writing() as session:
        user = links.reset_password(session, secret, password_hash)
    sign_in(user)
    flash(f"Your password is set. From now on, sign in as {user.name}.")
    joined = select(Competition.slug).join(Member).filter_by(user_id=user.id)
    slug = reading().scalar(joined.order_by(Competition.id.desc()).limit(1))
    return see_other(f"/competitions/{slug}" if slug else "/")


def _make_admin(secret: str) -> User:
    if user := viewer():
        with writing() as session:
            return links.claim_admin(session, secret, user.id)
    password_hash = hash_new_password("password")
    with writing() as session:
        return links.register_admin(session, secret, form_text("name"), password_hash)
