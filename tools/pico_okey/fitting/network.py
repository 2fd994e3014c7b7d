"""Fits the network that `okey.bots.network` evaluates, and packs it into its bytes."""

import numpy as np
from numpy.typing import NDArray

_SCALE = 64  # of inputs and weights
_LIMIT = 127 / _SCALE
_BATCH = 256


class Network:
    def __init__(self, inputs: int, units: int, outputs: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.layers = [
            rng.normal(0, 0.5 * inputs**-0.5, (inputs, units)).astype(np.float32),
            rng.normal(0, 0.1, (units, outputs)).astype(np.float32),
        ]

    def fit(self, inputs: NDArray, targets: NDArray, weights: NDArray, steps: int) -> float:
        """Weighted least squares by Adam; returns the root mean square error.

        The last fifth of the steps see the weights rounded as the device will have them.
        """
        means = [np.zeros_like(layer) for layer in self.layers]
        squares = [np.zeros_like(layer) for layer in self.layers]
        for step in range(steps):
            rows = self.rng.integers(len(inputs), size=_BATCH)
            first, second = self._rounded() if step > 0.8 * steps else self.layers
            given = inputs[rows].astype(np.float32) / _SCALE
            units = np.maximum(given @ first, 0)
            error = (units @ second - targets[rows]) * weights[rows]
            gradients = [given.T @ (error @ second.T * (units > 0)), units.T @ error]
            rate = 0.004 * min(step / 100, (1 - step / steps) ** 2)
            for layer, gradient, mean, square in zip(self.layers, gradients, means, squares):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-6)
                np.clip(layer, -_LIMIT, _LIMIT, out=layer)
        error = self.predict(inputs[:200_000]) - targets[:200_000]
        return float(np.sqrt(np.average(error**2, weights=weights[:200_000])))

    def predict(self, inputs: NDArray) -> NDArray:
        first, second = self._rounded()
        return np.maximum(inputs.astype(np.float32) / _SCALE @ first, 0) @ second

    def packed(self) -> bytes:
        first, second = self._rounded()
        rows = np.concatenate([first.T.ravel(), second.T.ravel()]) * _SCALE + 128
        return bytes([*first.shape, second.shape[1]]) + rows.astype(np.uint8).tobytes()

    def _rounded(self) -> list[NDArray]:
        return [np.round(layer * _SCALE) / _SCALE for layer in self.layers]
