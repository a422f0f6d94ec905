"""A small made-up inspection set: crops of a texture that ships with scikit-image, some with painted defects."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from skimage import data

KINDS = ("scratch", "spot", "stain")


def crop(texture: np.ndarray, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """Return a random (height, width) piece of a grey texture as RGB, with a camera's noise and changing light."""
    top, left = (rng.integers(length - side + 1) for length, side in zip(texture.shape, size, strict=True))
    piece = texture[top : top + size[0], left : left + size[1], None] * np.array([1, 0.93, 0.85])
    return (piece * rng.uniform(0.92, 1.08) + rng.normal(0, 2, piece.shape)).clip(0, 255).astype(np.uint8)


def paint(image: np.ndarray, kind: str, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return an image with one defect, and its mask."""
    height, width = image.shape[:2]
    centre, unit = rng.uniform(0.2, 0.8, 2) * (width, height), min(height, width) / 100
    mask = np.zeros((height, width), np.uint8)
    if kind == "scratch":
        angles = rng.uniform(0, np.pi) + rng.normal(0, 0.3, 6).cumsum()
        points = (np.stack([np.cos(angles), np.sin(angles)], 1) * 7 * unit).cumsum(0)
        cv2.polylines(
            mask, [(points - points.mean(0) + centre).astype(np.int32)], False, 255, max(2, round(1.4 * unit))
        )
    else:
        radii = rng.uniform(3, 5, 2) * unit * (1 if kind == "spot" else 2.4)
        cv2.ellipse(mask, (tuple(centre), tuple(2 * radii), rng.uniform(0, 180)), 255, -1)
    colour, opacity = {"scratch": ((245, 245, 240), 0.9), "spot": ((20, 18, 15), 0.95), "stain": ((120, 60, 10), 0.6)}[
        kind
    ]
    cover = cv2.GaussianBlur(mask / 255, (0, 0), 0.4 * unit)[..., None] * opacity
    return (image * (1 - cover) + np.array(colour) * cover).astype(np.uint8), mask


def write_set(
    root: Path, good: int = 60, tested: int = 12, size: tuple[int, int] = (192, 192), texture: str = "brick"
) -> None:
    """Write ``good/``, ``test/good/``, ``test/<kind>/`` and ``masks/<kind>/``; the same files each time."""
    source, rng = getattr(data, texture)(), np.random.default_rng(0)

    def save(pixels: np.ndarray, folder: str, number: int) -> None:
        (root / folder).mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(root / folder / f"{number:03d}.png", compress_level=1)

    for folder, count in (("good", good), ("test/good", tested)):
        for number in range(count):
            save(crop(source, size, rng), folder, number)
    for number in range(tested):
        kind = KINDS[number % len(KINDS)]
        image, mask = paint(crop(source, size, rng), kind, rng)
        save(image, f"test/{kind}", number)
        save(mask, f"masks/{kind}", number)
