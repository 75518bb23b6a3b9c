from collections.abc import Sequence
from pathlib import Path

import click

from nimmt import GameRecord, Replay, ReplayError
from nimmt_runner.cli.conditions import Wishes, condition_options, rules_in_words
from nimmt_runner.cli.options import Count, OutputFile
from nimmt_runner.cli.running import (
    BOT_HELP,
    Manner,
    Session,
    debug_command,
    explain_faults,
    faults_cell,
    run_options,
    tally_cells,
    tally_facts,
)
from nimmt_runner.cli.terminal import (
    counted,
    duration,
    failing_on,
    json_option,
    print_json,
    print_table,
    say,
)
from nimmt_runner.local.field import filled_up, load_field, named_apart
from nimmt_runner.local.fixtures import cut_into_matches
from nimmt_runner.local.totals import MatchSummary, summarise
from nimmt_runner.local.worker import TROUBLES, Run
from nimmt_runner.tally import Tally


@click.command(epilog=BOT_HELP)
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@click.option("--games", type=Count(), default=100, help="Games to play (100).")
@click.option("--match-games", type=Count(), default=100, help="Games in a match (100).")
@click.option("--replay", "replay_file", type=OutputFile(), help="Save the games in this file.")
@run_options
@condition_options
@json_option
@failing_on(*TROUBLES, ReplayError)
def play(
    bots: Sequence[str],
    games: int,
    match_games: int,
    replay_file: Path | None,
    manner: Manner,
    wishes: Wishes,
    as_json: bool,
) -> None:
    """Play games at one table, with a seat for each BOT.

    With --competition, house bots fill the seats that are left.
    """
    if len(bots) < 2 and not wishes.competition:
        raise click.UsageError("A game needs two or more bots. Add some, such as: greedy random")
    conditions = wishes.settle(None if wishes.competition else len(bots))
    if len(bots) > (seats := conditions.rules.players):
        raise click.UsageError(f"{wishes.competition} has {seats} seats, too few for these bots.")
    field = named_apart(filled_up(load_field(bots), seats))
    run = Run(field, conditions, manner.seed, summarise, keep_replays=replay_file is not None)
    session = Session(run, manner)

    tallies, decisions = [Tally()] * seats, 0
    records: list[GameRecord] = []
    fixtures = cut_into_matches([tuple(range(seats))], games, match_games)
    with session.playing(fixtures, "Games", games) as matches:
        for played in matches:
            tallies = [a + b for a, b in zip(tallies, played.summary.tallies, strict=True)]
            decisions += played.summary.decisions
            records += played.replay.games if played.replay else ()

    try:
        if replay_file:
            replay = Replay(conditions.rules, tuple(bot.record for bot in field), tuple(records))
            replay.save(replay_file)
    finally:
        if as_json:
            _print_json(session, tallies, decisions)
        else:
            _print_results(session, tallies)
    if not as_json:
        _print_faults(session, bots, replay_file)
    session.finish()


def _print_json(session: Session[MatchSummary], tallies: Sequence[Tally], decisions: int) -> None:
    bots = [
        {"name": bot.record.name, **tally_facts(tallies[index]), **session.timing(index)}
        for index, bot in enumerate(session.run.field)
    ]
    counts = {"games": tallies[0].games, "deals": tallies[0].deals, "decisions": decisions}
    print_json({**counts, "bots": bots, **session.facts()})


def _print_results(session: Session[MatchSummary], tallies: Sequence[Tally]) -> None:
    run = session.run
    played = f"{counted(tallies[0].games, 'game')}, {counted(tallies[0].deals, 'deal')}"
    say(f"{played} ({rules_in_words(run.conditions.rules)}), seed {run.seed}\n")
    print_table(
        ["<bot", "bullheads a deal", "wins", "a decision", "<faults"],
        (
            [
                bot.record.name,
                *tally_cells(totals),
                duration(conduct.seconds_per_decision),
                faults_cell(totals.faults.items()),
            ]
            for bot, totals, conduct in zip(run.field, tallies, session.ledger.conduct, strict=True)
        ),
    )
    better = "More" if run.conditions.rules.most_wins else "Fewer"
    say(f"\n{better} bullheads are better. ± is the 95% interval.")


def _print_faults(session: Session[MatchSummary], typed: Sequence[str], file: Path | None) -> None:
    for index, bot, conduct, incident in session.incidents():
        game = incident.games_before + incident.fault.game
        explain_faults(bot, conduct, incident, game)
        if file:
            argument = typed[index] if index < len(typed) else bot.record.name
            say(f"To go back to it:\n  {debug_command(file, argument, incident, game)}")
        else:
            say(f"To debug it, play again with: --seed {session.run.seed} --replay game.json.gz")
