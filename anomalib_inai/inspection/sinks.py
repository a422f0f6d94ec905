"""Where a stream of verdicts goes: the tables, the pictures, and the report with its drift."""

import csv
import json
import os
import re
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from anomalib_inai.decision.appearance import Glance, glance_at
from anomalib_inai.inspection.inspector import UNFAMILIAR, Inspector, Verdict
from anomalib_inai.inspection.sources import Label
from anomalib_inai.io.images import Samples
from anomalib_inai.reports import pictures, results
from anomalib_inai.reports.page import write_page
from anomalib_inai.reports.summary import Row, Summary, summarize

_COLUMNS = ("path", "score", "verdict", "reason", "regions", "time")
_GLANCES = 64
_FORMULA = re.compile(r"^[=+\-@\s]")


class Inspected(NamedTuple):
    """One item of the stream."""

    number: int
    verdict: Verdict
    picture: Samples | None
    label: Label
    mask_file: str | None
    file: str | None

    @property
    def close_up(self) -> list[int] | None:
        """The box of the image that the report shows enlarged."""
        if self.picture is None or self.verdict.anomaly_map is None:
            return None
        return pictures.close_up_box(self.verdict.anomaly_map, self.verdict.regions, self.picture.pixels.shape[:2])


class Sink(Protocol):
    """Takes the stream's items in order."""

    def add(self, item: Inspected) -> None: ...


class Tables:
    """``verdicts.csv`` and ``verdicts.jsonl``. A row survives a kill and, if ``durable``, a power cut."""

    def __init__(self, folder: Path, provenance: dict[str, Any], durable: bool) -> None:
        self.provenance, self.durable = provenance, durable
        # The byte-order mark makes Excel read UTF-8.
        self._table = (folder / results.TABLE).open("w", 1, "utf-8-sig", "backslashreplace", newline="")
        self._records = (folder / results.RECORDS).open("w", 1, "utf-8", "backslashreplace")
        csv.writer(self._table).writerow(_COLUMNS)

    def add(self, item: Inspected) -> None:
        verdict = item.verdict
        record = {it.name: getattr(verdict, it.name) for it in fields(verdict) if it.repr}
        self._records.write(json.dumps(record | {"mask": item.mask_file} | self.provenance, ensure_ascii=False) + "\n")
        # A spreadsheet would run a name like =1+1.png; ./=1+1.png is the same file, and text.
        path, reason = _FORMULA.sub(r"./\g<0>", verdict.path), _FORMULA.sub(r"'\g<0>", verdict.reason)
        score = "" if verdict.score is None else round(verdict.score, 7)
        row = [path, score, verdict.verdict, reason, len(verdict.regions), verdict.time]
        csv.writer(self._table, quoting=csv.QUOTE_NONNUMERIC).writerow(row)
        for stream in (self._records, self._table) if self.durable else ():
            os.fsync(stream.fileno())

    def close(self) -> None:
        with self._table, self._records:
            pass


class Pictures:
    """Each image, its close-up and its mask. They follow the tables, which say that these files are ours."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, item: Inspected) -> None:
        verdict, picture = item.verdict, item.picture
        if picture is None or verdict.anomaly_map is None or verdict.mask is None:
            return
        for name, box in zip(results.picture_names(item.number), (None, item.close_up), strict=True):
            marks = verdict.regions, verdict.suppressed
            pictures.write_pair(picture, verdict.anomaly_map, marks, self.folder / name, box)
        if item.mask_file:
            pictures.write_mask(verdict.mask, picture.pixels.shape[:2], self.folder / item.mask_file)


class Report:
    """Keeps a line of each verdict, for the summary and the page."""

    def __init__(self, folder: Path, inspector: Inspector) -> None:
        self.path, self.inspector = folder / results.REPORT, inspector
        self.rows: list[Row] = []
        self._glances: list[Glance] = []
        self._every = 1

    def add(self, item: Inspected) -> None:
        verdict = item.verdict
        view = [verdict.width, verdict.height, *box] if (box := item.close_up) else None
        row = Row(verdict.path, verdict.verdict, verdict.score, verdict.reason, *item.label, item.file, view)
        if verdict.regions and verdict.reason != UNFAMILIAR:
            row = row._replace(length=self.inspector.calibration.in_units(verdict.regions[0]["length"]))
        self.rows.append(row._replace(suppressed=len(verdict.suppressed), unfamiliar=verdict.reason == UNFAMILIAR))
        if item.picture and not item.label.defective and item.number % self._every == 0:
            self._glances.append(glance_at(item.picture))
            if len(self._glances) == _GLANCES:  # an even sample of the run, in bounded time and memory
                self._glances, self._every = self._glances[::2], 2 * self._every

    def write(self, skipped: list[Path], finished: bool) -> Summary:
        """Write the page of the verdicts so far."""
        inspector = self.inspector
        summary = summarize(self.rows, inspector.calibration, self.path, skipped, self._glances)
        provenance = {"model": str(inspector.path)} | inspector.provenance
        write_page(self.rows, summary, inspector.calibration, provenance, finished)
        return summary
