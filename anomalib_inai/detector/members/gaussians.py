"""The squared Mahalanobis distance of one layer's features."""

from functools import partial

from torch import Tensor

from anomalib_inai.core.gaussians import LocalGaussians
from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.members.base import Layer, Lessons, Member
from anomalib_inai.errors import InputError

_MAX_COVARIANCES = 2**29  # numbers; 2 GiB


def local_gaussians(layer: Layer) -> LocalGaussians:
    """Return the Gaussians that a layer's settings ask for."""
    spec, most = layer.spec, _MAX_COVARIANCES // layer.channels**2
    if not spec.cells:
        raise InputError(f"cells is 0 for {spec.name}, which has no flow; it must be 1 or more.")
    if spec.cells > most:
        raise InputError(
            f"cells is {spec.cells}; the limit for the {layer.channels} channels of {spec.name} is {most}."
        )
    return LocalGaussians(layer.channels, spec.cells, spec.rank, spec.floor)


class GaussianMember(Member):
    """The distance from the nearest of some Gaussians. Its components are that Gaussian's whitened axes."""

    def __init__(self, layer: Layer, windows: Windows) -> None:
        super().__init__(layer.name, [layer], layer.spreader(windows), layer.spec.weight)
        self.gaussians = local_gaussians(layer)

    def fit(self, lessons: Lessons) -> None:
        grid = self.reads[0].grid
        self.gaussians.fit(partial(lessons.features, self), len(lessons.rows) * grid.rows * grid.columns, lessons.seed)
        self.gaussians.allow(lessons.features(self, lessons.marked_good), lessons.seed)

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        return self.gaussians(features, shrink)

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        return self.gaussians.components(features, weights)
