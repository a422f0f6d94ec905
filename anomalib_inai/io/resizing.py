"""The weights of the one resize, and their use on a camera's array; no torch."""

from functools import lru_cache
from typing import Any, Literal

import numpy as np

STEPS = 256
"""Weights are multiples of 1/256, so they sum to one in bfloat16 too. Otherwise an export would draw stripes on an
even or saturated surface, where the model is most sensitive."""

_SMALL_PRODUCT = 2**18  # beyond it OpenBLAS wakes threads, which then spin while the model runs
_HALF_PRECISION = 2**15  # integers are brought below this before they become floats, which may have 16 bits


def band(source: Any, target: int, longer: Any, arange: Any) -> tuple[Any, Any]:
    """Return the (target, taps) pixels and weights, in STEPS, of an antialiased bilinear resize along one axis.

    Args:
        source: The length before.
        target: The length after.
        longer: The greater of the two. A trace must not decide it in Python.
        arange: NumPy's or torch's, which decides the kind of the result.
    """
    centres = ((2 * arange(target) + 1) * source)[:, None]  # distances are integers, which no runtime rounds
    pixels = (centres - 2 * longer).clip(min=0) // (2 * target) + arange(2 * longer // target + 2)
    weights = (-abs(centres - (2 * pixels + 1) * target) + 2 * longer).clip(min=0) * (pixels < source)
    running = weights.cumsum(1)
    coarseness = running[:, -1:] // _HALF_PRECISION + 1
    after, before = running // coarseness * 1.0, (running - weights) // coarseness * 1.0
    step = after[:, -1:] / STEPS
    return pixels * (pixels < source), (after / step).round() - (before / step).round()


def to_frame(pixels: np.ndarray, white: float, size: tuple[int, int]) -> np.ndarray:
    """Turn (H, W) or (H, W, 3) samples into a float32 (3, height, width) frame from 0 to 1."""
    height, width = pixels.shape[:2]
    if (height, width) != size:
        rows = _resampled(pixels.reshape(height, -1), size[0], 1, "C")
        pixels = _resampled(rows.T, size[1], rows.shape[1] // width, "F").T.reshape(*size, *pixels.shape[2:])
        white *= STEPS**2
    planes = pixels.transpose(2, 0, 1) if pixels.ndim == 3 else pixels
    return np.divide(planes, np.float32(white), out=np.empty((3, *size), np.float32), dtype=np.float32)


def _resampled(lines: np.ndarray, target: int, channels: int, order: Literal["C", "F"]) -> np.ndarray:
    """Resize along the first axis, on which ``channels`` take turns. For 8 bits, every sum is exact in float32."""
    result = np.empty((target * channels, lines.shape[1]), np.float32, order)
    for made, read, weights in _blocks(len(lines) // channels, target, channels):
        step = max(1, _SMALL_PRODUCT // weights.size)
        for start in range(0, lines.shape[1], step):
            piece = lines[read, start : start + step].astype(np.float32, copy=False)
            np.matmul(weights, piece, out=result[made, start : start + step])
    return result


@lru_cache(16)
def _blocks(source: int, target: int, channels: int) -> list[tuple[slice, slice, np.ndarray]]:
    """Cut the band into small dense matrices, each with the lines that it makes and those that it reads."""
    pixels, weights = band(source, target, max(source, target), np.arange)
    blocks, lines = [], 4 if source > 3 * target else 8
    for start in range(0, target, lines):
        rows, taps = weights[start : start + lines].nonzero()
        read = pixels[start + rows, taps]
        dense = np.zeros((rows.max() + 1, np.ptp(read) + 1), np.float32)
        dense[rows, read - read.min()] = weights[start + rows, taps]
        spans = (start, start + len(dense)), (read.min(), read.max() + 1)
        made, used = (slice(first * channels, end * channels) for first, end in spans)
        blocks.append((made, used, np.kron(dense, np.eye(channels, dtype=np.float32))))
    return blocks
