"""Painting made-up defects into good images: scratches, spots, stains and displaced pieces.

Sizes are in pixels, since that is what an encoder's cells are measured in.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

CHECKS = 48
"""How many painted defects a sensitivity check looks at."""

_PIXELS_PER_DEFECT = 384 * 384 / 6
_FAINTEST = 0.1  # as a share of the image's brightness
_SUBPIXEL_BITS = 4
_TRIES = 20
_FREE = (np.nan,) * 4


def paint(
    image: np.ndarray, rng: Generator, count: int | None = None, box: Sequence[float] = _FREE
) -> tuple[np.ndarray, np.ndarray]:
    """Return a copy of an (H, W, 3) image from 0 to 1 with defects in it, and the mask of where they show.

    Args:
        box: Their centre's x and y, width and height, as shares of the image; NaN for each that may be anything.
    """
    painted, mask = image.copy(), np.zeros(image.shape[:2], bool)
    brightness = float(image[::4, ::4].mean())
    place, extent = np.reshape(box, (2, 2)) * (np.array(mask.shape[::-1]) - 1)
    for free in _sites(image, count or 1 + rng.poisson(mask.size / _PIXELS_PER_DEFECT), rng):
        site = np.where(np.isnan(place), free, place)
        kind = rng.choice(["scratch", "spot", "shift", "turn", "stain"], p=[0.22, 0.22, 0.22, 0.22, 0.12])
        area, cover = _shape(kind, site, extent, mask.shape, rng)
        under = image[area]
        if kind in {"shift", "turn"}:
            fill = _displaced(image, area, site, kind == "turn", rng)
        else:
            fill = _toned(under, brightness, rng.uniform(*(0.12, 0.45) if kind == "stain" else (0.2, 0.85)), rng)
        contrast = np.abs(fill - under).mean(2) * cover / (brightness + 0.02)
        if contrast.max() >= _FAINTEST:
            painted[area] += cover[..., None] * (fill - painted[area])
            mask[area] |= (cv2.GaussianBlur(contrast, (0, 0), 1) > min(0.06, 0.3 * contrast.max())) & (cover > 0.3)
    return painted, mask


def _sites(image: np.ndarray, count: int, rng: Generator) -> np.ndarray:
    """Draw (x, y) points, three in four by the strength of nearby edges, which puts them on the part."""
    grey = cv2.resize(image, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA).mean(2)
    edges = cv2.GaussianBlur(np.hypot(*np.gradient(grey)), (0, 0), 1).astype(float).ravel()
    odds = 3 * edges + edges.mean() + 1e-9
    rows, columns = np.unravel_index(rng.choice(odds.size, count, p=odds / odds.sum()), grey.shape)
    return np.minimum(4 * (np.stack([columns, rows], 1) + rng.random((count, 2))), np.array(image.shape[1::-1]) - 1)


def _shape(
    kind: str, site: np.ndarray, extent: np.ndarray, size: tuple[int, ...], rng: Generator
) -> tuple[tuple[slice, ...], np.ndarray]:
    """Return a box of the image, and how much of each pixel in it the defect covers."""
    radii = {"spot": (1.8, 9), "shift": (3, 22), "turn": (3, 14), "stain": (14, 60)}
    outline = _path(rng) if kind == "scratch" else _ring(_log_uniform(*radii[kind], rng), rng)
    if not np.isnan(extent).all():
        stretch = extent.clip(min=2) / np.ptp(outline, axis=0).clip(min=1)
        outline = outline * np.where(np.isnan(stretch), np.nanmax(stretch), stretch)
    softness = rng.uniform(1, 5) if kind == "stain" else 0.7
    reach = np.abs(outline).max(0) + 3 * softness + 2
    corner, end = np.maximum(site - reach, 0).astype(int), np.minimum(site + reach, size[::-1]).astype(int)
    canvas = np.zeros((end - corner)[::-1], np.uint8)
    points = [((outline + site - corner) * 2**_SUBPIXEL_BITS).astype(np.int32)]
    if kind == "scratch":
        cv2.polylines(canvas, points, False, (255,), int(rng.choice([1, 1, 1, 2, 3])), cv2.LINE_AA, _SUBPIXEL_BITS)
    else:
        cv2.fillPoly(canvas, points, (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
        cv2.GaussianBlur(canvas, (0, 0), softness, canvas)
    return (slice(corner[1], end[1]), slice(corner[0], end[0])), canvas / np.float32(255)


def _path(rng: Generator) -> np.ndarray:
    angles = rng.uniform(0, 2 * np.pi) + rng.normal(0, rng.uniform(0, 0.4), 8).cumsum()
    points = _unit(angles).cumsum(0) * _log_uniform(8, 90, rng) / 8
    return points - points.mean(0)


def _ring(radius: float, rng: Generator) -> np.ndarray:
    stretch, (cos, sin) = rng.lognormal(0, 0.35), _unit(rng.uniform(0, 2 * np.pi))
    points = _unit(np.linspace(0, 2 * np.pi, 10, endpoint=False)) * rng.uniform(0.65, 1.35, (10, 1))
    return radius * points * (stretch, 1 / stretch) @ [[cos, sin], [-sin, cos]]


def _toned(under: np.ndarray, brightness: float, strength: float, rng: Generator) -> np.ndarray:
    """Darken or lighten. Only colour images get a tint: no grey camera would show one."""
    tint = rng.uniform(0.75, 1.15, 3).astype(np.float32) if np.ptp(under, axis=2).max() > 0.02 else 1
    if rng.random() < 0.55:
        return under * (1 - strength * tint)
    return np.minimum(under + strength * tint * brightness * rng.uniform(0.7, 1.5), 1)


def _displaced(image: np.ndarray, box: tuple[slice, ...], site: np.ndarray, turn: bool, rng: Generator) -> np.ndarray:
    """Return the box of the image after a turn about the site, or after a shift."""
    angle, scale = (rng.uniform(25, 335), rng.uniform(0.8, 1.3)) if turn else (0, 1)
    shift = 0 if turn else (_unit(rng.uniform(0, 2 * np.pi)) * _log_uniform(4, 60, rng)).round()
    matrix = cv2.getRotationMatrix2D(site.tolist(), angle, scale)
    matrix[:, 2] += shift - np.array([box[1].start, box[0].start])
    return cv2.warpAffine(image, matrix, image[box].shape[1::-1], borderMode=cv2.BORDER_REFLECT)


def _unit(angles: np.ndarray | float) -> np.ndarray:
    return np.stack([np.cos(angles), np.sin(angles)], -1)


def _log_uniform(low: float, high: float, rng: Generator) -> float:
    return low * (high / low) ** rng.random()


def one_defect(
    frame: np.ndarray, rng: Generator, inspected: np.ndarray, box: Sequence[float] = _FREE
) -> tuple[np.ndarray, np.ndarray]:
    """Return a copy of a (3, H, W) frame with one defect that shows inside the inspected area, and its mask."""
    image = np.ascontiguousarray(frame.transpose(1, 2, 0))
    for _ in range(_TRIES):
        painted, mask = paint(image, rng, 1, box)
        if (mask & inspected).any():
            break
    return np.ascontiguousarray(painted.transpose(2, 0, 1)), mask


def with_one_defect(frame: np.ndarray, rng: Generator, inspected: np.ndarray) -> np.ndarray:
    """Return only the frame of :func:`one_defect`."""
    return one_defect(frame, rng, inspected)[0]
