"""Following a folder that a camera writes to. Its files are only ever read."""

import os
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import watchfiles

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import say
from anomalib_inai.errors import InputError
from anomalib_inai.io.files import stamp
from anomalib_inai.io.listing import is_hidden, list_files, may_be_picture
from anomalib_inai.line.seen import Seen
from anomalib_inai.line.station import Judged, Station, station
from anomalib_inai.reports import results

SETTLED, PATIENCE = 0.2, 10.0
"""Seconds for which a file must stay as it is: before it is read, and before its faults count as its own."""

_TEMPORARY = (".tmp", ".temp", ".part", ".partial", ".filepart", ".crdownload")
_LEAST_PAUSE, _LISTING_SHARE = 1.0, 0.02  # a network share reports no changes, so the folder is also listed
_NOTICES = {"watch_filter": None, "debounce": 50, "step": 10, "rust_timeout": 50, "ignore_permission_denied": True}


@dataclass
class _Arrival:
    stamp: str
    wait: float
    since: float


class HotFolder:
    """Gives each file one verdict for each content that it has had."""

    def __init__(self, folders: Sequence[Path], books: Station, seen: Seen) -> None:
        self.folders, self.books, self.seen = folders, books, seen
        (self._model,) = books.models
        self._out = books.folder.resolve()
        self._arrivals: dict[Path, _Arrival] = {}
        self._listing_due, self._trouble = 0.0, ""

    def step(self, changed: Iterable[Path]) -> None:
        """Look at the paths that have changed, and judge the files that are ready."""
        for path in filter(self._watched, changed):
            if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where it may not look
                self._listing_due = min(self._listing_due, time.monotonic() + _LEAST_PAUSE)
            else:
                self._notice(path)
        if time.monotonic() >= self._listing_due:
            self._list()
        now = time.monotonic()
        due = [path for path, it in self._arrivals.items() if now >= it.since + it.wait]
        ready = filter(self._ready, sorted(due, key=lambda it: (int(self._arrivals[it].stamp.split()[0]), it)))
        workers = self.books.models[self._model].inspector.backend.threads
        for path, judged in ahead(lambda it: (it, self.books.judge(self._model, it, str(it))), ready, workers):
            self._conclude(path, judged)

    def _watched(self, path: Path) -> bool:
        inner = (path.relative_to(it).parts[:-1] for it in self.folders if path.is_relative_to(it))
        return not path.is_relative_to(self._out) and any(not any(map(is_hidden, it)) for it in inner)

    def _list(self) -> None:
        start, files, visited = time.monotonic(), [], {self._out}
        try:
            for folder in self.folders:
                listing = list_files(folder, visited, results.written_in)
                files += listing.pictures + listing.doubtful
        except InputError as error:
            if str(error) != self._trouble:
                say(f"{error} Trying again.")
            self._trouble = str(error)
        else:
            self._trouble = ""
            self.seen.keep_only(files)
        for path in files:
            self._notice(path)
        self._listing_due = time.monotonic() + max(_LEAST_PAUSE, (time.monotonic() - start) / _LISTING_SHARE)

    def _notice(self, path: Path) -> bool:
        """Start or restart a file's wait, and tell whether it has been waiting unchanged."""
        now, arrival = stamp(path), self._arrivals.get(path)
        if arrival and arrival.stamp == now:
            return True
        self._arrivals.pop(path, None)
        if now is None:
            self.seen.lose([os.fsencode(path)])
        elif not self.seen.has(path, now):
            to_be_renamed = is_hidden(path.name) or path.name.lower().endswith(_TEMPORARY)
            self._arrivals[path] = _Arrival(now, PATIENCE if to_be_renamed else SETTLED, time.monotonic())
        return False

    def _ready(self, path: Path) -> bool:
        if not self._notice(path):
            return False
        if may_be_picture(path) and not self.seen.has(path, self._arrivals[path].stamp, closely=True):
            return True
        del self._arrivals[path]
        return False

    def _conclude(self, path: Path, judged: Judged) -> None:
        arrival = self._arrivals[path]
        if stamp(path) is not None and not self._notice(path):
            return  # it was written to meanwhile
        if judged.verdict.verdict == "error" and arrival.wait < PATIENCE and stamp(path) is not None:
            arrival.wait = PATIENCE
            return
        del self._arrivals[path]
        self.seen.add([self.books.record(judged, file=str(path), file_stamp=arrival.stamp)])


def watch(model: Path, folders: Collection[Path], out: Path, log_size: float, **options: Any) -> None:
    """Judge what lies in some folders and what arrives there, until Ctrl-C."""
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"--watch follows folders, and {folder} is none.")
        if folder.resolve().is_relative_to(out.resolve()):
            raise InputError(f"--out {out} holds the folder that is watched. Choose another folder for results.")
    roots, notices = [it.resolve() for it in folders], dict[str, Any](_NOTICES)
    with (
        station({results.ONLY_MODEL: model}, out, log_size, **options) as books,
        closing(Seen(out / results.SEEN)) as seen,
    ):
        seen.add(books.log.recent())
        hot = HotFolder(roots, books, seen)
        say(f"Watching {', '.join(map(str, folders))}. Verdicts and the report are in {out}. Ctrl-C stops.")
        for changes in watchfiles.watch(*roots, yield_on_timeout=True, **notices):
            hot.step({Path(path) for _, path in changes})
