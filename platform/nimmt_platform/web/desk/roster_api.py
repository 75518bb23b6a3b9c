from dataclasses import asdict
from typing import Any

from flask_smorest.fields import Upload
from marshmallow import Schema, fields, validate
from werkzeug.datastructures import FileStorage

from nimmt_platform.competitions.access import any_competition
from nimmt_platform.organising.rosters import importing
from nimmt_platform.organising.rosters.cells import ENCODINGS, MAX_BYTES
from nimmt_platform.organising.rosters.reading import read_roster
from nimmt_platform.web.bounds import bounded
from nimmt_platform.web.context import reading, writing
from nimmt_platform.web.desk.routes import admin_routes
from nimmt_platform.web.links import site_url
from nimmt_platform.web.rest import Arguments, described, list_of
from nimmt_platform.web.sign_in import require_user

api = admin_routes("rosters", "Class lists and their sign-in links.")


class SlipSchema(Schema):
    name = fields.String(**described("The account's."))
    full_name = fields.String()
    student_id = fields.String()
    email = fields.String()
    new = fields.Boolean(**described("Whether this import makes the account."))
    link = fields.String(
        allow_none=True, **described("It sets a password. Null if the account has one.")
    )


class RosterForm(Arguments):
    encoding = fields.String(
        load_default=None,
        validate=validate.OneOf(list(ENCODINGS)),
        **described("For a file that is neither Unicode nor Western European."),
    )
    check = fields.Boolean(load_default=False, **described("Only tell what would be imported."))
    file = Upload(required=True, **described("CSV with a header row."))


_Slips = list_of(SlipSchema, notes=fields.List(fields.String(), dump_default=()))


@api.on("POST /admin/competitions/<slug>/roster", _Slips, signed_in=True, form=RosterForm)
@bounded(file_bytes=MAX_BYTES, advice="Leave out the columns that it does not need.")
def import_roster(
    slug: str, encoding: str | None, check: bool, file: FileStorage
) -> dict[str, Any]:
    """Make a roster's accounts and members: all of them, or none."""
    roster = read_roster(file.read(MAX_BYTES + 1), encoding)
    if check:
        any_competition(reading(), slug)
        slips = importing.check_roster(reading(), roster)
    else:
        with writing() as session:
            slips = importing.import_roster(session, require_user(), slug, roster)
    return _listed(slips) | {"notes": importing.notes_on(roster, slips)}


@api.on("POST /admin/competitions/<slug>/sign-in-links", _Slips, signed_in=True)
def make_sign_in_links(slug: str) -> dict[str, Any]:
    """New links for those on the roster who have yet to set a password."""
    with writing() as session:
        return _listed(importing.make_sign_in_links(session, require_user(), slug))


def _listed(slips: list[importing.Slip]) -> dict[str, Any]:
    return {"items": [asdict(slip) | {"link": slip.link(site_url())} for slip in slips]}
