"""Missing, misplaced and miscounted pieces."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from anomalib_inai.core.layout import Layout
from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.members.base import Layer, Lessons, Member, MemberSettings
from anomalib_inai.errors import InputError
from anomalib_inai.settings import ranged

_TOUCHED = 0.1  # of a cell


@dataclass(frozen=True)
class LayoutSettings(MemberSettings):
    smoothing: float = ranged(0.0, 0, 256)
    weight: float = ranged(1.0, 1e-3, 1e3)
    emphasis: float = ranged(14.0, 0, 100)
    places: int = ranged(3, 1, 16)
    modes: int = ranged(32, 1, 256)
    floor: float = ranged(0.01, 0, 1)


class LayoutMember(Member, kind="layout"):
    """How far each of a few large places is from what it usually holds."""

    settings_class = LayoutSettings
    finding = "a piece there seems to be missing, misplaced or of the wrong kind"

    def __init__(self, settings: LayoutSettings, layers: Sequence[Layer], windows: Windows) -> None:
        if len(reads := [layer for layer in layers if layer.spec.layout]) != 1:
            raise InputError(f"The layout member reads one output, and encoders has {len(reads)} with layout: true.")
        grid = reads[0].grid
        spreader = MapSpreader(windows, grid, settings.smoothing, emphasis=settings.emphasis)
        super().__init__("layout", reads, spreader, settings.weight)
        self.layout = Layout(grid[:2], reads[0].channels, settings.places, settings.modes, settings.floor)

    def fit(self, lessons: Lessons) -> None:
        self.restrict(lessons.inspected)
        self.layout.fit(lessons.features(self), len(lessons.rows))

    def restrict(self, inspected: Tensor) -> None:
        """Leave out the cells that touch an ignored area. Tiles share their cells, so they cannot."""
        if self.spreader.windows.count == 1:
            whole, ignored = (
                self.spreader.gather(it.float()).flatten() for it in (torch.ones_like(inspected), ~inspected)
            )
            self.layout.inspected.copy_(ignored <= _TOUCHED * whole)

    def scale(self, energies: Tensor, inspected: Tensor) -> None:
        """Count for less where parts lie anywhere."""
        self.spreader.fit(energies, self.weight * float(self.layout.order), inspected)

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        return self.layout(features, shrink)
