"""Why an image was flagged: the components that carry its strongest region."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from anomalib_inai.detector.detector import Detector
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.inspection.backends import kind_of, load_model
from anomalib_inai.io.files import replacing
from anomalib_inai.io.images import read_image, read_mask
from anomalib_inai.models.false_alarm_filter import FalseAlarmFilter
from anomalib_inai.reports.sheets import draw_sheet


@torch.no_grad()
def explain(
    model: str | Path, image: str | Path, out: str | Path, *, mask: str | Path | None = None, components: int = 9
) -> dict[str, Any]:
    """Draw a sheet of component maps for each member, and write and return the ranking (``explanation.json``).

    Args:
        model: A checkpoint of ``Inai`` or ``GaussianWhitening``.
        image: The image. If nothing is flagged in it, its highest-scoring area is explained.
        out: The folder for the sheets.
        mask: The ground truth, to show beside them.
        components: How many components each sheet shows.
    """
    require_range("components", components, 1, 64, whole=True)
    if kind_of(Path(model)) != "checkpoint":
        raise InputError(f"{model} is an export, which keeps no components. Give the checkpoint.")
    loaded, _ = load_model(Path(model))
    if not isinstance(loaded.model, Detector):
        raise InputError(f"{model} holds a {type(loaded).__name__}; Inai and GaussianWhitening have components.")
    picture, truth = read_image(image, loaded.pre_processor.white_level), None if mask is None else read_mask(mask)
    frames = loaded.pre_processor(torch.from_numpy(picture)[None])
    outputs = loaded.pipeline.detailed(frames)
    if not outputs["inspectable"][0]:
        raise InputError(f"{image} is blank, so there is nothing to explain.")
    region = _strongest_region(outputs["anomaly_map"][0, 0].numpy())
    members = _members(loaded.model, frames, torch.from_numpy(region).float(), components)

    folder, calibration = Path(out), loaded.post_processor.calibration
    verdict = calibration.verdict(bool(outputs["pred_label"][0]), float(outputs["raw_score"][0]))
    report = {"image": str(image), "score": float(outputs["pred_score"][0]), "verdict": verdict, "members": members}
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
        shares = torch.einsum("nhw,nhwc->c", weights, squares)
        shares, order = (shares / shares.sum()).sort(descending=True)
        members.append({
            "name": member.name,
            "share": max(float((spreader(energy)[0] * region).sum()), 0.0),
            "components": [{"index": int(i), "share": float(s)} for i, s in zip(order[:shown], shares, strict=False)],
            "component_count": len(order),
            "sum": spreader.preview(squares.sum(-1)),
            "maps": [spreader.preview(squares[..., it]) for it in order[:shown]],
        })  # fmt: skip
    total = sum(member["share"] for member in members) or 1
    return sorted((member | {"share": member["share"] / total} for member in members), key=lambda it: -it["share"])
