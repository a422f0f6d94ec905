"""The settings of the encoders, and the default pair."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, TypeVar

from anomalib_inai.errors import InputError, require_choice, require_keys, require_range
from anomalib_inai.models.encoders import blueprint, usual_layers

Spec = TypeVar("Spec")


@dataclass(frozen=True)
class EncoderSpec:
    """One encoder and its heads. The fields are described in ``docs/models.md``."""

    name: str
    layers: list[str]
    scale: float = 1.0
    merge: bool = False
    flow: bool = True
    cells: int = 128
    rank: int = 16
    floor: float = 0.01
    smoothing: float = 0.016
    weight: float = 1.0
    overall: float = 0.0
    compress: bool = False
    probe: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.layers, list) or not self.layers:
            raise InputError(f"layers is {self.layers!r}; it must be a list of one or more layer names.")
        require_range("scale", self.scale, 0.05, 4)
        require_choice("merge", self.merge, (True, False))
        require_choice("flow", self.flow, (True, False))
        require_choice("compress", self.compress, (True, False))
        require_choice("probe", self.probe, (True, False))
        require_range("cells", self.cells, 0, 4096, whole=True)
        require_range("rank", self.rank, 1, 128, whole=True)
        require_range("floor", self.floor, 0, 1)
        require_range("smoothing", self.smoothing, 0, 0.25)
        require_range("overall", self.overall, 0, 10)
        require_range("weight", self.weight, 1e-3, 1e3)


DEFAULT_ENCODERS = (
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


def from_mapping(spec: type[Spec], where: str, given: Any) -> Spec:
    """Construct a dataclass from a user's mapping; a misspelt key is an error."""
    require_keys(where, given, [field.name for field in fields(spec)])  # type: ignore[arg-type]
    return spec(**given)


def resolve_encoders(
    encoders: Sequence[dict[str, Any]] | None, backbone: str | None, layers: Sequence[str] | None, cells: int | None
) -> list[dict[str, Any]]:
    """Return the encoders with every field filled in, so that a checkpoint does not depend on later defaults."""
    if encoders is not None and (backbone or layers or not encoders):
        raise InputError("Give either a list of encoders, or backbone and layers.")
    if layers and not backbone:
        raise InputError("layers needs a backbone, such as resnet18.tv_in1k.")
    resolved = []
    for given in [{"name": backbone, "layers": layers}] if backbone else encoders or DEFAULT_ENCODERS:
        require_keys("An entry of encoders", given, [field.name for field in fields(EncoderSpec)], ("name",))
        entry: dict[str, Any] = dict(given)
        entry["name"], network = blueprint(entry["name"])
        chosen = entry.get("layers") or usual_layers(network)
        entry["layers"] = [chosen] if isinstance(chosen, str) else list(chosen)
        if cells is not None:
            entry["cells"] = cells
        resolved.append(asdict(EncoderSpec(**entry)))
    return resolved
