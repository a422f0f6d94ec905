"""Bringing the map of one member to the frame and to the scale that all members share."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from anomalib_inai.core.precision import FAR
from anomalib_inai.core.windows import Grid, Windows

_SAMPLING = 5  # smoothed maps change little over this many pixels
_PREVIEW_SIDE = 512
_MOSTLY_INSPECTED = 1 / 4  # of the weight of a position that is inspected whole
_USUAL_SCATTER, _ITS_IMAGES = 0.3, 4  # of peaks, as a share of their median; it steadies a small sample
_UNSTEADIEST = 0.5
_CLEARLY, _VERY_FAR = 2.0, 7.0  # standard deviations above the median peak


def typical(maps: Tensor) -> Tensor:
    """Return the median of each of (N, H, W) maps, from a sample of its pixels."""
    return maps[:, ::_SAMPLING, ::_SAMPLING].flatten(1).median(1).values


class MapSpreader(nn.Module):
    """Turns the windows' (N x windows, h, w) energies into scaled, smoothed (N, H, W) maps (InAI, eq. 22).

    Args:
        overall: This share of the mean over the inspected area is added everywhere: a ViT spreads word of a defect over
            all its tokens.
        overall_cap: The most that is added, so that a gross defect does not light up the whole frame.
        compress: Let energies beyond a typical good peak grow only as their logarithm. A flow's are huge there, and
            the blur would spill them far around a defect.
        emphasis: What rises clearly above the good images' peaks is added this many times more. A member can then
            have little say on ordinary parts, and still be heard when it alone is sure. A window that rises very far
            is scaled down as a whole, since its slopes would otherwise cover all other members' maps.

    Attributes:
        steadiness: After :meth:`fit`, the median of the good peaks in their standard deviations.
    """

    rows: Tensor
    columns: Tensor
    level: Tensor
    gain: Tensor
    knee: Tensor | None
    bar: Tensor | None
    ceiling: Tensor | None
    mean_weights: Tensor | None

    def __init__(
        self,
        windows: Windows,
        grid: Grid,
        smoothing: float,
        overall: float = 0,
        overall_cap: float = 1,
        compress: bool = False,
        emphasis: float = 0,
    ) -> None:
        super().__init__()
        self.windows, self.overall, self.overall_cap, self.emphasis = windows, overall, overall_cap, emphasis
        self.steadiness = 1.0
        self.register_buffer("rows", windows.rows.spread(grid.rows, grid.centre, smoothing), persistent=False)
        columns = windows.columns.spread(grid.columns, grid.centre, smoothing).T.contiguous()
        self.register_buffer("columns", columns, persistent=False)
        self.register_buffer("level", torch.zeros(()))
        self.register_buffer("gain", torch.ones(()))
        self.register_buffer("knee", torch.ones(()) if compress else None)
        self.register_buffer("bar", torch.zeros(()) if emphasis else None)
        self.register_buffer("ceiling", torch.tensor(FAR) if emphasis else None)
        self.register_buffer("mean_weights", torch.zeros(self.rows.shape[1], len(columns)) if overall else None)

    def forward(self, energy: Tensor, shrink: int = 1) -> Tensor:
        return summed([self], [energy], shrink)

    def factors(self, energy: Tensor, shrink: int) -> tuple[Tensor, Tensor | float]:
        """Return what ``rows`` turns into the maps, and what is then added all over."""
        if self.ceiling is not None:
            ceiling = self.ceiling / shrink**2
            energy = energy * (ceiling / torch.maximum(energy.amax((1, 2), keepdim=True), ceiling))
        scaled = self._scaled(energy, self.gain, shrink)
        if self.mean_weights is None:
            return scaled @ self.columns, 0.0
        return scaled @ self.columns, (scaled * self.mean_weights).sum((1, 2), keepdim=True).clamp(max=self.overall_cap)

    def gather(self, region: Tensor) -> Tensor:
        """Return the weight of each of (windows, h, w) cells in an (H, W) region: the transpose of spreading."""
        return self.windows.unmosaic(self.rows.T @ region @ self.columns.T)

    def preview(self, values: Tensor) -> np.ndarray:
        """Lay (windows, h, w) values over the frame, unscaled, at a size for figures."""
        step = max(1, max(len(self.rows), self.columns.shape[1]) // _PREVIEW_SIDE)
        return (self.rows[::step] @ self.windows.mosaic(values)[0] @ self.columns[:, ::step]).cpu().numpy()

    def restrict(self, inspected: Tensor) -> Tensor:
        """Take the overall term over an (H, W) area only, and return each position's weight in that area."""
        area = self.rows.T @ inspected.float() @ self.columns.T
        if self.mean_weights is not None:
            self.mean_weights.copy_(self.overall * area / area.sum())
        return area

    def fit(self, energy: Tensor, weight: float, inspected: Tensor, least_scatter: float = 0) -> None:
        """Scale so that on these good images the typical value is 0 and the peaks' standard deviation is ``weight``.

        A member that is steady on this kind of part thus gets more say than one that is not. ``least_scatter`` is added
        to that deviation, in squares, and so bounds the say.
        """
        area = self.restrict(inspected)
        self.level.copy_(energy.median())
        if self.knee is not None:
            cells = self.windows.mosaic(energy)[:, area > _MOSTLY_INSPECTED * area.max()]
            self.knee.copy_((cells.amax(1).median() - self.level).clamp(min=1e-6))
        excess, ignored = self._scaled(energy, 1.0), torch.where(inspected, 0, -torch.inf)
        peaks = torch.stack([torch.addmm(ignored, self.rows, it @ self.columns).max() for it in excess])
        if self.mean_weights is not None:
            peaks += (excess * self.mean_weights).sum((1, 2))
        squares = (peaks - peaks.mean()).square().sum() + _ITS_IMAGES * (_USUAL_SCATTER * peaks.median()) ** 2
        variance = squares / (len(peaks) - 1 + _ITS_IMAGES) + least_scatter**2
        self.gain.copy_(weight / variance.sqrt().clamp(min=1e-6))
        self.steadiness = max(float(self.gain * peaks.median()) / max(weight, 1e-9), _UNSTEADIEST)
        if self.bar is not None and self.ceiling is not None:
            self.bar.copy_(self.gain * peaks.median() + _CLEARLY * weight)
            rise = 1 + _VERY_FAR * variance.sqrt() / peaks.median().clamp(min=1e-6)
            highest = self.windows.mosaic(energy).amax((1, 2)).median()
            self.ceiling.copy_((self.level + rise * (highest - self.level)).clamp(min=1e-3))

    def _scaled(self, energy: Tensor, gain: Tensor | float, shrink: int = 1) -> Tensor:
        """Return the excess over the level times ``gain``, for energies that were divided by shrink^2."""
        excess = self.windows.mosaic(energy.float() - self.level / shrink**2)
        if self.knee is None:
            return excess * (gain * shrink**2)
        return _asinh(excess, self.knee / shrink**2) * (gain * self.knee)


def summed(spreaders: Sequence[MapSpreader], energies: Sequence[Tensor], shrink: int) -> Tensor:
    """Return the sum of some spreaders' maps. All that are linear share one product, and so one frame of memory."""
    factors, overall = zip(*(it.factors(own, shrink) for it, own in zip(spreaders, energies, strict=True)), strict=True)
    total = torch.cat([it.rows for it in spreaders], 1) @ torch.cat(factors, 1) + sum(overall)
    for it, factor, level in zip(spreaders, factors, overall, strict=True):
        if it.bar is not None:
            total = total + it.emphasis * (it.rows @ factor + level - it.bar).relu()
    return total


def _asinh(value: Tensor, unit: Tensor) -> Tensor:
    """Return asinh(value / unit) from operators that every runtime has, and with no square above one."""
    larger = torch.maximum(value.abs(), unit)
    along, across = value.abs() / larger, unit / larger
    return value.sign() * ((along + (along.square() + across.square()).sqrt()).log() - across.log())
