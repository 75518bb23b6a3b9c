"""How strong `champion` is, and how long it thinks. Intervals are 95%.

A lead is by how many bullheads a deal it does better than a rival, or than the rivals' mean.
"""

import click
import numpy as np

from benchmarks.house_bots import interval, margin
from benchmarks.report import report
from nimmt import Rules
from nimmt_bots import HOUSE_BOTS
from nimmt_runner.bundles import house_entrant, load_entrant
from nimmt_runner.limits import Limits
from nimmt_runner.referee import play_match
from nimmt_runner.sandboxes import open_sandbox

MATCH_GAMES = 20
FIELD_TABLES = [Rules(seats, deals=1) for seats in (2, 4, 7, 10)] + [Rules(4, "tactics", deals=1)]


def play(rivals, rules, games, seed):
    """A match of the champion. Returns it, and the champion's lead by deal and rival."""
    entrants = [house_entrant("champion"), *rivals]
    with open_sandbox("none") as sandbox:
        result = play_match(
            entrants, rules, games=games, seed=seed, sandbox=sandbox, limits=Limits()
        )
    if faults := [fault for each in result.reports for fault in each.faults]:
        raise click.ClickException(f"A bot had a fault: {faults[0].describe()}")
    taken = np.array(
        [
            np.array(deal.scores)[np.argsort(game.seating)]
            for index, game in enumerate(result.replay.games)
            for deal in result.replay.past_deals(index)
        ]
    )
    return result, (taken[:, 1:] - taken[:, :1]) * (-1 if rules.most_wins else 1)


def milliseconds_a_decision(results):
    own = [result.reports[0] for result in results]
    return 1000 * sum(each.cpu_seconds for each in own) / sum(each.decisions for each in own)


def against_the_rival(folder, deals):
    """Games to 66 against three of it. A shared first place is a share of a win."""
    rival, results, leads, wins = load_entrant(folder), [], [], []
    while len(leads) < deals:
        result, by_rival = play([rival] * 3, Rules(4), MATCH_GAMES, seed=len(results))
        results.append(result)
        leads.extend(by_rival.mean(1))
        for ranks in map(result.replay.ranks, range(MATCH_GAMES)):
            wins.append(100 * (ranks[0] == 1) / ranks.count(1))
        if len(results) > 1:
            so_far = f"lead {interval(leads)}, wins {interval(wins)}% of {len(wins)}"
            click.echo(f"  {len(leads):,} deals: {so_far}", err=True)
    what = f"against three {rival.record.name}"
    report(f"{what}, lead in {len(leads):,} deals", interval(leads), "2.0", np.mean(leads) >= 2)
    share = f"{np.mean(wins):.1f} ± {margin(wins):.1f}%"
    report(f"{what}, wins in {len(wins):,} games", share, "35%", np.mean(wins) >= 35)
    thinking = milliseconds_a_decision(results)
    report("CPU time a decision", f"{thinking:.1f} ms", "10 ms", thinking <= 10)


def in_the_field(rules, deals):
    """The other house bots take turns at its table, until each has met it in so many deals."""
    leads, results = {name: [] for name in HOUSE_BOTS}, []
    while min(map(len, leads.values())) < deals:
        fewest = sorted(HOUSE_BOTS, key=lambda name: len(leads[name]))
        names = (fewest * 2)[: rules.players - 1]
        games = min(deals, 50)
        result, by_rival = play(map(house_entrant, names), rules, games, seed=len(results))
        results.append(result)
        # A bot's second seat at a table is no independent sample.
        for name, column in dict(zip(names, by_rival.T, strict=True)).items():
            leads[name].extend(column)
    figures = ", ".join(f"{name} {interval(lead)}" for name, lead in leads.items())
    figures += f"; {milliseconds_a_decision(results):.1f} ms a decision"
    met = all(np.mean(lead) > margin(lead) for lead in leads.values())
    report(f"{rules.variant}, {rules.players} seats, lead", figures, "all above 0", met)


def against_hero(seats, deals):
    result, by_rival = play([house_entrant("hero")] * (seats - 1), Rules(seats, "hero"), deals, 0)
    leads = by_rival.mean(1)
    figures = f"{interval(leads)}; {milliseconds_a_decision([result]):.1f} ms a decision"
    report(f"hero, {seats} seats, lead over hero", figures, "above 0", leads.mean() > margin(leads))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("rival", required=False)
@click.option("--rival-deals", default=3000, help="Deals against RIVAL, a bot's folder or file.")
@click.option("--house-deals", default=200, help="Deals against each house bot; 0 for none.")
def main(rival, rival_deals, house_deals):
    if rival:
        against_the_rival(rival, rival_deals)
    if house_deals:
        for rules in FIELD_TABLES:
            # At two seats each rival needs deals of its own, and the leads are wider.
            in_the_field(rules, house_deals // 2 if rules.players == 2 else house_deals)
        for seats in (2, 4, 6):
            against_hero(seats, house_deals)


if __name__ == "__main__":
    main()
