"""The ordinary changes of a line, made to good images so that the model takes them as good."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from anomalib_inai.errors import InputError
from anomalib_inai.io.images import Samples
from anomalib_inai.io.resizing import to_frame
from anomalib_inai.settings import Settings, amount, ranged

_UNITS = {"brightness": ("%",), "position": ("%", "px"), "focus": ("%", "px")}
_MOST = {"brightness": 0.9, "position": 0.5, "focus": 0.05}  # as shares
_HOW_OFTEN = 0.35  # of blur, noise and compression each, which come and go; light and place always vary
_FRAME_BLUR = 1.0  # pixels of the frame
_BEST_QUALITY = 90  # above it, JPEG changes too little to learn from
_OVERSAMPLING = 2  # beyond this many pixels for each of the frame's, noise and JPEG are made on a reduced copy


@dataclass(frozen=True)
class Tolerance(Settings):
    """How far each change goes. The fields are described in ``docs/own-data.md``."""

    prefix = "tolerance."
    brightness: Any = "20%"
    position: Any = "3%"
    focus: Any = "auto"
    noise: float = ranged(2.5, 0, 50)
    compression: int = ranged(65, 5, 100)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in _UNITS:
            self.share(name, np.inf)

    @classmethod
    def of(cls, given: Any) -> "Tolerance":
        """Read a model's ``tolerance``: true, false, or a mapping of changes to the default."""
        if given is False:
            return cls(0, 0, 0, 0, 100)
        return cls() if given is True else cls.parse("tolerance", given)

    @property
    def active(self) -> bool:
        """Whether anything is changed."""
        return self != Tolerance.of(False)

    def share(self, name: str, length: float, frame: float = np.inf) -> float:
        """Return an amount as a share, for a side of the image of ``length`` pixels and of the frame of ``frame``."""
        number, unit = amount(given := getattr(self, name))
        if given == 0 or (name, given) == ("focus", "auto"):
            return _FRAME_BLUR / frame if given else 0
        if unit not in _UNITS[name]:
            units = " or ".join(f"3{it}" for it in _UNITS[name])
            raise InputError(f"tolerance.{name} is {given!r}; give it with its unit, such as {units}, or 0 for none.")
        if (share := number / (100 if unit == "%" else length)) > _MOST[name]:
            raise InputError(f"tolerance.{name} is {given}; the limit is {_MOST[name]:.0%}.")
        return share

    def vary(self, picture: Samples, size: tuple[int, int], rng: Generator) -> np.ndarray:
        """Return a picture as a (3, H, W) frame, as the camera might have taken it at another moment."""

        def within(limit: float) -> float:  # mostly near the limit, which is where a model fails
            return limit * rng.choice([-1, 1]) * rng.random() ** 0.5

        (pixels, white), lengths = picture, picture.pixels.shape[:2]
        reduced = [min(old, _OVERSAMPLING * new) for old, new in zip(lengths, size, strict=True)]
        if tuple(reduced) != lengths:
            planes, white = to_frame(pixels, white, (reduced[0], reduced[1])), 1
            pixels = planes.transpose(1, 2, 0) if pixels.ndim == 3 else planes[0]
        levels = pixels * np.float32(255 / white * (1 + within(self.share("brightness", 1))))
        if self.noise and rng.random() < _HOW_OFTEN:
            noise = rng.standard_normal(levels.shape[:2], np.float32) * np.float32(self.noise * rng.random() ** 0.5)
            levels = levels + (noise[..., None] if levels.ndim == 3 else noise)
        levels = np.ascontiguousarray(levels.clip(0, 255), np.float32)
        if self.compression < 100 and rng.random() < _HOW_OFTEN:
            levels = _compressed(levels, round(rng.uniform(self.compression, max(self.compression, _BEST_QUALITY))))
        frame = to_frame(levels, 255, size)
        down, right = (round(within(self.share("position", old) * new)) for old, new in zip(lengths, size, strict=True))
        frame = shifted(frame, down, right)
        if self.focus != 0 and rng.random() < _HOW_OFTEN:
            strength = rng.uniform(0.4, 1)
            y, x = (
                strength * new * self.share("focus", old, new) + 1e-3 for old, new in zip(lengths, size, strict=True)
            )
            frame = np.stack([cv2.GaussianBlur(plane, (0, 0), x, sigmaY=y) for plane in frame])
        return np.ascontiguousarray(frame)


def shifted(planes: np.ndarray, down: int, right: int) -> np.ndarray:
    """Move (C, H, W) planes, and mirror them into the gap."""
    padded = np.pad(planes, ((0, 0), (abs(down),) * 2, (abs(right),) * 2), "symmetric")
    return padded[:, abs(down) - down :, abs(right) - right :][:, : planes.shape[1], : planes.shape[2]]


def _compressed(levels: np.ndarray, quality: int) -> np.ndarray:
    pixels = cv2.convertScaleAbs(levels[..., ::-1] if levels.ndim == 3 else levels)
    result: Any = cv2.imdecode(
        cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_UNCHANGED
    )
    return result[..., ::-1] if result.ndim == 3 else result
