"""Making a roster's accounts and memberships.

No password is made: each new account gets a one-time link, with which its owner sets their own.
"""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt_platform.accounts.links import issue_link
from nimmt_platform.audit import Admin, audit
from nimmt_platform.competitions.access import any_competition
from nimmt_platform.models.accounts import Purpose, User
from nimmt_platform.models.competitions import Member, RosterEntry
from nimmt_platform.names import name_key
from nimmt_platform.organising.rosters.reading import Person, Roster, refuse_if_any
from nimmt_platform.spreadsheets import to_csv
from nimmt_runner.plain_text import one_line

SIGN_IN_LINK_DAYS = 30


@dataclass(frozen=True)
class Slip:
    """What one person is handed. An account that has a password gets no link."""

    name: str
    full_name: str
    student_id: str
    email: str
    new: bool
    path: str | None = None

    def link(self, site: str) -> str | None:
        return self.path and site + self.path


def check_roster(session: Session, roster: Roster) -> list[Slip]:
    """What an import would do, but without links."""
    users = _existing_users(session, roster.people)
    return [_slip(one.name, one, new=name_key(one.name) not in users) for one in roster.people]


def import_roster(session: Session, admin: Admin, slug: str, roster: Roster) -> list[Slip]:
    """Make a roster's accounts and members. A later import loses no person, detail or link."""
    competition = any_competition(session, slug)
    users = _existing_users(session, roster.people)
    people = {name_key(person.name): person for person in roster.people}
    new = {
        key: User(name=one.name, name_key=key) for key, one in people.items() if key not in users
    }
    session.add_all(new.values())
    session.flush()
    here = {"competition_id": competition.id}
    members = set(session.scalars(select(Member.user_id).filter_by(**here)))
    listed = {row.user_id: row for row in session.scalars(select(RosterEntry).filter_by(**here))}
    slips = []
    for key, person in people.items():
        user = new.get(key) or users[key]
        if user.id not in members:
            session.add(Member(user_id=user.id, **here))
        entry = listed.get(user.id) or RosterEntry(user_id=user.id, **here)
        for detail in ("full_name", "student_id", "email"):
            setattr(entry, detail, getattr(person, detail) or getattr(entry, detail) or "")
        session.add(entry)
        slips.append(_slip(user.name, person, key in new, _link_for(session, user)))
    detail = f"people: {len(slips)}, new accounts: {len(new)}"
    audit(session, admin, "import roster", detail, competition_id=competition.id)
    return slips


def make_sign_in_links(session: Session, admin: Admin, slug: str) -> list[Slip]:
    """Make new sign-in links for those on the roster who have yet to set a password."""
    competition = any_competition(session, slug)
    query = select(User, RosterEntry).join(RosterEntry).filter_by(competition_id=competition.id)
    query = query.where(User.password_hash.is_(None), ~User.disabled).order_by(User.name_key)
    slips = [
        _slip(user.name, entry, new=False, path=_link_for(session, user))
        for user, entry in session.execute(query).all()
    ]
    detail = f"links: {len(slips)}"
    audit(session, admin, "make sign-in links", detail, competition_id=competition.id)
    return slips


def notes_on(roster: Roster, slips: Sequence[Slip]) -> list[str]:
    """What the organiser should look over."""
    notes = []
    if roster.encoding_guessed:
        notes.append("The file was read as Western European (Windows). Check the names' accents.")
    if roster.ignored_columns:
        notes.append(f"Columns not used: {_some(roster.ignored_columns)}.")
    if known := [slip.name for slip in slips if not slip.new]:
        notes.append(f"These accounts exist already, so check whose they are: {_some(known)}.")
    return notes


def slips_as_csv(slips: Sequence[Slip], site: str) -> bytes:
    """The sign-in links as CSV, for a mail merge or a course site's private messages."""
    rows = ((one.name, one.full_name, one.student_id, one.email, one.link(site)) for one in slips)
    return to_csv(("username", "name", "id", "email", "link"), rows)


def slips_as_roster(slips: Sequence[Slip]) -> str:
    """A file that `read_roster` reads as the same people."""
    text = io.StringIO()
    # With the last column, no row can be taken for a footer.
    rows = [(one.name, one.full_name, one.student_id, one.email, "yes") for one in slips]
    csv.writer(text).writerows([("username", "name", "id", "email", "checked"), *rows])
    return text.getvalue()


def _some(texts: Sequence[str], most: int = 10) -> str:
    named = ", ".join(one_line(text, 40) for text in texts[:most])
    return f"{named} and {len(texts) - most:,} more" if len(texts) > most else named


def _slip(name: str, who: Person | RosterEntry, new: bool, path: str | None = None) -> Slip:
    return Slip(name, who.full_name, who.student_id, who.email, new, path)


def _link_for(session: Session, user: User) -> str | None:
    if user.password_hash is not None or user.disabled:
        return None
    return issue_link(session, Purpose.PASSWORD, SIGN_IN_LINK_DAYS, user.id)


def _existing_users(session: Session, people: Sequence[Person]) -> dict[str | None, User]:
    """These people's existing accounts by name key. A namesake's is refused."""
    by_key: dict[str | None, Person] = {name_key(person.name): person for person in people}
    named = User.name_key.in_(by_key)
    listed = session.execute(select(User.name_key, RosterEntry).join(RosterEntry).where(named))
    namesakes = {key for key, entry in listed if _are_two_people(by_key[key], entry)}
    refuse_if_any(
        [
            f"Line {person.line}: the user “{person.name}” is on a roster with another id. Give "
            "this person a name of their own in a `username` column, or to correct the id, give "
            "the email address that the roster has or remove the member first."
            for key, person in by_key.items()
            if key in namesakes
        ]
    )
    return {user.name_key: user for user in session.scalars(select(User).where(named))}


def _are_two_people(person: Person, listed: RosterEntry) -> bool:
    if person.email and person.email.casefold() == listed.email.casefold():
        return False
    # A spreadsheet drops leading zeros.
    return len({one.student_id.lstrip("0") for one in (person, listed) if one.student_id}) == 2
