"""What the commands that talk to a site share."""

from typing import Any

import click

from nimmt_runner.cli.terminal import failure
from nimmt_runner.client import Client

url_option = click.option(
    "--url", metavar="ADDRESS", help="The site. Default: NIMMT_URL, else that of the last login."
)


def find_bot(client: Client, typed: str, competition: str | None) -> dict[str, Any]:
    """The bot that `typed` names: an id, OWNER/NAME, or the name of one of the user's own."""
    if typed.isdecimal():
        return client.bot(int(typed))
    owner, _, name = typed.rpartition("/")
    owner = owner or client.me()["name"]
    bots = client.bots(owner, competition)
    found = [bot for bot in bots if bot["name"].casefold() == name.casefold()]
    if len(found) == 1:
        return client.bot(found[0]["id"])
    if found:
        slugs = ", ".join(bot["competition"] for bot in found)
        raise failure(f"{name} plays in {slugs}. Choose one with --competition.")
    others = ", ".join(sorted({bot["name"] for bot in bots})) or "none"
    raise failure(f"{owner} has no bot called {name}. Their bots: {others}.")


def elo_cells(bot: dict[str, Any]) -> tuple[str | None, str | None]:
    """The Elo and its interval, for a table."""
    if bot.get("elo") is None:
        return None, None
    if bot.get("low") is None:
        return f"{bot['elo']:.0f}", None
    return f"{bot['elo']:.0f}", f"{bot['low']:.0f} to {bot['high']:.0f}"
