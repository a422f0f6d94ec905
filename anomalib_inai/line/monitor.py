"""What one model has judged lately: counts, drift, pictures and the report."""

import threading
from collections import Counter, deque
from datetime import datetime
from pathlib import Path

import numpy as np

from anomalib_inai.decision.appearance import Glance
from anomalib_inai.inspection.inspector import Inspector
from anomalib_inai.inspection.sinks import row_of
from anomalib_inai.reports.page import write_page
from anomalib_inai.reports.summary import VERDICTS, Row, Summary, counted, drift
from anomalib_inai.reports.tables import Record

SHOWN = 1000
"""The report has the latest so many parts that passed, and as many that did not."""

_DRIFT_SCORES, _DRIFT_GLANCES, _EVERY = 100, 25, 4


class Monitor:
    """Threads may share it.

    Attributes:
        counts: The verdicts since the start.
    """

    def __init__(self, report: Path, log: str) -> None:
        self._run = f"{log} {report.name}"  # marks outlive each version of the page
        self.report, self.counts = report, Counter(dict.fromkeys(VERDICTS, 0))
        self._since, self._lock = datetime.now().astimezone(), threading.Lock()
        self._rows: dict[bool, deque[Row]] = {passed: deque() for passed in (True, False)}
        self._scores: deque[float] = deque(maxlen=_DRIFT_SCORES)
        self._glances: deque[Glance] = deque(maxlen=_DRIFT_GLANCES)
        self._scored_by = ""

    @property
    def rows(self) -> list[Row]:
        """Those of the report."""
        with self._lock:
            return [*self._rows[True], *self._rows[False]]

    @property
    def wants_glance(self) -> bool:
        """Whether the next picture belongs to the sample that names the cause of drift."""
        return len(self._glances) < _DRIFT_GLANCES or self.counts.total() % _EVERY == 0

    def show(self, record: Record, inspector: Inspector) -> Row | None:
        """Put a record into the report, and return the row that makes room for it."""
        with self._lock:
            rows = self._rows[record["verdict"] == "good"]
            rows.append(row_of(record, inspector.calibration))
            return rows.popleft() if len(rows) > SHOWN else None

    def count(self, record: Record) -> None:
        """Take a new verdict. Drift is measured against one calibration, so it starts afresh with each model."""
        with self._lock:
            self.counts[record["verdict"]] += 1
            if record["model_sha256"] != self._scored_by:
                self._scored_by = record["model_sha256"]
                self._scores.clear()
            if record["score"] is not None:
                self._scores.append(record["score"])

    def see(self, glance: Glance) -> None:
        """Take the look of a new picture."""
        with self._lock:
            self._glances.append(glance)

    def drift(self, inspector: Inspector) -> str | None:
        """Describe the drift of the latest images, if there is any."""
        with self._lock:
            scores = list(self._scores) if self._scored_by == inspector.model_sha256 else []
            glances = list(self._glances)[-len(scores) :]
        return drift(np.array(scores), inspector.calibration, glances)

    def write(self, inspector: Inspector, stopped: bool) -> Summary:
        """Write the report. Only the last one carries its pictures, which are too many to write again and again."""
        rows, counts = self.rows, ", ".join(f"{count} {verdict}" for verdict, count in self.counts.items())
        notice = (
            f"{'This inspection has stopped.' if stopped else 'This inspection is running; reload for newer parts.'} "
            f"Since {self._since:%Y-%m-%d %H:%M}: {counts}. The page shows at most the latest {SHOWN} parts that "
            f"passed, and the latest {SHOWN} that did not. Parts that passed clearly have no picture."
        )
        summary = Summary(counted(rows), self.drift(inspector), self.report, [])
        provenance = {"model": str(inspector.path)} | inspector.provenance
        write_page(rows, summary, inspector.calibration, provenance, notice, self._run, embed=stopped)
        return Summary(dict(self.counts), summary.drift, self.report, [])
