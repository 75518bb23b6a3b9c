"""Train bot.py's network by policy gradient, and write a folder that is ready to upload.

python examples/learner/train.py my_learner
nimmt play my_learner counting counting counting
"""

import os

# The matrices are small, so more threads would only burn time. This must come before numpy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import shutil
from functools import partial
from pathlib import Path

import numpy as np
from bot import FEATURES, best_actions, card_features, network

from nimmt.env import Agent, OneOf, vector_env

HIDDEN_UNITS = 48
MOST_GAMES_AT_ONCE = 1000
LEARNING_RATE = 0.03
DISCOUNT = 0.8
STAGES = 10


def play_deals(env, weights, rng):
    """A deal in each game. By turn: features, hidden layer, chances and actions; and the leads."""
    observations, _ = env.reset()
    turns, leads = [], []
    for _ in range(env.rules.hand_size):
        features = card_features(observations)
        hidden, scores = network(weights, features)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        actions = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)  # A draw by those odds.
        observations, rewards, _, _, info = env.step(actions)
        turns.append((features, hidden, odds / odds.sum(axis=1, keepdims=True), actions))
        leads.append(rewards + info["taken"][:, 1:].mean(axis=1, dtype=np.float32))
    return turns, np.array(leads)


def gradients(weights, turns, leads):
    """The direction that makes actions likelier if they did better than usual for their turn."""
    total = {name: np.zeros_like(values) for name, values in weights.items()}
    returns = 0
    for (features, hidden, chances, actions), lead in zip(turns[::-1], leads[::-1], strict=True):
        returns = lead + DISCOUNT * returns
        played = np.arange(chances.shape[1]) == actions[:, None]
        at_scores = ((played - chances) * (returns - returns.mean())[:, None]).ravel()
        weighted = features.reshape(-1, FEATURES) * at_scores[:, None]
        total["hidden"] += weighted.T @ (hidden > 0) * weights["output"]
        total["output"] += at_scores @ hidden
    return total


class Adam:
    """Steps along a running mean of the gradients, scaled by their running size."""

    def __init__(self):
        self.steps, self.mean, self.square = 0, {}, {}

    def step(self, weights, gradients, rate):
        """Returns new weights, so that past selves keep theirs."""
        self.steps += 1
        stepped = {}
        for name, gradient in gradients.items():
            self.mean[name] = 0.9 * self.mean.get(name, 0) + 0.1 * gradient
            self.square[name] = 0.99 * self.square.get(name, 0) + 0.01 * gradient**2
            size = np.sqrt(self.square[name] / (1 - 0.99**self.steps)) + 1e-8
            stepped[name] = weights[name] + rate * self.mean[name] / (1 - 0.9**self.steps) / size
        return stepped


def train(deals, seed):
    rng = np.random.default_rng(seed)
    games = min(5 + deals // 300, MOST_GAMES_AT_ONCE)
    env = vector_env(games, rivals="counting")
    env.reset(seed=seed)
    weights = {
        "hidden": rng.standard_normal((FEATURES, HIDDEN_UNITS), np.float32) / 3,
        "output": np.zeros(HIDDEN_UNITS, np.float32),
    }
    adam, past_selves = Adam(), []
    steps = max(1, deals // games // STAGES)
    for stage in range(STAGES):
        lead = 0
        for step in range(steps):
            turns, leads = play_deals(env, weights, rng)
            rate = LEARNING_RATE * (1 - (stage + step / steps) / STAGES)
            weights = adam.step(weights, gradients(weights, turns, leads), rate)
            lead += leads.sum(axis=0).mean() / steps
        print(f"Stage {stage + 1} of {STAGES}: a lead of {lead:+.2f} over its rivals", flush=True)
        past_selves.append(Agent(partial(best_actions, weights)))
        env.set_rivals(OneOf("counting", "counting", *past_selves[-2:]))
    return weights


def main():
    parser = argparse.ArgumentParser(description="Train a small policy and ship it as a bot.")
    parser.add_argument("folder", type=Path, help="a new folder for the bot and its weights")
    parser.add_argument("--deals", type=int, default=300_000, help="deals to learn from")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.deals < 1 or arguments.seed < 0:
        parser.error("--deals must be 1 or more, and --seed 0 or more")
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} exists already; name a new folder")
    weights = train(arguments.deals, arguments.seed)
    arguments.folder.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("bot.py"), arguments.folder)
    np.savez(arguments.folder / "weights.npz", **weights)
    print(
        f"Wrote {arguments.folder}. Try: nimmt play {arguments.folder} counting counting counting"
    )


if __name__ == "__main__":
    main()
