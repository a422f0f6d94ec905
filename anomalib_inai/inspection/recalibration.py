"""Another threshold for a saved model, without training."""

from dataclasses import replace
from pathlib import Path

from pandas import DataFrame

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress, say
from anomalib_inai.data.survey import part_namer, surveyed
from anomalib_inai.decision.calibration import Calibration, name_suspects, require_rate
from anomalib_inai.errors import InputError
from anomalib_inai.inspection.backends import kind_of, load_model, torch_backend
from anomalib_inai.inspection.inspector import Inspector
from anomalib_inai.io.listing import find_images
from anomalib_inai.saved.graphs import read_onnx, read_openvino, write_onnx, write_openvino

_SUFFIXES = {"checkpoint": ".ckpt", "onnx": ".onnx", "openvino": ".xml"}


def calibrate(
    model: str | Path,
    out: str | Path,
    *,
    false_alarm_rate: float | None = None,
    review_rate: float | None = None,
    images: str | Path | None = None,
    part_pattern: str | None = None,
    ignore_mask: str | Path | None = None,
) -> Calibration:
    """Write a copy of a checkpoint or export with another threshold, and return its calibration.

    Args:
        model: A checkpoint, an ONNX file or an OpenVINO ``.xml``.
        out: The new file, of the same kind. It must not exist.
        false_alarm_rate: The new rate; unset, the one that was asked for before.
        review_rate: Parts between this rate's threshold and the other go to review; unset, as before; 0 for none.
        images: A folder of good images that the model was not trained on, in place of the stored scores.
        part_pattern: Which of them show one part, as in ``InspectionFolder``.
        ignore_mask: An image that is white where nothing more is to be inspected. Needs a checkpoint and ``images``.
    """
    source, target = Path(model), Path(out)
    require_rate("false_alarm_rate", false_alarm_rate)
    require_rate("review_rate", review_rate or None)
    kind = kind_of(source)
    if target.suffix.lower() != _SUFFIXES[kind]:
        raise InputError(f"{target} must end in {_SUFFIXES[kind]}, like the model that it is made from.")
    for file in (target, target.with_suffix(".bin")) if kind == "openvino" else (target,):
        if file.exists():
            raise InputError(f"{file} exists, and calibrate never overwrites. Choose another name.")
    if ignore_mask and (kind != "checkpoint" or images is None):
        raise InputError("An ignore mask needs a checkpoint and a folder of good images. Export again afterwards.")

    if kind == "checkpoint":
        loaded, checkpoint = load_model(source)
        header = loaded.saved()
        if ignore_mask:
            loaded.ignore(ignore_mask)
    else:
        loaded, header = (read_onnx if kind == "onnx" else read_openvino)(source)
    calibration = header.calibration
    if images is not None:
        inspector = Inspector(source, throughput=True)
        if ignore_mask:
            inspector.backend = torch_backend(loaded, "cpu")
        paths, scores, parts = _unseen_scores(inspector, Path(images), part_pattern, set(header.seen))
        if kind == "checkpoint":
            loaded.post_processor.record.recalibrated_on = [str(Path(path).absolute()) for path in paths]
    elif calibration.rate is None:
        raise InputError(f"{source} was fitted on all its images, so its scores promise no rate. Give new good images.")
    else:
        scores, parts = calibration.scores, calibration.parts
    review = calibration.asked_review_rate if review_rate is None else review_rate or None
    calibration = Calibration.from_scores(
        scores, parts, calibration.scale, false_alarm_rate or calibration.asked_rate, review
    )
    if kind == "checkpoint":
        from anomalib_inai.saved.checkpoints import write_torch

        loaded.post_processor.decision.threshold.adopt(calibration)
        loaded.on_save_checkpoint(checkpoint)
        checkpoint["callbacks"].pop(loaded.post_processor.state_key, None)
        write_torch(checkpoint | {"state_dict": loaded.state_dict()}, target)
    else:
        (write_onnx if kind == "onnx" else write_openvino)(loaded, replace(header, calibration=calibration), target)
    return calibration


def _unseen_scores(
    inspector: Inspector, folder: Path, part_pattern: str | None, seen: set[str]
) -> tuple[list[str], list[float], list[int]]:
    """Score a folder, less the parts that the model has learnt from: their low scores would break the rate."""
    paths, part_of = find_images(folder), part_namer(part_pattern)
    if not paths:
        raise InputError(f"{folder} has no images.")
    named = {"image_path": map(str, paths), "part": (part_of(path, path.relative_to(folder)) for path in paths)}
    samples = surveyed(DataFrame({name: list(column) for name, column in named.items()}))
    unseen = samples[~samples.part.isin(samples.part[samples.digest.isin(seen)])]
    if unseen.part.nunique() < 2:
        raise InputError(f"{folder} needs images of two or more good parts that the model was not trained on.")
    if len(unseen) < len(samples):
        say(f"Left out {len(samples) - len(unseen)} images of parts that the model was trained on.")
    scores = []
    for verdict in progress(ahead(inspector, unseen.image_path, inspector.backend.streams + 1), "Scoring", len(unseen)):
        if verdict.raw_score is None:
            raise InputError(f"{verdict.path}: {verdict.reason}")
        scores.append(verdict.raw_score)
    ranked = sorted(zip(scores, unseen.image_path, strict=True), reverse=True)
    say(name_suspects([(path, inspector.calibration.normalize(score)) for score, path in ranked]))
    return unseen.image_path.tolist(), scores, unseen.part.tolist()
