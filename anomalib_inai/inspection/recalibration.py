"""Another threshold for a saved model, without training."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from anomalib_inai.console import say
from anomalib_inai.decision.calibration import Calibration, compare_sensitivity, require_rate
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.inspection.backends import kind_of, load_model, torch_backend
from anomalib_inai.inspection.inspector import Inspector
from anomalib_inai.saved.graphs import read_onnx, read_openvino, write_onnx, write_openvino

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
    if images is not None:
        try:
            from anomalib_inai.inspection.new_images import measured, unseen
        except ModuleNotFoundError as error:
            raise InputError("Screening new images needs more. Run `pip install pandas scipy matplotlib`.") from error
    if images is not None and (screening := unseen(Path(images), part_pattern, header, keep)):
        inspector = Inspector(source, throughput=True)
        if ignore_mask:
            inspector.backend = torch_backend(loaded, "cpu")
        evidence = measured(inspector, screening, target.with_name(f"{target.stem}-set-aside.png"))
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
