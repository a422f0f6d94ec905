"""INT8 for OpenVINO. Only encoders are quantised, and not their first layer: rounded pixels upset the members."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pandas import DataFrame

from anomalib_inai.console import progress, say
from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.data.frames import Frames
from anomalib_inai.data.painting import with_one_defect
from anomalib_inai.data.survey import look_at
from anomalib_inai.decision.calibration import Calibration, compare_sensitivity
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.procedure import FitRecord
from anomalib_inai.saved.header import THRESHOLD, SavedModel

_STATISTICS_IMAGES = 48
_CHECKED_IMAGES, _PAINTED = 100, 200
_MOST_LOSS = 0.05  # of the painted defects
_DATA = "Give --data, with the images that the model was trained on."
_CALIBRATE_AGAIN = "Run `anomalib-inai calibrate --images` on the checkpoint, and export the new one."


class Images(NamedTuple):
    """Good frames, in the lighting that the threshold was set for, and where in a frame is inspected."""

    frames: Frames
    inspected: np.ndarray


def remembered(record: FitRecord, size: tuple[int, int], white_level: float | None) -> Frames:
    """Return the images that were given to ``calibrate``, or else those of the fit."""
    paths, way_out = (
        (record.recalibrated_on, _CALIBRATE_AGAIN) if record.recalibrated_on else (record.good_files, _DATA)
    )
    if missing := [path for path in paths if not Path(path).is_file()]:
        raise InputError(f"{missing[0]} set this model's threshold, and no longer exists. {way_out}")
    if not paths:
        raise InputError(f"An INT8 graph needs its own threshold, from the good images. {_DATA}")
    if not record.recalibrated_on:
        for path, look, digest in zip(paths, look_at(paths), record.good_digests, strict=True):
            if look.digest != digest:
                raise InputError(f"{path} has changed since the model was trained on it. {_DATA}")
    return Frames(InspectionDataset(DataFrame({"image_path": paths})), size, white_level)


def to_int8(
    graph: Any, header: SavedModel, modules: list[str], images: Images, weights_only: bool
) -> tuple[Any, SavedModel]:
    """Return the graph with some modules in INT8, and its header with a new threshold."""
    quantized = quantize(graph.clone(), modules, images.frames, weights_only)
    calibration = _recalibrate(graph, quantized, header.calibration, images)
    return quantized, replace(header, calibration=calibration, compression="int8")


def quantize(graph: Any, modules: list[str], frames: Frames, weights_only: bool) -> Any:
    """Quantise the nodes of some modules, with ranges from some frames."""
    import nncf

    chosen = tuple(f".{name}." for name in modules)
    names = [node.get_friendly_name() for node in graph.get_ops()]
    kept = [name for name in names if not any(module in name.replace("/", ".") for module in chosen)]
    if len(kept) == len(names):
        raise InputError(
            "This model's only encoder is an EfficientNet, which INT8 does not speed up. Export it without compression."
        )
    scope = nncf.IgnoredScope(names=kept, validate=False)
    if weights_only:
        return nncf.compress_weights(graph, ignored_scope=scope)
    rows = _spread(frames, _STATISTICS_IMAGES)
    data = nncf.Dataset(rows, lambda index: _inputs(frames[index].image.numpy()[None]))
    return nncf.quantize(graph, data, subset_size=len(rows), model_type=nncf.ModelType.TRANSFORMER, ignored_scope=scope)


def _recalibrate(plain: Any, quantized: Any, before: Calibration, images: Images) -> Calibration:
    """Move the calibration's scores as INT8 moves those of good images, and refuse it if fewer defects are then found.

    The model may have learnt from these images, so their own scores would give too low a threshold.
    """
    good, painted = _scores(plain, images, {"INFERENCE_PRECISION_HINT": "f32"})
    new_good, new_painted = _scores(quantized, images, {})
    moves, ranks = (new_good - good)[good.argsort()], np.argsort(np.argsort(before.scores))
    scores = before.scores + moves[ranks * len(moves) // len(ranks)]
    before, after = replace(before, painted=painted.tolist()), before.rescored(scores.tolist(), new_painted.tolist())
    outcome = compare_sensitivity(before, after)[0]
    if (after.sensitivity or 0) < (before.sensitivity or 0) - _MOST_LOSS:
        raise InputError(f"With INT8, defects would pass. {outcome} Export the model without INT8.")
    say(outcome)
    return after


def _scores(graph: Any, images: Images, config: dict[str, str]) -> tuple[np.ndarray, np.ndarray]:
    """Return the raw scores of some good frames, and of copies with one painted defect each."""
    import openvino

    compiled, rng, good, painted = openvino.compile_model(graph, "CPU", config), np.random.default_rng(0), [], []
    rows = _spread(images.frames, _CHECKED_IMAGES)
    for batch in progress(images.frames.batches(rows, size=1), "Checking INT8", len(rows)):
        frame = batch[0].numpy()
        versions = [frame, *(with_one_defect(frame, rng, images.inspected) for _ in range(-(-_PAINTED // len(rows))))]
        first, *others = (float(compiled(_inputs(it[None]))["raw_score"][0]) for it in versions)
        good.append(first)
        painted += others
    return np.array(good), np.array(painted)


def _spread(frames: Frames, count: int) -> list[int]:
    return np.unique(np.linspace(0, len(frames) - 1, count).astype(int)).tolist()


def _inputs(images: np.ndarray) -> dict[str, np.ndarray]:
    return {"input": images, THRESHOLD: np.zeros(1, np.float32)}
