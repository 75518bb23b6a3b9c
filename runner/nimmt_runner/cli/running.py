"""What `play`, `tournament` and `compare` share: their options, and playing on all cores."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic

import click

from nimmt_bots import HOUSE_BOTS
from nimmt_runner.bundles import Entrant
from nimmt_runner.cli import INTERRUPTED
from nimmt_runner.cli.options import Count, option_group
from nimmt_runner.cli.terminal import Bar, command_line, counted, indented, note, progress_bar, say
from nimmt_runner.limits import MAX_FAULTS
from nimmt_runner.local.fixtures import Fixture
from nimmt_runner.local.pool import Pool, available_cores
from nimmt_runner.local.totals import Conduct, Incident, Ledger
from nimmt_runner.local.worker import Played, Run, Summary
from nimmt_runner.tally import Tally

BOT_HELP = (
    "BOT is a .py file, a folder or a zip, with an optional :ClassName, or a house bot: "
    f"{', '.join(HOUSE_BOTS)}."
)

# A bot that found the seed by trying them all against its hand would know every card. These are
# too many for that, and few enough for any JSON reader to keep exact.
SEEDS = 2**53


@dataclass(frozen=True)
class Manner:
    seed: int
    jobs: int
    prints: bool
    timings: bool


run_options = option_group(
    Manner,
    "manner",
    [
        click.option(
            "--seed",
            type=int,
            default=lambda: secrets.randbelow(SEEDS),
            metavar="N",
            help="Repeat the run that printed this seed.",
        ),
        click.option(
            "--jobs", type=Count(), default=available_cores, help="Matches at once (one a core)."
        ),
        click.option("--prints", is_flag=True, help="Show what the bots print."),
        click.option("--timings", is_flag=True, help="Add CPU times, which vary, to the JSON."),
    ],
)


class Session(Generic[Summary]):
    """A run under way, and then what is known of it."""

    def __init__(self, run: Run[Summary], manner: Manner) -> None:
        self.run = replace(run, keep_prints=manner.prints)
        self.manner = manner
        self.ledger = Ledger(len(run.field))
        self.interrupted = False
        self.bar = Bar()

    @contextmanager
    def playing(
        self, fixtures: Iterable[Fixture], label: str, games: int | None
    ) -> Iterator[Iterator[Played[Summary]]]:
        """The matches in order. After Ctrl-C they end early, with the games finished so far."""
        with (
            progress_bar(label, games) as self.bar,
            Pool(self.run, self.manner.jobs, self.bar.advance, note) as pool,
        ):
            yield self._recorded(pool.play(fixtures))
            self.interrupted = pool.interrupted
        if self.interrupted and not self.ledger.games:
            note("Stopped before any game was over.")
            raise SystemExit(INTERRUPTED)

    def _recorded(self, matches: Iterable[Played[Summary]]) -> Iterator[Played[Summary]]:
        for played in matches:
            if played.games:
                self._show_prints(played)
                self.ledger.add(played)
                yield played

    def _show_prints(self, played: Played[Summary]) -> None:
        prints = [
            (entry.game, entry.deal, entry.turn, bot, entry.text)
            for bot, report in enumerate(played.reports)
            for entry in report.log
        ]
        for game, deal, turn, bot, text in sorted(prints, key=lambda printed: printed[:4]):
            name = self.run.field[played.fixture.table[bot]].record.name
            where = f"game {self.ledger.games + game + 1}, deal {deal + 1}, turn {turn + 1}"
            note(f"{name}, {where}:\n{indented(text)}")

    def facts(self) -> dict[str, Any]:
        """What the JSON of every run holds."""
        rules = self.run.conditions.rules.to_dict()
        return {"rules": rules, "seed": self.run.seed, "interrupted": self.interrupted}

    def timing(self, bot: int) -> dict[str, float | None]:
        seconds = self.ledger.conduct[bot].seconds_per_decision
        return {"seconds_per_decision": seconds} if self.manner.timings else {}

    def incidents(self) -> Iterator[tuple[int, Entrant, Conduct, Incident]]:
        for index, conduct in enumerate(self.ledger.conduct):
            if conduct.first_incident:
                yield index, self.run.field[index], conduct, conduct.first_incident

    def finish(self) -> None:
        if self.interrupted:
            note("Stopped early: these are the results so far.")
            raise SystemExit(INTERRUPTED)


def explain_faults(bot: Entrant, conduct: Conduct, incident: Incident, game: int) -> None:
    """`game` is the index by which the reader can find the first fault's game."""
    count = conduct.faults.total()
    say()
    first = "had a fault" if count == 1 else f"had {count:,} faults. The first"
    say(f"{bot.record.name} {first}:", "red", bold=True)
    say(indented(replace(incident.fault, game=game).describe()))
    if conduct.matches_ended:
        matches = counted(conduct.matches_ended, "match", "matches")
        say(f"{MAX_FAULTS} faults put a bot out of its match. That happened in {matches}.")


def debug_command(file: object, bot: str, incident: Incident, game: int) -> str:
    fault = incident.fault
    place = {"bot": incident.bot, "game": game, "deal": fault.deal, "turn": fault.turn}
    options = [word for name, index in place.items() for word in (f"--{name}", index + 1)]
    return command_line("debug", file, bot, *options, "--rng-seed", incident.rng_seed)


def tally_facts(totals: Tally) -> dict[str, Any]:
    return {
        "bullheads_per_deal": totals.bullheads_per_deal,
        "margin": totals.margin,
        "win_rate": totals.win_rate,
        "faults": dict(totals.faults),
    }


def tally_cells(totals: Tally) -> Sequence[str]:
    margin = "" if totals.margin is None else f" ± {totals.margin:.2f}"
    return f"{totals.bullheads_per_deal:.2f}{margin}", f"{totals.win_rate:.1%}"


def faults_cell(faults: Iterable[tuple[str, int]]) -> str | None:
    return ", ".join(f"{count:,} {kind}" for kind, count in sorted(faults)) or None
