"""The folder that one inspection writes, and which of the files in it are its own."""

import json
import re
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from anomalib_inai.errors import InputError
from anomalib_inai.io.listing import is_hidden

TABLE, RECORDS, REPORT = "verdicts.csv", "verdicts.jsonl", "report.html"
EARLIER, SEEN, ONLY_MODEL = "earlier", ".seen.db", "model"
_MARKER, _RUNNING, _LOCK = ".inspection", ".running-log", ".inspection.lock"
_STEM_LETTERS = 48  # of four bytes each, at worst, within a file name's 255


def picture_names(number: int) -> tuple[str, str]:
    """Return where the report's view of a whole image goes, and where its close-up."""
    return f"pictures/{number}.jpg", f"pictures/{number}-close.jpg"


def pictured(folder: Path) -> set[int]:
    """Return the numbers of the images that have pictures."""
    matches = (re.fullmatch(r"(\d+)(-close)?\.jpg", it.name) for it in (folder / "pictures").iterdir())
    return {int(it[1]) for it in matches if it}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """Write pictures and masks."""
    for name, content in files.items():
        try:
            (folder / name).write_bytes(content)
        except OSError as error:
            cause = f"{error.strerror}. The rows written so far are whole."
            raise InputError(f"Cannot write {folder / name}: {cause}") from error


def mask_name(number: int, name: str) -> str:
    """Return where an image's mask goes. The number keeps equal names apart."""
    stem = re.sub(r"[^\w.-]", "_", Path(name).stem)[:_STEM_LETTERS]
    return f"masks/{number:06d}-{stem}.png"


def written_in(folder: Path) -> set[Path]:
    """Return the files that an inspection has written to a folder, by its own records. All others are the user's."""
    if (folder / _RUNNING).exists():
        return {folder / name for name in (TABLE, RECORDS, REPORT, "pictures", _MARKER, _RUNNING, _LOCK, SEEN)}
    names = {TABLE, RECORDS, REPORT, _MARKER, _LOCK} if (folder / _MARKER).exists() else set()
    with suppress(OSError, ValueError, KeyError, TypeError), (folder / RECORDS).open("rb") as lines:
        for number, record in enumerate(map(json.loads, lines)):  # a kill may have cut the last one
            if record["model_sha256"]:
                names |= {TABLE, RECORDS, REPORT}
            if record["score"] is not None:
                names.update(picture_names(number))
            if record["mask"]:
                names.add(f"masks/{Path(record['mask']).name}")
    return {folder / name for name in names}


@contextmanager
def reserved(folder: Path) -> Iterator[None]:
    """Keep other inspections out of a folder. The system lets go of it if the process is killed."""
    lock = FileLock(folder / _LOCK, blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise InputError(
            f"Another inspection is writing to {folder}. Wait for it, or choose another folder."
        ) from error
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def make_room(folder: Path, masks: bool, reports: Collection[str] = ()) -> None:
    """Move the results of an earlier run to ``earlier/<its time>``, and refuse to write among a user's files."""
    if (folder / _RUNNING).exists():
        raise InputError(f"{folder} holds the log of --watch or serve. Choose another folder for results.")
    ours = {path for path in written_in(folder) if path.exists() and not is_hidden(path.name)}
    places = [folder / "pictures", folder / "masks"][: 1 + masks]
    for path in [
        folder / TABLE,
        folder / RECORDS,
        folder / REPORT,
        *(folder / it for it in reports),
        *(it for place in places for it in place.glob("*")),
    ]:
        if path.exists() and path not in ours and not is_hidden(path.name) and path.name != "Thumbs.db":
            raise InputError(f"{path} exists and was not written by inspect. Choose another folder for results.")
    if ours:
        time = datetime.fromtimestamp(max(path.stat().st_mtime for path in ours))
        for path in sorted(ours, key=lambda it: it.name == RECORDS):  # it goes last, since it names the others
            target = folder / EARLIER / f"{time:%Y%m%d-%H%M%S-%f}" / path.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.rename(target)
        if any(path.parent.name == "masks" for path in ours):
            with suppress(OSError):  # unless the user has files there
                (folder / "masks").rmdir()
    (folder / _MARKER).touch()
    for place in places:
        place.mkdir(exist_ok=True)


def keep_running(folder: Path, reports: Collection[str]) -> str:
    """Prepare a folder for reports of these names and a log that goes on from run to run. Return the log's identity."""
    if not (folder / _RUNNING).exists():
        make_room(folder, False, reports)
        (folder / _RUNNING).write_text(uuid.uuid4().hex, "ascii")
    (folder / "pictures").mkdir(exist_ok=True)
    return (folder / _RUNNING).read_text("ascii")


def report_names(models: Collection[str]) -> dict[str, str]:
    """Return where each model's report goes."""
    return {name: f"report-{name}.html" if len(models) > 1 else REPORT for name in models}
