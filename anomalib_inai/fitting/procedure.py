"""The fit, from the good images to the threshold."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import torch
from lightning.pytorch.strategies import Strategy
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d

from anomalib_inai.console import progress, say
from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import true_float32
from anomalib_inai.core.region_features import pooled, stride
from anomalib_inai.data.split import Split
from anomalib_inai.decision.calibration import SUSPECTS, Calibration, name_suspects
from anomalib_inai.decision.filters import GoodMaps, PaperFilter, RegionFilter, SafeFilter
from anomalib_inai.decision.stages import Decision
from anomalib_inai.detector.detector import Detector, fuse
from anomalib_inai.detector.members import Member
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.features import Features, Subset
from anomalib_inai.fitting.good_images import FitSettings, GoodImages

_TUNING_SHARE, _TUNING_SHARE_WITH_FILTER = 0.08, 0.2


@dataclass
class FitRecord:
    """What a model remembers of its images.

    Attributes:
        fingerprint: A digest of which pictures had which role.
        seen: Digests of the pictures that it learnt from.
        recalibrated_on: The files that ``calibrate`` has set the threshold from since.
    """

    fingerprint: str | None = None
    seen: list[str] = field(default_factory=list)
    recalibrated_on: list[str] = field(default_factory=list)


@dataclass
class Job:
    """One fit. ``network`` turns frames into raw maps; ``transform`` is what a stock model does to them first."""

    network: nn.Module
    transform: Any
    decision: Decision
    record: FitRecord
    images: GoodImages
    settings: FitSettings
    strategy: Strategy
    folder: Path
    resumed_from: str | None
    suspects: list[tuple[str, float]] = field(default_factory=list)


class Training(NamedTuple):
    """What the trainer's loop works on; a detector's loop takes features, and a stock model's takes images."""

    split: Split
    features: Features | None


def roles(images: GoodImages, settings: FitSettings, decision: Decision) -> Split:
    """Return the split that a model is fitted with."""
    filtered = isinstance(decision.filter, RegionFilter)
    return images.split(settings, _TUNING_SHARE_WITH_FILTER if filtered else _TUNING_SHARE)


@contextmanager
def fit(job: Job) -> Iterator[Training]:
    """Run the whole fit. The body of the ``with`` is the training by gradient, which is the trainer's."""
    decision, seed, detector = job.decision, job.settings.seed, job.network
    split = roles(job.images, job.settings, decision)
    teaching, tuning = split.fit.index.tolist(), split.tuning.index.tolist()
    _record(job, split)
    if job.settings.ignore_mask and job.images.size and not job.resumed_from:
        decision.ignore.add(job.settings.ignore_mask, job.images.size)

    with ExitStack() as stack:
        features = None
        if isinstance(detector, Detector):
            features = _encode(job, detector, teaching, [] if split.tuning is split.fit else tuning)
            stack.enter_context(closing(features.cache))
            for member in () if job.resumed_from else detector.members:
                with torch.no_grad():
                    member.start(Subset(features, teaching, seed))
        yield Training(split, features)
        if not job.strategy.is_global_zero:
            return
        scores: dict[int, float] = {}
        if features is not None:
            members = features.detector.members
            fit_members(members, features, teaching, tuning, decision, seed)
            for images in (teaching, tuning):
                maps = (fuse(members, energies) for energies in features.energies(members, images))
                peaks = (peak for raw in maps for peak in decision.ignore(raw).amax((1, 2)).tolist())
                scores |= dict(zip(images, peaks, strict=True))

    if isinstance(decision.filter, SafeFilter):
        decision.filter.learn(_good_maps(job, tuning, decision.filter), seed)
    calibration = _calibrate(job, split.calibration.index.tolist())
    decision.threshold.adopt(calibration)
    if isinstance(decision.filter, PaperFilter):
        decision.filter.learn(_good_maps(job, tuning, decision.filter), decision.threshold, seed)

    scores |= dict(zip(split.calibration.index, calibration.scores, strict=True))
    highest = sorted(scores, key=lambda index: -scores[index])[:SUSPECTS]
    job.suspects += [(job.images.samples.image_path[it], calibration.normalize(scores[it])) for it in highest]
    say(f"{calibration.describe()}\n{name_suspects(job.suspects)}")


@torch.no_grad()
def fit_members(
    members: Sequence[Member],
    features: Features,
    teaching: Sequence[int],
    tuning: Sequence[int],
    decision: Decision,
    seed: int,
) -> None:
    """Fit members to any of the cached images, and scale their maps on others."""
    for member in progress(members, "Fitting"):
        member.fit(Subset(features, teaching, seed))
    if features.detector.settings.scale_maps:
        windows = features.detector.windows
        inspected = decision.ignore.area((windows.rows.length, windows.columns.length))
        for member, energies in zip(members, zip(*features.energies(members, tuning), strict=True), strict=True):
            member.scale(torch.cat(energies), inspected)


def _record(job: Job, split: Split) -> None:
    if job.resumed_from and job.record.fingerprint not in {None, split.fingerprint}:
        raise InputError(
            f"{job.resumed_from} was trained on other images, so resuming would calibrate on images that it has "
            "seen. Restore the folder, or train without --ckpt_path."
        )
    job.record.fingerprint, job.record.recalibrated_on = split.fingerprint, []
    job.record.seen = sorted({*split.fit.digest, *split.tuning.digest})


def _encode(job: Job, detector: Detector, teaching: list[int], others: list[int]) -> Features:
    for encoder in () if job.resumed_from else detector.encoders:
        encoder.load_weights(detector.settings.weights_dir)
    detector.encoders.eval()
    folder = Path(detector.settings.cache_dir or job.folder)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(job.settings.seed + getattr(job.strategy, "global_rank", 0))  # for augmentations
        return Features(detector, job.images, teaching, others, folder, job.strategy)


@torch.no_grad()
def _raw_maps(job: Job, images: Sequence[int], purpose: str) -> Iterator[tuple[Tensor, Tensor]]:
    """Yield raw (N, H, W) maps with their frames, from the same float32 forward that later inspects."""
    source = job.images.plain
    for frames in progress(source.batches(images), purpose, -(-len(images) // source.batch_size())):
        frames = frames.to(job.strategy.root_device)
        with true_float32():
            raw = job.network(job.transform(frames)).anomaly_map
        if raw is None:
            raise InputError("Calibrating from good images needs a model that gives an anomaly map.")
        if job.settings.ignore_mask and not job.decision.ignore.active:  # a stock model's maps show their size only now
            job.decision.ignore.add(job.settings.ignore_mask, raw.shape[-2:])
        yield raw.reshape(-1, *raw.shape[-2:]).float(), frames


def _good_maps(job: Job, images: Sequence[int], region_filter: RegionFilter) -> GoodMaps:
    grid, samples = region_filter.settings.grid, job.images.samples.loc[images]
    small = [
        (pooled(job.decision.ignore(raw), grid), avg_pool2d(frames, stride(raw, grid), ceil_mode=True))
        for raw, frames in _raw_maps(job, images, "Collecting false alarms")
    ]
    maps, frames = map(torch.cat, zip(*small, strict=True))
    return GoodMaps(maps, frames, samples.part.to_numpy(), (samples.height.median(), samples.width.median()))


def _calibrate(job: Job, images: Sequence[int]) -> Calibration:
    samples, levels = job.images.samples.loc[images], []
    scores: list[float] = []
    for raw, frames in _raw_maps(job, images, "Calibrating"):
        refined, details = job.decision.refine(raw, frames)
        if not (usable := details["inspectable"]).all():
            path = samples.image_path.iloc[len(scores) + int(usable.int().argmin())]
            raise InputError(f"{path} is blank or has no finite score, so it cannot calibrate.")
        scores += refined.amax((1, 2)).tolist()
        levels += typical(raw).tolist()
    scale = max(float(torch.tensor(scores).median() - torch.tensor(levels).median()), 1e-6)
    if job.settings.holdout:
        return Calibration.from_scores(scores, samples.part.tolist(), scale, job.settings.false_alarm_rate)
    return Calibration.from_training_scores(scores, samples.part.tolist(), scale)
