"""The batch simulator's speed and memory."""

import time
import tracemalloc

import nimmt
from benchmarks.report import report
from nimmt import Rules, sim
from nimmt_bots import Random

BATCH = 4096
TARGET = 600_000


def deals_a_second(play, deals_a_call):
    play(0)
    start, calls = time.process_time(), 0
    while (seconds := time.process_time() - start) < 1:
        calls += 1
        play(calls)
    return calls * deals_a_call / seconds


def working_memory_mb(count):
    tracemalloc.start()
    result = sim.random_deals(count, 4, 0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (peak - result.nbytes) / 1e6


def main():
    rate = deals_a_second(lambda seed: sim.random_deals(BATCH, 4, seed), BATCH)
    what = f"random_deals, 4 seats, batches of {BATCH:,}"
    report(what, f"{rate:,.0f} deals a CPU second", f"{TARGET:,}", rate >= TARGET)
    engine = deals_a_second(lambda seed: nimmt.play([Random] * 4, Rules(deals=1), 100, seed), 100)
    report("the same against nimmt.play with four random bots", f"{rate / engine:,.0f} times")

    view = nimmt.Game(Rules(), seed=1).view(0)
    others = {
        "random_deals, 2 seats": lambda seed: sim.random_deals(BATCH, 2, seed),
        "random_deals, 10 seats": lambda seed: sim.random_deals(BATCH, 10, seed),
        "play_deals, 4 greedy seats": lambda _: sim.play_deals(Rules(), BATCH, sim.greedy_card),
        "play_out from a first turn, 4 random seats": lambda _: sim.play_out(view, BATCH),
    }
    for what, play in others.items():
        report(what, f"{deals_a_second(play, BATCH):,.0f} deals a CPU second")
    for count in (10_000, 2_000_000):
        report(f"memory beyond the result, {count:,} deals", f"{working_memory_mb(count):.1f} MB")


if __name__ == "__main__":
    main()
