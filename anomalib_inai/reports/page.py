"""The HTML report. It needs no network, and carries the pictures of the worst rejects."""

import base64
import uuid
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from anomalib_inai.console import shell_word
from anomalib_inai.decision.calibration import BLINDED, Calibration
from anomalib_inai.io.files import replacing
from anomalib_inai.reports.pictures import HEAT
from anomalib_inai.reports.results import picture_names
from anomalib_inai.reports.summary import Row, Summary

_EMBEDDED = 100  # rejects; their pictures make a page of up to about 20 MB
_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True)
_RAW = ("threshold", "review_threshold")  # the page has one scale, that of the scores


def write_page(
    rows: Sequence[Row],
    summary: Summary,
    calibration: Calibration,
    provenance: dict[str, Any],
    notice: str | None = None,
    run: str | None = None,
    embed: bool = True,
) -> None:
    """Write ``summary.report``. The rows' pictures lie beside it.

    Args:
        run: Pages with the same one share their marks.
    """
    review, folder = calibration.review_threshold, summary.report.parent
    data = {
        "run": run or uuid.uuid4().hex,
        "fields": Row._fields,
        "rows": rows,
        "pictures": _embedded(rows, folder) if embed else {},
        "review": None if review is None else calibration.normalize(review),
        "rates": [(calibration.normalize(score), rate) for score, rate in calibration.steps() if calibration.rate],
        "painted": [*map(calibration.normalize, calibration.painted)],
        "sized": bool(calibration.min_length),
        "blinded": BLINDED,
        "command": _command(Path(provenance["model"]).absolute()),
    }
    heat = ", ".join(
        f"rgb({red} {green} {blue} / {alpha / 255:.2f}) {at:.0%}" for at, (red, green, blue, alpha) in HEAT
    )
    page = _TEMPLATES.get_template("report.html").stream(
        data=data,
        name=folder.resolve().name,
        summary=summary,
        promise=calibration.describe(),
        provenance={name: value for name, value in provenance.items() if name not in _RAW},
        heat=heat,
        notice=notice,
        embedded=embed and _EMBEDDED,
        labelled=any(row.kind is not None for row in rows),
        filtered=any(row.suppressed for row in rows),
        written=f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}",
    )
    with replacing(summary.report) as staged:
        page.dump(str(staged), encoding="utf-8", errors="backslashreplace")


def _embedded(rows: Sequence[Row], folder: Path) -> dict[str, str]:
    rejects = [row for row in rows if row.verdict in {"defect", "review"}]
    pictures = {}
    for row in sorted(rejects, key=lambda it: -(it.score or 0))[:_EMBEDDED]:
        for name in picture_names(row.number):
            with suppress(FileNotFoundError):  # a run that was stopped may lack the last
                pictures[name] = f"data:image/jpeg;base64,{base64.b64encode((folder / name).read_bytes()).decode()}"
    return pictures


def _command(model: Path) -> list[str]:
    """Return the pieces of the command that puts a threshold into force. The page joins them with its number."""
    gap = uuid.uuid4().hex
    new = model.with_stem(f"{model.stem}-{gap}")
    words = shell_word(model), shell_word(new, f"MODEL-{gap}")
    return "anomalib-inai calibrate {} --threshold {gap} --out {}".format(*words, gap=gap).split(gap)
