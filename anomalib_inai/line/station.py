"""What the hot folder and the server share: models that can be replaced, the log, and the reports."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from anomalib_inai.console import say
from anomalib_inai.decision.appearance import glance_at
from anomalib_inai.inspection.inspector import Inspector, Picture, Verdict
from anomalib_inai.inspection.sinks import close_up_of, pictures_of
from anomalib_inai.io.images import Samples
from anomalib_inai.line.live import LiveModel
from anomalib_inai.line.log import Log
from anomalib_inai.line.monitor import Monitor
from anomalib_inai.reports import results
from anomalib_inai.reports.tables import Record

_TICK = 1.0  # seconds between looks at the models' files, and between reports
_REPORT_SHARE = 0.01  # of the time
_WAITING_PICTURES = 4
_CLEARLY_GOOD = 0.9  # the share of good parts that gets no picture


class Judged(NamedTuple):
    """A verdict that is not yet in the log."""

    model: str
    inspector: Inspector
    verdict: Verdict
    picture: Samples | None


def _clearly_good(judged: Judged) -> bool:
    verdict, usual = judged.verdict, np.array(judged.inspector.calibration.scores)
    return (
        verdict.verdict == "good" and not verdict.regions and bool((usual < verdict.raw_score).mean() < _CLEARLY_GOOD)
    )


class Station:
    """Judges images and keeps the books. Threads may share it. Pictures and reports follow in the background."""

    def __init__(self, models: Mapping[str, LiveModel], log: Log, identity: str) -> None:
        self.models, self.log, self.folder = models, log, log.folder
        self.monitors = {name: Monitor(self.folder / it, identity) for name, it in results.report_names(models).items()}
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._background, self._room = ThreadPoolExecutor(1), threading.Semaphore(_WAITING_PICTURES)
        self._complaint = ""
        self._recall()
        self._keeper = threading.Thread(target=self._keep_house, daemon=True)
        self._keeper.start()

    def judge(self, model: str, image: Picture, name: str) -> Judged:
        """Inspect an image."""
        inspector = self.models[model].inspector
        return Judged(model, inspector, *inspector.look(image, name))

    def record(self, judged: Judged, **extras: Any) -> Record:
        """Put a verdict on the disk, and return it as it stands there."""
        model, inspector, verdict, picture = judged
        close_up, monitor = None if _clearly_good(judged) else close_up_of(verdict), self.monitors[model]
        record = verdict.record() | {"mask": None} | inspector.provenance | {"model": model, "close_up": close_up}
        with self._lock:
            record = self.log.add(record | extras)
            monitor.count(record)
            if picture and close_up:
                number = record["number"]
                self._later(lambda: results.write_files(self.folder, pictures_of(number, verdict, picture, close_up)))
            if picture and monitor.wants_glance:
                self._later(lambda: monitor.see(glance_at(picture)))
            if (dropped := monitor.show(record, inspector)) and dropped.view:
                self._later(partial(self._delete_pictures, dropped.number))
        return record

    def health(self) -> dict[str, dict[str, Any]]:
        """Return for each model what it is, what it has judged since the start, and what is wrong."""
        return {
            name: {"file": str(live.path), **live.inspector.provenance, "counts": dict(self.monitors[name].counts)}
            | {"drift": self.monitors[name].drift(live.inspector), "problem": live.problem}
            for name, live in self.models.items()
        }

    def close(self) -> None:
        """Finish the pictures, and write the last reports."""
        self._stopping.set()
        self._keeper.join()
        self._background.shutdown()
        for name, monitor in self.monitors.items():
            say(monitor.write(self.models[name].inspector, stopped=True).describe())

    def _recall(self) -> None:
        """Take up the reports of the run before, and delete the pictures that they no longer show."""
        for record in self.log.recent():
            if record["model"] in self.models:
                self.monitors[record["model"]].show(record, self.models[record["model"]].inspector)
        shown = {row.number for monitor in self.monitors.values() for row in monitor.rows}
        for number in results.pictured(self.folder) - shown:
            self._delete_pictures(number)

    def _delete_pictures(self, number: int) -> None:
        for name in results.picture_names(number):
            (self.folder / name).unlink(missing_ok=True)

    def _later(self, work: Callable[[], None]) -> None:
        self._room.acquire()
        self._background.submit(self._calmly, work).add_done_callback(lambda _: self._room.release())

    def _calmly(self, work: Callable[[], None]) -> None:
        """A picture or a report that fails is no reason to stop the verdicts."""
        try:
            work()
        except Exception as error:
            if (cause := str(error).rpartition(": ")[2]) != self._complaint:
                self._complaint = cause
                say(str(error))

    def _keep_house(self) -> None:
        written: dict[str, tuple[int, str]] = {}
        drifting, due = dict.fromkeys(self.models, False), 0.0

        def report(name: str) -> None:
            monitor, inspector = self.monitors[name], self.models[name].inspector
            if (state := (monitor.counts.total(), inspector.model_sha256)) != written.get(name):
                drift = monitor.write(inspector, stopped=False).drift
                if bool(drift) != drifting[name]:
                    say(f"{name}: {drift or 'The drift is over.'}")
                written[name], drifting[name] = state, bool(drift)

        while not self._stopping.is_set():
            if time.monotonic() >= due:
                start = time.thread_time()
                for name in self.models:
                    self._calmly(partial(report, name))
                due = time.monotonic() + (time.thread_time() - start) / _REPORT_SHARE
            for live in self.models.values():
                live.refresh()
            self._stopping.wait(_TICK)


@contextmanager
def station(files: Mapping[str, Path], out: Path, log_size: float, **options: Any) -> Iterator[Station]:
    """Load named models with an ``Inspector``'s options, and hold the folder ``out``."""
    models = {name: LiveModel(path, partial(Inspector, **options)) for name, path in files.items()}
    with ExitStack() as stack:
        stack.enter_context(results.reserved(out))
        identity = results.keep_running(out, results.report_names(models).values())
        log = stack.enter_context(closing(Log(out, log_size)))
        yield stack.enter_context(closing(Station(models, log, identity)))
