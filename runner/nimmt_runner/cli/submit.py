import shlex

import click

from nimmt_runner.cli.sites import url_option
from nimmt_runner.cli.status import print_bot
from nimmt_runner.cli.terminal import failing_on, json_option, note, print_json, say
from nimmt_runner.client import Client, ClientError


@click.command()
@click.argument("bot")
@click.option("--name", help="Its name on the site. Default: that of its file or folder.")
@click.option("--competition", metavar="SLUG", help="The competition to enter. Default: open.")
@click.option("--no-wait", is_flag=True, help="Do not wait for the verdict.")
@url_option
@json_option
@failing_on(ClientError)
def submit(
    bot: str, name: str | None, competition: str | None, no_wait: bool, url: str | None, as_json: bool
) -> None:
    """Upload a bot, and wait for the site's verdict.

    A name that you have used before gets a new version.
    """
    with Client(url) as client:
        # A site may hang up on a large upload before it has said that the token is bad.
        client.me()
        receipt = client.submit(bot, name, competition)
        if receipt["status"] == "validating" and not no_wait:
            note(f"Uploaded as version {receipt['version']}. Waiting for the verdict...")
        entry = client.wait_for_verdict(receipt["id"], **({"timeout": 0} if no_wait else {}))
        page = f"{client.url}/bots/{entry['id']}"

    if as_json:
        print_json(entry)
    else:
        print_bot(entry)
        if entry["status"] != "rejected":
            say(f"Follow it with `nimmt status {shlex.quote(entry['name'])}`, or at {page}")
    if entry["status"] not in ("active", "validating" if no_wait else "active"):
        raise SystemExit(1)
