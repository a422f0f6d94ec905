"""What becomes of a verdict beside its record: its pictures, and its row of the report."""

from pathlib import Path

from anomalib_inai.decision.appearance import Glance
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.inspection.inspector import UNFAMILIAR, Inspector, Verdict
from anomalib_inai.inspection.sources import Label
from anomalib_inai.io.images import Samples
from anomalib_inai.reports import pictures, results
from anomalib_inai.reports.page import write_page
from anomalib_inai.reports.summary import Row, Summary, summarize
from anomalib_inai.reports.tables import Record

_GLANCES = 64


def close_up_of(verdict: Verdict) -> list[int] | None:
    """Return the box of the image that the report shows enlarged."""
    if verdict.anomaly_map is None:
        return None
    return pictures.close_up_box(verdict.anomaly_map, verdict.regions, (verdict.height or 0, verdict.width or 0))


def pictures_of(
    number: int, verdict: Verdict, picture: Samples, close_up: list[int] | None, mask_file: str | None = None
) -> dict[str, bytes]:
    """Return the names and contents of an image's view, of its close-up and, if it has a name, of its mask."""
    assert verdict.anomaly_map is not None and verdict.mask is not None
    files = {
        name: pictures.pair(picture, verdict.anomaly_map, (verdict.regions, verdict.suppressed), box)
        for name, box in zip(results.picture_names(number), (None, close_up), strict=True)
    }
    return files | ({mask_file: pictures.mask_file(verdict.mask, picture.pixels.shape[:2])} if mask_file else {})


def row_of(record: Record, calibration: Calibration, label: Label = Label()) -> Row:  # noqa: B008
    """Return what the report keeps of a record that has a ``number`` and a ``close_up``."""
    unfamiliar, regions, box = record["reason"] == UNFAMILIAR, record["regions"], record["close_up"]
    return Row(
        **{it: record[it] for it in ("number", "path", "verdict", "score", "reason")},
        kind=label.kind,
        defective=label.defective,
        file=record.get("file"),
        view=[record["width"], record["height"], *box] if box else None,
        suppressed=len(record["suppressed"]),
        unfamiliar=unfamiliar,
        length=calibration.in_units(regions[0]["length"]) if regions and not unfamiliar else None,
    )


class Report:
    """Keeps a line of each verdict, for the summary and the page."""

    def __init__(self, folder: Path, inspector: Inspector) -> None:
        self.path, self.inspector = folder / results.REPORT, inspector
        self.rows: list[Row] = []
        self._glances: list[Glance] = []
        self._every = 1

    def samples(self, number: int) -> bool:
        """Tell whether an image still belongs to the sample that names the cause of drift."""
        return number % self._every == 0

    def add(self, row: Row, glance: Glance | None) -> None:
        """Take the next verdict."""
        self.rows.append(row)
        if glance and self.samples(row.number):
            self._glances.append(glance)
            if len(self._glances) == _GLANCES:  # an even sample of the run, in bounded time and memory
                self._glances, self._every = self._glances[::2], 2 * self._every

    def write(self, skipped: list[Path], finished: bool) -> Summary:
        """Write the page of the verdicts so far."""
        inspector = self.inspector
        summary = summarize(self.rows, inspector.calibration, self.path, skipped, self._glances)
        provenance = {"model": str(inspector.path)} | inspector.provenance
        notice = None if finished else "This run was stopped early. Later images have no verdict."
        write_page(self.rows, summary, inspector.calibration, provenance, notice)
        return summary
