"""A training run: its schedule, its steps, and the checkpoint from which it resumes."""

import io
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from nimmt.internal import write_whole
from nimmt_champion.networks import Weights
from nimmt_champion.positions import Array
from nimmt_champion.training.soap import Soap

LEARNING_RATE, WARM_UP_STEPS, WEIGHT_DECAY = 4e-3, 30, 0.01
# From the start of a run to its end. Cards within about a temperature of the best get played.
TEMPERATURES = 0.25, 0.09
BATCH_HANDS = 320, 720


class BadCheckpoint(Exception):
    """A checkpoint that is damaged, or that was made for other networks."""


@dataclass
class Progress:
    """How far a run has come. `share` goes from 0 to 1, and drives the schedule."""

    steps: int = 0
    hands: int = 0
    cpu_seconds: float = 0.0
    share: float = 0.0


class Run:
    """The weights being trained, their moving average, and the optimiser's state."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.average = {name: matrix.copy() for name, matrix in weights.items()}
        self.optimisers = {name: Soap(matrix.shape) for name, matrix in weights.items()}
        self.progress = Progress()

    @property
    def temperature(self) -> float:
        return float(np.interp(self.progress.share, (0, 1), TEMPERATURES))

    @property
    def batch(self) -> int:
        """The hands to play for the next step."""
        return round(np.interp(self.progress.share, (0, 1), BATCH_HANDS).item())

    def step(self, gradients: Sequence[Weights], hands: int, goal: int) -> None:
        """Learn from the gradients of so many hands, in a run that ends after `goal` hands."""
        progress = self.progress
        progress.steps += 1
        rate = LEARNING_RATE * min(1, progress.steps / WARM_UP_STEPS)
        rate *= max(0.02, 1 - progress.share)
        blend = max(0.004, 10 / (progress.steps + 10))
        for name, matrix in self.weights.items():
            gradient = np.sum([each[name] for each in gradients], axis=0) / np.float32(hands)
            direction = self.optimisers[name].direction(gradient, progress.steps)
            matrix -= rate * (direction + WEIGHT_DECAY * matrix)
            self.average[name] += blend * (matrix - self.average[name])
        # What is left of the schedule is spread over the hands that are left, so that a run can be
        # resumed with another goal.
        progress.share += (1 - progress.share) * min(1, hands / (goal - progress.hands))
        progress.hands += hands

    def export(self, path: Path) -> None:
        """Write the averaged weights for the bot."""
        weights = {name: matrix.astype(np.float16) for name, matrix in self.average.items()}
        _write_arrays(path, weights | {"temperature": np.array(self.temperature)})

    def save(self, path: Path) -> None:
        """Write a checkpoint."""
        counts = {name: np.array(value) for name, value in asdict(self.progress).items()}
        _write_arrays(path, self._arrays() | counts)

    def restore(self, path: Path) -> None:
        """Go on from a checkpoint."""
        try:
            with np.load(io.BytesIO(path.read_bytes())) as saved:
                for name, array in self._arrays().items():
                    array[:] = saved[name]
                counts = {name: saved[name].item() for name in asdict(self.progress)}
        except (BadZipFile, EOFError, KeyError, ValueError):
            raise BadCheckpoint(
                f"{path} is no checkpoint of these networks. Delete it, or train in another folder."
            ) from None
        self.progress = Progress(**counts)

    def _arrays(self) -> dict[str, Array]:
        arrays: dict[str, Array] = {}
        for name, matrix in self.weights.items():
            parts = {"weights": matrix, "average": self.average[name]} | self.optimisers[name].state
            arrays |= {f"{name}:{part}": array for part, array in parts.items()}
        return arrays


def _write_arrays(path: Path, arrays: dict[str, Array]) -> None:
    data = io.BytesIO()
    np.savez(data, allow_pickle=False, **arrays)
    write_whole(path, data.getvalue())
