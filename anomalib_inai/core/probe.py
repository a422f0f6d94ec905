"""A small classifier that tells defects from good features. It finds specks that are only mildly unlikely."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from anomalib_inai.core.gaussians import Batches
from anomalib_inai.core.precision import fitting_dtype, mixed_precision
from anomalib_inai.core.resize import upsample_matrix
from anomalib_inai.core.whitening import moments, standardized_whitening
from anomalib_inai.core.windows import Grid
from anomalib_inai.io.resizing import STEPS

_FLOOR = 1.0  # of its whitening; a lower one lets it learn the quirks of painted defects
_MOMENTS_FROM = 4  # every fourth window is plenty for that whitening
_RATE, _DECAY = 2e-3, 0.05
_DEFECTIVE, _HARD, _ORDINARY = 256, 256, 512  # vectors in a step
_HARD_SHARE, _MINING_STEPS = 0.01, 75


class _Regrid(nn.Module):
    """Interpolates (N, h, w, C) features at the points that the cells of another grid look at."""

    rows: Tensor
    columns: Tensor

    def __init__(self, source: Grid, target: Grid) -> None:
        super().__init__()
        self.needed = source != target
        for name, cells, length in zip(("rows", "columns"), source, target, strict=False):
            matrix = upsample_matrix(int(cells), int(length), source[2] + (0.5 - target[2]) * cells / length)
            self.register_buffer(name, (STEPS * matrix).round() / STEPS, persistent=False)  # exact in bfloat16

    def forward(self, features: Tensor) -> Tensor:
        if not self.needed:
            return features
        wide = self.columns.to(features.dtype) @ features
        return (self.rows.to(features.dtype) @ wide.flatten(2)).unflatten(2, wide.shape[2:])


class Probe(nn.Module):
    """A classifier over several layers' features side by side. Its map is -log P(good), in nats.

    Args:
        sources: The grid and the channels of each layer that it reads.
        units: The width of its hidden layer.
        noise: What it adds to whitened vectors while it learns, in standard deviations.
    """

    mean: Tensor

    def __init__(self, sources: Sequence[tuple[Grid, int]], units: int, noise: float) -> None:
        super().__init__()
        self.noise = noise
        self.grid = max((grid for grid, _ in sources), key=lambda grid: grid[0] * grid[1])
        self.regrids = nn.ModuleList(_Regrid(grid, self.grid) for grid, _ in sources)
        channels = sum(channels for _, channels in sources)
        self.register_buffer("mean", torch.zeros(channels))
        self.hidden, self.last = nn.Linear(channels, units), nn.Linear(units, 1)
        self.requires_grad_(False)  # the flows' optimiser leaves it alone

    def join(self, layers: Sequence[Tensor]) -> Tensor:
        """Return the (N, h, w, C) features of its layers on the finest of their grids."""
        return torch.cat([regrid(it) for regrid, it in zip(self.regrids, layers, strict=True)], -1)

    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        return softplus(self._logit(features - self.mean)) / shrink**2

    def components(self, features: Tensor) -> Tensor:
        """Return (N, h, w, units) values whose squares share the map out among the units that vote for a defect."""
        votes = (self.hidden(features - self.mean).relu() * self.last.weight[0]).clamp(min=1e-12)
        return (votes / votes.sum(-1, keepdim=True) * self(features)[..., None]).sqrt()

    @torch.no_grad()
    def fit(self, good: Batches, examples: Iterable[tuple[Tensor, Tensor, Tensor]], steps: int, seed: int) -> None:
        """Learn from joined features: of good windows, and of windows with defects.

        With the latter come, as (N, h, w), each cell's weight as a defect, and whether it counts as good.
        """
        mean, covariance = moments(batch[::_MOMENTS_FROM] for batch in good())
        matrix = standardized_whitening(covariance, _FLOOR)
        self.mean.copy_(mean.float())
        matrix, dtype = matrix.to(self.mean.device), fitting_dtype(self.mean.device)

        def white(features: Tensor) -> Tensor:
            return (
                (features - self.mean).to(dtype) @ matrix.to(dtype)
            ).bfloat16()  # half the memory, and noise follows

        clean, defective, odds = [white(batch).flatten(0, 2) for batch in good()], [], []
        for features, weights, unharmed in examples:
            vectors = white(features)
            defective.append(vectors[weights > 0])
            odds.append(weights[weights > 0])
            clean.append(vectors[unharmed])
        if not sum(map(len, defective)):
            self.last.weight.zero_()  # nothing showed, so its map is even
            return
        good_vectors = torch.cat(clean)
        clean.clear()
        self._train(good_vectors, torch.cat(defective), torch.cat(odds).cpu(), steps, seed)
        self.hidden.weight.copy_(self.hidden.weight @ matrix.T)

    def _train(self, clean: Tensor, defective: Tensor, odds: Tensor, steps: int, seed: int) -> None:
        """A third of the good vectors are those that look most like defects: dust, stains and corners."""
        generator, dtype = torch.Generator().manual_seed(seed), fitting_dtype(clean.device)
        for layer in (self.hidden, self.last):
            layer.weight.copy_(torch.randn(layer.weight.shape, generator=generator) / (3 * layer.in_features) ** 0.5)
            layer.bias.zero_()
        labels = (torch.arange(_DEFECTIVE + _HARD + _ORDINARY) < _DEFECTIVE).float().to(clean.device)
        noise = self.noise * torch.randn(8 * len(labels), clean.shape[1], generator=generator)
        noise = noise.to(clean.device, dtype)
        chosen = odds.multinomial(steps * _DEFECTIVE, True, generator=generator).view(steps, -1)
        optimizer = torch.optim.AdamW(self.requires_grad_().parameters(), _RATE, weight_decay=_DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, steps)

        def draw(rows: Tensor, count: int) -> Tensor:
            return rows[torch.randint(len(rows), (count,), generator=generator)]

        hard = clean
        for step in range(steps):
            with mixed_precision(clean.device):
                if step and step % _MINING_STEPS == 0:
                    logits = torch.cat([self._logit(part.to(dtype)) for part in clean.split(4096)])
                    hard = clean[logits.topk(1 + int(_HARD_SHARE * len(clean))).indices]
            vectors = torch.cat([defective[chosen[step]], draw(hard, _HARD), draw(clean, _ORDINARY)])
            with torch.enable_grad():
                with mixed_precision(clean.device):
                    logits = self._logit(vectors + draw(noise, len(labels)))
                binary_cross_entropy_with_logits(logits, labels).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        self.requires_grad_(False)

    def _logit(self, centred: Tensor) -> Tensor:
        return self.last(self.hidden(centred).relu())[..., 0].float()

    def shares(self, masks: Tensor) -> Tensor:
        """Return how much of each cell's surroundings lies in (N, H, W) masks."""
        rows, columns = (
            upsample_matrix(cells, length, self.grid[2]).to(masks.device)
            for cells, length in zip(self.grid[:2], masks.shape[1:], strict=True)
        )
        return (rows / rows.sum(0)).T @ masks.float() @ (columns / columns.sum(0))
