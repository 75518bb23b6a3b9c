"""Train a network with torch, export it to ONNX, and write a folder that is ready to upload.

pip install torch onnx onnxscript onnxruntime
python examples/onnx_bot/train.py my_network
nimmt check my_network
nimmt submit my_network
"""

import argparse
import shutil
from pathlib import Path

import numpy as np
import torch
from bot import FACTS, card_facts

import nimmt
from nimmt_bots import Greedy


def examples(games):
    """The facts of cards that were played at random, and the bullheads that each then took."""
    facts, taken = [], []

    class Explorer(nimmt.Bot):
        def choose_card(self, view):
            at = view.rng.randrange(len(view.hand))
            facts.append(card_facts(view)[at])
            return view.hand[at]

        def on_turn_end(self, view):
            placements = view.turns[-1].placements
            taken.append(sum(each.bullheads for each in placements if each.seat == view.seat))

    nimmt.play([Explorer, Greedy, Greedy, Greedy], games=games, seed=1)
    return torch.tensor(np.array(facts)), torch.tensor(taken, dtype=torch.float32)[:, None]


def train(facts, taken):
    torch.manual_seed(1)
    network = torch.nn.Sequential(
        torch.nn.Linear(FACTS, 32), torch.nn.Tanh(), torch.nn.Linear(32, 1)
    )
    optimiser = torch.optim.Adam(network.parameters(), lr=0.03)
    for _ in range(300):
        optimiser.zero_grad()
        torch.nn.functional.mse_loss(network(facts), taken).backward()
        optimiser.step()
    return network.eval()


def main():
    parser = argparse.ArgumentParser(description="Train a small network and ship it as a bot.")
    parser.add_argument("folder", type=Path, help="a new folder for the bot and its model")
    folder = parser.parse_args().folder
    if folder.exists():
        parser.error(f"{folder} exists already; name a new folder")
    facts, taken = examples(games=300)
    network = train(facts, taken)
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("bot.py"), folder)
    # A hand shrinks, so the number of cards is left open.
    torch.onnx.export(
        network,
        (facts[:10],),
        folder / "model.onnx",
        input_names=["facts"],
        dynamic_shapes=({0: "cards"},),
        external_data=False,
    )
    print(f"Wrote {folder}. Try: nimmt play {folder} greedy greedy greedy")


if __name__ == "__main__":
    main()
