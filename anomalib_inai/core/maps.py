"""Bringing the map of one head to the frame and to the scale that all heads share."""

import numpy as np
import torch
from torch import Tensor, nn

from anomalib_inai.core.windows import Windows


def typical(maps: Tensor) -> Tensor:
    """Return the median of each of (N, H, W) maps, from every fifth row and column."""
    return maps[:, ::5, ::5].flatten(1).median(1).values


class MapSpreader(nn.Module):
    """Turns the windows' (N x windows, h, w) energies into scaled, smoothed (N, H, W) maps (InAI, eq. 22)."""

    rows: Tensor
    columns: Tensor
    level: Tensor
    gain: Tensor

    def __init__(self, windows: Windows, grid: tuple[int, int], centre: float, smoothing: float) -> None:
        super().__init__()
        self.windows = windows
        self.register_buffer("rows", windows.rows.spread(grid[0], centre, smoothing), persistent=False)
        columns = windows.columns.spread(grid[1], centre, smoothing).T.contiguous()
        self.register_buffer("columns", columns, persistent=False)
        self.register_buffer("level", torch.zeros(()))
        self.register_buffer("gain", torch.ones(()))

    def forward(self, energy: Tensor) -> Tensor:
        return self.rows @ (self.windows.mosaic((energy.float() - self.level) * self.gain) @ self.columns)

    def gather(self, region: Tensor) -> Tensor:
        """Return the weight of each of (windows, h, w) cells in an (H, W) region: the transpose of spreading."""
        return self.windows.unmosaic(self.rows.T @ region @ self.columns.T)

    def preview(self, values: Tensor) -> np.ndarray:
        """Lay (windows, h, w) values over the frame, unscaled, on at most about 512 pixels a side."""
        step = max(1, max(len(self.rows), self.columns.shape[1]) // 512)
        return (self.rows[::step] @ self.windows.mosaic(values)[0] @ self.columns[:, ::step]).cpu().numpy()

    def fit(self, energy: Tensor, weight: float, inspected: Tensor | None) -> None:
        """Scale so that on these good images the typical value is 0 and the typical peak is ``weight``."""
        self.level.copy_(energy.median())
        self.gain.fill_(1)
        maps = (self(image)[0] for image in energy.split(self.windows.count))
        peaks = torch.stack([(it if inspected is None else it[inspected]).max() for it in maps])
        self.gain.copy_(weight / peaks.median().clamp(min=1e-6))
