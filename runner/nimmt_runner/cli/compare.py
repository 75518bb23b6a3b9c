from collections.abc import Sequence
from typing import Any

import click

from nimmt_runner.cli.conditions import ConditionArgs, condition_options, players_option
from nimmt_runner.cli.options import Amount, Count
from nimmt_runner.cli.running import (
    BOT_HELP,
    LocalRun,
    RunArgs,
    explain_faults,
    faults_cell,
    run_options,
)
from nimmt_runner.cli.terminal import (
    duration,
    failing_on,
    json_option,
    note,
    print_json,
    print_table,
    say,
)
from nimmt_runner.local.comparison import (
    MATCH_GAMES,
    MOST_GAMES,
    NEW,
    OLD,
    Comparison,
    MatchScores,
    first_bots_scores,
    paired_fixtures,
)
from nimmt_runner.local.fixtures import filled_up, load_field, named_apart
from nimmt_runner.local.sequential import MARGIN, SequentialTest
from nimmt_runner.local.worker import TROUBLES, Played, Run
from nimmt_runner.wording import counted, rules_in_words

COLOURS = {"better": "green", "worse": "red"}


@click.command(epilog=BOT_HELP)
@click.argument("old")
@click.argument("new")
@click.option(
    "--against", multiple=True, metavar="BOT", help="A rival. House bots fill the other seats."
)
@click.option(
    "--margin",
    type=Amount(),
    default=MARGIN,
    metavar="BULLHEADS",
    help=f"A difference a deal that is too small to matter ({MARGIN}).",
)
@click.option("--games", type=Count(), default=MOST_GAMES, help=f"Games at most ({MOST_GAMES}).")
@click.option(
    "--match-games", type=Count(), default=MATCH_GAMES, help=f"Games in a match ({MATCH_GAMES})."
)
@run_options
@players_option
@condition_options
@json_option
@failing_on(*TROUBLES)
def compare(
    old: str,
    new: str,
    against: Sequence[str],
    margin: float,
    games: int,
    match_games: int,
    run_args: RunArgs,
    players: int | None,
    condition_args: ConditionArgs,
    as_json: bool,
) -> None:
    """Find out whether the bot NEW is better than the bot OLD.

    Both get the same seat, cards, rivals and random seeds. It stops as soon as the answer is known.
    """
    conditions = condition_args.resolve(players)
    if len(against) >= (seats := conditions.rules.players):
        raise click.UsageError(f"These rivals need --players {len(against) + 1}, not {seats}.")
    field = named_apart(load_field([old, new])) + named_apart(
        filled_up(load_field(against), seats - 1)
    )
    if field[OLD].bundle.digest == field[NEW].bundle.digest:
        note("The two bots have the same files. Did you save your change?")
    session = LocalRun(Run(field, conditions, run_args.seed, first_bots_scores), run_args)
    comparison = Comparison(SequentialTest(margin), conditions.rules.most_wins)

    fixtures = paired_fixtures(range(2, len(field)), games, match_games)
    with session.playing(fixtures, "Comparing", None) as matches:
        olds: Played[MatchScores] | None = None
        for played in matches:
            if played.fixture.table[0] == OLD:
                olds = played
            elif olds and olds.fixture.first_game == played.fixture.first_game:
                comparison.add(olds.summary, played.summary)
                session.bar.relabel(
                    f"{counted(comparison.test.deals, 'deal')}: {_gain(comparison)}"
                )
                if comparison.test.verdict != "undecided":
                    break

    if as_json:
        print_json(_facts(session, comparison))
    else:
        _print_results(session, comparison)
    session.finish()


def _gain(comparison: Comparison) -> str:
    low, high = comparison.test.interval
    return f"{comparison.test.mean:+.2f} bullheads a deal (95% interval {low:+.2f} to {high:+.2f})"


def _facts(session: LocalRun[MatchScores], comparison: Comparison) -> dict[str, Any]:
    def side(bot: int) -> dict[str, Any]:
        return {
            "name": session.run.field[bot].record.name,
            "bullheads_per_deal": comparison.average(bot).own,
            "rivals_per_deal": comparison.average(bot).rivals,
            "faults": dict(sorted(session.totals.bot_totals[bot].faults.items())),
            **session.timing(bot),
        }

    test = comparison.test
    low, high = test.interval if test.deals else (None, None)
    return {
        "verdict": test.verdict,
        "gain": test.mean,
        "low": low,
        "high": high,
        "games": comparison.games,
        "deals": test.deals,
        "old": side(OLD),
        "new": side(NEW),
        "rivals": [bot.record.name for bot in session.run.field[2:]],
        **session.facts(),
    }


def _print_results(session: LocalRun[MatchScores], comparison: Comparison) -> None:
    run, test = session.run, comparison.test
    if not test.deals:
        say("Undecided: no game was played by both bots.", bold=True)
        return
    old, new, *rivals = (bot.record.name for bot in run.field)
    rules = rules_in_words(run.conditions.rules, inline=True)
    say(f"{counted(test.deals, 'deal')} each ({rules}), seed {run.seed}")
    say(f"Rivals: {', '.join(rivals)}\n")
    print_table(
        ["<", "<bot", "bullheads a deal", "its rivals", "lead", "a decision", "<faults"],
        [
            ["old", old, *_cells(session, comparison, OLD)],
            ["new", new, *_cells(session, comparison, NEW)],
        ],
    )
    for _, bot, bot_totals, incident in session.incidents():
        explain_faults(bot, bot_totals, incident, incident.fault.game)
    sentence = {
        "better": f"{new} is better than {old}.",
        "worse": f"{new} is worse than {old}.",
        "same": f"{new} is as good as {old}, to within {test.margin:g} bullheads a deal.",
        "undecided": "Undecided: these games are too few to tell.",
    }
    say()
    say(sentence[test.verdict], COLOURS.get(test.verdict), bold=True)
    say(f"Change in lead: {_gain(comparison)}.")


def _cells(session: LocalRun[MatchScores], comparison: Comparison, bot: int) -> list[str | None]:
    score, bot_totals = comparison.average(bot), session.totals.bot_totals[bot]
    return [
        f"{score.own:.2f}",
        f"{score.rivals:.2f}",
        f"{comparison.lead(score):+.2f}",
        duration(bot_totals.seconds_per_decision),
        faults_cell(bot_totals.faults.items()),
    ]
