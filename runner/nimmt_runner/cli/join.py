import click

from nimmt_runner.cli.sites import url_option
from nimmt_runner.cli.terminal import command_line, failing_on, json_option, print_json, say
from nimmt_runner.client import Client, ClientError


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@url_option
@json_option
@failing_on(ClientError)
def join(code: tuple[str, ...], url: str | None, as_json: bool) -> None:
    """Join a private competition.

    Its organiser hands out the CODE. Case, spaces and hyphens in it do not matter.
    """
    with Client(url) as client:
        competition = client.join(" ".join(code))
    if as_json:
        print_json(competition)
    else:
        say(f"You have joined {competition['name']}.")
        entering = command_line("submit", "BOT", "--competition", competition["slug"])
        say(f"Enter a bot with `{entering}`.")
