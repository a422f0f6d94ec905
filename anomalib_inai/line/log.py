"""The tables of a running inspection. They go on after a restart, and stay within a size."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from anomalib_inai.errors import require_range
from anomalib_inai.io.files import replacing
from anomalib_inai.reports import results
from anomalib_inai.reports.tables import COLUMNS, Record, Tables, open_table, table_row

_COLUMNS = (*COLUMNS, "model")
_PIECES, _LARGEST_PIECE = 10, 50e6  # bytes; a restart reads two pieces
_PIECE = re.compile(r"verdicts-to-(\d+)\.(csv|jsonl)")


class Log:
    """``verdicts.jsonl`` is the truth: a record is on the disk when :meth:`add` returns, and all else follows from it.

    Args:
        megabytes: The most that the tables take. Full ones move to ``earlier/``, where the oldest are deleted.
    """

    def __init__(self, folder: Path, megabytes: float) -> None:
        require_range("log_size", megabytes, 0.01, 1e9)
        self.folder, self._most = folder, 1e6 * megabytes
        self._piece = min(self._most / _PIECES, _LARGEST_PIECE)
        self._records, self._table = folder / results.RECORDS, folder / results.TABLE
        self._mend()
        self._number = max((record["number"] + 1 for record in self.recent()), default=0)
        self._tables = Tables(folder, _COLUMNS, durable=True)

    def recent(self) -> Iterator[Record]:
        """Yield the records of the last full table and of the current one."""
        for path in [*(it for it in self._earlier() if it.suffix == ".jsonl")][-1:] + [self._records]:  # noqa: RUF005
            yield from _read(path)

    def add(self, record: Record) -> Record:
        """Give a record its number, and write it."""
        if self._tables.size >= self._piece:
            self._roll()
        record, self._number = {"number": self._number} | record, self._number + 1
        self._tables.write(record)
        return record

    def close(self) -> None:
        """Let go of the files."""
        self._tables.close()

    def _earlier(self) -> list[Path]:
        return sorted(it for it in (self.folder / results.EARLIER).glob("*") if _PIECE.fullmatch(it.name))

    def _roll(self) -> None:
        (earlier := self.folder / results.EARLIER).mkdir(exist_ok=True)
        self._tables.close()
        with suppress(PermissionError):  # Windows, while another program reads one; a later record tries again
            for path in (self._table, self._records):
                path.replace(earlier / f"verdicts-to-{self._number - 1:012d}{path.suffix}")
        self._mend()
        self._tables = Tables(self.folder, _COLUMNS, durable=True)
        room = self._most - self._piece
        for path in reversed(self._earlier()):
            if (room := room - path.stat().st_size) < 0:
                with suppress(PermissionError):
                    path.unlink()

    def _mend(self) -> None:
        """Drop a record that a kill has cut short, which nobody was told of, and bring the CSV file up to date."""
        with self._records.open("ab+") as stream:
            stream.seek(0)
            stream.truncate(sum(len(line) for line in stream if line.endswith(b"\n")))
        text = self._table.read_bytes() if self._table.exists() else b""
        rows = sum(1 for _ in csv.reader(text.decode("latin-1").split("\n")[:-1]))
        if not text.endswith(b"\n") or rows != 1 + sum(1 for _ in _read(self._records)):
            with replacing(self._table) as staged, open_table(staged, _COLUMNS) as table:
                table.writelines(table_row(record, _COLUMNS) for record in _read(self._records))


def _read(path: Path) -> Iterator[Record]:
    with path.open("rb") as lines:
        for line in lines:
            with suppress(ValueError):  # what a full disk has left
                yield json.loads(line)
