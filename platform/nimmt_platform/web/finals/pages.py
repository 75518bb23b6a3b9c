from flask import Blueprint, render_template

from nimmt_platform.competitions.access import get_competition
from nimmt_platform.finals.progress import progress_of
from nimmt_platform.finals.services import final_of
from nimmt_platform.finals.standings import FinalRow, may_see_standings, scores_of, standings_of
from nimmt_platform.web.context import reading
from nimmt_platform.web.forms import form_number
from nimmt_platform.web.paging import numbered_page
from nimmt_platform.web.sign_in import viewer

PAGE = 100
CROSS_TABLE_SIZE = 20

pages = Blueprint("finals", __name__)


@pages.get("/competitions/<slug>/final")
def show_final(slug: str) -> str:
    competition = get_competition(reading(), viewer(), slug)
    final = final_of(reading(), competition)
    rows = standings_of(reading(), final) if final and may_see_standings(viewer(), final) else []
    after, top, left = form_number("after"), form_number("rows"), form_number("columns")
    crossed, rivals = rows[top : top + CROSS_TABLE_SIZE], slice(left, left + CROSS_TABLE_SIZE)
    scores = scores_of(reading(), final, crossed) if final else []
    return render_template(
        "finals/final.html",
        competition=competition,
        progress=final and progress_of(reading(), final),
        total=len(rows),
        page=numbered_page(rows[after:], PAGE, after),
        crossed=_linked(crossed),
        rivals=_linked(rows[rivals]),
        top=top,
        left=left,
        scores=[against[rivals] for against in scores],
        window=CROSS_TABLE_SIZE,
    )


def _linked(rows: list[FinalRow]) -> list[tuple[str, str]]:
    return [(row.version.bot.name, f"/bots/{row.version.bot_id}") for row in rows]
