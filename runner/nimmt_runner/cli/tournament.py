from collections.abc import Sequence
from pathlib import Path

import click
from click.core import ParameterSource

from nimmt import ReplayError, Rules
from nimmt.internal import write_whole
from nimmt_bots import HOUSE_BOTS
from nimmt_runner.cli import INTERRUPTED
from nimmt_runner.cli.conditions import Wishes, condition_options, players_option, rules_in_words
from nimmt_runner.cli.options import Count
from nimmt_runner.cli.running import (
    BOT_HELP,
    Manner,
    Session,
    debug_command,
    explain_faults,
    run_options,
)
from nimmt_runner.cli.standings import print_standings, standings_facts
from nimmt_runner.cli.terminal import (
    counted,
    failing_on,
    failure,
    json_option,
    note,
    print_json,
    progress_bar,
    say,
)
from nimmt_runner.local.archives import distinct_replays, holds_replays, replay_files
from nimmt_runner.local.field import filled_up, load_field, named_apart, with_stand_in
from nimmt_runner.local.files import replay_path
from nimmt_runner.local.fixtures import cut_into_matches
from nimmt_runner.local.totals import MatchSummary, summarise
from nimmt_runner.local.worker import TROUBLES, Run
from nimmt_runner.ratings import Scoreboard, Standings
from nimmt_runner.schedules import round_robin


@click.command(epilog=BOT_HELP)
@click.argument("bots", nargs=-1, required=True, metavar="BOT... | REPLAYS...")
@click.option("--games", type=Count(), default=100, help="Games at each table (100).")
@click.option("--match-games", type=Count(), default=100, help="Games in a match (100).")
@click.option(
    "--replays",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each match in this folder.",
)
@run_options
@players_option
@condition_options
@json_option
@failing_on(*TROUBLES, ReplayError)
def tournament(
    bots: Sequence[str],
    games: int,
    match_games: int,
    folder: Path | None,
    manner: Manner,
    players: int | None,
    wishes: Wishes,
    as_json: bool,
) -> None:
    """Play a round robin with Elo. House bots fill a short field.

    Given replay files, or folders or zips of them, it plays nothing: it verifies them and rebuilds
    their standings, as a site does for a final.
    """
    if _are_replays(bots):
        _rebuild([Path(path) for path in bots], as_json)
        return
    conditions = wishes.settle(players)
    seats = conditions.rules.players
    entries = filled_up(load_field(bots), seats)
    field, stand_in = with_stand_in(entries)
    run = Run(named_apart(field), conditions, manner.seed, summarise, keep_replays=bool(folder))
    session, scoreboard = Session(run, manner), Scoreboard()
    tables = round_robin(len(entries), seats, seed=manner.seed)
    if folder:
        _prepare(folder)

    fixtures = cut_into_matches(tables, games, match_games, stand_in)
    with session.playing(fixtures, "Games", len(tables) * games) as matches:
        for played in matches:
            scoreboard.add(played.summary.bots, played.summary.outcome, played.summary.tallies)
            if folder and played.replay:
                write_whole(replay_path(folder, session.ledger.matches), played.replay.to_bytes())

    if as_json:
        _print_json(session, scoreboard.standings())
    else:
        _print_results(session, scoreboard.standings(), bots, folder)
    session.finish()


def _are_replays(typed: Sequence[str]) -> bool:
    alone = len(typed) == 1
    kinds = {text not in HOUSE_BOTS and holds_replays(Path(text), alone): text for text in typed}
    if len(kinds) > 1:
        raise click.UsageError(
            f"Give bots or replays, not both: {kinds[True]} is taken for replays, "
            f"and {kinds[False]} for a bot."
        )
    return True in kinds


def _prepare(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("match-*.json.gz")):
        raise failure(f"{folder} holds replays already. Choose another folder for --replays.")


def _print_json(session: Session[MatchSummary], standings: Standings) -> None:
    facts = standings_facts(standings)
    indices = {bot.record.name: index for index, bot in enumerate(session.run.field)}
    for bot in facts["bots"]:
        bot.update(session.timing(indices[bot["name"]]))
    counts = {"games": session.ledger.games, "matches": session.ledger.matches}
    print_json({**counts, **facts, **session.facts()})


def _print_results(
    session: Session[MatchSummary], standings: Standings, typed: Sequence[str], folder: Path | None
) -> None:
    run, ledger = session.run, session.ledger
    say(f"{_heading(ledger.games, ledger.matches, run.conditions.rules)}, seed {run.seed}\n")
    bots = zip(run.field, ledger.conduct, strict=True)
    speeds = {bot.record.name: conduct.seconds_per_decision for bot, conduct in bots}
    print_standings(standings, run.conditions.rules, speeds)
    for index, bot, conduct, incident in session.incidents():
        explain_faults(bot, conduct, incident, incident.fault.game)
        if folder:
            file = replay_path(folder, incident.match + 1)
            argument = typed[index] if index < len(typed) else bot.record.name
            command = debug_command(file, argument, incident, incident.fault.game)
            say(f"To go back to it:\n  {command}")
        else:
            say(f"To debug it, play again with: --seed {run.seed} --replays replays")


def _heading(games: int, matches: int, rules: Rules) -> str:
    played = f"{counted(games, 'game')} in {counted(matches, 'match', 'matches')}"
    return f"{played} ({rules_in_words(rules)})"


def _rebuild(paths: Sequence[Path], as_json: bool) -> None:
    _refuse_options_of_play()
    scoreboard, games, matches, rules, interrupted = Scoreboard(), 0, 0, Rules(), False
    try:
        with replay_files(paths) as files, progress_bar("Replays", len(files)) as bar:
            for replay in distinct_replays(files, lambda: bar.advance(1), note):
                summary = summarise(replay)
                scoreboard.add(summary.bots, summary.outcome, summary.tallies)
                games, matches, rules = games + len(replay.games), matches + 1, replay.rules
    except KeyboardInterrupt:
        if not games:
            raise
        interrupted = True
    if as_json:
        counts = {"games": games, "matches": matches}
        facts = {"rules": rules.to_dict(), "seed": None, "interrupted": interrupted}
        print_json({**counts, **standings_facts(scoreboard.standings()), **facts})
    else:
        say(f"{_heading(games, matches, rules)}, from verified replays\n")
        print_standings(scoreboard.standings(), rules, {})
    if interrupted:
        note("Stopped early: these are the standings of the replays read so far.")
        raise SystemExit(INTERRUPTED)


def _refuse_options_of_play() -> None:
    context = click.get_current_context()
    for option in context.command.params:
        typed = context.get_parameter_source(str(option.name)) is ParameterSource.COMMANDLINE
        if typed and option.name not in ("bots", "as_json", "jobs"):
            raise click.UsageError(f"Replays are not played again, so {option.opts[0]} has no use.")
