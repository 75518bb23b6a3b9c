"""The speed and memory of the learning environments, observations included."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import resource
import runpy
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np

import nimmt
from benchmarks.report import report
from nimmt import Rules
from nimmt.env import parallel_env, vector_env
from nimmt_bots import Counting

GAMES = 4096
TARGET = 60_000


def deals_a_second(env):
    """The learner plays a random place of its hand."""
    rng = np.random.default_rng(0)
    env.reset(seed=0)
    start, deals = time.process_time(), 0
    while (seconds := time.process_time() - start) < 2:
        for _ in range(11):
            _, _, terminated, _, _ = env.step(rng.integers(10, size=env.num_envs))
            deals += terminated.sum()
    return deals / seconds


def parallel_deals_a_second():
    env, start, deals = parallel_env(), time.process_time(), 0
    while (seconds := time.process_time() - start) < 1:
        env.reset(seed=deals)
        while env.agents:
            env.step(dict.fromkeys(env.agents, 0))
        deals += 1
    return deals / seconds


def peak_memory_mb(count):
    tracemalloc.start()
    env = vector_env(count, rivals="greedy")
    env.reset(seed=0)
    env.step(np.zeros(count, int))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def example():
    """Train the example as it comes, and play its bot against `counting` in the engine."""
    script = Path(__file__).parents[1] / "examples/learner/train.py"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "learner")
        subprocess.run([sys.executable, script, folder], check=True, capture_output=True)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        learner = runpy.run_path(str(folder / "bot.py"))["Learner"]
        replay = nimmt.play([learner, *[Counting] * 3], Rules(deals=1), games=2000, seed=1)
    scores = np.array([game.scores for game in replay.games])
    leads = scores[:, 1:].mean(axis=1) - scores[:, 0]
    margin = 1.96 * leads.std() / len(leads) ** 0.5
    report("examples/learner: training", f"{seconds:.0f} CPU seconds", "120", seconds <= 120)
    lead = f"{leads.mean():.1f} ± {margin:.1f} bullheads a deal"
    report("its lead over three counting", lead, "above 0", bool(leads.mean() > margin))


def main():
    for rival in ("random", "greedy"):
        rate = deals_a_second(vector_env(GAMES, rivals=rival))
        what = f"vector_env, {GAMES:,} games against three {rival}"
        report(what, f"{rate:,.0f} deals a CPU second", f"{TARGET:,}", rate >= TARGET)
    others = {
        "against three counting": vector_env(GAMES, rivals="counting"),
        "against three champion": vector_env(GAMES, rivals="champion"),
        "with choose_rows, against three greedy": vector_env(
            GAMES, None, "greedy", choose_rows=True
        ),
        "against nine greedy": vector_env(GAMES, Rules(players=10, deals=1), "greedy"),
        "256 games against three greedy": vector_env(256, rivals="greedy"),
        "65,536 games against three greedy": vector_env(65_536, rivals="greedy"),
    }
    for what, env in others.items():
        report(what, f"{deals_a_second(env):,.0f} deals a CPU second")
    report("parallel_env", f"{parallel_deals_a_second():,.0f} deals a CPU second")
    report(f"memory, {GAMES:,} games", f"{peak_memory_mb(GAMES):.0f} MB")
    example()


if __name__ == "__main__":
    main()
