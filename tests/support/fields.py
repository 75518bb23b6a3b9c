"""Every text that a client can send to the site, found by walking its routes."""

import io
import re
import sqlite3
from contextlib import closing
from typing import NamedTuple

from werkzeug.datastructures import ImmutableMultiDict

from nimmt_platform.web.rate_limits import limiter
from support.pages import Reader
from support.site import CAREFUL, PASSWORD

# What a route's other fields hold meanwhile, so that it gets as far as the one under test.
PLAUSIBLE = {"name": "bystander", "user": "bystander", "version": 1, "rivals": [1]}
PLAUSIBLE |= {"bots": [1], "bot": 1, "reason": "A reason.", "deal": 0, "turn": 0}
PLAUSIBLE |= dict.fromkeys(["password", "new_password", "again"], PASSWORD)


class Field(NamedTuple):
    """`place` is query, form or json. `others` are the names of the fields beside it."""

    method: str
    path: str
    place: str
    name: str
    others: tuple[str, ...]


class Walker:
    """A user of both pages and API, on SQLite. Whatever a request changes is put back after it."""

    def __init__(self, arena, name, headers, path_values):
        self._app = arena.app
        reader = Reader(arena.app).sign_in(name)
        self._csrf = re.search(r'"csrf_token" value="([^"]+)"', reader.get("/account").text)[1]
        cookie = reader.client.get_cookie("session").value
        self._headers = {"Cookie": f"session={cookie}", **headers}
        self._client = arena.app.test_client(use_cookies=False)
        self._path_values = path_values
        self._file = arena.database.engine.url.database
        self._saved = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(self._file)) as live:
            live.backup(self._saved)

    def close(self):
        self._saved.close()

    def fields(self):
        spec = self._client.get("/api/v1/openapi.json").json
        for rule in self._app.url_map.iter_rules():
            path = re.sub(r"<any\((\w+).*?>", r"\1", re.sub(r"<\w+:", "<", rule.rule))
            path = re.sub(r"<(\w+)>", lambda one: str(self._path_values.get(one[1], 1)), path)
            route = spec["paths"].get(re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule))
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                if route:
                    found = _documented(spec, route[method.lower()])
                else:
                    found = self._read_by_page(method, path)
                for place, names in found.items():
                    yield from (Field(method, path, place, one, tuple(names)) for one in names)

    def send(self, field, text):
        values = {name: PLAUSIBLE[name] for name in field.others if name in PLAUSIBLE}
        if "file" in field.others:
            values["file"] = (io.BytesIO(CAREFUL.encode()), "bot.py")
        if field.place != "json":
            # Only JSON can carry half of a surrogate pair.
            text = text.encode(errors="replace").decode()
        values[field.name] = (io.BytesIO(b"x"), text) if field.name == "file" else text
        return self._ask(field.method, field.path, field.place, values)

    def _ask(self, method, path, place, values):
        parts = {{"query": "query_string", "form": "data", "json": "json"}[place]: values}
        if method != "GET" and not path.startswith("/api/"):
            parts["data"] = parts.get("data", {}) | {"csrf_token": self._csrf}
        response = self._client.open(
            path, method=method, headers=self._headers, buffered=True, **parts
        )
        if method != "GET":
            limiter.reset()
            if response.status_code < 400:
                with closing(sqlite3.connect(self._file)) as live:
                    self._saved.backup(live)
        return response

    def _read_by_page(self, method, path):
        """Pages declare no fields, so this notes which ones a view or its template asks for."""
        asked = {"query": {}, "form": {}}

        class Noting(ImmutableMultiDict):
            place = "query"

            def get(self, name, *default, **options):
                asked[self.place][name] = True
                return super().get(name, *default, **options)

            def __contains__(self, name):
                asked[self.place][name] = True
                return super().__contains__(name)

        class NotingRequest(self._app.request_class):
            parameter_storage_class = Noting

            def _load_form_data(self):
                super()._load_form_data()
                self.form.place = "form"

        usual, self._app.request_class = self._app.request_class, NotingRequest
        try:
            self._ask(method, path, "query" if method == "GET" else "form", dict(PLAUSIBLE))
        finally:
            self._app.request_class = usual
        asked["form"].pop("csrf_token", None)
        return {"query": list(asked["query"]), "form": list(asked["form"]) * (method != "GET")}


def _documented(spec, operation):
    found = {
        "query": [one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"]
    }
    for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
        schema = body["schema"]
        if "$ref" in schema:
            schema = spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        found["json" if "json" in media_type else "form"] = list(schema.get("properties", ()))
    return found
