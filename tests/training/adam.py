"""The Adam optimiser, for a network that is a tuple of arrays. It changes them in place."""

import numpy as np


class Adam:
    def __init__(self, network):
        self.network, self.steps = network, 0
        self.means, self.squares = ([np.zeros_like(weights) for weights in network] for _ in range(2))

    def step(self, slopes, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for weights, slope, mean, square in zip(self.network, slopes, self.means, self.squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)
