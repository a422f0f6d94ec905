"""The settings of a detector, and the default encoders. The fields are described in ``docs/models.md``."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anomalib_inai.core.windows import Axis, Windows
from anomalib_inai.data.tolerance import Tolerance
from anomalib_inai.errors import InputError
from anomalib_inai.settings import Settings, Size, as_size, ranged

_MAX_WINDOWS = 2048


@dataclass(frozen=True)
class EncoderSpec(Settings):
    """One encoder, and the member that each of its outputs gets."""

    name: str
    layers: tuple[str, ...] | None = None
    scale: float = ranged(1.0, 0.05, 4)
    merge: bool = False
    flow: bool = True
    cells: int = ranged(128, 0, 4096)
    rank: int = ranged(16, 1, 128)
    floor: float = ranged(0.01, 0, 1)
    smoothing: float = ranged(0.016, 0, 0.25)
    weight: float = ranged(1.0, 1e-3, 1e3)
    overall: float = ranged(0.0, 0, 10)
    overall_cap: float = ranged(1.0, 0, 100)
    compress: bool = False
    probe: bool = False
    centre: float | None = ranged(None, 0, 1)
    mean: tuple[float, ...] = ranged((), 0, 1)
    std: tuple[float, ...] = ranged((), 1e-3, 10)

    def __post_init__(self) -> None:
        if isinstance(self.layers, str):
            object.__setattr__(self, "layers", (self.layers,))
        super().__post_init__()


DEFAULT_ENCODERS: tuple[dict[str, Any], ...] = (
    # Fine detail: small defects of shape and surface. A flow gains nothing over its local Gaussians.
    {
        "name": "efficientnet_b0.ra_in1k",
        "layers": ["blocks.2", "blocks.3", "blocks.4"],
        "merge": True,
        "flow": False,
        "cells": 256,
        "floor": 0.003,
        "probe": True,
    },
    # Wide context: large and faint defects.
    {
        "name": "vit_small_patch14_reg4_dinov2.lvd142m",
        "layers": ["blocks.5", "blocks.7", "blocks.9"],
        "scale": 0.62,
        "merge": True,
        "floor": 0.03,
        "smoothing": 0.03,
        "weight": 1.2,
        "overall": 0.7,
        "compress": True,
        "probe": True,
    },
)


@dataclass(frozen=True)
class DetectorSettings(Settings):
    """What both models take beside their encoders and members."""

    image_size: Size = 384
    scale_maps: bool = True
    crop_size: Size | None = None
    tile_size: Size | None = None
    tile_overlap: float = ranged(0.15, 0, 0.75)
    passes: int = ranged(1, 1, 1000)
    weights_dir: str | Path | None = None
    cache_dir: str | Path | None = None
    tolerance: Any = True

    def tolerated(self) -> Tolerance:
        """Return the changes that the model is trained for."""
        return Tolerance.of(self.tolerance)

    def windows(self) -> Windows:
        """Return the whole frame, its centre crop or its tiles."""
        frame, crop, tile = as_size("image_size", self.image_size), self.crop_size, self.tile_size
        if crop and tile:
            raise InputError("Give crop_size or tile_size, not both.")
        if tile:
            axes = zip(frame, as_size("tile_size", tile), strict=True)
            windows = Windows(*(Axis.tiled(*axis, self.tile_overlap) for axis in axes))
        else:
            size = as_size("crop_size", crop) if crop else frame
            if size[0] > frame[0] or size[1] > frame[1]:
                raise InputError(f"crop_size {size} is larger than image_size {frame}.")
            windows = Windows(*map(Axis.centred, frame, size))
        if windows.count > _MAX_WINDOWS:
            raise InputError(f"tile_size {tile} gives {windows.count} tiles, and the limit is {_MAX_WINDOWS}.")
        return windows
