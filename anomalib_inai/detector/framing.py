"""Choosing the frame, and its tiles, from the size of the images."""

import math
from dataclasses import replace

from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.settings import USUAL_SIDE, DetectorSettings
from anomalib_inai.settings import MAX_SIDE

SMALLEST_DEFECT = 5
"""Pixels of the frame across a spot that is still found."""

_MOST_PIXELS = 640**2  # more would cost the lead in speed; also the most in one window
_STEP = 32  # the coarsest features' stride
_LONGEST_WINDOW, _NARROW_TILE, _TILE = 4, 2, 512  # in short sides, in short sides, and in pixels


def framed(settings: DetectorSettings, image: tuple[float, float]) -> DetectorSettings:
    """Return settings with a frame of the images' shape: at their own resolution, as far as speed allows."""
    area = math.prod(image)
    wanted = area * (SMALLEST_DEFECT / settings.defect_size) ** 2 if settings.defect_size else _MOST_PIXELS
    pixels = max(min(wanted, area), USUAL_SIDE**2)
    whole = math.ceil if settings.defect_size else round
    height, width = (min(max(whole(it * math.sqrt(pixels / area) / _STEP), 1) * _STEP, MAX_SIDE) for it in image)
    short, tile = min(height, width), settings.tile_size
    if not tile and (pixels > _MOST_PIXELS or max(height, width) > _LONGEST_WINDOW * short):
        tile = [min(side, _NARROW_TILE * short, _TILE) for side in (height, width)]
    return replace(settings, image_size=(height, width), tile_size=tile, defect_size=None)


def describe(windows: Windows, image: tuple[float, float]) -> str:
    """Say what the model sees of the images."""
    frame = windows.rows.length, windows.columns.length
    tiles = f", in {windows.count} tiles of {windows.size[1]}x{windows.size[0]}" if windows.count > 1 else ""
    reduction = max(1, *(old / new for old, new in zip(image, frame, strict=True)))
    return (
        f"Images of {image[1]:.0f}x{image[0]:.0f} px are inspected at {frame[1]}x{frame[0]}{tiles}. That shows defects "
        f"from about {SMALLEST_DEFECT * reduction:.0f} px across."
        + (" For smaller ones, set defect_size." if round(SMALLEST_DEFECT * reduction) > SMALLEST_DEFECT else "")
    )
