"""Why an image was flagged: its strongest region beside a good part, and the components that carry it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from anomalib_inai.console import say
from anomalib_inai.decision import regions
from anomalib_inai.detector.detector import Detector
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.inspection.backends import kind_of
from anomalib_inai.inspection.inspector import Inspector, Verdict
from anomalib_inai.inspection.likeness import most_similar
from anomalib_inai.io.files import replacing
from anomalib_inai.io.images import read_mask
from anomalib_inai.io.listing import find_images
from anomalib_inai.io.resizing import to_frame
from anomalib_inai.models.false_alarm_filter import FalseAlarmFilter
from anomalib_inai.reports.pictures import close_up_box
from anomalib_inai.reports.sheets import draw_comparison, draw_sheet


@torch.no_grad()
def explain(
    model: str | Path,
    image: str | Path,
    out: str | Path,
    *,
    mask: str | Path | None = None,
    components: int = 9,
    good: str | Path | None = None,
) -> dict[str, Any]:
    """Draw ``why.png`` and a sheet for each member, and write and return what they show (``explanation.json``).

    Args:
        model: A checkpoint of ``Inai`` or ``GaussianWhitening``.
        image: The image. If nothing is flagged in it, its highest-scoring area is explained.
        out: The folder for the sheets.
        mask: The ground truth, to show beside them.
        components: How many components each sheet shows.
        good: A folder of good images to compare with. Unset, those that the model was trained on, if they are there.
    """
    require_range("components", components, 1, 64, whole=True)
    if kind_of(Path(model)) != "checkpoint":
        raise InputError(f"{model} is an export, which keeps no components. Give the checkpoint.")
    inspector = Inspector(model)
    if not isinstance((loaded := inspector.backend.model).model, Detector):
        raise InputError(f"{model} holds a {type(loaded).__name__}; Inai and GaussianWhitening have components.")
    truth = None if mask is None else read_mask(mask)
    verdict, picture = inspector.look(image)
    if picture is None or verdict.anomaly_map is None:
        raise InputError(f"{image}: {verdict.reason}")
    frames, region = (
        torch.from_numpy(to_frame(*picture, loaded.input_size))[None],
        _strongest_region(verdict.anomaly_map),
    )
    members = _members(loaded.model, frames, torch.from_numpy(region).float(), components)

    mark = regions.flagged(verdict.anomaly_map, region, picture)[0]
    box = close_up_box(verdict.anomaly_map, [mark], picture.pixels.shape[:2])
    files = _good_files(good, loaded.post_processor.record.good_files)
    likeness = most_similar(picture, box, files, loaded.pre_processor.white_level) if files else None
    why = _why(verdict, inspector.calibration.in_units(mark["length"]), members[0]["finding"])
    report: dict[str, Any] = {
        "image": str(image),
        "score": verdict.score,
        "verdict": verdict.verdict,
        "why": why,
        "picture": "why.png",
    }
    report |= {"similar": likeness and likeness.path, "members": members}

    folder = Path(out)
    draw_comparison(picture, box, mark["box"], likeness, why, folder / "why.png")
    record = folder / "explanation.json"
    if record.exists():  # figures of the earlier explanation
        (folder / "filter.png").unlink(missing_ok=True)
        for member in json.loads(record.read_bytes())["members"]:
            (folder / Path(member["sheet"]).name).unlink(missing_ok=True)
    for number, member in enumerate(members, 1):
        member["sheet"] = f"sheet-{number}.png"
        maps = member.pop("sum"), member.pop("maps")
        draw_sheet(picture, truth, region, *maps, member, report, folder / member["sheet"])
    if isinstance(loaded.post_processor, FalseAlarmFilter) and loaded.post_processor.learnt:
        loaded.post_processor.plot(folder / "filter.png")
    with replacing(record) as staged:
        staged.write_text(json.dumps(report, indent=1))
    return report


def _good_files(folder: str | Path | None, trained_on: list[str]) -> Sequence[str | Path]:
    if folder is not None:
        if not Path(folder).is_dir() or not (found := find_images(Path(folder))):
            raise InputError(f"{folder} is not a folder of good images.")
        return found
    if not (still_there := [it for it in trained_on if Path(it).is_file()]):
        say("The good images that the model was trained on were not found. To compare with some, give --good.")
    return still_there


def _why(verdict: Verdict, length: str, finding: str) -> str:
    outcome = {"defect": "Rejected", "review": "Held for review", "good": "Passed"}[verdict.verdict]
    opening = f"{outcome} with a score of {verdict.score:.2f}, where above 0.5 is a defect"
    if verdict.reason:
        return f"{opening}: {verdict.reason}."
    if verdict.verdict == "good":
        return f"{opening}. The close-up shows its most unusual place."
    return f"{opening}. The mark is about {length} long, and {finding}."


def _strongest_region(scores: np.ndarray) -> np.ndarray:
    flagged = scores > 0.5 if scores.max() > 0.5 else scores >= np.quantile(scores, 0.99)
    labels = cv2.connectedComponents(flagged.astype(np.uint8))[1]
    return labels == labels.flat[scores.argmax()]


def _members(detector: Detector, frames: torch.Tensor, region: torch.Tensor, shown: int) -> list[dict[str, Any]]:
    """Rank members by their share of the raw map in the region, and their components by their share of the member."""
    chunks = [detector.encode(chunk) for chunk in detector.windows.cut(frames).split(detector.chunk)]
    members = []
    for index, member in enumerate(detector.members):
        spreader, features = member.spreader, torch.cat([chunk[index] for chunk in chunks])
        energy = torch.cat([member(part) for part in features.split(detector.chunk)])
        weights = spreader.gather(region)
        squares = member.components(features, weights).square()
        # Away from the region another Gaussian is the nearest, and these components would light up healthy places.
        squares *= (energy / squares.sum(-1).clamp(min=1e-12)).clamp(0, 1)[..., None]
        shares = torch.einsum("nhw,nhwc->c", weights, squares)
        shares, order = (shares / shares.sum()).sort(descending=True)
        members.append({
            "name": member.name,
            "finding": member.finding,
            "share": max(float((spreader(energy)[0] * region).sum()), 0.0),
            "components": [{"index": int(i), "share": float(s)} for i, s in zip(order[:shown], shares, strict=False)],
            "component_count": len(order),
            "sum": spreader.preview(squares.sum(-1)),
            "maps": [spreader.preview(squares[..., it]) for it in order[:shown]],
        })  # fmt: skip
    total = sum(member["share"] for member in members) or 1
    return sorted((member | {"share": member["share"] / total} for member in members), key=lambda it: -it["share"])
