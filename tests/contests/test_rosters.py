"""Reading a class list as spreadsheets save it, and importing it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nimmt_platform.errors import Invalid
from nimmt_platform.organising.rosters.cells import MAX_BYTES
from nimmt_platform.organising.rosters.reading import MAX_PEOPLE, read_roster
from support.pages import Reader

CLEAN = "name,id,email\nAda Lovelace,007,ada@example.org\nJosé O'Müller,008,jm@example.org\n"
ROUTE = "/admin/competitions/cup/roster"


def people(data, encoding=None):
    return [(p.name, p.student_id, p.email) for p in read_roster(data, encoding).people]


SAVED = {
    "Excel in Germany": CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "old Macintosh lines": CLEAN.replace("\n", "\r").encode(),
    "a separator line": f"sep=;\n{CLEAN.replace(',', ';')}".encode(),
    "a title and empty rows": f"Name,,\nClass 3b, spring,\n,,\n\n{CLEAN},,\n---\n".encode(),
    "other headings": CLEAN.replace("name,id,email", " FULL NAME , Student ID,E-Mail,").encode(),
    "two lists joined": CLEAN.replace("\nJos", "\nName,ID,Email\nJos").encode(),
    "ids kept as text": CLEAN.replace("007", '"=""007"""').encode(),
    "a word processor's marks": CLEAN.replace("'", "\u2019").replace(" ", "\xa0").encode(),
    "decomposed accents": CLEAN.replace("é", "e\u0301").encode(),
    "names in two columns": CLEAN.replace(" ", ",").replace("name", "Vorname,Name").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_as_people_save_it_gives_the_same_people(saved):
    assert people(SAVED[saved]) == [
        ("Ada Lovelace", "007", "ada@example.org"),
        ("José O'Müller", "008", "jm@example.org"),
    ]


def test_the_account_is_named_by_the_username_the_name_or_the_address():
    text = b"username,name,email\nada,Ada L,a@x.org\n,Bob R,b@x.org\n,,cy@x.org\n"
    assert [name for name, *_ in people(text)] == ["ada", "Bob R", "cy"]
    assert people(b"Name\nLovelace, Ada\n") == [("Lovelace, Ada", "", "")]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Michał Łoś", "windows-1250"), ("Ольга", "windows-1251"), ("José Müller", "mac-roman")],
)
def test_an_encoding_that_is_not_western_is_asked_for_and_not_guessed(name, encoding):
    data = f"name\n{name}\n".encode(encoding)
    with pytest.raises(Invalid, match="encoding is not clear"):
        read_roster(data)
    assert people(data, encoding) == [(name, "", "")]


REFUSED = {
    "no header row": b"Ada Lovelace,ada@example.org\n",
    "lists nobody": b"name\n",
    "workbook": b"PK\x03\x04",
    "could each be the name": b"Name,Student\nAda,Bob\n",
    "Lines 2 and 4": b"name\nAda\nBob\n ADA\n",
    "Line 2: it has more cells": b"name,id\nLovelace, Ada,7\n",
    "Line 2 opens a quotation": b'name,id\n"Ada,7\nBob,8\n',
    "Line 3: it names nobody": b"name,id\nAda,7\n,8\n",
    "Line 4 .* footer": b"name,id\nAda,7\nBob,8\nTotal: 2,\n",
    "keeps the name": b"name\nHouse\n",
    "1 to 40": b"name\n" + b"x" * 41,
    "may have 1 MB": b"name\n" + b"x" * MAX_BYTES,
    "may list 2,000": b"name\n" + b"x\n" * (MAX_PEOPLE + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_ambiguous_file_is_refused_with_its_cause(cause):
    with pytest.raises(Invalid, match=cause):
        read_roster(REFUSED[cause])


@given(st.binary(max_size=60) | st.text('a,;"\n\r\t\0é ', max_size=60).map(str.encode))
def test_any_bytes_give_storable_people_or_a_refusal(data):
    try:
        found = people(b"name,id\n" + data)
    except Invalid:
        return
    assert all(cell.isprintable() for person in found for cell in person)


def test_an_import_makes_accounts_whose_owners_set_their_passwords(arena, cup):
    cup.manage("PATCH", private=True)
    known = arena.user("ada lovelace")
    file = {"file": ("class.csv", CLEAN)}
    checked = cup.admin.ok("POST", ROUTE, files=file, data={"check": "true"})
    assert "ada lovelace" in checked["notes"][0].lower()
    assert cup.manage("GET", "/people")["items"] == []

    ada, jose = cup.admin.ok("POST", ROUTE, files=file)["items"]
    assert (ada["new"], ada["link"], jose["new"]) == (False, None, True)
    assert known.get("/competitions/cup").is_success
    longer = cup.admin.ok("POST", ROUTE, files={"file": ("class.csv", f"{CLEAN}Cy,9,c@x.org")})
    assert [slip["new"] for slip in longer["items"]] == [False, False, True]

    twice = {"password": "my own password", "again": "my own password"}
    assert "Cup" in Reader(arena.app).submit(jose["link"].partition(".test")[2], **twice)
    assert Reader(arena.app).get(longer["items"][1]["link"]).status_code == 410
    assert [slip["name"] for slip in cup.manage("POST", "/sign-in-links")["items"]] == ["Cy"]


def test_a_namesake_from_another_class_stops_the_whole_import(arena, cup):
    cup.admin.ok("POST", "/admin/competitions/open/roster", files={"file": ("a.csv", CLEAN)})
    other = "name,id\nNew Person,1\nAda Lovelace,555\n"
    response = cup.admin.post(ROUTE, files={"file": ("b.csv", other)})
    assert "Line 3" in response.json()["error"]["message"]
    assert cup.admin.read("/admin/users", search="new")["items"] == []


def test_a_second_file_merges_no_namesakes_and_blanks_no_details(cup):
    def send(text):
        return cup.admin.post(ROUTE, files={"file": ("class.csv", text)})

    def details():
        return [(one["student_id"], one["email"]) for one in cup.manage("GET", "/people")["items"]]

    send("name,id,email\nWei Chen,12,wei@x.org\n")
    assert "Line 2" in send("name,id\nWei Chen,555\n").json()["error"]["message"]
    assert send("name\nWei Chen\n").is_success
    assert details() == [("12", "wei@x.org")]
    assert send("name,id,email\nWei Chen,21,WEI@x.org\n").is_success
    assert details() == [("21", "WEI@x.org")]
