"""From maps of good images, and of painted defects, to a filter and a threshold."""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from pandas import DataFrame
from torch import Tensor
from torch.nn.functional import avg_pool2d

from anomalib_inai.console import progress, say
from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import true_float32
from anomalib_inai.core.region_features import pooled, stride
from anomalib_inai.data.feedback import marked_area
from anomalib_inai.data.painting import CHECKS, with_one_defect
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.decision.filters import GoodMaps, PaperFilter, RealDefect, RegionFilter, SafeFilter
from anomalib_inai.decision.stages import Decision
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.cross_fit import CrossFit
from anomalib_inai.fitting.features import DEFECTIVE, SCORING
from anomalib_inai.fitting.good_images import FitSettings, GoodImages

Maps = Iterable[tuple[Tensor, Tensor | None]]
"""Batches of raw (N, H, W) maps, with their frames where a filter reads them."""

_MOST_FOR_A_FILTER = 240  # maps; it keeps only some hundred regions


class Evidence(NamedTuple):
    """For each scored frame: its image, its peak after the filter, and its map's typical value. And painted peaks."""

    images: list[int]
    peaks: list[float]
    levels: list[float]
    painted: list[float]


def cross_fitted(crossed: CrossFit, decision: Decision, settings: FitSettings) -> Evidence:
    """Calibrate on all images. A safe filter is cross-fitted too, so that it has not seen what it is judged on."""
    features, found = crossed.features, Evidence([], [], [], [])
    kept, judged, stage = features.images.screening.kept, features.images.judged, decision.filter
    taught = kept.index.union(judged.index[judged.defective])

    def maps(shots: Sequence[int]) -> Maps:
        frames = (features.frame(features.shots[it]) for it in shots)
        for raw in crossed.maps(shots):
            needed = isinstance(stage, RegionFilter) and stage.reads_frames
            yield raw, torch.stack([next(frames) for _ in raw]).to(raw.device) if needed else None

    def lessons(images: Sequence[int]) -> GoodMaps:
        shots = features.of(images, SCORING)[:_MOST_FOR_A_FILTER]
        good = _good_maps(maps(shots), kept.loc[[features.shots[it].image for it in shots]], decision)
        defects = judged[judged.defective & judged.index.isin(images)][:_MOST_FOR_A_FILTER]
        return good._replace(real=_real(maps([*map(features.as_taken, defects.index)]), defects, decision))

    for fold in crossed.folds:
        held_out, judge = kept.index.intersection(fold), copy.deepcopy(decision)
        if isinstance(judge.filter, SafeFilter):
            judge.filter.learn(lessons(taught.difference(fold)), settings.seed)
        shots = features.of(held_out, SCORING)
        _collect(found, judge, [features.shots[it].image for it in shots], maps(shots), kept)
        found.painted.extend(_peaks(judge, maps(features.of(held_out, [DEFECTIVE]))))
    if isinstance(stage, SafeFilter):
        say(stage.learn(lessons(taught), settings.seed))
    _calibrate(found, kept, decision, settings, partial(lessons, taught))
    return found


@torch.no_grad()
def from_network(
    network: Any,
    transform: Any,
    images: GoodImages,
    decision: Decision,
    settings: FitSettings,
    tuning: DataFrame,
    calibration: DataFrame,
) -> Evidence:
    """Train the filter on some images and calibrate on others, through the forward that later inspects."""

    def maps(indices: Sequence[int], purpose: str, painted: bool = False) -> Iterator[tuple[Tensor, Tensor]]:
        source, rng = images.plain, np.random.default_rng(settings.seed)
        for frames in progress(source.batches(list(indices)), purpose, -(-len(indices) // source.batch_size())):
            if painted:
                area = decision.ignore.area(frames.shape[2:]).cpu().numpy()
                area = area if area.shape == frames.shape[2:] else np.ones(frames.shape[2:], bool)
                frames = torch.stack([torch.from_numpy(with_one_defect(it, rng, area)) for it in frames.numpy()])
            frames = frames.to(decision.threshold.level.device)
            with true_float32():
                raw = network(transform(frames)).anomaly_map
            if raw is None:
                raise InputError("Calibrating from good images needs a model that gives an anomaly map.")
            if settings.ignore_mask and not decision.ignore.active:  # a stock model's maps show their size only now
                decision.ignore.add(settings.ignore_mask, raw.shape[-2:])
            yield raw.reshape(-1, *raw.shape[-2:]).float(), frames

    def lessons() -> GoodMaps:
        defects = images.judged[images.judged.defective][:_MOST_FOR_A_FILTER]
        real = _real(maps(defects.index, "Looking at marked defects"), defects, decision) if len(defects) else []
        return _good_maps(maps(tuning.index, "Collecting false alarms"), tuning, decision)._replace(real=real)

    if isinstance(decision.filter, SafeFilter):
        say(decision.filter.learn(lessons(), settings.seed))
    found, screening = Evidence([], [], [], []), images.screening
    _collect(found, decision, calibration.index, maps(calibration.index, "Calibrating"), calibration)
    if settings.holdout:
        screening.by_score(found.images, found.peaks)
        # The model is trained by now, so dirt keeps its place among the parts that the rate needs, with a usual score.
        usual = [peak for image, peak in zip(found.images, found.peaks, strict=True) if image not in screening.aside]
        found.peaks[:] = np.minimum(found.peaks, max(usual)).tolist()
        found.painted.extend(_peaks(decision, maps(np.resize(found.images, CHECKS).tolist(), "Painting defects", True)))
    _calibrate(found, calibration, decision, settings, lessons)
    return found


def _peaks(decision: Decision, maps: Maps) -> list[float]:
    return [peak for raw, frames in maps for peak in decision.refine(raw, frames)[0].amax((1, 2)).tolist()]


def _collect(found: Evidence, decision: Decision, images: Sequence[int], maps: Maps, samples: DataFrame) -> None:
    found.images.extend(images)
    for raw, frames in maps:
        refined, details = decision.refine(raw, frames)
        if not (usable := details["inspectable"]).all():
            path = samples.image_path[found.images[len(found.peaks) + int(usable.int().argmin())]]
            raise InputError(f"{path} is blank or has no finite score, so it cannot calibrate.")
        found.peaks.extend(refined.amax((1, 2)).tolist())
        found.levels.extend(typical(raw).tolist())


def _good_maps(maps: Maps, samples: DataFrame, decision: Decision) -> GoodMaps:
    assert isinstance(decision.filter, RegionFilter)
    grid = decision.filter.settings.grid
    small: list[Tensor] = []
    colours: list[Tensor | None] = []
    for raw, frames in maps:
        small += pooled(decision.ignore(raw), grid)
        colours += (
            [None] * len(raw) if frames is None else avg_pool2d(frames, stride(raw, grid), ceil_mode=True).split(1)
        )
    return GoodMaps(
        torch.stack(small), colours, samples.part.to_numpy(), (samples.height.median(), samples.width.median())
    )


def _real(maps: Maps, defects: DataFrame, decision: Decision) -> list[RealDefect]:
    """Place each judged defect at its map's peak within the marked area."""
    if defects.empty:
        return []
    small, found = _good_maps(maps, defects, decision), []
    for raw, frame, part in zip(small.maps, small.frames, defects.itertuples(), strict=True):
        inside = raw.masked_fill(~torch.from_numpy(marked_area(part, raw.shape)).to(raw.device), -torch.inf)
        cell = torch.stack(torch.unravel_index(inside.argmax(), raw.shape))
        found.append(RealDefect(raw, frame, ((cell + 0.5) / raw.new_tensor(raw.shape)).flip(0)))
    return found


def _calibrate(
    found: Evidence, samples: DataFrame, decision: Decision, settings: FitSettings, lessons: Callable[[], GoodMaps]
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
        say(decision.filter.learn(lessons(), decision.threshold, settings.seed))
