"""The fit, from the good images to the threshold."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol, runtime_checkable

import torch
from lightning.pytorch.strategies import Strategy
from pandas import DataFrame
from torch import nn

from anomalib_inai.console import progress, say
from anomalib_inai.data.frames import usual_size
from anomalib_inai.data.split import require_enough, split_good
from anomalib_inai.decision.appearance import Appearance, trait_table
from anomalib_inai.decision.calibration import SUSPECTS, name_suspects
from anomalib_inai.decision.filters import SafeFilter
from anomalib_inai.decision.prior import DefectPrior
from anomalib_inai.decision.stages import Decision
from anomalib_inai.detector.detector import Detector
from anomalib_inai.detector.framing import describe
from anomalib_inai.detector.members import FeedbackMember
from anomalib_inai.errors import InputError
from anomalib_inai.fitting import evidence, feedback
from anomalib_inai.fitting.cross_fit import CrossFit, Scheduler
from anomalib_inai.fitting.features import PLAIN, SCORING, Features, Subset, plan_shots
from anomalib_inai.fitting.good_images import FitSettings, GoodImages
from anomalib_inai.reports.contact_sheet import show_set_aside

_REFERENCE = 32  # images; a batch of the stock model


@runtime_checkable
class Referenced(Protocol):
    """A stock network whose maps need a reference from good images, once it is trained."""

    def refer_to(self, frames: Iterable[torch.Tensor]) -> None: ...


@dataclass
class FitRecord:
    """What a model remembers of its images.

    Attributes:
        seen: Digests of the pictures that it learnt from or set aside.
        recalibrated_on: The files that ``calibrate`` has set the threshold from since.
        good_files: Where the good images lay, for ``explain`` to compare with.
        good_digests: The picture that each of those files held.
        judged: Digests of the feedback's pictures, which no test may count.
    """

    seen: list[str] = field(default_factory=list)
    recalibrated_on: list[str] = field(default_factory=list)
    good_files: list[str] = field(default_factory=list)
    good_digests: list[str] = field(default_factory=list)
    judged: list[str] = field(default_factory=list)


@dataclass
class Job:
    """One fit. ``network`` turns frames into raw maps; ``transform`` is what a stock model does to them first."""

    network: nn.Module
    transform: Any
    scheduler: Scheduler | None
    decision: Decision
    record: FitRecord
    images: GoodImages
    settings: FitSettings
    strategy: Strategy
    resumed_from: str | None
    suspects: list[tuple[str, float]] = field(default_factory=list)
    closing: str = ""


class Training(NamedTuple):
    """What the trainer's loop works on: images, and for a detector their features."""

    images: list[int]
    features: Features | None


@contextmanager
def fit(job: Job) -> Iterator[Training]:
    """Run the whole fit. The body of the ``with`` is the training by gradient, which is the trainer's."""
    if job.settings.ignore_mask and job.images.frame and not job.resumed_from:
        job.decision.ignore.add(job.settings.ignore_mask, job.images.frame)
    steps = _fit_detector(job, job.network) if isinstance(job.network, Detector) else _fit_stock_model(job)
    found = yield from steps
    if found is not None:
        _conclude(job, found)


def _fit_detector(job: Job, detector: Detector) -> Any:
    """Encode, cross-fit, screen, and fit the members to all that remains: each part both teaches and calibrates."""
    screening, judged, crossed, main = job.images.screening, job.images.judged, None, job.strategy.is_global_zero
    if len(judged) and not job.settings.holdout:
        raise InputError("feedback needs cross-fitting, so leave out holdout: false.")
    _require_enough(job)
    if main:
        say(describe(detector.windows, usual_size(screening.kept, job.images.plain.source.augmentations)))
    with closing(_encode(job, detector)) as features:
        if job.settings.holdout and main:
            crossed = CrossFit(features, job.scheduler)
            for _ in range(2):  # dirt distorts the scales that it is found with
                shots = features.of(screening.kept.index, SCORING)
                _scale(job, detector, crossed.energies(shots))
                peaks = crossed.peaks(shots, job.decision.ignore)
                screening.by_score([features.shots[it].image for it in shots], peaks)
        screening.aside = job.strategy.broadcast(screening.aside)
        _require_enough(job)
        _record(job, job.images.samples)
        lessons = Subset(features, screening.kept.index.union(judged.index))
        with torch.no_grad():
            for member in () if job.resumed_from else detector.members:
                member.start(lessons)

        yield Training(lessons.images, features)

        if not main:
            return None
        with torch.no_grad():
            for member in progress(detector.members, "Fitting"):
                member.fit(lessons)
            if crossed is not None:
                shots = features.of(screening.kept.index, SCORING)
                _scale(job, detector, crossed.energies(shots))
                if len(judged):
                    _learn_feedback(job, crossed, lessons, shots)
                crossed.allow_for_fewer_parts(shots, job.decision.ignore)
                return evidence.cross_fitted(crossed, job.decision, job.settings)
            shots = features.of(lessons.images, [PLAIN]) or features.of(lessons.images, SCORING)
            _scale(job, detector, [features.energies(it, shots).flatten(0, 1) for it in detector.members])
    return evidence.from_network(
        job.network, job.transform, job.images, job.decision, job.settings, screening.kept, screening.kept
    )


def _learn_feedback(job: Job, crossed: CrossFit, lessons: Subset, shots: list[int]) -> None:
    """The maps so far know no feedback, so they give the "before", and show where a bare label's defect lies."""
    detector, ignore, rate = crossed.features.detector, job.decision.ignore, job.settings.false_alarm_rate
    before = feedback.tally(crossed, ignore, rate)
    feedback.locate_defects(crossed)
    crossed.learn_feedback()
    for member in (learners := [it for it in detector.members if isinstance(it, FeedbackMember)]):
        member.fit(lessons)
    _scale(job, detector, crossed.energies(shots))
    job.closing = feedback.outcome(job.images.judged, before, feedback.tally(crossed, ignore, rate), bool(learners))


def _fit_stock_model(job: Job) -> Any:
    """A model that trains on images is too slow to cross-fit, so some parts are held out."""
    screening, settings = job.images.screening, job.settings
    teaching = calibration = screening.kept
    if settings.holdout:
        teaching, calibration = split_good(teaching, settings.false_alarm_rate, settings.seed)
    _record(job, job.images.samples.drop(calibration.index) if settings.holdout else job.images.samples)

    yield Training(teaching.index.tolist() + job.images.marked_good, None)

    if not job.strategy.is_global_zero:
        return None
    if isinstance(job.network, Referenced):
        job.network.refer_to(job.images.plain.batches(teaching.sort_values("digest").index[:_REFERENCE].tolist()))
    found = evidence.from_network(job.network, job.transform, job.images, job.decision, settings, teaching, calibration)
    if (defects := int(job.images.judged.defective.sum())) and not job.decision.filter.acts:
        job.closing = f"With no filter at work, this model left out {defects} marked defect(s). Inai uses them."
    return found


def _conclude(job: Job, found: evidence.Evidence) -> None:
    """Store how good images look, and tell the user."""
    screening, decision = job.images.screening, job.decision
    glances, paths = [screening.glances[it] for it in screening.kept.index], screening.samples.image_path
    if job.images.frame:
        tolerated = job.network.settings.tolerated().share("brightness", 1) if isinstance(job.network, Detector) else 0
        decision.gate.learn(trait_table(glances, decision.gate.area(decision.ignore).cpu().numpy()), tolerated)
    job.record.good_files = [str(Path(it).absolute()) for it in screening.kept.image_path]
    job.record.good_digests = screening.kept.digest.tolist()
    aside = screening.reasons
    calibration = decision.threshold.required().noting(aside, Appearance.of(glances))
    decision.threshold.adopt(calibration)
    peaks = DataFrame({"score": calibration.scores}, found.images).score.groupby(level=0).median()
    peaks = peaks.drop(list(screening.aside), errors="ignore").nlargest(SUSPECTS)
    job.suspects += [(paths[image], calibration.normalize(score)) for image, score in peaks.items()]
    (sheet := job.images.folder / "set-aside.png").unlink(missing_ok=True)  # an earlier fit's
    show_set_aside(aside, job.images.plain.white_level, sheet, "the model's keep")
    if (parts := screening.kept.part.nunique()) < len(glances):
        say(f"The {len(glances)} good images show {parts} different parts.")
    say(name_suspects(job.suspects))


def _require_enough(job: Job) -> None:
    screening = job.images.screening
    if job.settings.holdout or screening.kept.empty:
        where = f"{Path(screening.samples.image_path[0]).parent}" + (
            f", less {len(screening.aside)} image(s) that were set aside," if screening.aside else ""
        )
        require_enough(screening.kept.part.nunique(), where, job.settings.false_alarm_rate)


def _record(job: Job, seen: DataFrame) -> None:
    if job.resumed_from and not set(job.images.judged.digest) <= set(job.record.seen) <= set(seen.digest):
        raise InputError(
            f"{job.resumed_from} was trained on other images or feedback, so it cannot be resumed with these. "
            "Restore them, or train without --ckpt_path."
        )
    job.record.seen, job.record.recalibrated_on = sorted(set(seen.digest)), []
    job.record.judged = sorted(set(job.images.judged.digest))


def _encode(job: Job, detector: Detector) -> Features:
    for encoder in () if job.resumed_from else detector.encoders:
        encoder.load_weights(detector.settings.weights_dir)
    detector.encoders.eval()
    stage, holdout, inspected = job.decision.filter, job.settings.holdout, job.decision.ignore.area(job.images.frame)
    shots = plan_shots(detector, job.images, holdout, holdout and isinstance(stage, SafeFilter))
    prior = DefectPrior(stage.settings.prior if isinstance(stage, SafeFilter) else None)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(job.settings.seed + getattr(job.strategy, "global_rank", 0))  # for augmentations
        return Features(detector, job.images, shots, inspected.cpu().numpy(), job.strategy, prior)


def _scale(job: Job, detector: Detector, energies: list[torch.Tensor]) -> None:
    if detector.settings.scale_maps:
        detector.scale(energies, job.decision.ignore.area(job.images.frame))
