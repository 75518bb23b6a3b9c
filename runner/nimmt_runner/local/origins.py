"""Working back from a local replay to the match and the random seed that a game was played with."""

from collections import Counter

from nimmt import Replay
from nimmt.internal import bot_seed, new_game
from nimmt_runner.limits import MAX_FAULTS

# How far into a run a match is looked for. A wrong seed takes a few seconds to be refused.
MOST_GAMES = 200_000


def match_start(replay: Replay, game: int) -> int:
    """The first game of this game's match. `nimmt play` joins all its matches in one replay."""
    start, faults = 0, Counter[int]()
    for index in range(1, game + 1):
        faulted = {fault.bot for fault in replay.games[index - 1].faults}
        faults.update(faulted)
        # Within a match, only a fault makes a bot start afresh.
        restarted = set(replay.games[index].fresh) - faulted
        if restarted or MAX_FAULTS in faults.values():
            start, faults = index, Counter()
    return start


def rng_seed_in_run(replay: Replay, start: int, bot: int, run_seed: int) -> int | None:
    """The bot's seed in the match that begins at `start`; None if the run never dealt that game."""
    hands = replay.games[start].deals[0].hands
    for number in range(start, start + MOST_GAMES):
        if new_game(replay.rules, run_seed, number).hands == hands:
            return bot_seed(run_seed, bot, number)
    return None
