"""A bot that plays by a small neural network. train.py ships it together with its weights."""

from pathlib import Path

import numpy as np

from nimmt import Bot, View
from nimmt.env import card_for, observe


def card_facts(observation):
    """An observation opens with seven facts about each of the hand's ten places."""
    # Gaps and costs are mostly small, and the root spreads them out.
    return np.sqrt(observation["observation"][:70].reshape(10, 7))


def network(weights, facts):
    """The hidden layer, and a score for each card. Every card goes through the same network."""
    hidden = np.tanh(facts @ weights["hidden"])
    return hidden, hidden @ weights["output"]


class Learner(Bot):
    def __init__(self):
        with np.load(Path(__file__).with_name("weights.npz")) as file:
            self.weights = dict(file)

    def choose_card(self, view: View) -> int:
        observation = observe(view)
        _, scores = network(self.weights, card_facts(observation))
        return card_for(view, np.where(observation["action_mask"], scores, -np.inf).argmax())
