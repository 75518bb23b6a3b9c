import click

from nimmt_runner.bundles import UploadError, load_entrant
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
from nimmt_runner.local.fixtures import Conditions
from nimmt_runner.referee import RefereeError, Verdict, validate
from nimmt_runner.sandboxes import SandboxError, open_sandbox
from nimmt_runner.wording import rules_in_words


@click.command()
@click.argument("bot")
@players_option
@condition_options
@json_option
@failing_on(RefereeError, SandboxError)
def check(bot: str, players: int | None, condition_args: ConditionArgs, as_json: bool) -> None:
    """Run a site's validation here: load BOT in the sandbox, and let it play.

    BOT is a .py file, a folder or a zip, with an optional :ClassName.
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
        return validate(bundle, conditions.rules, sandbox=sandbox, limits=conditions.limits)
