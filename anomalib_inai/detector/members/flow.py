"""The distance of one layer's features after InAI's flow."""

from collections.abc import Iterator

import torch
from torch import Tensor

from anomalib_inai.core.flow import Flow, FlowSpec
from anomalib_inai.core.precision import mixed_precision
from anomalib_inai.core.whitening import Whitening, moments
from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.members.base import Layer, Lessons, Member
from anomalib_inai.detector.members.gaussians import local_gaussians

_DEQUANTISATION = 1e-5  # the paper's
_WINDOWS_AT_ONCE = 8  # their activations stay in the processor's cache


class FlowMember(Member):
    """features -> (whitening) -> flow -> squared distance, from Gaussians or from the origin as in InAI's eq. 21."""

    def __init__(self, layer: Layer, windows: Windows, shape: FlowSpec) -> None:
        super().__init__(layer.name, [layer], layer.spreader(windows), layer.spec.weight)
        self.flow = Flow(layer.channels, layer.grid[:2], shape)
        self.gaussians = local_gaussians(layer) if layer.spec.cells else None
        self.whitening = Whitening(layer.channels) if shape.whiten else None

    def start(self, lessons: Lessons) -> None:
        if self.whitening is not None:
            self.whitening.set(*moments(lessons.features(self)), self.reads[0].spec.floor)
        if self.flow.spec.norm == "actnorm":
            self.flow.start_from(self._whitened(next(lessons.features(self)).float()))

    def loss(self, features: Tensor) -> Tensor:
        """Return each window's bits per dimension, less the whitening's constant. Only training adds noise."""
        if self.training and self.flow.spec.dequantize:
            features = features.float() + _DEQUANTISATION * torch.rand_like(features, dtype=torch.float32)
        start = self._whitened(features)
        if self.training and self.flow.spec.noise:
            start = start + self.flow.spec.noise * torch.randn_like(start)
        return self.flow.bits_per_dimension(start)

    def fit(self, lessons: Lessons) -> None:
        def latents(rows: list[int] | None = None) -> Iterator[Tensor]:
            for features in lessons.features(self, rows):
                with mixed_precision(features.device):
                    latent = torch.cat([self._latent(part) for part in features.split(_WINDOWS_AT_ONCE)])
                yield latent

        grid = self.reads[0].grid
        if self.gaussians is not None:
            self.gaussians.fit(latents, len(lessons.rows) * grid.rows * grid.columns, lessons.seed)
            self.gaussians.allow(latents(lessons.marked_good), lessons.seed)

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        latent = self._latent(features)
        return (latent / shrink).square().sum(-1) / 2 if self.gaussians is None else self.gaussians(latent, shrink)

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        latent = self._latent(features)
        return latent / 2**0.5 if self.gaussians is None else self.gaussians.components(latent, weights)

    def _latent(self, features: Tensor) -> Tensor:
        return self.flow(self._whitened(features))[0]

    def _whitened(self, features: Tensor) -> Tensor:
        return features if self.whitening is None else self.whitening(features)
