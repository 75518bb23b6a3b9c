"""Bots of graded strength, and matches really played among them."""

from dataclasses import replace

import nimmt
from nimmt_bots import Greedy
from nimmt_runner.ratings import Outcome


def careful_at_times(share):
    class CarefulAtTimes(Greedy):
        def choose_card(self, view):
            if view.rng.random() < share:
                return super().choose_card(view)
            return view.rng.choice(view.hand)

    return CarefulAtTimes


def graded_bots(count):
    """From one that plays any card to one that always plays greedily."""
    return [careful_at_times(grade / (count - 1)) for grade in range(count)]


def played_outcomes(bots, tables, games, first_seed=0, **rules):
    """A match at each table of indices into `bots`, each on deals of its own."""
    for seed, table in enumerate(tables, start=first_seed):
        match_rules = nimmt.Rules(players=len(table), **rules)
        replay = nimmt.play([bots[index] for index in table], match_rules, games, seed)
        yield Outcome.from_replay(replay, table)


def with_fault(replay, game_index, bot, kind="crash"):
    """The replay as if the bot had faulted at the very end of that game."""
    games = list(replay.games)
    game = games[game_index]
    fault = nimmt.FaultRecord(bot, kind, len(game.deals) - 1, len(game.deals[-1].moves))
    games[game_index] = replace(game, faults=(*game.faults, fault))
    return replace(replay, games=tuple(games))
