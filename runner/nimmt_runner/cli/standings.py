"""A tournament's standings, for people and for scripts."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from nimmt import Rules
from nimmt_runner.cli.running import tally_cells, tally_facts
from nimmt_runner.cli.terminal import duration, elo_cells, print_table, say
from nimmt_runner.ratings import Standings

# A wider cross table would not fit a terminal.
MOST_CROSSED = 12


def standings_facts(standings: Standings) -> dict[str, Any]:
    bots = [
        {
            "rank": row.rank,
            **asdict(row.record),
            **asdict(row.rating),
            **tally_facts(row.tally),
            "beats": list(row.beats),
            "clear_of_next": row.clear_of_next,
        }
        for row in standings.rows
    ]
    return {"bots": bots, "cross_table": _shares(standings)}


def print_standings(standings: Standings, rules: Rules, speeds: Mapping[str, float | None]) -> None:
    """`speeds` are seconds a decision, by name. Replays do not hold them."""
    rows = standings.rows
    print_table(
        [
            "rank",
            "<bot",
            "<owner",
            "Elo",
            "95%",
            "games",
            "bullheads",
            "wins",
            "decision",
            "faults",
        ],
        (
            [
                f"{row.rank}{' ' if row.clear_of_next or row is rows[-1] else '~'}",
                row.record.name,
                row.record.owner,
                *elo_cells(asdict(row.rating)),
                f"{row.rating.games:,}",
                *tally_cells(row.tally),
                duration(speeds.get(row.record.name)),
                sum(row.tally.faults.values()) or None,
            ]
            for row in rows
        ),
    )
    say(f"\nBullheads are for a deal, and {'more' if rules.most_wins else 'fewer'} are better.")
    if not all(row.clear_of_next for row in rows[:-1]):
        say("~ marks a bot that these games cannot tell apart from the next.")
    if len(rows) <= MOST_CROSSED:
        say("\nHow often each bot finished ahead of each rival:\n")
        print_table(
            ["", "<bot", *(f"{place}" for place in range(1, len(rows) + 1))],
            (
                [place, row.record.name, *(None if s is None else f"{s:.0%}" for s in shares)]
                for place, (row, shares) in enumerate(zip(rows, _shares(standings), strict=True), 1)
            ),
        )
    else:
        say("--json has the cross table.")


def _shares(standings: Standings) -> list[list[float | None]]:
    shares: list[list[float | None]] = [[None] * len(standings.rows) for _ in standings.rows]
    for one, other, score in standings.cross_table.pairs():
        shares[one][other] = score.share
        shares[other][one] = (score.games - score.points) / score.games
    return shares
