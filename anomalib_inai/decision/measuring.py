"""The length of a flagged mark, in pixels of the image; no torch."""

from collections.abc import Sequence

import cv2
import numpy as np

from anomalib_inai.decision.calibration import squash, unsquash
from anomalib_inai.io.images import Samples

_BLUR, _SHORTEST = 12, 16  # pixels of the frame that a map adds to a mark's length, and the least that it can tell
_BODY, _CORE = 0.7, 0.8  # of the way from a map's typical value to a region's peak
_RING, _RIM = 24, 4  # pixels of the frame around a region: its surroundings, and what still belongs to it
_LONGEST_OUTLINED, _MOST_SIDE = 160, 640  # pixels of the frame, and of the piece of the image that is looked at
_CLEAR, _EDGE = 3, 0.2  # a mark's contrast, in that of its surroundings; and its edge's, as a share of its own
_REACH = 384  # pixels of the frame that a mark may run on beyond its region
_COARSE_SIDE = 48
_GRAIN = 2  # grey levels


class Ruler:
    """Measures the regions of one (H, W) map of scores.

    A mark that stands out clearly from its surroundings is outlined in the image itself. Any other is measured on the
    map, which is blurred, and so only to about 20 pixels of the frame.
    """

    def __init__(self, scores: np.ndarray, picture: Samples) -> None:
        self.scores, self.picture = scores, picture
        sample = _heat(scores[::4, ::4])
        self.typical = float(np.median(sample[sample > -900])) if (sample > -900).any() else 0.0  # less what is ignored
        self.zoom = np.array(picture.pixels.shape[1::-1]) / scores.shape[::-1]

    def length(self, labels: np.ndarray, label: int, box: Sequence[int], closely: bool) -> float:
        """Return the greatest distance within the mark of a labelled region. Looking ``closely`` takes milliseconds.

        Args:
            box: The region's left, top, width and height.
        """
        reach = _REACH * closely
        left, top = max(box[0] - reach, 0), max(box[1] - reach, 0)
        near = slice(top, box[1] + box[3] + reach), slice(left, box[0] + box[2] + reach)
        body = region = labels[near] == label
        if closely:
            scores, height = self.scores[near], _heat(self.scores[near].max(initial=0, where=region)) - self.typical
            body = region | _touching(scores > squash(self.typical + _BODY * height, 1), region)
            core = region & (scores >= squash(self.typical + _CORE * height, 1))
            small = core.any() and _extent(region, np.ones(2)) < _LONGEST_OUTLINED
            if small and (found := self._outlined(region, core, (left, top))):
                return found
        return float(max(_extent(body, self.zoom) - _BLUR * self.zoom.min(), _SHORTEST * self.zoom.max()))

    def _outlined(self, region: np.ndarray, core: np.ndarray, corner: tuple[int, int]) -> float | None:
        left, top, width, height = cv2.boundingRect(region.astype(np.uint8))
        start = np.maximum([left - _RING, top - _RING], 0)
        end = np.minimum([left + width + _RING, top + height + _RING], region.shape[::-1])
        (x0, y0), (x1, y1) = ((np.array([start, end]) + corner) * self.zoom).round().astype(int)
        if min(x1 - x0, y1 - y0) < _RING:
            return None
        step = max(1, max(x1 - x0, y1 - y0) / _MOST_SIDE)
        size = max(1, round((x1 - x0) / step)), max(1, round((y1 - y0) / step))
        piece: np.ndarray = self.picture.pixels[y0:y1, x0:x1].astype(np.float32) * np.float32(255 / self.picture.white)
        piece = cv2.GaussianBlur(cv2.resize(piece, size, interpolation=cv2.INTER_AREA), (0, 0), 0.8)
        coarse = cv2.convertScaleAbs(cv2.resize(piece, (_COARSE_SIDE,) * 2, interpolation=cv2.INTER_AREA))
        residual = np.atleast_3d(piece - cv2.resize(cv2.medianBlur(coarse, _COARSE_SIDE - 1), size))
        zone, middle = (
            cv2.resize(it[start[1] : end[1], start[0] : end[0]], size, interpolation=cv2.INTER_NEAREST) > 0
            for it in (cv2.dilate(region.astype(np.uint8), np.ones((2 * _RIM + 1,) * 2)), core.astype(np.uint8))
        )
        if zone.all() or not middle.any():
            return None
        around = residual[~zone]  # a colour that it lacks counts for more than one that it has
        covariance = around.T @ around / len(around) + _GRAIN**2 * np.eye(around.shape[1], dtype=np.float32)
        contrast = np.sqrt((residual @ np.linalg.inv(covariance) * residual).sum(2))
        noise, strongest = max(float(np.quantile(contrast[~zone], 0.99)), 1), contrast[middle].max()
        if strongest < _CLEAR * noise:
            return None
        return _extent(_touching(zone & (contrast > max(_EDGE * strongest, noise)), middle), np.full(2, step))


def _heat(scores: np.ndarray) -> np.ndarray:
    return unsquash(scores.clip(0.0005, 0.9995))


def _touching(mask: np.ndarray, seed: np.ndarray) -> np.ndarray:
    """Return the connected parts of a mask that meet a seed."""
    count, labels = cv2.connectedComponents(mask.astype(np.uint8))
    return (
        mask
        if count == 2 and (seed & mask).any()
        else (np.bincount(labels[seed & mask], minlength=count) > 0)[np.asarray(labels, np.int32)]
    )


def _extent(mask: np.ndarray, zoom: np.ndarray) -> float:
    outlines = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    corners = cv2.convexHull(np.concatenate(outlines)).reshape(-1, 2) * zoom
    return float(np.linalg.norm(corners[:, None] - corners, axis=2).max() + zoom.mean())
