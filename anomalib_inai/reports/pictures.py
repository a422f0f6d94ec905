"""The pictures of one inspected image."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from anomalib_inai.errors import InputError
from anomalib_inai.io.images import Samples

_SIDE = 256
HEAT = ((0.3, (40, 60, 255, 0)), (0.42, (40, 140, 255, 110)), (0.5, (255, 230, 0, 150)), (0.85, (230, 0, 0, 175)))
"""The one scale of all heat maps: a score, and its colour and opacity."""

_TABLE = np.stack(
    [np.interp(np.linspace(0, 1, 256), [at for at, _ in HEAT], [it[n] for _, it in HEAT]) for n in (2, 1, 0, 3)], 1
).astype(np.uint8)


def preview(picture: Samples, side: int = _SIDE) -> np.ndarray:
    """Return a picture as 8-bit (h, w, 3) with ``side`` pixels on its longer side."""
    height, width = picture.pixels.shape[:2]
    size = max(1, round(side * width / max(height, width))), max(1, round(side * height / max(height, width)))
    step = max(1, max(height, width) // (2 * side))
    small = cv2.resize(picture.pixels[::step, ::step].astype(np.float32), size, interpolation=cv2.INTER_AREA)
    return cv2.convertScaleAbs(small if small.ndim == 3 else cv2.merge([small] * 3), alpha=255 / picture.white)


def write_pair(picture: Samples, scores: np.ndarray, regions: Sequence[dict[str, Any]], path: Path) -> None:
    """Write the picture and, beside it, the picture under its heat map and boxes."""
    plain = cv2.cvtColor(preview(picture), cv2.COLOR_RGB2BGR)
    height, width = plain.shape[:2]
    if (step := max(scores.shape) // _SIDE) > 1:  # a small peak must survive the shrinking
        scores = cv2.dilate(scores, np.ones((step, step), np.uint8))
    heat = _TABLE.take(cv2.convertScaleAbs(cv2.resize(scores, (width, height)), alpha=255).astype(np.intp), axis=0)
    opacity = heat[..., 3] / np.float32(255)
    marked = cv2.blendLinear(cv2.cvtColor(heat, cv2.COLOR_BGRA2BGR), plain, opacity, 1 - opacity)
    for region in regions:
        left, top, right, bottom = (round(edge * width / picture.pixels.shape[1]) for edge in region["box"])
        cv2.rectangle(marked, (left - 1, top - 1), (right, bottom), (255, 255, 255))
    _write(np.hstack([plain, marked]), path, [cv2.IMWRITE_JPEG_QUALITY, 85])


def write_mask(mask: np.ndarray, size: Sequence[int], path: Path) -> None:
    """Write a mask at the (height, width) of its image; shrinking keeps every marked pixel."""
    shrinks = size[0] < mask.shape[0] or size[1] < mask.shape[1]
    how = cv2.INTER_AREA if shrinks else cv2.INTER_NEAREST_EXACT
    resized = cv2.resize(mask.astype(np.uint8) * 255, (size[1], size[0]), interpolation=how)
    _write(cv2.threshold(resized, 0, 255, cv2.THRESH_BINARY)[1], path, [])


def _write(pixels: np.ndarray, path: Path, options: list[int]) -> None:
    try:
        path.write_bytes(cv2.imencode(path.suffix, pixels, options)[1].data)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. The rows written so far are whole.") from error
