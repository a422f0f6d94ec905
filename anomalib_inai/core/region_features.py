"""The vectors by which the false-alarm filter knows a region."""

from collections.abc import Collection
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, pad

from anomalib_inai.core.labelling import Regions, boxes, label
from anomalib_inai.core.precision import FAR


class Described(NamedTuple):
    """The regions of N maps above a level.

    Attributes:
        regions: Their cells.
        boxes: (N, R, 4) left, top, right and bottom as shares of the image.
        features: (N, R, F) centre x and y, width and height, and any extensions, all from 0 to 1.
        excess: (N, R) the height of each peak above the level.
    """

    regions: Regions
    boxes: Tensor
    features: Tensor
    excess: Tensor


def stride(maps: Tensor, grid: int) -> int:
    """Return the side in pixels of the cells that regions are labelled on, at most ``grid`` a side."""
    return -(-max(maps.shape[-2:]) // grid)


def pooled(maps: Tensor, grid: int) -> Tensor:
    """Return the highest value in each cell of (N, H, W) maps."""
    step = stride(maps, grid)
    padded = pad(maps, (0, -maps.shape[2] % step, 0, -maps.shape[1] % step), value=-FAR)
    return padded.unflatten(1, (-1, step)).amax(2).unflatten(2, (-1, step)).amax(3)


def to_pixels(cells: Tensor, maps: Tensor, grid: int) -> Tensor:
    """Spread (N, cells) values over the pixels of (N, H, W) maps."""
    step, (height, width) = stride(maps, grid), maps.shape[1:]
    rows_of_cells = cells.unflatten(1, (-(-height // step), -(-width // step)))
    columns, rows = (torch.arange(length, device=maps.device) // step for length in (width, height))
    return rows_of_cells.index_select(2, columns).index_select(1, rows)


def describe(
    maps: Tensor,
    level: Tensor | float,
    frames: Tensor | None,
    extensions: Collection[str],
    grid: int,
    core: Tensor | None = None,
) -> Described:
    """Find and describe the regions of (N, H, W) maps. ``colour`` and ``contrast`` need the (N, 3, H, W) frames.

    With ``core``, place and size are those of the cells above that share of a region's height.
    """
    excess, step = pooled(maps, grid) - level, stride(maps, grid)
    regions = label(excess > 0)
    edges = boxes(regions, *excess.shape[1:])
    heights = excess.clamp(min=0).flatten(1)
    peaks = regions.maximum(heights[:, None])[:, 0]
    upper = None if core is None else heights >= core * regions.own_maximum(heights)
    inner = edges if upper is None else boxes(regions, excess.shape[1], excess.shape[2], upper)
    cell = maps.new_tensor([step / maps.shape[2], step / maps.shape[1]] * 2)
    shares, inner = (edges * cell).clamp(0, 1), (inner * cell).clamp(0, 1)
    features = [(inner[..., :2] + inner[..., 2:]) / 2, (inner[..., 2:] - inner[..., :2]).abs()]
    if extensions:
        area = regions.total(torch.ones_like(excess).flatten(1)[:, None]).clamp(min=1)
    if "colour" in extensions or "contrast" in extensions:
        assert frames is not None
        colours = avg_pool2d(frames, step, ceil_mode=True).flatten(2)
        colour = (regions.total(colours) / area).transpose(1, 2)
        features += [colour] if "colour" in extensions else []
        if "contrast" in extensions:
            features.append((colour.mean(2, keepdim=True) - colours.mean((1, 2), keepdim=True)).abs())
    if "fill" in extensions:
        sides = (edges[..., 2:] - edges[..., :2]).clamp(min=1)
        features.append(area.transpose(1, 2) / (sides[..., :1] * sides[..., 1:]))
    return Described(regions, shares, torch.cat(features, 2), peaks)


def svm_space(features: Tensor, grid: int) -> Tensor:
    """Take logarithms of width and height, which span orders of magnitude; nothing is smaller than a cell."""
    return torch.cat([features[..., :2], features[..., 2:4].clamp(min=1 / grid).log(), features[..., 4:]], -1)
