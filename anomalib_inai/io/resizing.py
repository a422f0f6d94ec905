"""The weights of the one resize, and their use on a camera's array; no torch."""

from functools import lru_cache
from typing import Any

import cv2
import numpy as np

STEPS = 256
"""Weights are multiples of 1/256, so they sum to one in bfloat16 too. Otherwise an export would draw stripes on an
even or saturated surface, where the model is most sensitive."""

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
        exact = np.uint16 if pixels.dtype == np.uint8 else np.float32
        rows = _matrix(height, size[0], exact) @ pixels.reshape(height, -1).astype(exact, copy=False)
        turned = cv2.transpose(rows.reshape(size[0], width, -1)).reshape(width, -1)
        pixels = (_matrix(width, size[1], np.float32) @ turned).reshape(size[1], size[0], -1)
        pixels, white = cv2.transpose(pixels), white * STEPS**2
    planes = pixels.transpose(2, 0, 1) if pixels.ndim == 3 else pixels
    return np.divide(planes, np.float32(white), out=np.empty((3, *size), np.float32), dtype=np.float32)


@lru_cache(16)
def _matrix(source: int, target: int, dtype: type) -> Any:
    from scipy.sparse import csr_array

    pixels, weights = band(source, target, max(source, target), np.arange)
    rows, taps = weights.nonzero()
    return csr_array((weights[rows, taps].astype(dtype), (rows, pixels[rows, taps])), (target, source))
