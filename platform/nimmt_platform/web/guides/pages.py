"""The pages that explain the game and the API."""

from flask import Blueprint, current_app, render_template

from nimmt_platform.web.guides.reference import ApiReference
from nimmt_platform.web.sign_in import API_PREFIX

pages = Blueprint("guides", __name__)


@pages.get("/rules")
def explain_rules() -> str:
    return render_template("guides/rules.html")


@pages.get("/api")
def explain_api() -> str:
    document = current_app.extensions["flask-smorest"]["apis"][""]["ext_obj"].spec.to_dict()
    return render_template("guides/api.html", reference=ApiReference(document), prefix=API_PREFIX)
