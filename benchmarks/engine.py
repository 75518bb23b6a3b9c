"""The engine's speed, and the size of a stored replay."""

import time
import timeit

import nimmt
from benchmarks.report import report
from nimmt_bots import Counting, Greedy, Random

# Other work on the machine only ever slows a round down, so the best round is the truest.
ROUNDS = 7


def deals_a_second(seed: int) -> float:
    started = time.process_time()
    replay = nimmt.play([Random] * 4, games=1000, seed=seed)
    seconds = time.process_time() - started
    return sum(len(game.deals) for game in replay.games) / seconds


def copy_microseconds() -> float:
    game = nimmt.Game(seed=1)
    for _ in range(5):
        game.play([hand[0] for hand in game.hands])
        if game.choosing_seat is not None:
            game.take_row(0)
    copies = 100_000
    seconds = timeit.repeat(game.copy, timer=time.process_time, number=copies, repeat=ROUNDS)
    return min(seconds) / copies * 1e6


def replay_bytes_a_game(bot: type[nimmt.Bot]) -> float:
    replays = [nimmt.play([bot] * 4, games=20, seed=seed) for seed in range(5)]
    return sum(len(replay.to_bytes()) for replay in replays) / (5 * 20)


def main() -> None:
    speed = max(deals_a_second(seed) for seed in range(ROUNDS))
    report("nimmt.play, four random", f"{speed:,.0f} deals a CPU second", "7,500", speed >= 7500)
    copy = copy_microseconds()
    report("game.copy() in mid-deal", f"{copy:.2f} microseconds", "under 10", copy < 10)
    for bot in (Random, Greedy, Counting):
        size = replay_bytes_a_game(bot)
        what = f"stored replay, four {bot.__name__.lower()}, 20 games to 66"
        report(what, f"{size:.0f} bytes a game", "under 700", size < 700)


if __name__ == "__main__":
    main()
