"""The three networks. Each treats every card alike, so one set of weights serves any hand size."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

from nimmt_champion.features import Features
from nimmt_champion.positions import Array

# By layer, a matrix with a line for each output. Its last column is the bias.
Weights: TypeAlias = dict[str, Array]

# Keeps a sum over up to ten cards near the size of one.
POOLING = 0.3
# The appeal network's first layer describes a card in so many numbers: its *impressions*.
IMPRESSIONS = 64


class Networks:
    """Runs the networks that a set of weights holds.

    The policy's logits, times `temperature`, are in bullheads.
    """

    def __init__(self, weights: Weights, temperature: float = 1.0) -> None:
        self.weights = weights
        self.temperature = temperature

    @classmethod
    def load(cls, path: Path) -> "Networks":
        """Read a file that the trainer wrote."""
        with np.load(path) as saved:
            weights = {name: saved[name].astype(np.float32) for name in saved}
        return cls(weights, float(weights.pop("temperature")))

    def policy(self, features: Features) -> Array:
        """Scores for each card: (scores, cards, positions).

        They are its logit and its worth: in `hero`, one of each for every way to play it.
        """
        cards = self.layer("policy.card", features.cards)
        hand = self.layer("policy.hand", np.vstack([POOLING * cards.sum(1), features.board]))
        context = self.layer("policy.context", hand, relu=False)
        in_context = self.layer("policy.join", cards, plus=context)
        return self.layer("policy.out", self.layer("policy.hidden", in_context), relu=False)

    def value(self, features: Features) -> Array:
        """The lead over the rivals' mean that each seat can expect from the rest of the deal."""
        cards = self.layer("value.summary", self.layer("value.card", features.cards))
        hand = self.layer("value.hand", np.vstack([POOLING * cards.sum(1), features.board]))
        lead: Array = self.layer("value.out", self.layer("value.hidden", hand), relu=False)[0]
        return lead

    def appeal(self, features: Features) -> Array:
        """How much a good player likes each card, whatever else they hold: (cards, positions)."""
        return self.appeal_of(self.impressions(features))

    def impressions(self, features: Features) -> Array:
        """The appeal network's first layer: (IMPRESSIONS, cards, positions)."""
        cards, board = features.public()
        context = self.layer("appeal.context", board, relu=False)
        return self.layer("appeal.card", cards, plus=context)

    def appeal_of(self, impressions: Array) -> Array:
        """The rest of the appeal network."""
        hidden = self.layer("appeal.hidden", impressions)
        logits: Array = self.layer("appeal.out", hidden, relu=False)[0]
        return logits

    def layer(
        self, name: str, inputs: Array, *, plus: Array | None = None, relu: bool = True
    ) -> Array:
        """One dense layer, over the first axis. `plus` is added to every card of a position."""
        matrix = self.weights[name]
        flat: Array = matrix[:, :-1] @ inputs.reshape(len(inputs), -1)
        outputs = flat.reshape(len(matrix), *inputs.shape[1:])
        if plus is None:
            flat += matrix[:, -1:]
        else:
            outputs += (plus + matrix[:, -1:])[:, None]
        if relu:
            # Twice as fast as with a plain 0.
            np.maximum(flat, np.zeros(flat.shape[1], flat.dtype), out=flat)
        return outputs


def softmax(logits: Array) -> Array:
    """Chances along the first axis."""
    odds = np.exp(np.maximum(logits - logits.max(0), -30))
    chances: Array = odds / odds.sum(0)
    return chances


def sample(chances: Array, rng: np.random.Generator) -> Array:
    """An index along the first axis for each position, drawn with these chances."""
    totals = chances.cumsum(0, dtype=float)
    drawn: Array = (totals < rng.random(chances.shape[1]) * totals[-1]).sum(0)
    return drawn


@cache
def trained(name: str) -> Networks:
    """The networks that come with the champion: `classic`, `beliefs`, `professional` or `hero`."""
    return Networks.load(Path(__file__).with_name(f"{name}.npz"))
