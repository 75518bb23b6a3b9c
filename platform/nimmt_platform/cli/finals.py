from pathlib import Path

import click

from nimmt_platform.cli.console import Command, database, local_time, private_file, reading, writing
from nimmt_platform.competitions.access import any_competition
from nimmt_platform.finals import services
from nimmt_platform.finals.estimates import hours_in_words
from nimmt_platform.finals.exports import EXPORTS, export
from nimmt_platform.finals.progress import progress_of
from nimmt_platform.web.finals.schemas import ManagedFinalSchema, estimate_dict
from nimmt_runner.cli.terminal import json_option, print_json, say
from nimmt_runner.wording import counted


def size_options(command: Command) -> Command:
    games = click.option("--games", type=int, help="Games a match.  [default: the ladder's]")
    hours = click.option("--hours", type=float, help="A time budget, which sets the games.")
    return click.argument("slug")(games(hours(command)))


@click.group()
def final() -> None:
    """Estimate, order, watch and publish a final."""


@final.command()
@size_options
@json_option
def estimate(slug: str, games: int | None, hours: float | None, as_json: bool) -> None:
    """Tell what a final of today's entries would cost."""
    _estimate(slug, games, hours, as_json)


@final.command()
@size_options
@click.option("--hidden/--visible", default=True, help="Hide its results until published (yes).")
def order(slug: str, games: int | None, hours: float | None, hidden: bool) -> None:
    """Order it. It starts by itself once entries have closed."""
    with writing() as session:
        services.order_final(session, None, slug, games=games, hours=hours, hidden=hidden)
    _estimate(slug, games, hours)
    _status(slug)


@final.command()
@click.argument("slug")
@json_option
def status(slug: str, as_json: bool) -> None:
    """Show how far it has come."""
    _status(slug, as_json)


@final.command()
@click.argument("slug")
def retry(slug: str) -> None:
    """Try again the tables and validations that the site gave up."""
    with writing() as session:
        services.retry_final(session, None, slug)
    _status(slug)


@final.command()
@click.argument("slug")
@click.confirmation_option(prompt="All the final's matches become void. Go on?")
def cancel(slug: str) -> None:
    """Cancel it, and void its matches."""
    with writing() as session:
        services.cancel_final(session, None, slug)
    say("The final is cancelled.")


@final.command()
@click.argument("slug")
def publish(slug: str) -> None:
    """Show its standings, matches and replays, and fix them for good."""
    with writing() as session:
        services.publish_final(session, None, slug)
    _status(slug)


@click.command("export")
@click.argument("slug")
@click.argument("what", type=click.Choice(list(EXPORTS)))
@click.option("--out", type=click.Path(path_type=Path), help="The file.  [default: SLUG-WHAT]")
def export_final(slug: str, what: str, out: Path | None) -> None:
    """Save a final's standings, or its entries' source."""
    exported = export(database(), None, slug, what)
    with private_file(path := out or Path(exported.filename)) as file:
        file.writelines(exported.content)
    say(f"Saved {path}.")


def _estimate(slug: str, games: int | None, hours: float | None, as_json: bool = False) -> None:
    session = reading()
    cost, games = services.final_cost(session, any_competition(session, slug), games, hours)
    if as_json:
        print_json(estimate_dict(cost, games))
        return
    usual, cpu, worst = (
        hours_in_words(hours_for(games))
        for hours_for in (cost.hours, cost.cpu_hours, cost.cpu_hours_at_full_bank)
    )
    say(
        f"{counted(cost.entries, 'entry', 'entries')} and {cost.house_bots} house bots play "
        f"{counted(cost.tables, 'table')} of {counted(games, 'game')}: "
        f"about {counted(cost.games_a_bot(games), 'game')} a bot.\n"
        f"At their measured speed that takes about {usual} on "
        f"{counted(max(1, cost.workers), 'worker')} ({cpu} of CPU).\n"
        f"With every bank used in full: {worst} of CPU."
    )


def _status(slug: str, as_json: bool = False) -> None:
    session = reading()
    progress = progress_of(session, services.get_final(session, any_competition(session, slug)))
    if as_json:
        print_json(ManagedFinalSchema().dump(progress))
        return
    say(f"The final is {progress.final.stage}. {progress.held_up_by or ''}".strip())
    if progress.final.begun:
        say(f"Tables played: {progress.tables_done:,} of {progress.final.tables:,}.")
    if progress.expected_end:
        say(f"At this pace it ends at {local_time(progress.expected_end)}.")
    for match in progress.given_up_matches:
        say(f"Match {match.id}: {match.reason}")
    for version in progress.given_up_versions:
        say(f"Bot {version.bot_id}, {version.bot.name}: {version.reason}")


COMMANDS = [final, export_final]
