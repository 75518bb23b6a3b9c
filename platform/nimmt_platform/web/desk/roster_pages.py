from base64 import b64encode

from flask import Response, render_template, request

from nimmt_platform.competitions.access import any_competition
from nimmt_platform.errors import Invalid
from nimmt_platform.organising.rosters import importing
from nimmt_platform.organising.rosters.cells import MAX_BYTES
from nimmt_platform.organising.rosters.reading import read_roster
from nimmt_platform.web.bounds import Work, bounded
from nimmt_platform.web.context import reading, writing
from nimmt_platform.web.desk.competition_pages import people_context
from nimmt_platform.web.desk.routes import admin_pages
from nimmt_platform.web.forms import form_again, form_text
from nimmt_platform.web.links import site_url
from nimmt_platform.web.sign_in import require_user

pages = admin_pages("rosters")


@pages.post("/competitions/<slug>/roster/check")
@bounded(file_bytes=MAX_BYTES, advice="Leave out the columns that it does not need.")
def check_roster(slug: str) -> Response | str:
    competition = any_competition(reading(), slug)
    file = request.files.get("file")
    try:
        roster = read_roster(file.read(MAX_BYTES + 1) if file else b"", form_text("encoding"))
        slips = importing.check_roster(reading(), roster)
    except Invalid as refusal:
        return form_again("desk/people.html", refusal, **people_context(slug))
    return render_template(
        "desk/roster.html",
        competition=competition,
        slips=slips,
        notes=importing.notes_on(roster, slips),
        # The page carries it to the next step, so that nothing is stored before the import.
        checked=importing.slips_as_roster(slips),
    )


@pages.post("/competitions/<slug>/roster")
@bounded(Work.UPLOADS, long_texts={"checked": MAX_BYTES})
def import_roster(slug: str) -> str:
    roster = read_roster(form_text("checked").encode())
    with writing() as session:
        slips = importing.import_roster(session, require_user(), slug, roster)
    return _hand_out(slug, slips, imported=True)


@pages.post("/competitions/<slug>/sign-in-links")
def make_sign_in_links(slug: str) -> str:
    with writing() as session:
        slips = importing.make_sign_in_links(session, require_user(), slug)
    return _hand_out(slug, slips, imported=False)


def _hand_out(slug: str, slips: list[importing.Slip], imported: bool) -> str:
    """Show the sign-in links. They are not stored, so their CSV file is in the page too."""
    file = b64encode(importing.slips_as_csv(slips, site_url())).decode()
    return render_template(
        "desk/slips.html",
        competition=any_competition(reading(), slug),
        slips=slips,
        imported=imported,
        file=f"data:text/csv;base64,{file}",
        days=importing.SIGN_IN_LINK_DAYS,
    )
