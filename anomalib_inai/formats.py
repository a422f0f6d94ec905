"""What checkpoints and exports say about themselves, and the names inside an exported graph; no torch."""

from pathlib import Path
from typing import Any

from anomalib_inai.errors import InputError

KEY = "anomalib_inai"
VERSION = 1

THRESHOLD = "threshold"
"""The graph's one constant that ``calibrate`` changes."""

FRAME = "frame"
"""The resized image, where a caller that has resized it can enter."""

OUTPUTS = ("pred_score", "pred_label", "anomaly_map", "pred_mask")
DETAILS = ("raw_score", "inspectable", "region_boxes", "region_probability", "region_suppressed")
"""Named inner tensors; the last three exist with a filter."""


def require_readable(header: Any, path: str | Path) -> dict[str, Any]:
    """Return a file's header, refusing foreign files and newer formats."""
    if not isinstance(header, dict) or not isinstance(header.get("format"), int):
        raise InputError(f"{path} was not written by a model of anomalib-inai.")
    if header["format"] > VERSION:
        raise InputError(
            f"{path} has format version {header['format']}, and this release reads up to {VERSION}. "
            "Upgrade anomalib-inai."
        )
    return header
