"""Resampling as one matrix for each axis, which every runtime computes alike."""

import math
from functools import partial

import torch
from torch import Tensor
from torch.fx.experimental.symbolic_shapes import statically_known_true
from torch.nn.functional import conv1d

from anomalib_inai.io.resizing import STEPS, band


def resize_matrix(source: int, target: int, device: torch.device | None = None) -> Tensor:
    """Return the (target, source) weights of an antialiased bilinear resize."""
    pixels, weights = band(source, target, torch.sym_max(source, target), partial(torch.arange, device=device))
    return weights.new_zeros(target, source).scatter_add(1, pixels, weights / STEPS)


def resize(images: Tensor, size: tuple[int, int]) -> Tensor:
    """Resize (N, C, H, W) with antialiasing, which runtimes drop from their own resize."""
    height, width = images.shape[-2:]
    if statically_known_true(height == size[0]) and statically_known_true(width == size[1]):
        return images
    rows, columns = resize_matrix(height, size[0], images.device), resize_matrix(width, size[1], images.device)
    return rows @ (images @ columns.T)


def upsample_matrix(cells: int, length: int, centre: float) -> Tensor:
    """Return (length, cells) bilinear weights for values that lie at ``centre`` of their cells; 0.5 is the middle."""
    position = ((torch.arange(length) + 0.5) * cells / length - centre).clamp(0, cells - 1)
    return (1 - (position[:, None] - torch.arange(cells)).abs()).clamp(min=0)


def blur(values: Tensor, sigma: float) -> Tensor:
    """Blur the columns of a (length, n) matrix with a Gaussian, taking all beyond the ends as zero.

    Renormalising at the ends would give a border cell twice the weight of an inner one, and a corner four times:
    the noise of good images would peak there.
    """
    if sigma == 0:
        return values
    reach = math.ceil(4 * sigma)
    kernel = torch.exp(-0.5 * (torch.arange(-reach, reach + 1) / sigma) ** 2)
    return conv1d(values.T[:, None], (kernel / kernel.sum())[None, None], padding=reach)[:, 0].T
