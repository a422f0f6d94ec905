"""Which files of a hot folder have their verdict. It lies on the disk, so memory stays flat."""

import os
import sqlite3
import time
from collections.abc import Collection, Iterable
from pathlib import Path

from anomalib_inai.io.files import sha256
from anomalib_inai.reports.tables import Record

_REMEMBERED = 7 * 24 * 3600  # seconds after a file has gone; a share that was cut off comes back with its files


class Seen:
    """An index of the log's records by file. What a kill or a power cut loses is added again from the log."""

    def __init__(self, path: Path) -> None:
        self._index = sqlite3.connect(path)
        self._index.executescript(
            """PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS seen (file BLOB PRIMARY KEY, number, stamp, digest, gone) WITHOUT ROWID"""
        )

    def add(self, records: Iterable[Record]) -> None:
        """Note the files of some records."""
        with self._index:
            self._index.executemany(
                """INSERT INTO seen VALUES (?1, ?2, ?3, ?4, NULL) ON CONFLICT (file)
                DO UPDATE SET number = ?2, stamp = ?3, digest = ?4, gone = NULL WHERE number < ?2""",
                (
                    (os.fsencode(it["file"]), it["number"], it["file_stamp"], it["image_sha256"])
                    for it in records
                    if it.get("file")
                ),
            )

    def has(self, file: Path, stamp: str, closely: bool = False) -> bool:
        """Tell whether a file has its verdict. Looking ``closely`` also knows it after a change of its dates."""
        key = os.fsencode(file)
        row = self._index.execute("SELECT stamp, digest, gone FROM seen WHERE file = ?", [key]).fetchone()
        if row is None:
            return False
        try:
            same = row[0] == stamp or (closely and row[1] and not row[2] and row[1] == sha256(file))
        except OSError:
            return False
        if same and (row[0] != stamp or row[2]):
            with self._index:
                self._index.execute("UPDATE seen SET stamp = ?, gone = NULL WHERE file = ?", [stamp, key])
        return bool(same)

    def lose(self, files: Iterable[bytes]) -> None:
        """Note that some files have gone. The same picture under that name is then a new part."""
        with self._index:
            self._index.executemany(
                "UPDATE seen SET gone = ? WHERE file = ? AND gone IS NULL", ((time.time(), it) for it in files)
            )

    def keep_only(self, present: Collection[Path]) -> None:
        """Note that all other files have gone, and forget those that went long ago."""
        names = set(map(os.fsencode, present))
        self.lose([it for (it,) in self._index.execute("SELECT file FROM seen WHERE gone IS NULL") if it not in names])
        with self._index:
            self._index.execute("DELETE FROM seen WHERE gone < ?", [time.time() - _REMEMBERED])

    def close(self) -> None:
        """Let go of the file."""
        self._index.close()
