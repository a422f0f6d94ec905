"""A saved model that gives verdicts on files and on arrays from a camera."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from anomalib_inai.decision import regions
from anomalib_inai.errors import InputError
from anomalib_inai.inspection.backends import open_backend
from anomalib_inai.io.files import sha256
from anomalib_inai.io.images import Samples, read_samples, with_white
from anomalib_inai.io.resizing import to_frame

Picture = str | Path | bytes | np.ndarray
UNFAMILIAR = "it looks unlike every good image"

_LARGE_BLOCK = 31 * 2**20
"""Linux's allocator reuses freed memory up to twice the largest block, below 32 MiB, that it has taken back. Until it
has seen one, each decoded frame lies in fresh pages, which take longer than the model."""


@dataclass(frozen=True)
class Verdict:
    """The result for one image.

    Attributes:
        verdict: ``good``, ``review``, ``defect`` or ``error``.
        score: From 0 to 1; above 0.5 is a defect. ``None`` for an error, whose cause is in ``reason``.
        regions: ``box`` (left, top, right, bottom), ``area``, ``length`` and ``score`` in the image's pixels,
            strongest first. With a scale, also ``length_mm``.
        suppressed: ``box`` and ``probability`` of the regions that the filter removed.
        anomaly_map: Scores over the whole image, at the model's size.
        mask: Where they are above the threshold.
    """

    path: str
    verdict: str
    score: float | None = None
    reason: str = ""
    width: int | None = None
    height: int | None = None
    regions: list[dict[str, Any]] = field(default_factory=list)
    suppressed: list[dict[str, Any]] = field(default_factory=list)
    raw_score: float | None = None
    image_sha256: str | None = None
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="milliseconds"))
    anomaly_map: np.ndarray | None = field(default=None, repr=False, compare=False)
    mask: np.ndarray | None = field(default=None, repr=False, compare=False)

    def record(self) -> dict[str, Any]:
        """Return all but the maps."""
        return {it.name: getattr(self, it.name) for it in fields(self) if it.repr}


class Inspector:
    """Loads a checkpoint, an ONNX file or an OpenVINO ``.xml`` once; call it for each image.

    Args:
        model: The file.
        device: ``cpu``; ``cuda`` for a checkpoint or ONNX; any of OpenVINO's devices for ``.xml``.
        precision: ``f32`` keeps OpenVINO and CUDA from using a faster, coarser format.
        throughput: Tune for several threads that call at once, rather than for the delay of one call.
    """

    def __init__(
        self, model: str | Path, device: str = "cpu", precision: str | None = None, throughput: bool = False
    ) -> None:
        self.path = Path(model)
        self.backend = open_backend(self.path, device, precision, throughput)
        self.calibration = self.backend.header.calibration
        self.model_sha256 = sha256(self.path)  # an .xml file holds the hash of its weights
        self._hashing = ThreadPoolExecutor(self.backend.streams)
        np.empty(_LARGE_BLOCK, np.uint8)

    @cached_property
    def provenance(self) -> dict[str, Any]:
        """What a record needs to trace a verdict back to the model."""
        return {
            "model_sha256": self.model_sha256,
            "threshold": self.calibration.threshold,
            "review_threshold": self.calibration.review_threshold,
            "false_alarm_rate": self.calibration.rate,
            "device": self.backend.device,
            "precision": self.backend.precision,
        }

    def __call__(self, image: Picture, name: str | None = None) -> Verdict:
        """Inspect a file, its bytes, or a grey, RGB or RGBA array shaped (height, width[, channels]).

        Faults become ``error``.
        """
        return self.look(image, name)[0]

    def look(self, image: Picture, name: str | None = None) -> tuple[Verdict, Samples | None]:
        """Return the verdict and, unless it is an error, the picture."""
        name = name or (str(image) if isinstance(image, str | Path) else "array")
        digest = None
        try:
            # The hash of a camera's frame takes as long as its resize, and runs beside it.
            if isinstance(image, str | Path):
                samples, digest = read_samples(image), self._hashing.submit(sha256, Path(image))
            elif isinstance(image, bytes):
                digest, samples = self._hashing.submit(_sha256_of, image), read_samples(name, image)
            else:
                samples = Samples(np.ascontiguousarray(image))
                digest = self._hashing.submit(_sha256_of, samples.pixels.data)
            picture = with_white(samples, self.backend.header.white_level, name)
            return replace(self._judge(picture, name), image_sha256=digest.result()), picture
        except (InputError, OSError) as error:
            known = digest.result() if digest and not digest.exception() else None
            return Verdict(name, "error", reason=str(error).removeprefix(f"{name}: "), image_sha256=known), None

    def _judge(self, picture: Samples, name: str) -> Verdict:
        fixed, size = self.backend.header.input_size, picture.pixels.shape[:2]
        if fixed and tuple(fixed) != size:
            raise InputError(f"the model was exported for {fixed[1]}x{fixed[0]} only. Export it without --input_size.")
        outputs = self.backend.run(to_frame(*picture, self.backend.size)[None])
        if not outputs["inspectable"][0]:
            raise InputError("it is blank, or has no finite score; check the camera and the lighting.")
        raw, review = float(outputs["raw_score"][0]), self.calibration.review_threshold
        anomaly_map, mask = outputs["anomaly_map"][0, 0], outputs["pred_mask"][0, 0].astype(bool, copy=False)
        verdict, marked = self.calibration.verdict(bool(outputs["pred_label"][0]), raw), mask
        if verdict == "review" and review is not None:
            marked = anomaly_map >= min(self.calibration.normalize(review), anomaly_map.max())
        found, least = regions.flagged(anomaly_map, marked, picture), self.calibration.min_length
        reason = "" if outputs.get("familiar", [True])[0] else UNFAMILIAR
        if least and not reason and 0 < len(found) < regions.MOST and all(it["length"] < least for it in found):
            verdict, reason = "good", f"its marks are all shorter than {self.calibration.in_units(least)}"
        if scale := self.calibration.mm_per_pixel:
            found = [it | {"length_mm": round(it["length"] * scale, 4)} for it in found]
        return Verdict(
            name,
            verdict,
            float(outputs["pred_score"][0]),
            reason,
            height=size[0],
            width=size[1],
            regions=found,
            suppressed=regions.suppressed(outputs, 0, size),
            raw_score=raw,
            anomaly_map=anomaly_map,
            mask=mask,
        )


def _sha256_of(content: bytes | memoryview) -> str:
    return hashlib.sha256(content).hexdigest()
