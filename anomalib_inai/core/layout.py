"""What lies where: features averaged over a few large places, each compared with that place on good parts."""

import math
from collections.abc import Iterable

import torch
from torch import Tensor, nn

from anomalib_inai.core.whitening import moments, standardized_whitening

_TINY = 1e-4  # float16 still holds it
_MOST_WINDOWS = 1000  # that teach the covariance
_WINDOWS_PER_MODE = 6
_ORDER_UNTIL_FITTED = 0.15  # the screening comes first, and should hear of gross faults only


class Layout(nn.Module):
    """d_p = |z_p|^2, where z_p is the whitened mean of (x - usual) over the cells of place p, less the common modes.

    A missing or swapped piece leaves each spot looking usual, but changes what its place holds. The modes are the ways
    in which the places of good parts change together, such as by a shift, by the light, or from design to design.
    d_p is a sum over the place's cells. The map shows the square of each cell's term, scaled so that its peak is d_p.

    Args:
        grid: The rows and columns of the features.
        places: How many there are along each side.
        modes: The most that are taken out.

    Attributes:
        order: The share of the features' variance that their position explains. It is low where parts lie anywhere.
        inspected: One for each cell that counts, and zero for the others.
    """

    usual: Tensor
    matrix: Tensor
    modes: Tensor
    order: Tensor
    inspected: Tensor
    bands: Tensor

    def __init__(self, grid: tuple[int, int], channels: int, places: int, modes: int, floor: float) -> None:
        super().__init__()
        self.floor = floor
        self.register_buffer("bands", torch.kron(*(_bands(it, min(places, it)) for it in grid)), persistent=False)
        self.register_buffer("inspected", torch.ones(math.prod(grid)))
        self.register_buffer("usual", torch.zeros(*grid, channels))
        self.register_buffer("matrix", torch.eye(channels))
        self.register_buffer("modes", torch.zeros(modes, len(self.pooling) * channels))
        self.register_buffer("order", torch.tensor(_ORDER_UNTIL_FITTED))

    @property
    def pooling(self) -> Tensor:
        """The (places, cells) weights of the means."""
        return self.bands * self.inspected

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        """Return (N, h, w) values / shrink^2 for (N, h, w, C) features."""
        cells = (features - self.usual).flatten(1, 2) @ (self.matrix / shrink)
        joint = (self.pooling @ cells).flatten(1)
        places = (joint - joint @ self.modes.T @ self.modes).unflatten(1, (len(self.pooling), -1))
        terms = (places @ cells.mT).relu() * (self.pooling / self.bands.max())
        shares = terms / terms.amax(2, keepdim=True).clamp(min=_TINY)
        shown = shares.square() * places.square().sum(2, keepdim=True)
        return shown.amax(1).unflatten(1, self.usual.shape[:2])

    @torch.no_grad()
    def fit(self, batches: Iterable[Tensor], count: int) -> None:
        """Fit to ``count`` windows, in memory that does not depend on their number."""
        first, second, seen, sample = torch.zeros_like(self.usual), 0.0, 0, []
        step = math.ceil(count / _MOST_WINDOWS)
        for batch in map(Tensor.float, batches):
            first, second = first + batch.sum(0) / count, second + float(batch.square().sum()) / count
            sample.append(self.pooling @ batch[-seen % step :: step].flatten(1, 2))
            seen += len(batch)
        self.usual.copy_(first)
        between = float(first.flatten(0, 1).var(0, correction=0).sum())
        within = (second - float(first.square().sum())) / math.prod(first.shape[:2])
        self.order.fill_(between / max(between + within, 1e-12))
        self._fit_places((torch.cat(sample) - self.pooling @ first.flatten(0, 1)).cpu())

    def _fit_places(self, places: Tensor) -> None:
        """The modes inflate the covariance that they are found with, so both are estimated twice."""
        rest, rank = places, min(len(self.modes), len(places) // _WINDOWS_PER_MODE, self.modes.shape[1] // 2)
        for _ in range(2):
            matrix = standardized_whitening(moments([rest])[1], self.floor)
            amounts, _, modes = torch.linalg.svd((places @ matrix).flatten(1), full_matrices=False)
            rest = places - (amounts[:, :rank] @ (amounts[:, :rank].T @ places.flatten(1))).view_as(places)
        self.matrix.copy_(matrix)
        self.modes.zero_()[:rank] = modes[:rank]


def _bands(cells: int, count: int) -> Tensor:
    """Return the (count, cells) weights that average equal bands. A cell on a border counts in both."""
    starts, edges = torch.arange(cells), torch.linspace(0, cells, count + 1)[:, None]
    return (torch.minimum(starts + 1, edges[1:]) - torch.maximum(starts, edges[:-1])).clamp(min=0) * count / cells
