"""From one layer's features to a map of how unlike good parts they are."""

import torch
from torch import Tensor, nn

from anomalib_inai.core.flow import Flow
from anomalib_inai.core.gaussians import Batches, LocalGaussians
from anomalib_inai.core.precision import mixed_precision
from anomalib_inai.core.whitening import Whitening, moments


class Head(nn.Module):
    """features -> (whitening -> flow) -> squared distance, for (N, H, W, C) features.

    The distance is taken from Gaussians fitted to the latent, or from the origin as in InAI's eq. 21.
    """

    def __init__(self, channels: int, floor: float, flow: Flow | None, gaussians: LocalGaussians | None) -> None:
        super().__init__()
        self.floor, self.flow, self.gaussians = floor, flow, gaussians
        self.whitening = Whitening(channels) if flow is not None and flow.spec.whiten else None

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        latent = self.latent(features)
        return (latent / shrink).square().sum(-1) / 2 if self.gaussians is None else self.gaussians(latent, shrink)

    def latent(self, features: Tensor) -> Tensor:
        """Return what the distance is measured on."""
        return features if self.flow is None else self.flow(self._start(features))[0]

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        """Return the (N, H, W, C) axes whose squares sum to the map, in the cell that holds most of ``weights``."""
        latent = self.latent(features)
        return latent / 2**0.5 if self.gaussians is None else self.gaussians.components(latent, weights)

    def loss(self, features: Tensor) -> Tensor:
        """Return each image's bits per dimension, less the whitening's constant. Only training adds noise."""
        assert self.flow is not None
        if self.training and self.flow.spec.dequantize:
            features = features.float() + 1e-5 * torch.rand_like(features, dtype=torch.float32)
        start = self._start(features)
        if self.training and self.flow.spec.noise:
            start = start + self.flow.spec.noise * torch.randn_like(start)
        return self.flow.bits_per_dimension(start)

    @torch.no_grad()
    def fit_start(self, batches: Batches) -> None:
        """Fit what comes before the flow's training."""
        if self.whitening is not None:
            self.whitening.set(*moments(batches()), self.floor)
        if self.flow is not None and self.flow.spec.norm == "actnorm":
            self.flow.start_from(self._start(next(iter(batches())).float()))

    @torch.no_grad()
    def fit_gaussians(self, batches: Batches, count: int, seed: int) -> None:
        """Fit what comes after it."""

        def latent(features: Tensor) -> Tensor:
            with mixed_precision(features.device):
                return torch.cat([self.latent(part) for part in features.split(8)])

        if self.gaussians is not None:
            self.gaussians.fit(batches if self.flow is None else lambda: map(latent, batches()), count, seed)

    def _start(self, features: Tensor) -> Tensor:
        return features if self.whitening is None else self.whitening(features)
