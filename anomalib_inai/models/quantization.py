"""INT8 for OpenVINO. Only encoders are quantised, and not their first layer: rounded pixels upset the heads."""

from typing import Any

import numpy as np
from lightning.pytorch.trainer.states import TrainerFn

from anomalib_inai.calibration import Calibration
from anomalib_inai.console import progress, say
from anomalib_inai.data.frames import Frames
from anomalib_inai.errors import InputError
from anomalib_inai.formats import THRESHOLD
from anomalib_inai.processing.holdout import Holdout
from anomalib_inai.processing.host import pin_random_split

_STATISTICS_IMAGES = 48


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
    """Return the graph with its encoders in INT8, with ranges from fit images."""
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
    frames = images.plain_fit
    rows = np.unique(np.linspace(0, len(frames) - 1, _STATISTICS_IMAGES).astype(int)).tolist()
    data = nncf.Dataset(rows, lambda index: _inputs(frames[index].image.numpy()[None]))
    return nncf.quantize(graph, data, subset_size=len(rows), model_type=nncf.ModelType.TRANSFORMER, ignored_scope=scope)


def recalibrate(graph: Any, model: Any, images: Holdout) -> Calibration:
    """Calibrate on the scores that the quantised graph gives the calibration images."""
    import openvino

    compiled = openvino.compile_model(graph, "CPU")
    originals = Frames(images.calibration.source, None, model.pre_processor.white_level)
    batches = progress(originals.batches(size=1), "Recalibrating", len(images.calibration))
    scores = [float(compiled(_inputs(frames.numpy()))["raw_score"][0]) for frames in batches]
    before = model.post_processor.require_calibrated()
    calibration = before.rescored(scores, images.split.calibration.part.tolist())
    margin, earlier = (it.threshold - np.median(it.scores) for it in (calibration, before))
    if margin > 2 * earlier + before.scale / 2:
        raise InputError("INT8 scatters this model's scores so far that defects would pass. Export it without INT8.")
    say(calibration.describe())
    return calibration


def _quantisable(detector: Any) -> list[str]:
    """Name the modules that may be quantised: of our encoders, or of the ResNet in one of anomalib's flows."""
    if not hasattr(detector, "encoders"):
        return [f"feature_extractor.layer{number}" for number in range(1, 5)]
    return [f"encoders.{number}.{name}" for number, it in enumerate(detector.encoders) for name in it.quantisable()]


def _inputs(images: np.ndarray) -> dict[str, np.ndarray]:
    return {"input": images, THRESHOLD: np.zeros(1, np.float32)}
