"""What a saved model says about itself, and the names inside an exported graph."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.errors import InputError

KEY = "anomalib_inai"
VERSION = 2

THRESHOLD = "threshold"
"""The graph's one constant that ``calibrate`` changes."""

FRAME = "frame"
"""The resized image, where a caller that has resized it can enter."""


@dataclass(frozen=True)
class SavedModel:
    """All that running or recalibrating a model needs beside its graph.

    Attributes:
        model: The name of its class.
        post_processor: Likewise.
        white_level: The value of full white in files of more than 8 bits.
        seen: Digests of the pictures that it learnt from.
        input_size: The only image size that an export takes, if it was fixed.
        compression: ``int8`` for a quantised export.
    """

    model: str
    post_processor: str
    white_level: float | None
    calibration: Calibration
    seen: list[str]
    input_size: tuple[int, int] | None = None
    compression: str | None = None

    def to_json(self) -> str:
        """Return the header of an export."""
        return json.dumps({"format": VERSION} | asdict(self))

    @classmethod
    def from_json(cls, text: str | None, path: Path) -> "SavedModel":
        """Read the header of an export of any released format."""
        header = dict(require_readable(text and json.loads(text), path))
        del header["format"]
        return cls(calibration=Calibration.from_dict(header.pop("calibration")), **header)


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
