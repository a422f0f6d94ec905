"""Local Gaussians: a shared whitening, a low-rank correction for each cell, and the minimum over cells."""

from collections.abc import Callable, Iterable, Iterator

import torch
from sklearn.cluster import KMeans
from torch import Tensor
from torch.nn.functional import linear

from anomalib_inai.core.buffers import ResizingBuffers
from anomalib_inai.core.whitening import Whitening, moments, whitening_matrix

Batches = Callable[[], Iterable[Tensor]]
"""Starts a pass over (..., C) batches of good features."""

_SAMPLE = 24_000  # vectors that place the cells
_VECTORS_PER_CELL = 24  # fewer images get fewer cells
_SMALLEST_CELL = 4
_UNUSUAL, _RARE_SHARE = 2, 0.1  # in median distances of a window; and the most of it that counts


class LocalGaussians(ResizingBuffers):
    """d(x) = min_k |z - c_k|^2 - |U_k^T (z - c_k)|^2, where z whitens the pooled within-cell covariance.

    The columns of U_k are cell k's leading directions, scaled by sqrt(1 - 1 / variance). That is the squared
    Mahalanobis distance under a covariance that is the shared one plus a low-rank term. The minimum is continuous, so
    rounding cannot make a score jump. One cell is the plain Gaussian.
    """

    centres: Tensor
    directions: Tensor

    def __init__(self, channels: int, cells: int, rank: int, floor: float) -> None:
        super().__init__()
        self.cells, self.rank, self.floor = cells, min(rank, channels) if cells > 1 else 0, floor
        self.whitening = Whitening(channels)
        self.register_buffer("centres", torch.zeros(cells, channels))
        self.register_buffer("directions", torch.zeros(self.rank, cells, channels))

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        """Return d / shrink^2 for (..., C) features."""
        white = self.whitening(features, shrink)
        length = white.square().sum(-1)
        return length if self.cells == 1 else length + self._offsets(white, self.centres / shrink).amin(-1)

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        """Whiten (..., C) features for the cell that is nearest to most of ``weights`` (...).

        Their squares sum to the distance from that cell.
        """
        white = self.whitening(features)
        if self.cells == 1:
            return white
        cell = self._offsets(white, self.centres).argmin(-1).flatten().bincount(weights.flatten()).argmax()
        directions, residual = self.directions[:, cell], white - self.centres[cell]
        shrink = 1 / (1 + (1 - directions.square().sum(1)).clamp(min=0).sqrt())
        return residual - (residual @ directions.T * shrink) @ directions

    def _offsets(self, white: Tensor, centres: Tensor) -> Tensor:
        """Return each cell's distance less |z|^2."""
        along = linear(white, self.directions.flatten(0, 1), -(self.directions * centres).sum(-1).flatten())
        to_centre = linear(white, -2 * centres, centres.square().sum(1))
        return to_centre - along.square().unflatten(-1, self.directions.shape[:2]).sum(-2)

    @torch.no_grad()
    def fit(self, batches: Batches, count: int, seed: int) -> None:
        """Fit to ``count`` vectors in two passes, in memory that does not depend on their number."""
        if self.cells == 1:
            self.whitening.set(*moments(batches()), self.floor)
            return
        generator = torch.Generator().manual_seed(seed)
        sample = torch.cat(list(_thinned(batches(), _SAMPLE / count, generator)))
        origin = sample.mean(0)
        router = _router(sample - origin, min(self.cells, max(1, count // _VECTORS_PER_CELL)), self.floor, seed)
        counts, means, covariances = _cell_moments(batches(), origin, *router)
        self.whitening.set(origin, torch.einsum("k,kij->ij", counts / counts.sum(), covariances), self.floor)
        matrix = self.whitening.matrix
        directions = _leading_directions(covariances, matrix, self.rank, generator)
        repeat = torch.arange(self.cells) % len(counts)  # spare cells repeat real ones, which leaves the minimum alone
        self.centres, self.directions = (means @ matrix)[repeat], directions[repeat].permute(2, 0, 1).contiguous()

    @torch.no_grad()
    def allow(self, batches: Iterable[Tensor], seed: int) -> None:
        """Add cells for what is unusual in some good (N, h, w, C) windows. It is too rare to shape the other cells."""
        found = []
        for batch in batches if self.cells > 1 else ():
            vectors = batch.flatten(1, 2).float()
            distances = self(vectors)
            usual, high = distances.quantile(distances.new_tensor([0.5, 1 - _RARE_SHARE]), 1, keepdim=True)
            found.append(self.whitening(vectors[distances > torch.maximum(_UNUSUAL * usual, high)]))
        if sum(map(len, found)) < _SMALLEST_CELL:
            return
        generator, rare = torch.Generator().manual_seed(seed), torch.cat(found)
        rare = rare[torch.randperm(len(rare), generator=generator)[:_SAMPLE]]
        router = _router(rare, min(self.cells, max(1, len(rare) // _VECTORS_PER_CELL)), 1, seed)
        _, means, covariances = _cell_moments([rare], torch.zeros_like(rare[0]), *router)
        directions = _leading_directions(covariances, torch.eye(rare.shape[1]).to(rare), self.rank, generator)
        self.centres = torch.cat([self.centres, means])
        self.directions = torch.cat([self.directions, directions.permute(2, 0, 1)], 1)


def _thinned(batches: Iterable[Tensor], share: float, generator: torch.Generator) -> Iterator[Tensor]:
    for batch in batches:
        vectors = batch.flatten(0, -2)
        yield vectors[torch.rand(len(vectors), generator=generator) < share].float()


def _router(sample: Tensor, cells: int, floor: float, seed: int) -> tuple[Tensor, Tensor]:
    """Cluster a centred sample, and return (A, b) such that argmax(x A + b) is the cell of x.

    Distances are half whitened: raw ones follow a few loud axes, and fully white ones follow noise.
    """
    metric = whitening_matrix((sample.T @ sample).cpu() / len(sample), floor, power=0.25).to(sample.device)
    search = KMeans(cells, init="random", n_init=1, max_iter=6, random_state=seed)
    centres = torch.from_numpy(search.fit((sample @ metric).cpu().numpy()).cluster_centers_).to(sample.device)
    return metric @ centres.T, -centres.square().sum(1) / 2


def _cell_moments(batches: Iterable[Tensor], origin: Tensor, weight: Tensor, bias: Tensor) -> tuple[Tensor, ...]:
    """Return count, mean (about ``origin``) and covariance of each cell that has enough vectors."""
    cells, channels = len(bias), len(origin)
    counts, first = origin.new_zeros(cells), origin.new_zeros(cells, channels)
    second = origin.new_zeros(cells, channels, channels)
    for batch in batches:
        vectors = batch.flatten(0, -2).float() - origin
        cell = torch.addmm(bias, vectors, weight).argmax(1)
        sizes = cell.bincount(minlength=cells)
        counts += sizes
        for index, members in enumerate(vectors[cell.argsort(stable=True)].split(sizes.tolist())):
            first[index] += members.sum(0)
            second[index].addmm_(members.T, members)
    kept = counts >= min(_SMALLEST_CELL, float(counts.max()))
    counts, means = counts[kept], first[kept] / counts[kept, None]
    return counts, means, second[kept].div_(counts[:, None, None]).baddbmm_(means[:, :, None], -means[:, None])


def _leading_directions(covariances: Tensor, matrix: Tensor, rank: int, generator: torch.Generator) -> Tensor:
    """Return (cells, C, rank) columns U of the whitened covariances, by subspace iteration."""
    cells, channels, _ = covariances.shape
    basis = torch.randn(cells, channels, min(rank + 8, channels), generator=generator).to(matrix.device)
    for _ in range(3):
        basis = torch.linalg.qr((matrix.T @ (covariances @ (matrix @ basis))).cpu()).Q.to(matrix.device)
    raw = matrix @ basis
    variances, turn = torch.linalg.eigh((raw.mT @ covariances @ raw).cpu().double())
    scaled = turn[:, :, -rank:] * (1 - 1 / variances[:, None, -rank:].clamp(min=1)).sqrt()
    return basis @ scaled.float().to(matrix.device)
