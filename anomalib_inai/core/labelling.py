"""Connected regions of a mask, from operators that export. Indices stay integers, which no runtime rounds."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad

ROUNDS = 7
MAX_REGIONS = 64


class Regions(NamedTuple):
    """Up to R regions of each of N masks of (H, W) cells.

    Attributes:
        labels: (N, H x W) the region of each cell; 0 is the background.
        roots: (N, R) the label of each region; 0 in unused slots.
        complete: (N,) false where a limit on rounds or regions was reached.
    """

    labels: Tensor
    roots: Tensor
    complete: Tensor

    def maximum(self, values: Tensor) -> Tensor:
        """Turn (N, K, H x W) values that are not negative into each region's (N, K, R) maxima."""
        return self._reduce(values, "amax")

    def total(self, values: Tensor) -> Tensor:
        """Turn (N, K, H x W) values into each region's (N, K, R) sums."""
        return self._reduce(values, "sum")

    def own_maximum(self, values: Tensor) -> Tensor:
        """Give each of (N, H x W) cells the highest value of its region."""
        table = pad(torch.zeros_like(values), (1, 0))
        return table.scatter_reduce(1, self.labels, values, "amax").gather(1, self.labels)

    def spread(self, values: Tensor) -> Tensor:
        """Give each of the (N, H x W) cells its region's value of (N, R), and the background zero."""
        table = pad(torch.zeros_like(self.labels, dtype=values.dtype), (1, 0))
        return table.scatter(1, self.roots, values * (self.roots > 0)).gather(1, self.labels)

    def _reduce(self, values: Tensor, how: str) -> Tensor:
        table = pad(torch.zeros_like(values), (1, 0))
        table = table.scatter_reduce(2, self.labels[:, None].expand_as(values), values, how)
        return table.gather(2, self.roots[:, None].expand(-1, values.shape[1], -1))


def label(mask: Tensor, rounds: int = ROUNDS, limit: int = MAX_REGIONS) -> Regions:
    """Label the 8-connected regions of (N, H, W) masks with the highest cell number in each, counted from 1.

    Each round hooks every tree to the highest label beside it and then shortens the chains by pointer jumping, so
    even a spiral needs only a few.
    """
    height, width = mask.shape[1:]
    numbers = torch.arange(1, height * width + 1, device=mask.device)
    grid = pad(numbers.view(height, width), (1, 1, 1, 1))
    around = torch.stack([grid[y : y + height, x : x + width].flatten() for y in range(3) for x in range(3)])
    around = pad(around, (1, 0)).flatten()  # slot 0 is the background, which points at itself
    inside = pad(mask.flatten(1).long(), (1, 0))
    parent = inside * pad(numbers, (1, 0))

    def highest_neighbour(labels: Tensor) -> Tensor:
        return labels.index_select(1, around).unflatten(1, (9, -1)).amax(1) * inside

    for _ in range(rounds):
        highest = highest_neighbour(parent)
        if not torch.compiler.is_compiling() and torch.equal(highest, parent):
            break  # further rounds change nothing, but a graph must hold them all
        parent = parent.scatter_reduce(1, parent, highest, "amax")
        for _ in range(3):
            parent = parent.gather(1, parent)
    settled = (highest_neighbour(parent) - parent).amax(1) == 0
    labels = parent[:, 1:]
    is_root = (labels == numbers).long()
    rank = is_root.cumsum(1) * is_root
    slots = torch.zeros_like(labels[:, :1]).expand(-1, limit + 2)
    roots = slots.scatter_reduce(1, rank.clamp(max=limit + 1), labels * is_root, "amax")
    return Regions(labels, roots[:, 1:-1], settled & (roots[:, -1] == 0))


def boxes(regions: Regions, height: int, width: int, only: Tensor | None = None) -> Tensor:
    """Return (N, R, 4) left, top, right and bottom of all or ``only`` some cells; right and bottom lie just outside."""
    cells = torch.arange(height * width, device=regions.labels.device)
    x, y = cells % width, cells // width
    edges = torch.stack([width - x, height - y, x + 1, y + 1]).expand(regions.labels.shape[0], -1, -1)
    left, top, right, bottom = regions.maximum(edges if only is None else edges * only[:, None].long()).unbind(1)
    return torch.stack([width - left, height - top, right, bottom], -1).float()
