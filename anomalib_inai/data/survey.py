"""One look at every file before training: what cannot be read, and which images show the same part."""

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pandas import DataFrame, factorize
from scipy.cluster.hierarchy import DisjointSet

from anomalib_inai.concurrency import ahead
from anomalib_inai.errors import InputError
from anomalib_inai.io.images import decode


class Look(NamedTuple):
    """What decoding a file showed."""

    digest: str
    height: int
    width: int


def look_at(paths: Sequence[str | Path]) -> list[Look]:
    """Decode every file, and name all that fail in one error."""
    looks = list(ahead(look_or_fault, paths))
    faults = [look for look in looks if isinstance(look, str)]
    if faults:
        raise InputError(f"{len(faults)} file(s) cannot be read; repair or remove them:\n" + "\n".join(faults))
    return [look for look in looks if isinstance(look, Look)]


def part_namer(pattern: str | None) -> Callable[[Path, Path], str]:
    """Return a function of an image's full and relative path that names the part that it shows."""
    try:
        expression = re.compile(pattern or "")
    except re.error as error:
        raise InputError(f"part_pattern {pattern!r} is not a regular expression: {error}.") from error

    def part_of(path: Path, relative: Path) -> str:
        if not pattern:
            return str(path)
        if (match := expression.search(relative.as_posix())) is None:
            raise InputError(f"{path} does not match part_pattern {pattern!r}, so its part is unknown.")
        return match[min(1, expression.groups)]

    return part_of


def surveyed(samples: DataFrame, looks: Sequence[Look] | None = None) -> DataFrame:
    """Add each image's digest and size, and number the parts. Copies of a picture join their parts into one."""
    if "digest" in samples:
        return samples
    looks = look_at(list(samples.image_path)) if looks is None else looks
    named = list(samples.get("part", samples.image_path))
    groups = DisjointSet([*named, *(look.digest for look in looks)])
    for name, look in zip(named, looks, strict=True):
        groups.merge(name, look.digest)
    parts = factorize(np.array([str(groups[name]) for name in named]))[0]
    return samples.assign(part=parts, **{field: [getattr(look, field) for look in looks] for field in Look._fields})


def look_or_fault(path: str | Path) -> Look | str:
    """Decode one file, or say why that fails."""
    try:
        pixels = decode(path)
    except InputError as error:
        return str(error)
    if pixels.ndim == 3 and (pixels[..., 0] == pixels[..., 1]).all() and (pixels[..., 0] == pixels[..., 2]).all():
        pixels = pixels[..., 0]
    return Look(hashlib.sha256(np.ascontiguousarray(pixels).data).hexdigest()[:16], *pixels.shape[:2])
