from flask import Blueprint, render_template

from nimmt_platform.competitions.access import visible_competitions
from nimmt_platform.competitions.models import Competition
from nimmt_platform.competitions.overview import Overview, overview
from nimmt_platform.storage.base import utcnow
from nimmt_platform.web.context import reading
from nimmt_platform.web.sign_in import viewer

pages = Blueprint("competitions", __name__)


@pages.app_template_global()
def overview_of(competition: Competition) -> Overview:
    """For the heading that all of a competition's pages share."""
    return overview(reading(), viewer(), competition)


@pages.get("/competitions")
def list_competitions() -> str:
    competitions = visible_competitions(reading(), viewer())
    return render_template("competitions/list.html", competitions=competitions, now=utcnow())
