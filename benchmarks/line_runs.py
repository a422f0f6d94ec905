"""The fits of line.py. Each is an ordinary fit with default settings, whose result is kept in work/line."""

import contextlib
import functools
import io
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from common import WORK, fit, kept_result
from line_sets import CHANGES, SETS, dark_frame, listed, noise_frame, stored, video_frame

import anomalib_inai
from anomalib_inai.fitting.features import chunks
from anomalib_inai.io.images import read_samples
from anomalib_inai.io.resizing import to_frame

PARTS, NEW, CHANGED, DIRT, SHOTS = 60, 100, 50, 3, 3
AT_ONCE = 16
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def fitted(kind: str, files: list[Path], **settings: Any) -> Any:
    with tempfile.TemporaryDirectory(dir=WORK) as folder, contextlib.redirect_stderr(io.StringIO()):
        for file in files:
            Path(folder, file.name).symlink_to(file.absolute())
        model = getattr(anomalib_inai, kind)(**settings, visualizer=False)
        return fit(model, anomalib_inai.InspectionFolder(folder))


@torch.no_grad()
def scores(model: Any, files: list[Path]) -> list[float]:
    model, found = model.to(DEVICE), []
    for batch in chunks(files, min(model.model.chunk, AT_ONCE)):
        frames = np.stack([to_frame(read_samples(it).pixels, 255, model.input_size) for it in batch])
        found += model(torch.from_numpy(frames).to(DEVICE)).pred_score.tolist()
    return [round(it, 5) for it in found]


def draw(root: Path, name: str, number: int, count: int = PARTS) -> tuple[list[Path], list[Path]]:
    """Return one shot each of some training parts, and shots of the others."""
    parts = _listed(root, name).parts
    order = np.random.default_rng(number).permutation(len(parts))
    new = [parts[it][shot] for shot in range(6) for it in order[count:] if shot < len(parts[it])]
    return [parts[it][0] for it in order[:count]], new[:NEW]


def other_product(name: str) -> str:
    return list(SETS)[(list(SETS).index(name) + 1) % len(SETS)]


def measure(root: Path, case: str, kind: str, name: str, number: int) -> dict[str, Any]:
    images, (good, new) = _listed(root, name), draw(root, name, number, PARTS // 2 if case == "products" else PARTS)
    dirt = [images.defects[it] for it in np.random.default_rng(number).permutation(len(images.defects))[:DIRT]]
    defects, files = [it for it in images.defects if it not in dirt], list(map(stored, good))
    sets = {"new": list(map(stored, new))}

    def made(form: str, make: Any, count: range) -> list[Path]:
        return [stored(images.tests[0], f"{form}{it}", functools.partial(make, number=it)) for it in count]

    if case in {"clean", "changed", "intolerant"}:
        sets["tests"] = list(map(stored, images.tests))
    if case not in {"video", "products"}:
        sets["defects"] = list(map(stored, defects))
    if case in {"changed", "intolerant"}:
        for change, make in CHANGES.items():
            sets[f"new, {change}"] = [stored(it, change, make) for it in new[:CHANGED]]
            if case == "changed":
                sets[f"defects, {change}"] = [stored(it, change, make) for it in defects[:CHANGED]]
        strangers = [stored(it) for it in _listed(root, other_product(name)).tests[:5]]
        sets["strangers"] = made("noise", noise_frame, range(5)) + strangers
    if case == "dirty":
        files += [*map(stored, dirt), *made("dark", dark_frame, range(2))]
        sets = {"defects": sets["defects"], "dark": made("dark", dark_frame, range(2, 7))}
    if case == "video":
        files, sets["new"] = (
            [
                stored(it, f"video{shot}", functools.partial(video_frame, number=shot))
                for it in side
                for shot in range(shots)
            ]
            for side, shots in ((good, SHOTS), (new, 1))
        )
    if case == "products":
        good, new = draw(root, other_product(name), number, PARTS // 2)
        files, sets["second"] = [*files, *map(stored, good)], list(map(stored, new))
    model = fitted(kind, files, **({"tolerance": False} if case == "intolerant" else {}))
    calibration = model.post_processor.calibration
    result = {"images": len(files), "aside": list(calibration.set_aside), "parts": len(set(calibration.parts))}
    return result | {key: scores(model, paths) for key, paths in sets.items()}


def result(root: Path, case: str, kind: str, name: str, number: int) -> dict[str, Any]:
    """Return a stored result, measuring it the first time."""
    path = WORK / "line" / f"{case}-{kind}-{name}-{number}.json"
    return kept_result(path, kind, lambda: measure(root, case, kind, name, number))


_listed = functools.cache(listed)
