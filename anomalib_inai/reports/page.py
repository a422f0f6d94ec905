"""The HTML report. It needs no network, and shows one page of pictures at a time."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from jinja2 import Environment, PackageLoader

from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.io.files import replacing
from anomalib_inai.reports.pictures import HEAT
from anomalib_inai.reports.summary import Row, Summary


def write_page(
    rows: Sequence[Row], summary: Summary, calibration: Calibration, provenance: dict[str, Any], finished: bool
) -> None:
    """Write ``summary.report``. Row n's picture is ``pictures/<n>.jpg`` beside it."""
    review = calibration.review_threshold
    data = {
        "rows": rows,
        "review": None if review is None else calibration.normalize(review),
        "calibration": [round(calibration.normalize(score), 4) for score in calibration.scores],
    }
    heat = ", ".join(
        f"rgb({red} {green} {blue} / {alpha / 255:.2f}) {at:.0%}" for at, (red, green, blue, alpha) in HEAT
    )
    template = Environment(loader=PackageLoader(__package__), autoescape=True).get_template("report.html")
    page = template.stream(
        data=data,
        summary=summary,
        promise=calibration.describe(),
        provenance=provenance,
        heat=heat,
        finished=finished,
        labelled=any(row.kind is not None for row in rows),
        written=f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}",
    )
    with replacing(summary.report) as staged:
        page.dump(str(staged), encoding="utf-8", errors="backslashreplace")
