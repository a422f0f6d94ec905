"""``verdicts.jsonl`` and ``verdicts.csv``."""

import csv
import io
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TextIO

from anomalib_inai.reports import results

Record = dict[str, Any]
COLUMNS = ("path", "score", "verdict", "reason", "regions", "time")
_FORMULA = re.compile(r"^[=+\-@\s]")


def json_line(record: Record) -> bytes:
    """Return a line of ``verdicts.jsonl``."""
    return json.dumps(record, ensure_ascii=False).encode("utf-8", "backslashreplace") + b"\n"


def table_row(record: Record, columns: Sequence[str]) -> str:
    """Return a line of ``verdicts.csv``."""
    cells = {name: _FORMULA.sub(r"'\g<0>", it) for name in columns if isinstance(it := record[name], str)}
    # A spreadsheet would run a name like =1+1.png; ./=1+1.png is the same file, and text.
    cells |= {"path": _FORMULA.sub(r"./\g<0>", record["path"])}
    numbers = {"score": "" if record["score"] is None else round(record["score"], 7), "regions": len(record["regions"])}
    csv.writer(line := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerow(map((cells | numbers).get, columns))
    return line.getvalue()


def open_table(path: Path, columns: Sequence[str]) -> TextIO:
    """Open a CSV file to add rows to. The byte-order mark makes Excel read UTF-8."""
    table = path.open("a", 1, "utf-8-sig", "backslashreplace", newline="")
    if not table.tell():
        csv.writer(table).writerow(columns)
    return table


class Tables:
    """Adds to both. A row survives a kill and, if ``durable``, its record survives a power cut."""

    def __init__(self, folder: Path, columns: Sequence[str] = COLUMNS, durable: bool = False) -> None:
        self.columns, self.durable = columns, durable
        self._table = open_table(folder / results.TABLE, columns)
        self._records = (folder / results.RECORDS).open("ab")

    @property
    def size(self) -> int:
        """Of both, in bytes."""
        return sum(os.fstat(it.fileno()).st_size for it in (self._table, self._records))

    def write(self, record: Record) -> None:
        """Add a verdict."""
        self._records.write(json_line(record))
        self._records.flush()
        self._table.write(table_row(record, self.columns))
        if self.durable:
            os.fsync(self._records.fileno())

    def close(self) -> None:
        """Let go of the files."""
        with self._table, self._records:
            pass
