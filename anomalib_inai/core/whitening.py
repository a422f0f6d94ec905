"""One Gaussian: streamed moments, and the linear map that makes them standard normal."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn


def moments(batches: Iterable[Tensor]) -> tuple[Tensor, Tensor]:
    """Return the float64 mean and maximum-likelihood covariance of all (..., C) batches, holding one at a time."""
    count = 0
    for batch in batches:
        vectors = batch.flatten(0, -2).float()
        if not count:
            origin = vectors.mean(0)  # sums about a point near the mean do not cancel
            first = torch.zeros(len(origin), dtype=torch.float64)
            second = torch.outer(first, first)
        vectors = vectors - origin
        count += len(vectors)
        first += vectors.sum(0).cpu()
        second += (vectors.T @ vectors).cpu()
    shift = first / count
    return origin.cpu() + shift, second / count - torch.outer(shift, shift)


def whitening_matrix(covariance: Tensor, floor: float, power: float = 0.5) -> Tensor:
    """Return V diag(e)^-power for the eigenpairs (e, V), largest first, with e at least ``floor`` times its mean."""
    values, vectors = torch.linalg.eigh(covariance.cpu().double())
    return (vectors / values.clamp(min=max(floor * float(values.mean()), 1e-12)) ** power).flip(1).float()


def standardized_whitening(covariance: Tensor, floor: float) -> Tensor:
    """Return a whitening whose floor does not depend on the channels' units."""
    inverse = covariance.diagonal().clamp(min=1e-12).rsqrt()
    return inverse.float()[:, None] * whitening_matrix(covariance * torch.outer(inverse, inverse), floor)


class Whitening(nn.Module):
    """z = (x - mean) W over the last axis. |z|^2 is the squared Mahalanobis distance; each axis is a component."""

    mean: Tensor
    matrix: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("matrix", torch.eye(channels))

    def set(self, mean: Tensor, covariance: Tensor, floor: float) -> None:
        """Whiten the Gaussian with these moments."""
        self.mean.copy_(mean.float())
        self.matrix.copy_(whitening_matrix(covariance, floor))

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        # The mean goes first: folded into a bias, low precision would cancel the signal.
        return (features - self.mean) @ (self.matrix / shrink)
