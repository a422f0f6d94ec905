"""The images of line.py: eight real sets, and what a line does to them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from common import WORK

from anomalib_inai.io.files import replacing
from anomalib_inai.io.listing import find_images

SETS = {
    "bottle": "mvtec_ad/bottle",
    "screw": "mvtec_ad/screw",
    "magnetic tile": "magnetic_tile",
    **{it.replace("_", " "): f"folders/{it}" for it in ("capsule", "transistor", "juice_bottle", "tire", "solar_cell")},
}
MOST_PARTS, MOST_GOOD_TESTS, MOST_DEFECTS = 160, 60, 80
SHIFT, FRAME = 0.02, 384


class Images(NamedTuple):
    """Files of one set: the shots of each good training part, the good test images, and the defects."""

    parts: list[list[Path]]
    tests: list[Path]
    defects: list[Path]


def listed(root: Path, name: str) -> Images:
    """Return a random sample of a set; the same each time."""
    folder, rng = root / SETS[name], np.random.default_rng(0)
    if name == "magnetic tile":
        from anomalib_inai import MagneticTile

        samples = MagneticTile(folder).list_samples(None)
        parts = [list(map(Path, it.image_path)) for _, it in samples[samples.split == "train"].groupby("part")]
        tested = samples[samples.split == "test"]
        tests, defects = (list(map(Path, tested.image_path[tested.label_index == it])) for it in (0, 1))
    else:
        parts, tested = [[it] for it in find_images(folder / "train")], find_images(folder / "test")
        tests, defects = ([it for it in tested if (it.parent.name == "good") == side] for side in (True, False))

    def some(items: list, count: int) -> list:
        return [items[it] for it in rng.permutation(len(items))[:count]]

    return Images(
        [some(it, 6) for it in some(parts, MOST_PARTS)], some(tests, MOST_GOOD_TESTS), some(defects, MOST_DEFECTS)
    )


def seen_through(path: Path, shifted: bool = False) -> np.ndarray:
    """Return an image less 2% of its width, so that moving the window is a real shift with no made-up border."""
    pixels = cv2.imread(str(path), cv2.IMREAD_ANYCOLOR)
    margin = round(SHIFT * pixels.shape[1])
    return np.ascontiguousarray(pixels[:, margin:] if shifted else pixels[:, :-margin])


def _blurred(path: Path) -> np.ndarray:
    height, width = (pixels := seen_through(path)).shape[:2]
    return cv2.GaussianBlur(pixels, (0, 0), 0.7 * width / FRAME, sigmaY=0.7 * height / FRAME)


def _jpeg(path: Path) -> np.ndarray:
    return cv2.imdecode(
        cv2.imencode(".jpg", seen_through(path), [cv2.IMWRITE_JPEG_QUALITY, 75])[1], cv2.IMREAD_ANYCOLOR
    )


CHANGES: dict[str, Callable[[Path], np.ndarray]] = {
    "15% darker": lambda path: cv2.convertScaleAbs(seen_through(path), alpha=0.85),
    "15% brighter": lambda path: cv2.convertScaleAbs(seen_through(path), alpha=1.15),
    "2% shift": lambda path: seen_through(path, shifted=True),
    "Blur": _blurred,
    "JPEG 75": _jpeg,
}


def video_frame(path: Path, number: int) -> np.ndarray:
    """Return one of a part's frames: shaken by up to a pixel, flickering by 2%, and with sensor noise."""
    pixels, rng = seen_through(path), np.random.default_rng([number, *path.name.encode()])
    move = np.column_stack([np.eye(2), rng.uniform(-1, 1, 2)])
    moved = cv2.warpAffine(pixels, move, pixels.shape[1::-1], flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    return (moved * rng.uniform(0.98, 1.02) + rng.normal(0, 2, moved.shape)).round().clip(0, 255).astype(np.uint8)


def dark_frame(path: Path, number: int) -> np.ndarray:
    """Return a frame with the lights off: level 3, with sensor noise."""
    return np.random.default_rng(number).normal(3, 1.5, seen_through(path).shape).round().clip(0, 255).astype(np.uint8)


def noise_frame(path: Path, number: int) -> np.ndarray:
    """Return pure noise."""
    return np.random.default_rng(number).integers(0, 256, seen_through(path).shape, np.uint8)


def stored(path: Path, form: str = "plain", make: Callable[[Path], np.ndarray] = seen_through) -> Path:
    """Return the file of an image in some form, writing it the first time."""
    target = WORK / "line" / "images" / f"{'-'.join(path.parts[-4:])}-{form}.bmp"
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as staged:
            cv2.imwrite(str(staged), make(path))
    return target
