"""Parts that a person has judged, from ``labels.csv``. ``docs/feedback.md`` has the format."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pandas import DataFrame

from anomalib_inai.concurrency import ahead
from anomalib_inai.data.survey import Look, look_or_fault
from anomalib_inai.errors import InputError, require_choice
from anomalib_inai.io.images import read_mask

_BOX = ("left", "top", "right", "bottom")
_COLUMNS = ("path", "label", *_BOX, "mask")
_MOST_ROWS, _MOST_BYTES, _MOST_NAMED = 5000, 2**24, 20


def read_feedback(files: Sequence[str | Path]) -> DataFrame:
    """Return one surveyed row for each picture, with ``defective``, ``boxes`` and ``masks``. Name all faulty rows."""
    rows = [(f"{file}, row {number}", Path(file).parent, row) for file in files for number, row in _rows(Path(file))]
    if not 0 < len(rows) <= _MOST_ROWS:
        raise InputError(f"feedback {', '.join(map(str, files))} has {len(rows)} rows; it takes 1 to {_MOST_ROWS}.")
    pictures: dict[str, dict[str, Any]] = {}
    faults = []
    for (where, *_), part in zip(rows, ahead(lambda it: _part_or_fault(*it[1:]), rows), strict=True):
        if isinstance(part, str):
            faults.append(f"{where}: {part}")
            continue
        known = pictures.setdefault(part["digest"], part | {"where": where, "boxes": [], "masks": []})
        if known["defective"] != part["defective"]:
            faults.append(f"{where}: {part['image_path']} has the other label in {known['where']}.")
        known["boxes"] += part["boxes"]
        known["masks"] += part["masks"]
    if faults:
        raise InputError("\n".join([f"{len(faults)} row(s) of the feedback are faulty:", *faults[:_MOST_NAMED]]))
    return DataFrame(pictures.values()).sort_values("digest", ignore_index=True)


def marked_area(part: Any, size: Sequence[int]) -> np.ndarray:
    """Return where a row's boxes and masks lie in a frame. A bare label marks all of it."""
    area = np.full((part.height, part.width), 0 if part.boxes or part.masks else 255, np.uint8)
    for left, top, right, bottom in part.boxes:
        area[top:bottom, left:right] = 255
    for path in part.masks:
        area[read_mask(path)] = 255
    return cv2.resize(area, (size[1], size[0]), interpolation=cv2.INTER_AREA) > 0


def _rows(file: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header, numbered as a spreadsheet does."""
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise InputError(f"feedback {file} is larger than {_MOST_BYTES >> 20} MiB.")
        text = file.read_text("utf-8-sig")
        tables = [list(csv.reader(io.StringIO(text), delimiter=it, skipinitialspace=True)) for it in ",;\t"]
    except OSError as error:
        raise InputError(f"feedback {file} cannot be read: {error.strerror}.") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise InputError(f"feedback {file} is not a table in UTF-8. Save it as 'CSV UTF-8'.") from error
    for table in tables:
        for start, cells in enumerate(table):
            if {"path", "label"} <= set(header := [it.strip().lower() for it in cells]):
                if twice := [it for it in _COLUMNS if header.count(it) > 1]:
                    raise InputError(f"feedback {file} has two columns named {twice[0]}.")
                for number, values in enumerate(table[start + 1 :], start + 2):
                    row = dict.fromkeys(_COLUMNS, "") | dict(zip(header, map(str.strip, values), strict=False))
                    if any(row[it] for it in _COLUMNS):
                        yield number, row
                return
    raise InputError(f"feedback {file} needs a header with the columns path and label.")


def _part_or_fault(folder: Path, row: dict[str, str]) -> dict[str, Any] | str:
    try:
        require_choice("label", row["label"].lower(), ("good", "defect"))
        path = _file(folder, row["path"])
        if isinstance(look := look_or_fault(path), str):
            return look
        boxes = [_box(row, look)] if any(row[it] for it in _BOX) else []
        masks = [_mask(_file(folder, row["mask"]), look)] if row["mask"] else []
    except InputError as error:
        return str(error)
    defective = row["label"].lower() == "defect"
    return {"image_path": str(path), "defective": defective, "boxes": boxes, "masks": masks} | look._asdict()


def _file(folder: Path, name: str) -> Path:
    for spelling in (name, name.replace("\\", "/")):  # a table made on Windows works elsewhere too
        if name and (path := folder / spelling).is_file():
            return path.resolve()
    raise InputError(f"there is no file {name!r}. A relative path starts from {folder.absolute()}.")


def _box(row: dict[str, str], look: Look) -> tuple[int, ...]:
    given = ", ".join(f"{it} {row[it]!r}" for it in _BOX)
    try:
        left, top, right, bottom = (round(float(row[it])) for it in _BOX)
    except (ValueError, OverflowError) as error:
        raise InputError(f"a box needs four whole numbers of pixels, and this one has {given}.") from error
    if not (0 <= left < right <= look.width and 0 <= top < bottom <= look.height):
        raise InputError(f"the box with {given} is empty, or lies outside the image's {look.width}x{look.height} px.")
    return left, top, right, bottom


def _mask(path: Path, look: Look) -> str:
    if (mask := read_mask(path)).shape != (look.height, look.width) or not mask.any():
        raise InputError(f"{path} is all black, or does not have the image's {look.width}x{look.height} px.")
    return str(path)
