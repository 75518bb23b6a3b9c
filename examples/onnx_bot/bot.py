"""A bot that plays by a network in ONNX. It needs onnxruntime, and never torch."""

import numpy as np
import onnxruntime

from nimmt import Bot, View

FACTS = 4


def card_facts(view: View) -> np.ndarray:
    """For each card in hand: its cost now, and its row's room, bullheads and cards in between."""
    facts = []
    for card in view.hand:
        index = view.row_for(card)
        if index is None:
            facts.append((view.cost(card), 0, 0, 0))
        else:
            row = view.rows[index]
            between = sum(row.last < other < card for other in view.unseen)
            facts.append((view.cost(card), row.room, row.bullheads, between))
    return np.sqrt(np.abs(np.array(facts, dtype=np.float32)))


class OnnxBot(Bot):
    def __init__(self):
        self.network = onnxruntime.InferenceSession("model.onnx")

    def choose_card(self, view: View) -> int:
        [risks] = self.network.run(None, {"facts": card_facts(view)})
        return view.hand[risks.argmin()]
