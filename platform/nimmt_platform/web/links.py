"""Addresses within the site."""

import re
import shlex
from urllib.parse import quote, urlencode

from flask import Response, request

from nimmt_platform.web.context import settings

SIGN_IN_PATH = "/sign-in"
# Browsers read "//host" and "/\host" as another site, and drop tabs and line ends before they look.
_LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]{0,2000}")


def see_other(url: str) -> Response:
    """Redirect after a form has done its work."""
    return Response(status=303, headers={"Location": url})


def site_url() -> str:
    """The site's address, for the links and commands that people take away with them."""
    return settings().public_url or request.url_root.rstrip("/")


def download_command(*options: object) -> str:
    """A `nimmt download` command that names this site, so that it needs no `nimmt login`."""
    return shlex.join(["nimmt", "download", *map(str, options), "--url", site_url()])


def login_command() -> str:
    return shlex.join(["nimmt", "login", site_url()])


def this_page(**changes: object) -> str:
    """This address with some arguments changed. One that is empty or 0 is left out."""
    arguments = {name: value for name, value in (request.args.to_dict() | changes).items() if value}
    path = quote(request.script_root + request.path)
    return f"{path}?{urlencode(arguments)}" if arguments else path


def next_page() -> str | None:
    """Where `?next=` asks to go afterwards, if that is on this site."""
    wanted = request.args.get("next", "")
    return wanted if _LOCAL_PATH.fullmatch(wanted) else None


def sign_in_url() -> str:
    """The sign-in page, which then leads back here."""
    here = this_page() if request.method == "GET" and request.path != "/" else None
    back = next_page() if request.path in (SIGN_IN_PATH, "/register") else here
    path = request.script_root + SIGN_IN_PATH
    return f"{path}?{urlencode({'next': back})}" if back else path


def reproducing_commands(match_id: int, debug_command: str) -> str:
    """Two lines that fetch a replay and reproduce its fault, when run in the bot's folder."""
    return f"{download_command('--match', match_id)}\n{debug_command}"
