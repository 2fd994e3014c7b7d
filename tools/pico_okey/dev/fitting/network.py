"""Fits the network that `okey.bots.network` evaluates, and packs it into its bytes."""

import numpy as np
from numpy.typing import NDArray

_SCALE = 64  # of inputs and weights
_LIMIT = 127 / _SCALE
_BATCH = 256
_REVIVAL = 1000  # steps


def _whitening(inputs: NDArray) -> NDArray:
    """The inputs are far from independent, so steps are taken along axes on which they are."""
    given = inputs[:100_000] / _SCALE
    variances, axes = np.linalg.eigh(given.T @ given / len(given))
    return (axes / np.sqrt(variances + 0.01) @ axes.T).astype(np.float32)


class Network:
    def __init__(self, inputs: int, units: int, outputs: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.layers = [
            rng.normal(0, 0.5 * inputs**-0.5, (inputs, units)).astype(np.float32),
            rng.normal(0, 0.1, (units, outputs)).astype(np.float32),
        ]

    def fit(
        self, inputs: NDArray, targets: NDArray, weights: NDArray, steps: int, contrast: float = 0
    ) -> None:
        """Weighted least squares by Adam.

        With `contrast`, the rows come in twos, and an error in their difference counts that much
        more. The last fifth of the steps see the weights rounded as the device will have them.
        """
        means = [np.zeros_like(layer) for layer in self.layers]
        squares = [np.zeros_like(layer) for layer in self.layers]
        whitening = _whitening(inputs)
        for step in range(steps):
            rows = (2 * self.rng.integers(len(inputs) // 2, size=(_BATCH // 2, 1)) + (0, 1)).ravel()
            first, second = self._rounded() if step > 0.8 * steps else self.layers
            given = inputs[rows].astype(np.float32) / _SCALE
            units = np.maximum(given @ first, 0)
            if step % _REVIVAL == 0 and step < 0.3 * steps:
                self._revive(~units.any(axis=0), given)
            error = units @ second - targets[rows]
            error = error * weights[rows] + contrast * (error - error[np.arange(_BATCH) ^ 1])
            gradients = [whitening @ (given.T @ (error @ second.T * (units > 0))), units.T @ error]
            rate = 0.003 * min(step / 100, (1 - step / steps) ** 2)
            for layer, gradient, mean, square in zip(self.layers, gradients, means, squares):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                change = rate * mean / (np.sqrt(square) + 1e-6)
                layer -= whitening @ change if layer is self.layers[0] else change
            self._keep_in_bytes()

    def _keep_in_bytes(self) -> None:
        """A unit says the same with smaller weights in and larger ones out. Clipping would not."""
        first, second = self.layers
        excess = np.maximum(abs(first).max(axis=0) / _LIMIT, 1)
        first /= excess
        second *= excess[:, None]
        np.clip(second, -_LIMIT, _LIMIT, out=second)

    def _revive(self, dead: NDArray, given: NDArray) -> None:
        """A unit that never fires never learns: start it again, firing for half the inputs."""
        first, second = self.layers
        first[:, dead] = self.rng.normal(0, 0.1, (len(first), dead.sum()))
        first[0, dead] -= np.median(given @ first[:, dead], axis=0)  # input 0 is always 1
        second[dead] = 0

    def packed(self) -> bytes:
        first, second = self._rounded()
        rows = np.concatenate([first.T.ravel(), second.T.ravel()]) * _SCALE + 128
        return bytes([*first.shape, second.shape[1]]) + rows.astype(np.uint8).tobytes()

    def _rounded(self) -> list[NDArray]:
        return [np.round(layer * _SCALE) / _SCALE for layer in self.layers]
