"""The same place on the good part that is most like an image."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from anomalib_inai.concurrency import ahead
from anomalib_inai.io.images import Samples, read_samples, with_white
from anomalib_inai.io.resizing import to_frame

_SIDE, _REACH, _CONTEXT = 160, 16, 16  # pixels of the thumbnails, of a shift in them, and around the place
_MOST_COMPARED = 300


class Likeness(NamedTuple):
    """A good image, stretched to the other's size, and its box that matches the other's."""

    path: str
    picture: Samples
    box: list[int]


def most_similar(picture: Samples, box: Sequence[int], paths: Sequence[str | Path], white: float | None) -> Likeness:
    """Compare a box of a picture, and its surroundings, with each good image at nearly the same place."""
    height, width = picture.pixels.shape[:2]
    zoom = np.array([width, height] * 2) / _SIDE
    left, top, right, bottom = (box / zoom + np.repeat([-_CONTEXT, _CONTEXT], 2)).round().astype(int).clip(0, _SIDE)
    wanted = _thumbnail(picture)[top:bottom, left:right]

    def read(path: str | Path) -> Samples:
        return with_white(read_samples(path), white, str(path))

    def match(path: str | Path) -> tuple[float, tuple[int, int], str]:
        padded = np.pad(_thumbnail(read(path)), ((_REACH,) * 2, (_REACH,) * 2, (0, 0)), "edge")
        around = padded[top : bottom + 2 * _REACH, left : right + 2 * _REACH]
        difference, _, (across, down), _ = cv2.minMaxLoc(cv2.matchTemplate(around, wanted, cv2.TM_SQDIFF))
        return difference, (across - _REACH, down - _REACH), str(path)

    _, shift, path = min(ahead(match, paths[:: -(-len(paths) // _MOST_COMPARED)]))
    move = np.clip((shift * zoom[:2]).round().astype(int), np.negative(box[:2]), np.subtract([width, height], box[2:]))
    good = Samples(to_frame(*read(path), (height, width)).transpose(1, 2, 0), 1)
    return Likeness(path, good, (box + np.tile(move, 2)).tolist())


def _thumbnail(picture: Samples) -> np.ndarray:
    return np.ascontiguousarray(to_frame(*picture, (_SIDE, _SIDE)).transpose(1, 2, 0))
