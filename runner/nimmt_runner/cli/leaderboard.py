from typing import Any

import click

from nimmt_runner.cli.options import Count
from nimmt_runner.cli.sites import rank_cell, url_option
from nimmt_runner.cli.terminal import (
    elo_cells,
    failing_on,
    json_option,
    print_json,
    print_table,
    say,
)
from nimmt_runner.client import Client, ClientError
from nimmt_runner.client.api import DEFAULT_COMPETITION


@click.command()
@click.option("--competition", metavar="SLUG", default=DEFAULT_COMPETITION, help="Default: open.")
@click.option("--top", type=Count(), help="Only the first N rows.")
@url_option
@json_option
@failing_on(ClientError)
def leaderboard(competition: str, top: int | None, url: str | None, as_json: bool) -> None:
    """Show a site's leaderboard."""
    with Client(url) as client:
        items = client.leaderboard(competition)[:top]
    if as_json:
        print_json({"items": items})
    elif not items:
        say("No bot has a rating yet.")
    else:
        print_table(["rank", "<bot", "id", "<owner", "Elo", "95%", "games"], map(_row, items))
        if any(item["provisional"] for item in items):
            say("? marks a provisional rating: the bot has too few games for a rank.")


def _row(item: dict[str, Any]) -> list[object]:
    bot = item["bot"], item["bot_id"], item["owner"]
    return [rank_cell(item), *bot, *elo_cells(item), f"{item['games']:,}"]
