"""The parts of a frame that the encoders see (all of it, a centre crop or tiles), and the way back."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from anomalib_inai.core.resize import blur, upsample_matrix


class Grid(NamedTuple):
    """The positions of a layer's features in a window, and where in its own square each looks; 0.5 is the middle."""

    rows: int
    columns: int
    centre: float


@dataclass(frozen=True)
class Axis:
    """Windows of one ``size`` that begin at ``starts``, along an axis of ``length`` pixels."""

    length: int
    size: int
    starts: tuple[int, ...]

    @classmethod
    def centred(cls, length: int, size: int) -> "Axis":
        """One window in the middle."""
        return cls(length, size, ((length - size) // 2,))

    @classmethod
    def tiled(cls, length: int, size: int, overlap: float) -> "Axis":
        """The fewest evenly spread windows that cover the axis and share at least ``overlap`` of their size."""
        size = min(size, length)
        gaps = math.ceil((length - size) / (size * (1 - overlap)))
        return cls(length, size, tuple(round(index * (length - size) / max(gaps, 1)) for index in range(gaps + 1)))

    def cut(self, images: Tensor, dim: int) -> Tensor:
        """Stack the windows in a new axis before ``dim``."""
        return torch.stack([images.narrow(dim, start, self.size) for start in self.starts], dim)

    def spread(self, cells: int, centre: float, smoothing: float) -> Tensor:
        """Return (length, windows x cells) weights that upsample, blend and smooth the windows' maps.

        A window's weight falls towards its ends, where it lacks context, so overlaps show no seam. Pixels outside
        every window get zero. ``smoothing`` is in pixels from 1 up, and otherwise a share of the window.
        """
        upsample = upsample_matrix(cells, self.size, centre)
        steps = torch.arange(1.0, self.size + 1)
        feather = torch.minimum(steps, steps.flip(0))[:, None] ** 2
        weights = torch.zeros(self.length, len(self.starts), cells)
        for index, start in enumerate(self.starts):
            weights[start : start + self.size, index] = feather * upsample
        blended = weights.flatten(1) / weights.sum((1, 2)).clamp(min=1e-9)[:, None]
        return blur(blended, smoothing if smoothing >= 1 else smoothing * self.size).contiguous()


@dataclass(frozen=True)
class Windows:
    """A fixed grid of windows over a frame."""

    rows: Axis
    columns: Axis

    @property
    def size(self) -> tuple[int, int]:
        """Height and width of a window."""
        return self.rows.size, self.columns.size

    @property
    def count(self) -> int:
        """The number of windows in a frame."""
        return len(self.rows.starts) * len(self.columns.starts)

    def cut(self, frames: Tensor) -> Tensor:
        """Turn (N, C, H, W) into (N x count, C, height, width)."""
        if self.size == (self.rows.length, self.columns.length):
            return frames
        return self.columns.cut(self.rows.cut(frames, 2), 4).permute(0, 2, 4, 1, 3, 5).flatten(0, 2)

    def mosaic(self, maps: Tensor) -> Tensor:
        """Lay the windows' (N x count, h, w) maps side by side, for the matrices of :meth:`Axis.spread`."""
        if self.count == 1:
            return maps
        grid = maps.unflatten(0, (-1, len(self.rows.starts), len(self.columns.starts)))
        return grid.transpose(2, 3).flatten(3).flatten(1, 2)

    def unmosaic(self, mosaic: Tensor) -> Tensor:
        """Cut one frame's mosaic back into (count, h, w)."""
        grid = mosaic.unflatten(1, (len(self.columns.starts), -1)).unflatten(0, (len(self.rows.starts), -1))
        return grid.transpose(1, 2).flatten(0, 1)
