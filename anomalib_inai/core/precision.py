"""Number formats: the one for fitting, and what it takes to be right in the coarse ones that runtimes choose."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor

FAR = 30_000.0
"""A value below or beyond every map's that float16, which ends at 65,504, still holds."""

SHRINK = 32
"""A latent is divided by this before it is squared, for the same reason. As a power of two, it changes no digit."""


def fitting_dtype(device: torch.device) -> torch.dtype:
    """Return bfloat16 where the hardware computes in it, and float32 elsewhere."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        capabilities = torch.cpu.get_capabilities()
        native = device.type == "cpu" and any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return torch.bfloat16 if native else torch.float32


def appetite(device: torch.device) -> int:
    """Return how many times a CPU's share of work a device takes at once: a GPU would idle on so little."""
    return 1 if device.type == "cpu" else 8


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context in which products and convolutions run in :func:`fitting_dtype`."""
    return torch.autocast(device.type, torch.bfloat16, enabled=fitting_dtype(device) == torch.bfloat16)


@contextmanager
def cuda_float32(kind: str = "ieee") -> Iterator[None]:
    """Have CUDA compute float32 products and convolutions exactly, or in ``tf32``, which has float16's 10 bits."""
    settings: list[Any] = [torch.backends.cuda.matmul, torch.backends.cudnn.conv]  # type: ignore[attr-defined]
    before = [it.fp32_precision for it in settings]
    for it in settings:
        it.fp32_precision = kind
    try:
        yield
    finally:
        for it, precision in zip(settings, before, strict=True):
            it.fp32_precision = precision


def all_finite(values: Tensor) -> Tensor:
    """Tell for each of (N, H, W) maps whether it is finite.

    A sum would overflow in float16, and OpenVINO's fused kernels do not always give zero for x - x.
    """
    return (values.abs() < 1e38).flatten(1).all(1)
