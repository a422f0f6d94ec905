"""A classifier that has learnt from painted defects."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.probe import Probe
from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.members.base import Layer, Lessons, Member, MemberSettings
from anomalib_inai.errors import InputError
from anomalib_inai.settings import ranged

_PAINTED, _UNPAINTED = 192, 320  # windows that teach it; fewer if one has more than _WINDOW_NUMBERS
_WINDOW_NUMBERS = 360_000
_LEAST_SCATTER = 0.5  # nats


@dataclass(frozen=True)
class ProbeSettings(MemberSettings):
    smoothing: float = ranged(6.0, 0, 256)
    units: int = ranged(256, 1, 4096)
    steps: int = ranged(600, 10, 100_000)


class ProbeMember(Member, kind="probe"):
    """-log P(good), from the layers of all encoders that ask for it. Its components are its hidden units' shares."""

    settings_class = ProbeSettings

    def __init__(self, settings: ProbeSettings, layers: Sequence[Layer], windows: Windows) -> None:
        if not (reads := [layer for layer in layers if layer.spec.probe]):
            raise InputError("members has a probe, so an entry of encoders needs probe: true.")
        probe = Probe([(layer.grid, layer.channels) for layer in reads], settings.units)
        super().__init__("probe", reads, MapSpreader(windows, probe.grid, settings.smoothing), settings.weight)
        self.probe, self.steps = probe, settings.steps

    def join(self, layers: Sequence[Tensor]) -> Tensor:
        return self.probe.join(layers)

    def fit(self, lessons: Lessons) -> None:
        rng, grid = np.random.default_rng(lessons.seed), self.probe.grid
        share = min(1, _WINDOW_NUMBERS / (grid.rows * grid.columns * len(self.probe.mean)))
        rows = rng.permutation(lessons.rows)[: math.ceil(share * _UNPAINTED)].tolist()
        painted = lessons.painted(self, math.ceil(share * _PAINTED))
        self.probe.fit(lambda: lessons.features(self, rows), painted, self.steps, lessons.seed)

    def scale(self, energies: Tensor, inspected: Tensor) -> None:
        """Count for less where good parts look like painted defects. Elsewhere its peaks can all be near zero."""
        self.spreader.fit(energies, self.weight, inspected, _LEAST_SCATTER)

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        return self.probe(features, shrink)

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        return self.probe.components(features)
