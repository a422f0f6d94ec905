"""What a batch of verdicts comes to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anomalib_inai.decision.appearance import Appearance, Glance
from anomalib_inai.decision.calibration import Calibration

VERDICTS = ("good", "review", "defect", "error")
EXIT_GOOD, EXIT_FLAGGED, EXIT_ERROR = 0, 1, 2
_NAMED = 3
_DRIFT_SHARE, _DRIFT_SIGMAS, _DRIFT_IMAGES = 0.25, 3, 10


class Row(NamedTuple):
    """What is kept of a verdict until the report is written.

    Attributes:
        number: Its place in the run, which names its pictures.
        file: The image's absolute path, if it is a file.
        view: Its width and height, and then the box of its close-up.
        suppressed: The number of regions that the filter removed.
        length: That of the strongest region, in words.
        unfamiliar: It is a defect at any threshold.
    """

    number: int
    path: str
    verdict: str
    score: float | None
    reason: str
    kind: str | None
    defective: bool | None
    file: str | None = None
    view: Sequence[int | None] | None = None
    suppressed: int = 0
    unfamiliar: bool = False
    length: str | None = None


@dataclass(frozen=True)
class Summary:
    """The outcome of an inspection.

    Attributes:
        counts: The number of images with each verdict.
        drift: A message if the scores as a whole have left those of the calibration.
        report: The HTML page.
        skipped: The files that are no pictures, and the hidden folders.
    """

    counts: dict[str, int]
    drift: str | None
    report: Path
    skipped: list[Path]

    @property
    def exit_status(self) -> int:
        """0 if all are good, 1 if any is a defect or for review, 2 if any could not be inspected."""
        if self.counts["error"]:
            return EXIT_ERROR
        return EXIT_FLAGGED if self.counts["defect"] + self.counts["review"] else EXIT_GOOD

    def describe(self) -> str:
        """Put it in words."""
        counts = ", ".join(f"{count} {verdict}" for verdict, count in self.counts.items())
        lines = [f"{sum(self.counts.values())} images: {counts}", self.skipping, self.drift, f"Report: {self.report}"]
        return "\n".join(filter(None, lines))

    @property
    def skipping(self) -> str | None:
        """What was passed over, in words."""
        if not self.skipped:
            return None
        names = ", ".join(map(str, self.skipped[:_NAMED])) + ", ..." * (len(self.skipped) > _NAMED)
        return f"Skipped {len(self.skipped)} other file(s) or hidden folder(s): {names}"


def summarize(
    rows: Sequence[Row], calibration: Calibration, report: Path, skipped: list[Path], glances: Sequence[Glance]
) -> Summary:
    """Count the verdicts and look for drift, in the images that are not known to be defective."""
    scores = np.array([row.score for row in rows if row.score is not None and not row.defective])
    return Summary(counted(rows), drift(scores, calibration, glances), report, skipped)


def counted(rows: Sequence[Row]) -> dict[str, int]:
    """Return the number of rows with each verdict."""
    counts = Counter(row.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in VERDICTS}


def drift(scores: np.ndarray, calibration: Calibration, glances: Sequence[Glance] = ()) -> str | None:
    """Compare normalised scores with the calibration's by the Mann-Whitney statistic, which a few defects barely move.

    The shift must be both large and beyond chance. A change of the images themselves is named even without one.
    """
    if len(scores) < _DRIFT_IMAGES or calibration.rate is None:
        return None
    reference = np.sort([calibration.normalize(score) for score in calibration.scores])
    above = np.searchsorted(reference, scores).mean() / len(reference)
    chance = np.sqrt((1 / len(scores) + 1 / len(set(calibration.parts))) / 12)
    known = calibration.appearance if len(glances) >= _DRIFT_IMAGES else None
    changes = ", ".join(Appearance.of(glances).changes_since(known)) if known else ""
    if abs(above - 0.5) < max(_DRIFT_SHARE, _DRIFT_SIGMAS * chance):
        return f"Drift: the images are {changes}. The scores as a whole have not moved so far." if changes else None
    cause = f"The images are {changes}" if changes else "The lighting or the product has changed"
    doubt = " Most of these parts may also be defective." * bool(above > 0.5 and not changes)
    return (
        f"Drift: these scores as a whole are {'higher' if above > 0.5 else 'lower'} than at calibration (median "
        f"{np.median(scores):.2f} against {np.median(reference):.2f}). {cause}, and the false-alarm rate no longer "
        f"holds. Undo the change, or run `anomalib-inai calibrate` with new good images.{doubt}"
    )
