"""How strong `champion` is, and how long it thinks. Intervals are 95%.

A lead is by how many bullheads a deal it does better than a rival, or than the rivals' mean.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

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

MATCH_GAMES, MATCH_DEALS = 20, 100
SEATS = 2, 4, 7, 10
FIELD_TABLES = [Rules(seats, deals=1) for seats in SEATS] + [Rules(4, "tactics", deals=1)]


def play(rivals, rules, games, seed, champion="champion"):
    """A match of the champion. Returns it, and the champion's lead by deal and rival."""
    entrants = [load_entrant(champion), *rivals]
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


def match_to_66(folder, champion, seed):
    """By game its share of the win and its leads, and its milliseconds a decision."""
    result, by_rival = play([load_entrant(folder)] * 3, Rules(4), MATCH_GAMES, seed, champion)
    ranks = map(result.replay.ranks, range(MATCH_GAMES))
    wins = [100 * (each[0] == 1) / each.count(1) for each in ranks]
    return wins, by_rival.mean(1), milliseconds_a_decision([result])


def games_to_66(folder, champion, games):
    wins, leads, thinking = [], [], []
    with ProcessPoolExecutor() as pool:
        for match in pool.map(partial(match_to_66, folder, champion), range(games // MATCH_GAMES)):
            wins += match[0]
            leads += list(match[1])
            thinking.append(match[2])
            so_far = f"lead {interval(leads)}, wins {interval(wins)}%"
            click.echo(f"  {champion}, {len(wins):,} games: {so_far}", err=True)
    return np.array(wins), leads, np.mean(thinking)


def match_of_deals(folder, number):
    # Other cards than those of the games to 66.
    seed = 1_000_000 + number
    return play([load_entrant(folder)] * 3, Rules(4, deals=1), MATCH_DEALS, seed)[1].mean(1)


def single_deals(folder, deals):
    """Report its lead where it plays for that alone. In a game to 66 it trades some for the win."""
    with ProcessPoolExecutor() as pool:
        matches = pool.map(partial(match_of_deals, folder), range(deals // MATCH_DEALS))
        leads = np.concatenate(list(matches))
    report(f"lead in {len(leads):,} single deals", interval(leads), "2.6", leads.mean() >= 2.6)


def against_the_rival(folder, games, games_for_the_lead):
    wins, leads, thinking = games_to_66(folder, "champion", games)
    report(f"wins in {len(wins):,} games", f"{interval(wins)}%", "44%", wins.mean() >= 44)
    report(f"lead in their {len(leads):,} deals", interval(leads))
    report("CPU time a decision", f"{thinking:.1f} ms", "15 ms", thinking <= 15)
    if games_for_the_lead:
        plain, leads, _ = games_to_66(folder, "champion(to_win=False)", games_for_the_lead)
        added = wins[: len(plain)] - plain[: len(wins)]
        report(f"playing to the score adds, in {len(added):,} games", f"{interval(added)} points")
        report("lead without it", interval(leads))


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


def against_one_kind(name, rules, deals, least=0):
    result, by_rival = play([house_entrant(name)] * (rules.players - 1), rules, deals, 0)
    leads = by_rival.mean(1)
    figures = f"{interval(leads)}; {milliseconds_a_decision([result]):.1f} ms a decision"
    what = f"{rules.variant}, {rules.players} seats, lead over {name}"
    report(what, figures, f"above {least}", leads.mean() > max(least, margin(leads)))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("rival", required=False)
@click.option("--deals", default=5000, help="Single deals against RIVAL, a bot's folder or file.")
@click.option("--games", default=2000, help="Games to 66 against RIVAL.")
@click.option("--games-for-the-lead", default=2000, help="The same again, ignoring the score.")
@click.option("--house-deals", default=200, help="Deals against each house bot; 0 for none.")
@click.option("--professional-deals", default=600, help="Deals against montecarlo; 0 for none.")
def main(rival, deals, games, games_for_the_lead, house_deals, professional_deals):
    if rival and deals:
        single_deals(rival, deals)
    if rival and games:
        against_the_rival(rival, games, games_for_the_lead)
    if house_deals:
        for rules in FIELD_TABLES:
            # At two seats each rival needs deals of its own, and the leads are wider.
            in_the_field(rules, house_deals // 2 if rules.players == 2 else house_deals)
        for seats in (2, 4, 6):
            against_one_kind("hero", Rules(seats, "hero"), house_deals)
    if professional_deals:
        for seats in SEATS:
            rules, least = Rules(seats, "professional", deals=1), 1.5 * (seats == 4)
            against_one_kind("montecarlo", rules, professional_deals, least)


if __name__ == "__main__":
    main()
