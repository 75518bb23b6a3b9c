from flask import Blueprint, render_template

from nimmt_platform.competitions.access import get_competition
from nimmt_platform.competitions.finals import final_of, finals_of, get_final
from nimmt_platform.finals.podium import places_of
from nimmt_platform.finals.progress import progress_of
from nimmt_platform.finals.revisions import changes_of, checked_revision
from nimmt_platform.finals.standings import FinalRow, may_see_standings, scores_of, standings_of
from nimmt_platform.web.context import reading
from nimmt_platform.web.finals.schemas import change_dict
from nimmt_platform.web.forms import form_number, form_text
from nimmt_platform.web.paging import numbered_page
from nimmt_platform.web.sign_in import viewer
from nimmt_runner.ratings import chance_in_words

PAGE = 100
CROSS_TABLE_SIZE = 20

pages = Blueprint("finals", __name__)
pages.add_app_template_filter(chance_in_words, "chance")


@pages.get("/competitions/<slug>/final")
def show_final(slug: str) -> str:
    session, name = reading(), form_text("name")
    competition = get_competition(session, viewer(), slug)
    final = (get_final if name else final_of)(session, competition, name)
    after, top, left = form_number("after"), form_number("rows"), form_number("columns")
    revision, rows, changes = 1, [], []
    if final and may_see_standings(viewer(), final):
        revision = checked_revision(session, final, form_number("revision"))
        rows = standings_of(session, final, revision)
        changes = [change_dict(viewer(), change) for change in changes_of(session, final)]
    frozen = [row for row in rows if row.position]
    crossed, rivals = frozen[top : top + CROSS_TABLE_SIZE], frozen[left : left + CROSS_TABLE_SIZE]
    return render_template(
        "finals/final.html",
        competition=competition,
        finals=finals_of(session, competition),
        progress=final and progress_of(session, final),
        revision=revision,
        changes=changes,
        places=places_of(rows),
        total=len(frozen),
        page=numbered_page(rows[after:], PAGE, after),
        crossed=_linked(crossed),
        rivals=_linked(rivals),
        top=top,
        left=left,
        scores=scores_of(session, final, crossed, rivals) if final else [],
        window=CROSS_TABLE_SIZE,
    )


def _linked(rows: list[FinalRow]) -> list[tuple[str, str]]:
    return [(row.version.bot.name, f"/bots/{row.version.bot_id}") for row in rows]
