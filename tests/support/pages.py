"""Somebody who uses the site's pages without a browser, and so without JavaScript."""

import html
import re

from support.site import PASSWORD

HOSTILE = "\"'><blink onload=x>{{7*7}}&amp;`a`"


class Reader:
    """Keeps cookies, and sends each form with its CSRF token. It follows no redirect."""

    def __init__(self, app, address="127.0.0.1"):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address

    def get(self, path, **options):
        return self.client.get(path, buffered=True, **options)

    def read(self, path, status=200):
        """The page's words, as one line with no markup."""
        return words(self.get(path), status)

    def csrf_token(self):
        return re.search(r'name="csrf_token" value="([^"]+)"', self.get("/sign-in").text)[1]

    def post(self, path, /, **fields):
        fields.setdefault("csrf_token", self.csrf_token())
        return self.client.post(path, data=fields, buffered=True)

    def submit(self, path, /, **fields):
        """Post a form that must succeed, and return the words of the page that it leads to."""
        response = self.post(path, **fields)
        assert response.status_code == 303, words(response, response.status_code)
        return self.read(response.location)

    def sign_in(self, name, password=PASSWORD):
        response = self.post("/sign-in", name=name, password=password)
        assert response.status_code == 303, words(response, response.status_code)
        return self


def words(response, status=200):
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
    assert response.status_code == status, f"{response.status}: {text}"
    return text


def addresses(bot, match):
    """One address of each page, given those of a bot with two versions and of its match."""
    return [
        *("/", "/competitions", "/rules", "/ratings", "/api", "/upload", "/replays", "/bots"),
        *("/register", "/sign-in", "/account", "/play", match, f"{match}/log"),
        *(f"/competitions/open{part}" for part in ("", "/head-to-head", "/matches")),
        *(f"{bot}{part}" for part in ("", "/versions", "/rivals", "/matches", "/faults")),
        *(f"{bot}{part}" for part in ("?version=2", "/versions/1", "/versions/2", "/challenge")),
    ]
