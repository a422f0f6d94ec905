"""Learning from parts that a person has judged, and what that is worth by cross-validation."""

from typing import NamedTuple

import numpy as np
from pandas import DataFrame

from anomalib_inai.core.maps import typical
from anomalib_inai.data.feedback import marked_area
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.decision.stages import IgnoreMask
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.cross_fit import CrossFit
from anomalib_inai.fitting.features import SCORING

_NEAR_THE_PEAK = {"bare": 0.85, "boxed": 0.5}  # of the way from a map's typical value to its peak


class Tally(NamedTuple):
    """How many judged parts got the right verdict from members that had not seen them."""

    found: int
    passed: int


def locate_defects(crossed: CrossFit) -> None:
    """Give each judged defect its area. Inside a box, or with a bare label, that is around the map's own peak."""
    features, judged = crossed.features, crossed.features.images.judged
    for part in judged[judged.defective].itertuples():
        area = marked_area(part, features.images.frame) & features.inspected
        if not area.any():
            raise InputError(f"{part.where}: the defect lies in the area that ignore_mask leaves out.")
        if not part.masks:
            (raw,) = crossed.maps([features.as_taken(part.Index)])
            level, heat = float(typical(raw)), raw[0].cpu().numpy()
            peak = heat[area].max()
            area &= heat >= peak - (1 - _NEAR_THE_PEAK["boxed" if part.boxes else "bare"]) * abs(peak - level)
        features.areas[part.Index] = area


def tally(crossed: CrossFit, ignore: IgnoreMask, rate: float | None) -> Tally:
    """Count at the threshold that the cross-fitted good images give."""
    features, judged, kept = crossed.features, crossed.features.images.judged, crossed.features.images.screening.kept
    shots = features.of(kept.index, SCORING)
    rows = kept.loc[[features.shots[it].image for it in shots]]
    good = Calibration(crossed.peaks(shots, ignore), rows.part.tolist(), 1, 0, None, products=rows["product"].tolist())
    flagged = np.array(crossed.peaks([*map(features.as_taken, judged.index)], ignore)) > good.at(rate).threshold
    return Tally(int((flagged & judged.defective).sum()), int((~flagged & ~judged.defective).sum()))


def outcome(judged: DataFrame, before: Tally, after: Tally, learns_defects: bool) -> str:
    """Put before and after in words."""
    defects, lines = int(judged.defective.sum()), ["Feedback, each part judged by a model that has not seen it:"]
    if defects:
        lines.append(f"  Marked defects found: {before.found} of {defects} before, {after.found} now.")
    if good := len(judged) - defects:
        lines.append(f"  Marked good parts passed: {before.passed} of {good} before, {after.passed} now.")
    if defects and not learns_defects:
        lines.append(f"  A closed form learns from good parts only, and left out {defects} defect(s). Inai uses them.")
    return "\n".join(lines)
