from collections.abc import Iterator, Mapping
from dataclasses import replace

import click

from nimmt_runner.bundles import Bundle, UploadError, load_entrant
from nimmt_runner.cli.conditions import ConditionArgs, condition_options, players_option
from nimmt_runner.cli.terminal import (
    duration,
    failing_on,
    indented,
    json_option,
    last_lines,
    note,
    print_json,
    progress_bar,
    say,
)
from nimmt_runner.host.protocol import is_wasm
from nimmt_runner.local.fixtures import Conditions
from nimmt_runner.referee import RefereeError, Verdict, validate
from nimmt_runner.sandboxes import SandboxError, open_sandbox
from nimmt_runner.sandboxes.inside.packages import WASMTIME, Library
from nimmt_runner.sandboxes.inside.preloading import modules_used
from nimmt_runner.wording import rules_in_words


@click.command()
@click.argument("bot")
@players_option
@condition_options
@json_option
@failing_on(RefereeError, SandboxError)
def check(bot: str, players: int | None, condition_args: ConditionArgs, as_json: bool) -> None:
    """Run a site's validation here: load BOT in the sandbox, and let it play.

    BOT is a .py or .wasm file, a folder or a zip, with an optional :ClassName.
    """
    conditions = condition_args.resolve(players)
    try:
        verdict = _validate(bot, conditions)
    except UploadError as error:
        verdict = Verdict(ok=False, message=str(error))
    if as_json:
        print_json(verdict.to_dict())
    elif verdict.ok:
        say(f"{bot} passes ({rules_in_words(conditions.rules, inline=True)}).", "green", bold=True)
        speed = duration(verdict.seconds_per_decision)
        bank = f"{conditions.limits.cpu_seconds:g} s a deal"
        say(f"{verdict.message}\nIt takes {speed} a decision, and may use {bank}.")
    else:
        say(f"{bot} would be rejected:", "red", bold=True)
        say(indented(verdict.message))
    if verdict.log and not as_json:
        say(f"It printed:\n{indented(last_lines(verdict.log))}")
    if not verdict.ok:
        raise SystemExit(1)


def _validate(bot: str, conditions: Conditions) -> Verdict:
    bundle = load_entrant(bot).bundle
    with (
        progress_bar(f"Checking {bot}", None),
        open_sandbox(conditions.sandbox, packages=conditions.packages) as sandbox,
    ):
        if sandbox.notice:
            note(sandbox.notice)
        for warning in _version_warnings(bundle, conditions.site_versions, sandbox.library):
            note(warning)
        verdict = validate(bundle, conditions.rules, sandbox=sandbox, limits=conditions.limits)
    return replace(verdict, message="\n".join([verdict.message, *bundle.notes]))


def _version_warnings(bundle: Bundle, site: Mapping[str, str], own: Library) -> Iterator[str]:
    """Name each difference between the site and this machine that the bot may feel."""
    if not site:
        return
    for name in sorted(site.keys() | own.versions.keys()):
        theirs, ours = site.get(name), own.versions.get(name)
        if (name == WASMTIME) != is_wasm(bundle.files):
            continue
        if theirs and ours:
            # Python's patch releases change nothing for a bot.
            parts = 2 if name == "python" else None
            if theirs.split(".")[:parts] != ours.split(".")[:parts]:
                yield f"The site runs bots with {name} {theirs}, and you have {ours}."
        elif name == WASMTIME or modules_used(bundle.files, [name]):
            if theirs:
                yield f"The site offers {name}, and you lack it: pip install {name}=={theirs}"
            else:
                yield f"The bot uses {name}, which the site does not offer."
