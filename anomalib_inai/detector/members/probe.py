"""A classifier that has learnt from painted defects."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, max_pool2d

from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.probe import Probe
from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.members.base import Layer, Lessons, Member, MemberSettings
from anomalib_inai.errors import InputError
from anomalib_inai.settings import ranged

_PAINTED, _UNPAINTED = 192, 320  # windows that teach it; fewer if one has more than _WINDOW_NUMBERS
_WINDOW_NUMBERS = 360_000
_PAINTED_SHARE = 0.08  # of a cell, for it to count as defective
_LEAST_SCATTER = 0.5  # nats


@dataclass(frozen=True)
class ProbeSettings(MemberSettings):
    smoothing: float = ranged(6.0, 0, 256)
    units: int = ranged(256, 1, 4096)
    steps: int = ranged(600, 10, 100_000)


class ProbeMember(Member, kind="probe"):
    """-log P(good), from the layers of all encoders that ask for it. Its components are its hidden units' shares."""

    settings_class = ProbeSettings
    finding = "it looks like a scratch, spot or chip"
    noise = 0.5

    def __init__(self, settings: ProbeSettings, layers: Sequence[Layer], windows: Windows) -> None:
        if not (reads := [layer for layer in layers if layer.spec.probe]):
            raise InputError("members has a probe, so an entry of encoders needs probe: true.")
        probe = Probe([(layer.grid, layer.channels) for layer in reads], settings.units, self.noise)
        super().__init__(settings.kind, reads, MapSpreader(windows, probe.grid, settings.smoothing), settings.weight)
        self.probe, self.steps = probe, settings.steps
        self._share = min(1, _WINDOW_NUMBERS / (probe.grid.rows * probe.grid.columns * len(probe.mean)))

    def join(self, layers: Sequence[Tensor]) -> Tensor:
        return self.probe.join(layers)

    def fit(self, lessons: Lessons) -> None:
        rows, painted = self._some_rows(lessons), lessons.painted(self, math.ceil(self._share * _PAINTED))
        examples = ((features, *self._weigh(self.probe.shares(masks))) for features, masks in painted)
        self.probe.fit(lambda: lessons.features(self, rows), examples, self.steps, lessons.seed)

    def scale(self, energies: Tensor, inspected: Tensor) -> None:
        """Count for less where good parts look like painted defects. Elsewhere its peaks can all be near zero."""
        self.spreader.fit(energies, self.weight, inspected, _LEAST_SCATTER)

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        return self.probe(features, shrink)

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        return self.probe.components(features)

    def _some_rows(self, lessons: Lessons) -> list[int]:
        """Return a sample of the rows, and all that a person has judged."""
        rows = np.random.default_rng(lessons.seed).permutation(lessons.rows)
        return rows[: math.ceil(self._share * _UNPAINTED)].tolist() + lessons.marked_good

    def _weigh(self, share: Tensor) -> tuple[Tensor, Tensor]:
        """Return each cell's weight as a defect, and whether it is good. A speck counts about as much as a stain."""
        hit = share > _PAINTED_SHARE
        return torch.where(hit, 1 / avg_pool2d(hit.float(), 5, 1, 2), 0), max_pool2d(share, 3, 1, 1) == 0
