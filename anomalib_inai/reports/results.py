"""The folder that one inspection writes. Each row is on disk before the next is written."""

import csv
import json
import re
from contextlib import ExitStack
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from anomalib_inai.errors import InputError

_MARKER = ".inspection"
_OURS = ("verdicts.csv", "verdicts.jsonl", "report.html", "pictures", "masks")
_COLUMNS = ("path", "score", "verdict", "reason", "regions", "time")


def is_results_folder(folder: Path) -> bool:
    """Tell whether a folder holds the pictures of an inspection, which are not to be inspected in turn."""
    return folder.name in {"pictures", "masks", "earlier"} and (folder.parent / _MARKER).exists()


class ResultsFolder:
    """Opens the two tables, after moving the results of an earlier run to ``earlier/<its time>``."""

    def __init__(self, folder: Path, provenance: dict[str, Any]) -> None:
        self.folder, self.provenance = folder, provenance

    def __enter__(self) -> Self:
        earlier = [self.folder / name for name in _OURS if (self.folder / name).exists()]
        if earlier and not (self.folder / _MARKER).exists():
            raise InputError(f"{earlier[0]} exists and was not written by inspect. Choose another folder for results.")
        if earlier:
            archive = self.folder / "earlier" / f"{datetime.fromtimestamp(earlier[0].stat().st_mtime):%Y%m%d-%H%M%S-%f}"
            archive.mkdir(parents=True, exist_ok=True)
            for path in earlier:
                path.rename(archive / path.name)
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / _MARKER).touch()
        (self.folder / "pictures").mkdir()
        self._files = ExitStack()
        # The byte-order mark makes Excel read UTF-8.
        table = (self.folder / "verdicts.csv").open("w", 1, "utf-8-sig", "backslashreplace", newline="")
        self._records = (self.folder / "verdicts.jsonl").open("w", 1, "utf-8", "backslashreplace")
        self._files.enter_context(self._records)
        csv.writer(self._files.enter_context(table)).writerow(_COLUMNS)
        self._table = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()

    def picture(self, number: int) -> Path:
        """Return where the report's picture of an image goes."""
        return self.folder / "pictures" / f"{number}.jpg"

    def mask(self, number: int, name: str) -> str:
        """Return where an image's mask goes. The number keeps equal names apart."""
        stem = re.sub(r"[^\w.-]", "_", Path(name).stem)[:48]
        return f"masks/{number:06d}-{stem}.png"

    def append(self, verdict: Any, mask_file: str | None) -> None:
        """Write one verdict to both tables."""
        record = {it.name: getattr(verdict, it.name) for it in fields(verdict) if it.repr}
        self._records.write(json.dumps(record | {"mask": mask_file} | self.provenance, ensure_ascii=False) + "\n")
        # A spreadsheet would run a name like =1+1.png; ./=1+1.png is the same file, and text.
        path = f"./{verdict.path}" if re.match(r"[=+\-@\s]", verdict.path) else verdict.path
        score = "" if verdict.score is None else round(verdict.score, 7)
        reason = re.sub(r"^[=+\-@\s]", r"'\g<0>", verdict.reason)
        self._table.writerow([path, score, verdict.verdict, reason, len(verdict.regions), verdict.time])
