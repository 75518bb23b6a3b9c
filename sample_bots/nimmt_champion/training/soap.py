"""The SOAP optimiser (Vyas and others, 2024): Adam, along the axes in which a gradient varies."""

import numpy as np

from nimmt_champion.positions import Array

MOMENTUM, SCALE_MEMORY, AXES_MEMORY = 0.9, 0.99, 0.97


class Soap:
    """Turns one matrix's gradients into steps. Its whole state is the arrays in `state`."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.state: dict[str, Array] = {
            "mean": np.zeros(shape, np.float32),
            "squares": np.zeros(shape, np.float32),
        }
        for side, size in enumerate(shape):
            self.state[f"covariance{side}"] = np.zeros((size, size), np.float32)
            self.state[f"axes{side}"] = np.eye(size, dtype=np.float32)

    def direction(self, gradient: Array, step: int) -> Array:
        """What to subtract from the matrix, for a learning rate of 1. Steps count from 1."""
        state = self.state
        left, right = state["axes0"], state["axes1"]
        state["mean"] += (1 - MOMENTUM) * (gradient - state["mean"])
        state["squares"] += (1 - SCALE_MEMORY) * (
            (left.T @ gradient @ right) ** 2 - state["squares"]
        )
        scale = np.sqrt(state["squares"] / (1 - SCALE_MEMORY**step)) + 1e-6
        direction: Array = left @ (left.T @ state["mean"] @ right / scale) @ right.T
        for side, lines in enumerate((gradient, gradient.T)):
            covariance = state[f"covariance{side}"]
            covariance += (1 - AXES_MEMORY) * (lines @ lines.T - covariance)
            if step < 4 or step % (10 if step < 200 else 30) == 0:
                self._turn_axes(side)
        return direction.clip(-3, 3)

    def _turn_axes(self, side: int) -> None:
        """Move the axes towards the covariance's eigenvectors, by one power iteration."""
        covariance, axes = self.state[f"covariance{side}"], self.state[f"axes{side}"]
        floor = 1e-6 * float(covariance.diagonal().mean()) + 1e-20
        stretched = covariance @ axes + floor * axes
        order = np.argsort(-(axes * stretched).sum(0))
        self.state["squares"] = self.state["squares"].take(order, axis=side)
        self.state[f"axes{side}"] = np.linalg.qr(stretched[:, order]).Q
