"""The settings of a detector, and the default encoders. The fields are described in ``docs/models.md``."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from anomalib_inai.core.windows import Axis, Windows
from anomalib_inai.data.tolerance import Tolerance
from anomalib_inai.errors import InputError, require_keys
from anomalib_inai.settings import Settings, Size, as_size, ranged

USUAL_SIDE = 384
"""Of the frame until the images are known, and of the smallest that is chosen."""

_MAX_WINDOWS = 2048
_OF_THE_NETWORK = ("name", "scale", "centre", "mean", "std", "branches")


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
    smoothing: float = ranged(0.016, 0, 256)
    weight: float = ranged(1.0, 1e-3, 1e3)
    overall: float = ranged(0.0, 0, 10)
    overall_cap: float = ranged(1.0, 0, 100)
    compress: bool = False
    probe: bool = False
    layout: bool = False
    centre: float | None = ranged(None, 0, 1)
    mean: tuple[float, ...] = ranged((), 0, 1)
    std: tuple[float, ...] = ranged((), 1e-3, 10)
    branches: tuple[dict[str, Any], ...] = ()

    def __post_init__(self) -> None:
        if isinstance(self.layers, str):
            object.__setattr__(self, "layers", (self.layers,))
        super().__post_init__()
        for branch in self.branches:
            require_keys("An entry of branches", branch, [it for it in asdict(self) if it not in _OF_THE_NETWORK])

    def variants(self) -> list["EncoderSpec"]:
        """Return its own settings and those of each branch, which all share one pass through the network."""
        return [self, *(replace(self, branches=(), **branch) for branch in self.branches)]

    def throughout(self, **changes: Any) -> "EncoderSpec":
        """Return it with some settings changed, in its branches too."""
        return replace(self, branches=tuple(branch | changes for branch in self.branches), **changes)


DEFAULT_ENCODERS: tuple[dict[str, Any], ...] = (
    # Fine detail: small defects of shape and surface. A flow gains nothing over its local Gaussians.
    {
        "name": "efficientnet_b0.ra_in1k",
        "layers": ["blocks.2", "blocks.3", "blocks.4"],
        "merge": True,
        "flow": False,
        "cells": 256,
        "floor": 0.003,
        "smoothing": 6,
        "weight": 0.5,
        "probe": True,
        # Whole pieces, and where they lie.
        "branches": [
            {"layers": ["blocks.4", "blocks.5"], "smoothing": 12, "weight": 1.0, "probe": False, "layout": True}
        ],
    },
    # Wide context: large and faint defects.
    {
        "name": "vit_small_patch14_reg4_dinov2.lvd142m",
        "layers": ["blocks.5", "blocks.7", "blocks.9"],
        "scale": 0.62,
        "merge": True,
        "floor": 0.03,
        "smoothing": 12,
        "weight": 1.8,
        "overall_cap": 1.5,
        "overall": 0.7,
        "compress": True,
        "probe": True,
    },
)


@dataclass(frozen=True)
class DetectorSettings(Settings):
    """What both models take beside their encoders and members."""

    image_size: Size | None = None
    scale_maps: bool = True
    crop_size: Size | None = None
    tile_size: Size | None = None
    tile_overlap: float = ranged(0.15, 0, 0.75)
    passes: int = ranged(1, 1, 1000)
    weights_dir: str | Path | None = None
    cache_dir: str | Path | None = None
    tolerance: Any = True
    defect_size: float | None = ranged(None, 1, 10_000)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.defect_size and not self.frames_itself:
            raise InputError("defect_size chooses the frame, so leave out image_size and crop_size.")

    @property
    def frames_itself(self) -> bool:
        """Whether the frame is left to the fit. A crop is given in pixels of the frame, so it needs a known one."""
        return self.image_size is None and not self.crop_size

    @property
    def frame(self) -> tuple[int, int]:
        """Its height and width."""
        return as_size("image_size", USUAL_SIDE if self.image_size is None else self.image_size)

    def tolerated(self) -> Tolerance:
        """Return the changes that the model is trained for."""
        return Tolerance.of(self.tolerance)

    def windows(self) -> Windows:
        """Return the whole frame, its centre crop or its tiles."""
        frame, crop, tile = self.frame, self.crop_size, self.tile_size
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
