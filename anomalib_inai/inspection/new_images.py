"""The calibration that a saved model gets from new good images."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from pandas import DataFrame

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress, say
from anomalib_inai.data.painting import CHECKS, with_one_defect
from anomalib_inai.data.screening import Screening
from anomalib_inai.data.survey import part_namer, surveyed
from anomalib_inai.decision.appearance import Appearance
from anomalib_inai.decision.calibration import Calibration, name_suspects
from anomalib_inai.errors import InputError
from anomalib_inai.inspection.inspector import UNFAMILIAR, Inspector
from anomalib_inai.io.images import read_samples, with_white
from anomalib_inai.io.listing import find_images
from anomalib_inai.io.resizing import to_frame
from anomalib_inai.reports.contact_sheet import show_set_aside
from anomalib_inai.saved.header import SavedModel

_IGNORED = 1e-3  # a map's score in an ignored area lies below this


def unseen(folder: Path, part_pattern: str | None, header: SavedModel, keep: Sequence[str]) -> Screening | None:
    """Screen a folder, less the parts that the model has learnt from: their low scores would break the rate."""
    paths, part_of = find_images(folder), part_namer(part_pattern)
    if not paths:
        raise InputError(f"{folder} has no images.")
    parts = [part_of(path, path.relative_to(folder)) for path in paths]
    samples = surveyed(DataFrame({"image_path": list(map(str, paths)), "part": parts, "named": bool(part_pattern)}))
    new = samples[~samples.part.isin(samples.part[samples.digest.isin(header.seen)])].reset_index(drop=True)
    if new.empty:
        say("The model was trained on all of these parts, so its stored scores of them stay in force.")
        return None
    if len(new) < len(samples):
        say(f"Left out {len(samples) - len(new)} images of parts that the model was trained on.")
    screening = Screening(new, header.white_level, [keep] if isinstance(keep, str) else keep)
    if screening.kept.part.nunique() < 2:
        raise InputError(f"{folder} needs images of two or more good parts that the model was not trained on.")
    return screening


def measured(inspector: Inspector, screening: Screening, sheet: Path) -> Calibration:
    """Return the model's calibration with the scores of new images, and of painted defects in them."""
    backend, before, scores = inspector.backend, inspector.calibration, {}
    strangers: list[int] = []
    paths, white_level = screening.samples.image_path, backend.header.white_level
    verdicts = ahead(inspector, screening.kept.image_path, backend.threads)
    for index, verdict in zip(screening.kept.index, progress(verdicts, "Scoring", len(screening.kept)), strict=True):
        if verdict.raw_score is None or verdict.anomaly_map is None:
            raise InputError(f"{verdict.path}: {verdict.reason}")
        scores[index], last_map = verdict.raw_score, verdict.anomaly_map
        if verdict.reason == UNFAMILIAR:
            strangers.append(index)
    inspected = cv2.resize(last_map, backend.size[::-1]) > _IGNORED
    if 2 * len(strangers) > len(scores):
        raise InputError(
            f"Most of these images, such as {paths[strangers[0]]}, look unlike every image that the model was trained "
            "on. No threshold can make up for that; train a new model."
        )
    screening.set_aside(strangers, UNFAMILIAR)
    screening.by_score(list(scores), list(scores.values()))
    kept, aside = screening.kept, screening.reasons

    def painted(number: int) -> float:
        path = kept.image_path.iloc[number * len(kept) // CHECKS]
        frame = to_frame(*with_white(read_samples(path), white_level, path), backend.size)
        return float(
            backend.run(with_one_defect(frame, np.random.default_rng(number), inspected)[None])["raw_score"][0]
        )

    show_set_aside(aside, white_level, sheet, "--keep")
    say(
        name_suspects(
            [(paths[it], before.normalize(scores[it])) for it in sorted(kept.index, key=lambda it: -scores[it])]
        )
    )
    return replace(
        before,
        scores=[scores[index] for index in kept.index],
        parts=kept.part.tolist(),
        products=kept["product"].tolist(),
        painted=list(ahead(painted, range(CHECKS), backend.threads)),
    ).noting(aside, Appearance.of([screening.glances[index] for index in kept.index]))
