"""Regions of a graph's outputs, in the pixels of the original image; no torch."""

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np

from anomalib_inai.decision.measuring import Ruler
from anomalib_inai.io.images import Samples

MOST, _MOST_OUTLINED = 100, 8
_ROWS = 512  # at once, to spare memory


def flagged(anomaly_map: np.ndarray, mask: np.ndarray, picture: Samples) -> list[dict[str, Any]]:
    """Return ``box``, ``area``, ``length`` and ``score`` of a mask's regions, strongest first."""
    if not mask.any():
        return []
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    peaks = np.zeros(count, anomaly_map.dtype)
    for rows in (slice(it, it + _ROWS) for it in range(0, len(mask), _ROWS)):
        np.maximum.at(peaks, labels[rows][mask[rows]], anomaly_map[rows][mask[rows]])
    height, width = mask.shape
    size, ruler = picture.pixels.shape[:2], Ruler(anomaly_map, picture)
    regions: list[dict[str, Any]] = []
    for index in 1 + np.argsort(-peaks[1:])[:MOST]:
        left, top, across, down, area = stats[index].tolist()
        box = _in_pixels(np.array([left / width, top / height, (left + across) / width, (top + down) / height]), size)
        area = max(1, round(area / mask.size * size[0] * size[1]))
        length = round(ruler.length(labels, index, stats[index, :4].tolist(), closely=len(regions) < _MOST_OUTLINED), 1)
        regions.append({"box": box, "area": area, "length": length, "score": round(float(peaks[index]), 6)})
    return regions


def suppressed(outputs: Mapping[str, np.ndarray], index: int, size: Sequence[int]) -> list[dict[str, Any]]:
    """Return ``box`` and ``probability`` of the regions that the filter removed from one image of a batch."""
    if "region_suppressed" not in outputs:
        return []
    removed = outputs["region_suppressed"][index].astype(bool)
    found = zip(outputs["region_boxes"][index][removed], outputs["region_probability"][index][removed], strict=True)
    return [{"box": _in_pixels(box, size), "probability": round(float(chance), 4)} for box, chance in found]


def _in_pixels(shares: np.ndarray, size: Sequence[int]) -> list[int]:
    """Turn left, top, right and bottom from shares of the image into pixels; right and bottom lie just outside."""
    edges = shares.astype(float) * [size[1], size[0], size[1], size[0]]
    return [*np.floor(edges[:2] + 1e-3).astype(int).tolist(), *np.ceil(edges[2:] - 1e-3).astype(int).tolist()]
