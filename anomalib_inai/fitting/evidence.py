"""From maps of good images, and of painted defects, to a filter and a threshold."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import torch
from pandas import DataFrame
from torch import Tensor
from torch.nn.functional import adaptive_max_pool2d, avg_pool2d

from anomalib_inai.console import progress, say
from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import cuda_float32
from anomalib_inai.core.region_features import pooled, stride
from anomalib_inai.data.feedback import marked_area
from anomalib_inai.data.painting import CHECKS
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.decision.filter_samples import Examples, Seen
from anomalib_inai.decision.filters import PaperFilter, RegionFilter, SafeFilter
from anomalib_inai.decision.prior import DefectPrior
from anomalib_inai.decision.stages import Decision
from anomalib_inai.detector.detector import Detector
from anomalib_inai.detector.settings import USUAL_SIDE
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.cross_fit import CrossFit
from anomalib_inai.fitting.features import DEFECTIVE, EXAMPLE, EXAMPLES, SCORING
from anomalib_inai.fitting.filter_trial import ROUGH, SMOOTH, try_filter
from anomalib_inai.fitting.good_images import FitSettings, GoodImages

Maps = Iterable[tuple[Tensor, Tensor | None]]
"""Batches of raw (N, H, W) maps, with their frames where a filter reads them."""

_MOST_FOR_A_FILTER = 200  # further images; it keeps only some hundred regions


class Evidence(NamedTuple):
    """For each scored frame: its image, its peak after the filter, and its map's typical value. And painted peaks."""

    images: list[int]
    peaks: list[float]
    levels: list[float]
    painted: list[float]


def cross_fitted(crossed: CrossFit, decision: Decision, settings: FitSettings) -> Evidence:
    """Calibrate on all images."""
    features, stage, images = crossed.features, decision.filter, crossed.features.images
    kept = images.screening.kept

    def look(shots: Sequence[int], areas: Iterable[np.ndarray] = ()) -> _Looks:
        frames, needed = (
            (features.frame(features.shots[it]) for it in shots),
            isinstance(stage, RegionFilter) and stage.reads_frames,
        )
        maps = (
            (raw, torch.stack([next(frames) for _ in raw]).to(raw.device) if needed else None)
            for raw in crossed.maps(shots)
        )
        return _look(maps, images.samples.loc[[features.shots[it].image for it in shots]], kept, decision, areas)

    good, checks = (look(features.of(kept.index, kinds)) for kinds in (SCORING, [DEFECTIVE]))
    shots, defects = features.of(kept.index, [EXAMPLE]), _marked(images, decision)
    masks = (images.painted_by(features.prior, *features.shots[it][::2], features.inspected)[1] for it in shots)
    real = look([*map(features.as_taken, defects.index)], _areas(defects, images.frame))
    examples = Examples(good.small, look(shots, masks).small, real.small, images.size)
    found = _tried(good, checks, examples, SMOOTH, decision, settings)
    _calibrate(found, kept, decision, settings, examples)
    return found


@torch.no_grad()
def from_network(
    network: Any,
    transform: Any,
    images: GoodImages,
    decision: Decision,
    settings: FitSettings,
    teaching: DataFrame,
    calibration: DataFrame,
) -> Evidence:
    """Calibrate on some images, through the forward that later inspects. A filter learns from the others too."""
    source, stage, screening = images.plain, decision.filter, images.screening

    def raw_map(frames: Tensor) -> tuple[Tensor, Tensor]:
        frames = frames.to(decision.threshold.level.device)
        with cuda_float32():
            raw = network(transform(frames)).anomaly_map
        if raw is None:
            raise InputError("Calibrating from good images needs a model that gives an anomaly map.")
        if settings.ignore_mask and not decision.ignore.active:  # a stock model's maps show their size only now
            decision.ignore.add(settings.ignore_mask, raw.shape[-2:])
        return raw.reshape(-1, *raw.shape[-2:]).float(), frames

    def look(rows: DataFrame, purpose: str, areas: Iterable[np.ndarray] = ()) -> _Looks:
        steps = -(-len(rows) // source.batch_size())
        frames = progress(source.batches(rows.index.tolist()), purpose, steps) if steps else ()
        return _look(map(raw_map, frames), rows, screening.kept, decision, areas)

    def painted(count: int, prior: DefectPrior, first: int) -> _Looks:
        rows, masks = calibration.loc[np.resize(calibration.index, count)], deque[np.ndarray]()

        def maps() -> Maps:
            for version, image in enumerate(progress(rows.index, "Painting defects"), first):
                frame, mask = images.painted_by(prior, image, version, decision.ignore.inspected.cpu().numpy())
                masks.append(mask)
                yield raw_map(frame[None])

        return _look(maps() if count else (), rows, screening.kept, decision, (masks.pop() for _ in range(count)))

    good, checks = look(calibration, "Calibrating"), painted(CHECKS * settings.holdout, DefectPrior(), 0)
    examples = Examples(good.small, [], [], images.size)
    if isinstance(stage, RegionFilter):
        defects, others = _marked(images, decision), teaching.drop(calibration.index, errors="ignore")
        seen = look(others.sort_values("digest")[:_MOST_FOR_A_FILTER], "Collecting false alarms")
        lower = float(np.median(good.peaks) - np.median(seen.peaks or good.peaks))  # since the model has seen them
        examples = Examples(
            [*good.small, *(it._replace(map=it.map + lower) for it in seen.small)],
            painted(EXAMPLES * isinstance(stage, SafeFilter), DefectPrior(stage.settings.prior), CHECKS).small,
            look(defects, "Looking at marked defects", _areas(defects, images.frame or (USUAL_SIDE,) * 2)).small,
            images.size,
        )
    found = _tried(good, checks, examples, SMOOTH if isinstance(network, Detector) else ROUGH, decision, settings)
    if settings.holdout:
        screening.by_score(found.images, found.peaks)
        # The model is trained by now, so dirt keeps its place among the parts that the rate needs, with a usual score.
        usual = [peak for image, peak in zip(found.images, found.peaks, strict=True) if image not in screening.aside]
        found.peaks[:] = np.minimum(found.peaks, max(usual)).tolist()
    _calibrate(found, calibration, decision, settings, examples)
    return found


class _Looks(NamedTuple):
    """Like :class:`Evidence` but before the filter, with the small maps for one."""

    images: list[int]
    peaks: list[float]
    levels: list[float]
    small: list[Seen]


def _look(maps: Maps, rows: DataFrame, kept: DataFrame, decision: Decision, areas: Iterable[np.ndarray]) -> _Looks:
    """Sum up the maps of some images. ``areas`` say where in each a defect lies."""
    found, stage, areas = _Looks(rows.index.tolist(), [], [], []), decision.filter, iter(areas)
    for raw, frames in maps:
        refined, details = decision.refine(raw, frames)
        if not (usable := details["inspectable"]).all():
            path = rows.image_path.iloc[len(found.peaks) + int(usable.int().argmin())]
            raise InputError(f"{path} is blank or has no finite score, so it cannot calibrate.")
        found.peaks.extend(refined.amax((1, 2)).tolist())
        found.levels.extend(typical(raw).tolist())
        if isinstance(stage, RegionFilter):
            step, needed = stride(raw, stage.settings.grid), frames is not None and stage.reads_frames
            colours = avg_pool2d(cast(Tensor, frames), step, ceil_mode=True) if needed else [None] * len(raw)
            for small, colour in zip(pooled(refined, stage.settings.grid), colours, strict=True):
                part = int(kept.part.get(found.images[len(found.small)], -1 - len(found.small)))
                found.small.append(Seen(small, colour, part, _peak_within(small, next(areas, None))))
    return found


def _peak_within(small: Tensor, area: np.ndarray | None) -> int:
    if area is None:
        return 0
    inside = adaptive_max_pool2d(torch.from_numpy(area)[None].float(), list(small.shape))[0].to(small.device) > 0
    return int(small.masked_fill(~inside, -torch.inf).argmax())


def _marked(images: GoodImages, decision: Decision) -> DataFrame:
    return images.judged[images.judged.defective][: _MOST_FOR_A_FILTER * isinstance(decision.filter, RegionFilter)]


def _areas(defects: DataFrame, size: tuple[int, int]) -> Iterator[np.ndarray]:
    return (marked_area(part, size) for part in defects.itertuples())


def _tried(
    good: _Looks, checks: _Looks, examples: Examples, core: float, decision: Decision, settings: FitSettings
) -> Evidence:
    """Return the peaks as they are after a safe filter, if there is one and it helps."""
    if not isinstance(decision.filter, SafeFilter):
        return Evidence(good.images, good.peaks, good.levels, checks.peaks)
    outcome = try_filter(decision.filter, examples, checks.small, core, settings.seed)
    say(outcome.words)
    return Evidence(good.images, outcome.good[: len(good.images)], good.levels, outcome.checks)


def _calibrate(
    found: Evidence, samples: DataFrame, decision: Decision, settings: FitSettings, examples: Examples
) -> None:
    """Set the threshold, and then train a filter that follows it."""
    scale, rows = max(float(np.median(found.peaks) - np.median(found.levels)), 1e-6), samples.loc[found.images]
    unset = Calibration(
        found.peaks,
        rows.part.tolist(),
        scale,
        max(found.peaks),
        None,
        products=rows["product"].tolist(),
        painted=found.painted,
    )
    decision.threshold.adopt(unset.at(settings.false_alarm_rate) if settings.holdout else unset)
    if isinstance(decision.filter, PaperFilter):
        say(decision.filter.learn(examples, decision.threshold, settings.seed))
