"""INT8 for OpenVINO. Only encoders are quantised, and not their first layer: rounded pixels upset the heads."""

from pathlib import Path
from typing import Any

import numpy as np
from lightning.pytorch.trainer.states import TrainerFn
from pandas import DataFrame

from anomalib_inai.calibration import Calibration
from anomalib_inai.console import progress, say
from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.data.frames import Frames
from anomalib_inai.data.painting import with_one_defect
from anomalib_inai.errors import InputError
from anomalib_inai.formats import THRESHOLD
from anomalib_inai.processing.holdout import Holdout
from anomalib_inai.processing.host import pin_random_split

_STATISTICS_IMAGES = 48
_PAINTED = 200
_MOST_LOSS = 0.05  # of the painted defects
_SAME_SCORES = 0.02  # of the scale; runtimes differ by far less
_CALIBRATE_AGAIN = "Run `anomalib-inai calibrate --images` on the checkpoint, and export the new one."


def training_images(model: Any, datamodule: Any) -> Holdout:
    """Return the split that the model was trained with. Validation and test images are never read."""
    if datamodule is None:
        raise InputError("An INT8 graph needs its own threshold. Give --data, as it was given to train.")
    pin_random_split(datamodule, TrainerFn.FITTING)
    datamodule.setup(TrainerFn.FITTING)
    images = Holdout(datamodule.train_dataloader(), model.post_processor, model.pre_processor, datamodule)
    if images.split.fingerprint != model.post_processor.fingerprint:
        raise InputError("--data has other good images than the model was trained on, so none is known to be unseen.")
    return images


def quantize(graph: Any, model: Any, images: Holdout, weights_only: bool) -> Any:
    """Return the graph with its encoders in INT8, with ranges from fit images, or those of the newest lighting."""
    import nncf

    chosen = tuple(f".{name}." for name in _quantisable(model.model))
    names = [node.get_friendly_name() for node in graph.get_ops()]
    kept = [name for name in names if not any(module in name.replace("/", ".") for module in chosen)]
    if len(kept) == len(names):
        raise InputError(
            "This model's only encoder is an EfficientNet, which INT8 does not speed up. Export it without compression."
        )
    scope = nncf.IgnoredScope(names=kept, validate=False)
    if weights_only:
        return nncf.compress_weights(graph, ignored_scope=scope)
    frames = calibration_frames(model, images) if model.post_processor.recalibrated_on else images.plain_fit
    rows = np.unique(np.linspace(0, len(frames) - 1, _STATISTICS_IMAGES).astype(int)).tolist()
    data = nncf.Dataset(rows, lambda index: _inputs(frames[index].image.numpy()[None]))
    return nncf.quantize(graph, data, subset_size=len(rows), model_type=nncf.ModelType.TRANSFORMER, ignored_scope=scope)


def calibration_frames(model: Any, images: Holdout) -> Frames:
    """Return the images behind the model's threshold: those that the fit held out, or those given to ``calibrate``."""
    if not (paths := model.post_processor.recalibrated_on):
        return images.calibration
    if missing := [path for path in paths if not Path(path).is_file()]:
        raise InputError(f"{missing[0]} set this model's threshold, and no longer exists. {_CALIBRATE_AGAIN}")
    return Frames(InspectionDataset(DataFrame({"image_path": paths})), model.input_size, images.calibration.white_level)


def recalibrate(plain: Any, quantized: Any, model: Any, frames: Frames) -> Calibration:
    """Calibrate the quantised graph on the same images, and refuse it if it then finds fewer painted defects."""
    before = model.post_processor.require_calibrated()
    good, painted = _scores(plain, model, frames, {"INFERENCE_PRECISION_HINT": "f32"})
    if len(good) != len(before.scores) or np.median(np.abs(good - before.scores)) > _SAME_SCORES * before.scale:
        raise InputError(f"This model's threshold was set on other images than those at hand. {_CALIBRATE_AGAIN}")
    found_before = (painted > before.threshold).mean()
    good, painted = _scores(quantized, model, frames, {})
    after = before.rescored(good.tolist(), before.parts)
    found = (painted > after.threshold).mean()
    outcome = f"{found:.0%} of {len(painted)} painted defects, against {found_before:.0%} without it"
    if found < found_before - _MOST_LOSS:
        raise InputError(f"With INT8, defects would pass: this model finds {outcome}. Export it without INT8.")
    say(f"{after.describe()}\nWith INT8 the model finds {outcome}.")
    return after


def _scores(graph: Any, model: Any, frames: Frames, config: dict[str, str]) -> tuple[np.ndarray, np.ndarray]:
    """Return the raw scores of good frames, and of copies with one painted defect each."""
    import openvino

    compiled, rng, good, painted = openvino.compile_model(graph, "CPU", config), np.random.default_rng(0), [], []
    inspected = model.post_processor.inspected.cpu().numpy()
    copies = np.bincount(np.arange(_PAINTED) % len(frames), minlength=len(frames))
    for batch, count in zip(progress(frames.batches(size=1), "Checking INT8", len(frames)), copies, strict=True):
        frame = batch[0].numpy()
        versions = [frame, *(with_one_defect(frame, rng, inspected if inspected.size else None) for _ in range(count))]
        first, *others = (float(compiled(_inputs(it[None]))["raw_score"][0]) for it in versions)
        good.append(first)
        painted += others
    return np.array(good), np.array(painted)


def _quantisable(detector: Any) -> list[str]:
    """Name the modules that may be quantised: of our encoders, or of the ResNet in one of anomalib's flows."""
    if not hasattr(detector, "encoders"):
        return [f"feature_extractor.layer{number}" for number in range(1, 5)]
    return [f"encoders.{number}.{name}" for number, it in enumerate(detector.encoders) for name in it.quantisable()]


def _inputs(images: np.ndarray) -> dict[str, np.ndarray]:
    return {"input": images, THRESHOLD: np.zeros(1, np.float32)}
