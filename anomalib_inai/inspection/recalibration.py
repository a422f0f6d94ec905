"""Another threshold for a saved model, without training."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from pandas import DataFrame

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress, say
from anomalib_inai.data.painting import CHECKS, with_one_defect
from anomalib_inai.data.screening import Screening
from anomalib_inai.data.survey import part_namer, surveyed
from anomalib_inai.decision.appearance import Appearance
from anomalib_inai.decision.calibration import Calibration, compare_sensitivity, name_suspects, require_rate
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.inspection.backends import kind_of, load_model, torch_backend
from anomalib_inai.inspection.inspector import UNFAMILIAR, Inspector
from anomalib_inai.io.images import read_samples, with_white
from anomalib_inai.io.listing import find_images
from anomalib_inai.io.resizing import to_frame
from anomalib_inai.reports.contact_sheet import show_set_aside
from anomalib_inai.saved.graphs import read_onnx, read_openvino, write_onnx, write_openvino
from anomalib_inai.saved.header import SavedModel

_IGNORED = 1e-3  # a map's score in an ignored area lies below this
_SUFFIXES = {"checkpoint": ".ckpt", "onnx": ".onnx", "openvino": ".xml"}


def calibrate(
    model: str | Path,
    out: str | Path,
    *,
    false_alarm_rate: float | None = None,
    threshold: float | None = None,
    review_rate: float | None = None,
    images: str | Path | None = None,
    part_pattern: str | None = None,
    ignore_mask: str | Path | None = None,
    keep: Sequence[str] = (),
    force: bool = False,
    min_size: str | float | None = None,
    mm_per_pixel: float | None = None,
) -> Calibration:
    """Write a copy of a checkpoint or export with another threshold, and return its calibration.

    Args:
        model: A checkpoint, an ONNX file or an OpenVINO ``.xml``.
        out: The new file, of the same kind. It must not exist.
        false_alarm_rate: The new rate; unset, the one that was asked for before.
        threshold: In place of a rate, the score of this model, from 0 to 1, above which a part is to be a defect.
        review_rate: Parts between this rate's threshold and the other go to review; unset, as before; 0 for none.
        images: A folder of good images that the model was not trained on, in place of the stored scores.
        part_pattern: Which of them show one part, as in ``InspectionFolder``.
        ignore_mask: An image that is white where nothing more is to be inspected. Needs a checkpoint and ``images``.
        keep: Names or patterns of those images that are never set aside.
        force: Write the model even if it then finds less than half of the painted defects that it found before.
        min_size: A part whose marks are all shorter, such as ``12px`` or ``0.5mm``, is good; 0 for no such rule.
        mm_per_pixel: The camera's scale, for lengths in millimetres.
    """
    source, target = Path(model), Path(out)
    require_rate("false_alarm_rate", false_alarm_rate)
    require_rate("review_rate", review_rate or None)
    if threshold is not None:
        require_range("threshold", threshold, 0.001, 0.999)
        if false_alarm_rate or images or ignore_mask:
            raise InputError("threshold replaces false_alarm_rate, and applies to the model as it is. Give it alone.")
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
    before = evidence = header.calibration
    before.sized(min_size, mm_per_pixel)  # a typing error should not wait for the images
    if images is not None and (screening := _unseen(Path(images), part_pattern, header, keep)):
        inspector = Inspector(source, throughput=True)
        if ignore_mask:
            inspector.backend = torch_backend(loaded, "cpu")
        evidence = _measured(inspector, screening, target.with_name(f"{target.stem}-set-aside.png"))
        if kind == "checkpoint":
            loaded.post_processor.record.recalibrated_on = [
                str(Path(it).absolute()) for it in screening.kept.image_path
            ]
    elif before.rate is None:
        raise InputError(f"{source} was fitted on all its images, so its scores promise no rate. Give new good images.")
    review, raw = before.asked_review_rate if review_rate is None else review_rate or None, None
    if threshold is not None:
        raw = before.raw(threshold)
        if review_rate is None and before.review_threshold is not None and raw <= before.review_threshold:
            review = None  # the whole band is now flagged
    elif evidence is before and not false_alarm_rate and before.threshold != before.at(before.asked_rate).threshold:
        raw = before.threshold  # one that was given earlier stays
    calibration = evidence.at(false_alarm_rate or before.asked_rate, review, raw).sized(min_size, mm_per_pixel)
    outcome, blinded = compare_sensitivity(before, calibration)
    if blinded and not force:
        raise InputError(
            f"This change would blind the model. {outcome} If the product or the lighting has changed, train again. "
            "To write it all the same, give --force."
        )
    say(outcome)
    if kind == "checkpoint":
        from anomalib_inai.saved.checkpoints import write_torch

        loaded.post_processor.decision.threshold.adopt(calibration)
        loaded.on_save_checkpoint(checkpoint)
        checkpoint["callbacks"].pop(loaded.post_processor.state_key, None)
        write_torch(checkpoint | {"state_dict": loaded.state_dict()}, target)
    else:
        (write_onnx if kind == "onnx" else write_openvino)(loaded, replace(header, calibration=calibration), target)
    return calibration


def _unseen(folder: Path, part_pattern: str | None, header: SavedModel, keep: Sequence[str]) -> Screening | None:
    """Screen a folder, less the parts that the model has learnt from: their low scores would break the rate."""
    paths, part_of = find_images(folder), part_namer(part_pattern)
    if not paths:
        raise InputError(f"{folder} has no images.")
    parts = [part_of(path, path.relative_to(folder)) for path in paths]
    samples = surveyed(DataFrame({"image_path": list(map(str, paths)), "part": parts, "named": bool(part_pattern)}))
    unseen = samples[~samples.part.isin(samples.part[samples.digest.isin(header.seen)])].reset_index(drop=True)
    if unseen.empty:
        say("The model was trained on all of these parts, so its stored scores of them stay in force.")
        return None
    if len(unseen) < len(samples):
        say(f"Left out {len(samples) - len(unseen)} images of parts that the model was trained on.")
    screening = Screening(unseen, header.white_level, [keep] if isinstance(keep, str) else keep)
    if screening.kept.part.nunique() < 2:
        raise InputError(f"{folder} needs images of two or more good parts that the model was not trained on.")
    return screening


def _measured(inspector: Inspector, screening: Screening, sheet: Path) -> Calibration:
    """Return the model's calibration with the scores of new images, and of painted defects in them."""
    backend, before, scores = inspector.backend, inspector.calibration, {}
    strangers: list[int] = []
    paths, white_level = screening.samples.image_path, backend.header.white_level
    verdicts = ahead(inspector, screening.kept.image_path, backend.streams + 1)
    for index, verdict in zip(screening.kept.index, progress(verdicts, "Scoring", len(screening.kept)), strict=True):
        if verdict.raw_score is None or verdict.anomaly_map is None:
            raise InputError(f"{verdict.path}: {verdict.reason}")
        scores[index], last_map = verdict.raw_score, verdict.anomaly_map
        if verdict.reason == UNFAMILIAR:
            strangers.append(index)
    inspected = cv2.resize(last_map, backend.size[::-1]) > _IGNORED
    if 2 * len(strangers) > len(scores):
        raise InputError(
            f"Most of these images, such as {paths[strangers[0]]}, look unlike every image that the model was trained "
            "on. No threshold can make up for that; train a new model."
        )
    screening.set_aside(strangers, UNFAMILIAR)
    screening.by_score(list(scores), list(scores.values()))
    kept, aside = screening.kept, screening.reasons

    def painted(number: int) -> float:
        path = kept.image_path.iloc[number * len(kept) // CHECKS]
        frame = to_frame(*with_white(read_samples(path), white_level, path), backend.size)
        return float(
            backend.run(with_one_defect(frame, np.random.default_rng(number), inspected)[None])["raw_score"][0]
        )

    show_set_aside(aside, white_level, sheet, "--keep")
    say(
        name_suspects(
            [(paths[it], before.normalize(scores[it])) for it in sorted(kept.index, key=lambda it: -scores[it])]
        )
    )
    return replace(
        before,
        scores=[scores[index] for index in kept.index],
        parts=kept.part.tolist(),
        products=kept["product"].tolist(),
        painted=list(ahead(painted, range(CHECKS), backend.streams + 1)),
    ).noting(aside, Appearance.of([screening.glances[index] for index in kept.index]))
