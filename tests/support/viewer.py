"""Small replays to narrate and watch."""

from dataclasses import replace

import nimmt
from nimmt import Bot, BotRecord, Deal, Game, Play, Replay, Rules
from nimmt._match import record_game


class Erratic(Bot):
    """Makes every kind of move that the variant allows."""

    def choose_card(self, view):
        return view.rng.choice(view.hand)

    def choose_row(self, view):
        return view.rng.randrange(4)

    def choose_play(self, view):
        if view.heroes[view.seat] and view.rng.random() < 0.3:
            return Play(self.choose_card(view), hero=True)
        return Play(*view.rng.sample(view.hand, view.rng.randint(1, min(2, len(view.hand)))))


def named(replay, *names):
    return replace(replay, bots=tuple(map(BotRecord, names)))


def with_faults(replay, *faults):
    return replace(replay, games=(replace(replay.games[0], faults=faults), *replay.games[1:]))


def erratic_replay(players, games=1, seed=1, **rules):
    return nimmt.play([Erratic] * players, Rules(players=players, **rules), games, seed)


def scripted_replay(variant, starters, turns):
    """One deal between Ann and Bob: these turns, and then high cards from the lowest up.

    A card that is too low takes row 2.
    """
    rules = Rules(players=2, variant=variant, deals=1)
    spare = iter(range(104, 0, -1))
    hands = []
    for moves in zip(*turns, strict=True):
        hand = [card for move in moves for card in _cards(move)]
        hands.append(hand + [next(spare) for _ in range(rules.hand_size - len(hand))])
    game = Game(rules, seed=0, preset=[Deal(starters, hands)])
    script = iter(turns)
    while not game.deal_over:
        game.play(next(script, [min(hand, default=None) for hand in game.hands]))
        if game.choosing_seat is not None:
            game.take_row(1)
    return Replay(rules, (BotRecord("Ann"), BotRecord("Bob")), (record_game(game, (0, 1)),))


def classic_example():
    """Bob lays a sixth card in turn 3, and Ann a card that is too low in turn 4."""
    return scripted_replay("classic", (10, 30, 50, 70), [(12, 11), (13, 14), (55, 15), (2, 31)])


def _cards(move):
    return move.cards if isinstance(move, Play) else [move]


def blunder_example():
    """In turn 3, Ann plays 56 on a row of 27 bullheads, though she holds safe cards."""
    turns = [(22, 33), (44, 55), (56, 71), (72, 73), (81, 82), (83, 84), (74, 75), (91, 92)]
    return scripted_replay("classic", (11, 70, 80, 90), [*turns, (2, 3), (5, 4)])
