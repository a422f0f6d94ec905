"""How a picture looks as a whole: its brightness, colour and structure. No model is involved, and no torch."""

import base64
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import cv2
import numpy as np

from anomalib_inai.io.images import Samples
from anomalib_inai.io.resizing import to_frame

SIDE = 96
"""Of a thumbnail."""

_BLACK, _SMOOTH = 0.01, 0.002  # added to levels and to steps, so that ratios of nearly nothing stay calm
_SAMPLED_ROWS, _FAR_PIXELS = 64, 4
_LEAST_CHANGE, _LEAST_MOVE = 0.06, 0.01  # that are named: as a ratio's logarithm, and as a share of the side
_SIGMAS, _MEDIAN_ERROR = 4, 0.93  # a median's standard error is 0.93 interquartile ranges over the root of the count
_SAME_SCENE = 0.85  # correlation; images of parts that lie anywhere have less


class Glance(NamedTuple):
    """A (3, SIDE, SIDE) thumbnail, the steps between neighbouring pixels against farther ones, and the image's size."""

    thumbnail: np.ndarray
    sharpness: float
    size: tuple[int, int]


def glance_at(picture: Samples) -> Glance:
    """Sum a picture up."""
    rows = picture.pixels[:: max(1, len(picture.pixels) // _SAMPLED_ROWS)].astype(np.float32)
    near, far = (float(np.square(rows[:, step:] - rows[:, :-step]).sum()) for step in (1, _FAR_PIXELS))
    thumbnail = to_frame(*picture, (SIDE, SIDE)).astype(np.float16)
    return Glance(thumbnail, (near / far) ** 0.5 if far else 1, picture.pixels.shape[:2])


def traits(thumbnails: Any) -> list[Any]:
    """Return positive (N,) traits of (N, 3, SIDE, SIDE) arrays or tensors, which are compared by their ratios.

    They are the levels of red, green and blue, the contrast at three scales, and fine against coarse contrast.
    """
    grey, levels, steps = thumbnails.mean(1), thumbnails.mean(3).mean(2) + _BLACK, []
    for square in (1, 4, 12):
        pooled = grey.reshape(-1, SIDE // square, square, SIDE // square, square).mean(4).mean(2)
        down, across = abs(pooled[:, 1:] - pooled[:, :-1]), abs(pooled[:, :, 1:] - pooled[:, :, :-1])
        steps.append(down.mean(2).mean(1) + across.mean(2).mean(1) + _SMOOTH)
    return [*(levels[:, it] for it in range(3)), *(step / levels.mean(1) for step in steps), steps[0] / steps[-1]]


def trait_table(glances: Sequence[Glance], area: np.ndarray | float = 1) -> np.ndarray:
    """Return the (N, traits) of some pictures, of which only ``area`` counts."""
    return np.array([np.concatenate(traits(it.thumbnail[None].astype(np.float32) * area)) for it in glances])


@dataclass(frozen=True)
class Appearance:
    """What is usual for some images.

    Attributes:
        usual: Medians of the logarithms of their level, of red's, green's and blue's share, and of their sharpness.
        errors: The standard errors of those medians.
        size: Height and width, if most of them have the same.
        picture: Their mean thumbnail as grey bytes in base 64, if they all show one scene.
    """

    usual: list[float]
    errors: list[float]
    size: list[int]
    picture: str

    @classmethod
    def of(cls, glances: Sequence[Glance]) -> "Appearance":
        """Sum some pictures up."""
        colours = np.array([it.thumbnail.mean((1, 2), np.float32) for it in glances]) + _SMOOTH
        level = colours.mean(1, keepdims=True)
        logs = np.log(np.column_stack([level, colours / level, [it.sharpness + _SMOOTH for it in glances]]))
        errors = _MEDIAN_ERROR * np.subtract(*np.quantile(logs, [0.75, 0.25], 0)) / len(glances) ** 0.5
        mean = np.asarray(sum(it.thumbnail.mean(0, np.float32) for it in glances) / len(glances))
        alike = [cv2.computeECC(mean, it.thumbnail.mean(0, np.float32)) for it in glances]
        picture = cv2.convertScaleAbs(mean, alpha=255).tobytes() if np.median(alike) > _SAME_SCENE else b""
        size, count = Counter(it.size for it in glances).most_common(1)[0]
        common = list(size) if 2 * count > len(glances) else []
        return cls(np.median(logs, 0).tolist(), errors.tolist(), common, base64.b64encode(picture).decode())

    def changes_since(self, before: "Appearance") -> list[str]:
        """Say how these images differ beyond chance, in words that follow "The images are"."""
        changes, chance = np.subtract(self.usual, before.usual), _SIGMAS * np.hypot(self.errors, before.errors)
        level, *tints, sharpness = np.where(np.abs(changes) > np.maximum(chance, _LEAST_CHANGE), changes, 0)
        words = [f"{abs(np.expm1(level)):.0%} {'brighter' if level > 0 else 'darker'}"] * bool(level)
        words += [("redder", "greener", "bluer")[changes[1:4].argmax()]] * any(tints)
        if before.size and self.size != before.size:
            return [*words, f"of another image size than {before.size[1]}x{before.size[0]}"]
        words += ["softer" if sharpness < 0 else "sharper or noisier"] * bool(sharpness)
        directions = ("to the left", "to the right"), ("higher", "lower")
        for share, length, names in zip(_moved(before, self), self.size[::-1], directions, strict=False):
            words += [f"{abs(share) * length:.0f} px {names[share > 0]}"] * (abs(share) > _LEAST_MOVE)
        return words


def _moved(before: Appearance, after: Appearance) -> list[float]:
    """Return how far the scene has moved right and down, as shares of the image, if it is one scene."""
    if not before.picture or not after.picture:
        return []
    first, second = (
        np.frombuffer(base64.b64decode(it.picture), np.uint8).reshape(SIDE, SIDE).astype(np.float32)
        for it in (before, after)
    )
    try:
        match, warp = cv2.findTransformECC(first, second, np.eye(2, 3, dtype=np.float32), cv2.MOTION_TRANSLATION)
    except cv2.error:  # it found nothing to align
        return []
    return (warp[:, 2] / SIDE).tolist() if match > _SAME_SCENE else []
