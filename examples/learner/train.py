"""Train bot.py's network by self-play (REINFORCE), and write a folder that is ready to upload.

python examples/learner/train.py my_learner
nimmt play my_learner greedy greedy greedy
"""

import argparse
import shutil
from pathlib import Path

import numpy as np
from bot import card_facts, network

from nimmt.env import parallel_env

HIDDEN_UNITS = 16
DEALS_PER_STEP = 5
LEARNING_RATE = 0.05
DISCOUNT = 0.5


def play_deal(env, weights, rng):
    """One deal, as arrays by turn and seat: facts, each action's chance, the action, its return."""
    observations, _ = env.reset()
    turns = []
    while env.agents:
        facts = np.array([card_facts(each) for each in observations.values()])
        masks = np.array([each["action_mask"] for each in observations.values()])
        scores = np.where(masks, network(weights, facts)[1], -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        actions = [rng.choice(10, p=each) for each in chances]
        observations, rewards, *_ = env.step(dict(zip(env.agents, actions, strict=True)))
        turns.append((facts, chances, actions, list(rewards.values())))
    facts, chances, actions, returns = map(np.array, zip(*turns, strict=True))
    for turn in reversed(range(len(returns) - 1)):
        returns[turn] += DISCOUNT * returns[turn + 1]
    return facts, chances, actions, returns


def gradients(weights, deals):
    """The direction that makes actions likelier if they did better than usual for their turn."""
    facts, chances, actions, returns = map(np.array, zip(*deals, strict=True))
    advantages = returns - returns.mean(axis=(0, 2), keepdims=True)
    at_scores = ((np.eye(10)[actions] - chances) * advantages[..., None]).ravel()
    facts = facts.reshape(-1, 7)
    hidden, _ = network(weights, facts)
    at_hidden = np.outer(at_scores, weights["output"]) * (1 - hidden**2)
    return {"hidden": facts.T @ at_hidden, "output": hidden.T @ at_scores}


def train(deals, seed):
    rng = np.random.default_rng(seed)
    env = parallel_env()
    env.reset(seed=seed)
    weights = {"hidden": rng.normal(size=(7, HIDDEN_UNITS)), "output": np.zeros(HIDDEN_UNITS)}
    for done in range(0, deals, DEALS_PER_STEP):
        rate = LEARNING_RATE * (1 - done / deals)
        played = [play_deal(env, weights, rng) for _ in range(DEALS_PER_STEP)]
        for name, gradient in gradients(weights, played).items():
            # The rate alone sets a step's size, however lucky or unlucky the deals were.
            weights[name] += rate * gradient / (np.abs(gradient).mean() + 1e-9)
    return weights


def main():
    parser = argparse.ArgumentParser(description="Train a small policy and ship it as a bot.")
    parser.add_argument("folder", type=Path, help="a new folder for the bot and its weights")
    parser.add_argument("--deals", type=int, default=1000, help="deals to learn from")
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
    print(f"Wrote {arguments.folder}. Try: nimmt play {arguments.folder} greedy greedy greedy")


if __name__ == "__main__":
    main()
