from collections.abc import Sequence

import click

from nimmt_runner.cli.terminal import failing_on, json_option, note, print_json, say
from nimmt_runner.sandboxes import SandboxError, build_bot_image


@click.command("build-image")
@click.option("--package", "packages", multiple=True, metavar="NAME", help="Add this package.")
@click.option(
    "--base-image",
    metavar="IMAGE",
    help="The image to start from. Default: NIMMT_BASE_IMAGE, else Python's official slim one.",
)
@json_option
@failing_on(SandboxError)
def build_image(packages: Sequence[str], base_image: str | None, as_json: bool) -> None:
    """Build the image that bots run in with --sandbox docker.

    Its name is NIMMT_BOT_IMAGE, else nimmt-bot.
    """
    name = build_bot_image(base_image=base_image, packages=packages, progress=note)
    if as_json:
        print_json({"image": name})
    else:
        say(f"Built {name}. Try it: nimmt play greedy random --sandbox docker")
