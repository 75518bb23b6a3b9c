"""Finding the people in a roster file. It is read whole, or refused with its lines named."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from nimmt_platform.errors import Invalid
from nimmt_platform.models.accounts import DELETED_NAME, HOUSE_NAME
from nimmt_platform.names import clean_name, name_key
from nimmt_platform.organising.rosters.cells import DELIMITERS, decode, rows_of

MAX_PEOPLE = 2000
MAX_DETAIL_LENGTH = 200
# How many rows may stand above the header, and how many problems one message names.
_TITLE_ROWS = 20
_PROBLEMS_NAMED = 5

# By column, its headings without case, accents, spaces and punctuation.
_HEADINGS = {
    "username": "username user login loginid sisloginid account nickname benutzername",
    "name": "name fullname student studentname participant pupil displayname",
    "first name": "firstname first givenname forename vorname prenom",
    "last name": "lastname last surname familyname nachname",
    "id": "id studentid studentnumber studentno idnumber matrikelnummer",
    "email": "email emailaddress mail emailadresse",
}
_COLUMN_OF = {word: column for column, words in _HEADINGS.items() for word in words.split()}
_NAMING = {"username", "name", "first name", "last name", "email"}


@dataclass(frozen=True)
class Person:
    """One person on a roster. `name` is their account's."""

    line: int
    name: str
    full_name: str
    student_id: str
    email: str


@dataclass(frozen=True)
class Roster:
    people: list[Person]
    ignored_columns: list[str]
    encoding_guessed: bool


@dataclass(frozen=True)
class _Header:
    line: int
    cells: list[str]
    delimiter: str

    @property
    def columns(self) -> list[str | None]:
        return [_COLUMN_OF.get(_bare(cell)) for cell in self.cells]

    @property
    def likeliness(self) -> tuple[int, int, int]:
        """How much this looks like the header: a title has fewer known words, or fewer cells."""
        return len(set(self.columns) - {None}), sum(map(bool, self.cells)), -self.line


def read_roster(data: bytes, encoding: str | None = None) -> Roster:
    text, guessed = decode(data, encoding)
    header = _find_header(text)
    _refuse_doubled_columns(header)
    people, problems = [], []
    rows = list(islice(_rows_below(text, header), MAX_PEOPLE + 1))
    if len(rows) > MAX_PEOPLE:
        raise Invalid(f"A roster may list {MAX_PEOPLE:,} people. Import it in several files.")
    _refuse_footer(rows)
    for line, cells in rows:
        try:
            people.append(_person(header, line, cells))
        except Invalid as problem:
            problems.append(f"Line {line}: {problem}")
    refuse_if_any(problems or list(_clashes(people)))
    if not people:
        raise Invalid(f"The roster lists nobody below its header in line {header.line}.")
    pairs = zip(header.cells, header.columns, strict=True)
    return Roster(people, [cell for cell, known in pairs if cell and not known], guessed)


def refuse_if_any(problems: Sequence[str]) -> None:
    if problems:
        more = len(problems) - _PROBLEMS_NAMED
        named = [*problems[:_PROBLEMS_NAMED], *([f"And {more:,} more."] if more > 0 else [])]
        raise Invalid(" ".join(["Nothing was imported.", *named]))


def _bare(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", heading[:60]).casefold())
    return "".join(filter(str.isalnum, letters))


def _find_header(text: str) -> _Header:
    candidates, trouble = [], None
    for delimiter in DELIMITERS:
        try:
            for line, cells in islice(rows_of(text, delimiter), _TITLE_ROWS + 1):
                if _NAMING.intersection((found := _Header(line, cells, delimiter)).columns):
                    candidates.append(found)
        except Invalid as error:
            trouble = error
    if candidates:
        return max(candidates, key=lambda header: header.likeliness)
    raise trouble or Invalid(
        "The roster has no header row, so its columns could mean anything. Put a row above them "
        "that calls one `username`, `name` or `email`, or two `first name` and `last name`."
    )


def _refuse_doubled_columns(header: _Header) -> None:
    for column in _HEADINGS:
        pairs = zip(header.cells, header.columns, strict=True)
        if len(headings := [f"“{cell}”" for cell, known in pairs if known == column]) > 1:
            raise Invalid(
                f"In line {header.line}, {' and '.join(headings[:2])} could each be the {column}. "
                "Rename or remove one of them."
            )


def _rows_below(text: str, header: _Header) -> Iterator[tuple[int, list[str]]]:
    """The rows below the header, without rules such as "---" and the header's repeats."""
    heading = list(filter(None, map(_bare, header.cells)))
    for line, cells in rows_of(text, header.delimiter):
        words = list(filter(None, map(_bare, cells)))
        if line > header.line and words != heading and any(map(str.isalnum, "".join(cells))):
            yield line, cells


def _refuse_footer(rows: list[tuple[int, list[str]]]) -> None:
    filled = [sum(map(bool, cells)) for _, cells in rows]
    if len(filled) > 2 and filled[-1] == 1 < min(filled[:-1]) and rows[-1][1][0]:
        raise Invalid(
            f"Line {rows[-1][0]} alone has only one cell, so it may be a footer and no person. "
            "Remove it, or fill in its other cells."
        )


def _person(header: _Header, line: int, cells: list[str]) -> Person:
    if len(header.cells) == 1 and header.columns == ["name"] and header.delimiter == ",":
        # With one column no comma parts anything, as in: Lovelace, Ada
        cells = [", ".join(filter(None, cells))]
    if any(cells[len(header.cells) :]):
        raise Invalid(
            f"it has more cells than the header. Put quotes round a cell that holds "
            f"{header.delimiter!r}."
        )
    row = defaultdict(str, zip(header.columns, cells, strict=False))
    columns = header.columns
    # Beside a first name, "Name" is the family name.
    parts = (row["first name"], row["last name" if "last name" in columns else "name"])
    full_name = " ".join(filter(None, parts)) if "first name" in columns else ""
    full_name = full_name or row["name"] or row["last name"]
    for detail in (full_name, row["id"], row["email"]):
        if len(detail) > MAX_DETAIL_LENGTH or not detail.isprintable():
            raise Invalid(f"a cell has control characters, or over {MAX_DETAIL_LENGTH} letters.")
    # An address is private, and an account's name is not.
    name = row["username"] or full_name or row["email"].partition("@")[0]
    if not name:
        raise Invalid("it names nobody. Fill in the name, or remove the row.")
    # Its owner will type it with the keyboard's apostrophe, and not with a word processor's.
    name = clean_name(name.replace("\u2019", "'"), "a user's name")
    if name_key(name) in (HOUSE_NAME, DELETED_NAME):
        raise Invalid(f"the site keeps the name “{name}” for itself. Give another username.")
    return Person(line, name, full_name, row["id"], row["email"])


def _clashes(people: list[Person]) -> Iterator[str]:
    first: dict[str, Person] = {}
    for person in people:
        earlier = first.setdefault(name_key(person.name), person)
        if earlier is not person:
            yield (
                f"Lines {earlier.line} and {person.line} would both be the user “{person.name}”. "
                "Remove one, or tell them apart in a `username` column."
            )
