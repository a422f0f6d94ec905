"""The pictures of one inspected image."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from anomalib_inai.io.images import Samples

_SIDE, _LARGE_SIDE = 256, 640
_CLOSE_UP, _MARGIN = (160, 768), 1.6  # its least and greatest side, and its side in sides of the region
_FLAGGED, _REMOVED = (255, 255, 255), (90, 220, 90)
HEAT = ((0.3, (40, 60, 255, 0)), (0.42, (40, 140, 255, 110)), (0.5, (255, 230, 0, 150)), (0.85, (230, 0, 0, 175)))
"""The one scale of all heat maps: a score, and its colour and opacity."""

_TABLE = np.stack(
    [np.interp(np.linspace(0, 1, 256), [at for at, _ in HEAT], [it[n] for _, it in HEAT]) for n in (2, 1, 0, 3)], 1
).astype(np.uint8)

Marks = tuple[Sequence[dict[str, Any]], Sequence[dict[str, Any]]]


def preview(picture: Samples, side: int = _SIDE) -> np.ndarray:
    """Return a picture as 8-bit (h, w, 3) with ``side`` pixels on its longer side."""
    height, width = picture.pixels.shape[:2]
    size = max(1, round(side * width / max(height, width))), max(1, round(side * height / max(height, width)))
    step = max(1, max(height, width) // (2 * side))
    small = cv2.resize(picture.pixels[::step, ::step].astype(np.float32), size, interpolation=cv2.INTER_AREA)
    return cv2.convertScaleAbs(small if small.ndim == 3 else cv2.merge([small] * 3), alpha=255 / picture.white)


def close_up_box(scores: np.ndarray, regions: Sequence[dict[str, Any]], size: Sequence[int]) -> list[int]:
    """Return a square of an image of (height, width) around its strongest region, or else around its peak."""
    peak = (np.array(np.unravel_index(scores.argmax(), scores.shape)) + 0.5)[::-1] / scores.shape[::-1] * size[::-1]
    box = np.array(regions[0]["box"] if regions else [*peak, *peak])
    wanted = _MARGIN * (box[2:] - box[:2]).max()
    sides = np.minimum(round(np.clip(wanted, *_CLOSE_UP)), size[::-1])
    middle = (box[:2] + box[2:]) / 2 if wanted <= _CLOSE_UP[1] else peak
    corner = np.clip((middle - sides / 2).round(), 0, np.array(size[::-1]) - sides).astype(int)
    return [*corner.tolist(), *(corner + sides).tolist()]


def pair(picture: Samples, scores: np.ndarray, marks: Marks, box: Sequence[int] | None = None) -> bytes:
    """Return a JPEG file of the picture and, beside it, the picture under its heat map and boxes.

    Args:
        marks: The regions that were flagged, and those that the filter removed. They earn a larger picture.
        box: Only this part, at the picture's own resolution.
    """
    rows, columns = picture.pixels.shape[:2]
    left, top, right, bottom = box or (0, 0, columns, rows)
    side = max(right - left, bottom - top)
    side = side if box else max(min(side, _LARGE_SIDE * any(marks)), _SIDE)
    plain = cv2.cvtColor(
        preview(Samples(picture.pixels[top:bottom, left:right], picture.white), side), cv2.COLOR_RGB2BGR
    )
    height, width = plain.shape[:2]
    zoom, across, down = width / (right - left), scores.shape[1] / columns, scores.shape[0] / rows
    if (step := int(max(across, down) / zoom)) > 1:  # a small peak must survive the shrinking
        scores = cv2.dilate(scores, np.ones((step, step), np.uint8))
    to_map = np.array([
        [across / zoom, 0, (left + 0.5 / zoom) * across - 0.5],
        [0, down * (bottom - top) / height, (top + 0.5 / zoom) * down - 0.5],
    ])  # fmt: skip
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    shown = cv2.warpAffine(scores, to_map, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    heat = _TABLE.take(cv2.convertScaleAbs(shown, alpha=255).astype(np.intp), axis=0)
    opacity = heat[..., 3] / np.float32(255)
    marked = cv2.blendLinear(cv2.cvtColor(heat, cv2.COLOR_BGRA2BGR), plain, opacity, 1 - opacity)
    for regions, colour in zip(marks, (_FLAGGED, _REMOVED), strict=True):
        for region in regions:
            edges = ((np.array(region["box"]) - [left, top, left, top]) * zoom).round().astype(int).tolist()
            cv2.rectangle(marked, (edges[0] - 1, edges[1] - 1), edges[2:], colour)
    return cv2.imencode(".jpg", np.hstack([plain, marked]), [cv2.IMWRITE_JPEG_QUALITY, 92 if box else 85])[1].tobytes()


def mask_file(mask: np.ndarray, size: Sequence[int]) -> bytes:
    """Return a PNG file of a mask at the (height, width) of its image; shrinking keeps every marked pixel."""
    shrinks = size[0] < mask.shape[0] or size[1] < mask.shape[1]
    how = cv2.INTER_AREA if shrinks else cv2.INTER_NEAREST_EXACT
    resized = cv2.resize(mask.astype(np.uint8) * 255, (size[1], size[0]), interpolation=how)
    return cv2.imencode(".png", cv2.threshold(resized, 0, 255, cv2.THRESH_BINARY)[1])[1].tobytes()
