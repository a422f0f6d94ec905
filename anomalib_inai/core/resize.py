"""Resampling as one matrix for each axis, which every runtime computes alike."""

import torch
from torch import Tensor
from torch.nn.functional import interpolate


def resize_matrix(source: int, target: int, device: torch.device | None = None) -> Tensor:
    """Return the (target, source) weights of an antialiased bilinear resize.

    Distances are whole numbers until the last step: in bfloat16, coordinates above 256 would round.
    """
    sources = (2 * torch.arange(source, device=device, dtype=torch.int32) + 1) * target
    targets = (2 * torch.arange(target, device=device, dtype=torch.int32) + 1) * source
    weights = (2 * torch.sym_max(source, target) - (targets[:, None] - sources).abs()).clamp(min=0).float()
    return weights / weights.sum(1, keepdim=True)


def resize(images: Tensor, size: tuple[int, int]) -> Tensor:
    """Resize (N, C, H, W) with antialiasing. Runtimes drop that from their own resize, so exports get matrices."""
    if torch.compiler.is_exporting():
        rows = resize_matrix(images.shape[-2], size[0], images.device)
        columns = resize_matrix(images.shape[-1], size[1], images.device)
        corner = images[:, :, :1, :1]  # in bfloat16 the weights do not sum to one; a blank image must stay blank
        return rows @ ((images - corner) @ columns.T) + corner
    return images if images.shape[-2:] == size else interpolate(images, size, mode="bilinear", antialias=True)


def upsample_matrix(cells: int, length: int, centre: float) -> Tensor:
    """Return (length, cells) bilinear weights for values that lie at ``centre`` of their cells; 0.5 is the middle."""
    position = ((torch.arange(length) + 0.5) * cells / length - centre).clamp(0, cells - 1)
    return (1 - (position[:, None] - torch.arange(cells)).abs()).clamp(min=0)


def blur_matrix(length: int, sigma: float) -> Tensor:
    """Return the (length, length) weights of a Gaussian blur that renormalises at the ends."""
    if sigma == 0:
        return torch.eye(length)
    steps = torch.arange(length)
    weights = torch.exp(-0.5 * ((steps[:, None] - steps) / sigma) ** 2)
    weights = weights * (weights > 1e-6)  # denormal numbers slow a CPU down
    return weights / weights.sum(1, keepdim=True)
