"""Every route, tried as a stranger, another user, the owner and an admin, against access.txt."""

import re
from pathlib import Path

import pytest

from support.contests import FICKLE, Cup
from support.pages import Reader
from support.site import PASSWORD

ALLOWED = {
    "anybody": {"stranger", "other", "owner", "admin"},
    "users": {"other", "owner", "admin"},
    "owner and admins": {"owner", "admin"},
    "owner": {"owner"},
    "admins": {"admin"},
    "nobody": set(),
}
# In the owner's source, and so in their tracebacks; it is printed too.
SECRET = "that card went up"
SOURCE = FICKLE.replace("        cards = {}", f"        print({SECRET!r})\n        cards = {{}}")
# Enough for a request to get past its route's own checks.
FIELDS = {"version": 1, "rivals": [1], "name": "bystander", "user": "bystander"}
LAST = ("/desk/users/disable", "/api/v1/tokens/current", "/account/delete")


def read_table():
    table, group = {}, None
    for line in Path(__file__).with_name("access.txt").read_text().splitlines():
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            table[tuple(line.split())] = ALLOWED[group]
    return table


def routes_of(app, table):
    """Each route with who may use it. A route that the table lacks fails the test."""
    prefixes = {path: roles for (method, path), roles in table.items() if method == "*"}
    routes = {}
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", re.sub(r"<\w+:", "<", rule.rule))
        by_prefix = [roles for prefix, roles in prefixes.items() if path.startswith(prefix)]
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            routes[method, path] = by_prefix[0] if by_prefix else table[method, path]
    assert {route for route in table if route[0] != "*"} <= set(routes)
    return routes


class Person:
    def __init__(self, app, fields, name=None, token=None):
        self.app, self.fields, self.name = app, fields, name
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.open_browser()

    def open_browser(self):
        self.pages = Reader(self.app).sign_in(self.name) if self.name else Reader(self.app)
        page = self.pages.get("/account" if self.name else "/sign-in").text
        self.csrf_token = re.search(r'name="csrf_token" value="([^"]+)"', page)[1]

    def ask(self, method, path):
        fields = self.fields | ({} if path == "/api/v1/me/delete" else {"password": PASSWORD})
        if path.startswith("/api/v1/"):
            parts = {"headers": self.headers, "json": fields if method != "GET" else None}
        else:
            parts = {"data": fields | {"csrf_token": self.csrf_token} if method != "GET" else None}
        response = self.pages.client.open(path, method=method, buffered=True, **parts)
        if method == "POST" and path in ("/sign-in", "/sign-out"):
            self.open_browser()
        return response


def is_turned_away(response):
    if response.status_code == 303:
        return response.location.startswith("/sign-in")
    return response.status_code in (401, 403, 404, 410)


@pytest.fixture
def scene(arena):
    """A published final in which the owner's bot faulted, the four people, and a path's values."""
    cup = Cup(arena)
    owner, other = arena.user("owner"), arena.user("other")
    bot = cup.enter(owner, "fickle", SOURCE)
    cup.start()
    cup.play_out()
    cup.manage("POST", "/final/publish")
    arena.user("bystander")
    club = cup.admin.ok("POST", "/admin/competitions", json={"name": "Club", "private": True})
    fields = FIELDS | {"code": club["join_code"]}
    people = {
        "stranger": Person(arena.app, fields),
        "other": Person(arena.app, fields, "other", other.token),
        "owner": Person(arena.app, fields, "owner", owner.token),
        "admin": Person(arena.app, fields, "Organiser", cup.admin.token),
    }
    login = {"name": "owner", "password": PASSWORD}
    spare_tokens = [owner.ok("POST", "/tokens", json=login) for _ in range(2)]
    digest = re.search(r"/static/(\w+)/site.css", people["stranger"].pages.get("/rules").text)[1]
    values = {"slug": "cup", "bot_id": bot["id"], "number": 1, "secret": "guess"}
    values |= {"digest": digest, "name": "site.css"}
    values["match_id"] = owner.read(f"/bots/{bot['id']}/faults")["items"][0]["match_id"]

    def fill(path):
        token_id = spare_tokens[path.startswith("/api")]["id"]
        return re.sub(r"<(\w+)>", lambda name: str(values.get(name[1], token_id)), path)

    return people, fill


def test_every_route_lets_in_whom_the_table_says(arena, scene):
    people, fill = scene
    routes = routes_of(arena.app, read_table())
    # Reading goes first, while nothing has changed, and what ends an account goes last.
    last = {path: place for place, path in enumerate(LAST, start=1)}
    order = sorted(routes, key=lambda route: (route[0] != "GET", last.get(route[1], 0)))
    wrong, told_the_secret = [], set()
    for method, path in order:
        for role in sorted(people, key=lambda role: role in routes[method, path]):
            response = people[role].ask(method, fill(path))
            # The bystander is no member, which only somebody who is let in can be told.
            let_in = not is_turned_away(response) or b"is not a member" in response.data
            if let_in != (role in routes[method, path]) or response.status_code >= 500:
                wrong.append((method, path, role, response.status_code))
            if SECRET.encode() in response.data:
                told_the_secret.add(role)
    assert not wrong, "\n".join(map(str, wrong))
    assert told_the_secret == {"owner", "admin"}


def test_a_private_competition_shows_outsiders_nothing(arena, scene):
    people, fill = scene
    arena.configure("cup", join_code="members-only")
    for method, path in routes_of(arena.app, read_table()):
        if method == "GET":
            for role in ("stranger", "other"):
                response = people[role].ask(method, fill(path))
                assert b"fickle" not in response.data, (path, role)
                if re.search("<(slug|bot_id|match_id)>", path):
                    assert is_turned_away(response), (path, role)
