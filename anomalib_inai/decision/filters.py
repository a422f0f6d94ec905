"""The synthetic-sample SVM that tells false alarms from defects by where they lie and how large they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import FAR
from anomalib_inai.core.region_features import Described, describe, svm_space, to_pixels
from anomalib_inai.core.svm import TensorSvm
from anomalib_inai.decision.calibration import unsquash
from anomalib_inai.decision.filter_samples import AXES, Examples, Seen, augmented, batches, faded
from anomalib_inai.decision.prior import BOX, EXTENSIONS, DefectPrior
from anomalib_inai.decision.stages import Filter, Outputs, Threshold
from anomalib_inai.settings import Settings, one_of, ranged

_FEWEST_PARTS, _FEWEST_REGIONS = 8, 20
_MOST_MAPS = 360
_MOST_SAMPLES = 600  # of each class; the support vectors cost time in every inspection
_FENCE, _RECURRING = 1.5, 0.05  # Tukey's, in interquartile ranges; and the share of the parts that makes a habit
_JUST_BELOW = 0.99  # so that no image lies exactly on a limit
_LOWER_BY = 0.05  # the step in which thresholds are added until there are enough false alarms
_STRENGTH_SPREAD = 0.3  # of the logarithm
_CUT = 0.25  # the quantile of the good images' peaks


@dataclass(frozen=True)
class FilterSettings(Settings):
    """The arguments of ``FalseAlarmFilter``, and the constants that a saved filter's scores depend on.

    Attributes:
        grid: The most cells along a side, on which regions are labelled.
        pixel_factor: The paper's, by which a false alarm's scores are multiplied.
        area_factor: The paper's, by which the removed share of the area lowers the score.
        remainder: The share of its height above the cut that a false alarm keeps in the safe mode.
        certain: The probability from which it keeps no more. From 0.5 up to there, it keeps less and less.
    """

    prior: Any = None
    mode: str = one_of("safe", "safe", "paper")
    thresholds: Sequence[float] = ranged((0.5,), 0.01, 0.99)
    noise: float = ranged(0.0, 0, 1)
    shift: float = ranged(0.0, 0, 1)
    mirror: Sequence[str] = one_of((), *AXES)
    features: Sequence[str] = one_of((), *EXTENSIONS)
    grid: int = 64
    pixel_factor: float = 0.5
    area_factor: float = 3.0
    remainder: float = 0.05
    certain: float = 0.85


class _Regions(NamedTuple):
    """The (N, F) features of some regions, and of each its part, the level that cut it, and its height above that."""

    features: np.ndarray
    parts: np.ndarray
    levels: np.ndarray
    heights: np.ndarray

    def taken(self, rows: np.ndarray) -> "_Regions":
        return _Regions(*(it[rows] for it in self))


class RegionFilter(Filter):
    """What both modes share: learning the SVM, and asking it about the regions of a map.

    With a ``scale``, a region's height is one of its features.
    """

    scale: Tensor
    core: Tensor
    false_alarms: Tensor
    defects: Tensor

    def __init__(self, settings: FilterSettings) -> None:
        super().__init__("level", "guard", "scale", "core", "false_alarms", "defects")
        self.settings, self.svm = settings, TensorSvm()

    @property
    def acts(self) -> bool:
        return self.svm.fitted

    @property
    def reads_frames(self) -> bool:
        """Whether it describes regions by their pixels too."""
        return bool({"colour", "contrast"} & {*self.settings.features})

    def probability(self, features: Tensor) -> Tensor:
        """Return for (..., F) regions how likely each is a false alarm."""
        return self.svm(svm_space(features, self.settings.grid))

    def _describe(self, maps: Tensor, level: Tensor | float, frames: Tensor | None) -> Described:
        found = describe(
            maps, level, frames, self.settings.features, self.settings.grid, self.core if len(self.core) else None
        )
        if not len(self.scale):
            return found
        strength = found.excess / (found.excess + self.scale)
        return found._replace(features=torch.cat([found.features, strength[..., None]], 2))

    def _choose(
        self, maps: Tensor, level: Tensor | float, guard: Tensor | float, frames: Tensor | None, usable: Tensor
    ) -> tuple[Tensor, Outputs]:
        """Return the (N, H, W) probabilities of the regions to suppress, zero elsewhere, with details of all."""
        found = self._describe(maps, level, frames)
        probability = self.probability(found.features)
        allowed = (found.regions.complete & usable)[:, None] & (found.regions.roots > 0) & (found.excess <= guard)
        wide = found.boxes[..., 2] > found.boxes[..., 0]  # always; OpenVINO drops a detail that nothing depends on
        removed = allowed & wide & (probability > 0.5)
        details = {"region_boxes": found.boxes, "region_probability": probability, "region_suppressed": removed}
        return to_pixels(found.regions.spread(probability * removed), maps, self.settings.grid), details

    def _learn(self, examples: Examples, level: Tensor, scale: Tensor, seed: int) -> str:
        settings, rng, thresholds = self.settings, np.random.default_rng(seed), list(self.settings.thresholds)
        good = [examples.good[it] for it in rng.permutation(len(examples.good))[:_MOST_MAPS]]
        while True:
            levels = [float(level + scale * unsquash(it)) for it in thresholds for _ in good]
            found = self._regions(good * len(thresholds), levels, defective=False)
            counts = len(found.parts), len(set(found.parts))
            if counts[0] >= _FEWEST_REGIONS and counts[1] >= _FEWEST_PARTS:
                break
            if min(thresholds) <= 2 * _LOWER_BY or len({it.part for it in good}) < _FEWEST_PARTS:
                return (
                    f"The false-alarm filter changes nothing: it found {counts[0]} false alarms on {counts[1]} parts, "
                    f"and needs {_FEWEST_REGIONS} on {_FEWEST_PARTS}."
                )
            thresholds.append(min(thresholds) - _LOWER_BY)
        copies = augmented(found.features, settings.mirror, settings.shift, settings.noise, rng)
        if len(self.scale):  # a false alarm matters as much as it rises
            rows = rng.choice(len(found.parts), _MOST_SAMPLES, p=found.heights / found.heights.sum())
            versions = rng.integers(len(copies), size=len(rows))
        else:
            versions, rows = np.divmod(rng.permutation(len(copies) * counts[0])[:_MOST_SAMPLES], counts[0])
        alarms = found.taken(rows)._replace(features=copies[versions, rows])
        defects, parts = self._defects(alarms, examples, rng)
        self.false_alarms, self.defects = level.new_tensor(alarms.features), level.new_tensor(defects)
        samples = svm_space(torch.cat([self.false_alarms, self.defects]), settings.grid).cpu().double().numpy()
        # Each defect joins the group of a part with false alarms, so that every split has both classes.
        owners = rng.permutation(np.unique(alarms.parts))
        groups = np.concatenate([alarms.parts, owners[np.unique(parts, return_inverse=True)[1] % len(owners)]])
        self.svm.fit(samples, np.arange(len(samples)) < len(rows), groups, seed, search=not len(self.scale))
        also = f", and from {len(examples.real)} marked defects" * bool(examples.real)
        return f"The false-alarm filter learnt from {counts[0]} false alarms on {counts[1]} good parts{also}."

    def _regions(self, samples: Sequence[Seen], levels: Sequence[float], defective: bool) -> _Regions:
        """Cut each map at its level. Return all regions of good images, or of defective ones those of the defect."""
        columns: tuple[list[Any], ...] = [], [], [], []
        done = 0
        for some, maps, frames in batches(samples):
            own, done = levels[done : done + len(some)], done + len(some)
            found = self._describe(maps, maps.new_tensor(own)[:, None, None], frames)
            chosen = found.regions.roots > 0
            if defective:
                places = found.regions.roots.new_tensor([it.place for it in some])
                chosen &= found.regions.roots == found.regions.labels.gather(1, places[:, None])
            owners = chosen.nonzero()[:, 0].tolist()
            values = found.features[chosen].tolist(), [some[it].part for it in owners], [own[it] for it in owners]
            for column, new in zip(columns, (*values, found.excess[chosen].tolist()), strict=True):
                column.extend(new)
        return _Regions(*map(np.array, columns))

    def _defects(self, alarms: _Regions, examples: Examples, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Return the features and parts of as many defects as false alarms: painted or imagined ones, and marked ones.

        Each is made as faint as a false alarm. The SVM would otherwise learn only that defects are stronger.
        """
        keys = [*BOX, *(it for name, keys in EXTENSIONS.items() if name in self.settings.features for it in keys)]
        prior, count = DefectPrior(self.settings.prior), len(alarms.parts)

        def like_alarms(samples: Sequence[Seen]) -> _Regions | None:
            peaks = alarms.levels + alarms.heights * rng.lognormal(0, _STRENGTH_SPREAD, count)
            drawn = [samples[it] for it in rng.integers(len(samples), size=count)] if samples else []
            found = self._regions([*map(faded, drawn, peaks)], alarms.levels.tolist(), defective=True)
            return found.taken(np.resize(np.arange(len(found.parts)), count)) if len(found.parts) else None

        features = np.hstack([prior.sample(count, keys, examples.size, rng), alarms.features[:, len(keys) :]])
        parts, painted, real = np.arange(count), like_alarms(examples.painted), like_alarms(examples.real)
        if painted is not None:  # they were painted where and how large the prior says, and it adds their look
            looks = [place for place, key in enumerate(keys) if key in prior.keys - {*BOX}]
            painted.features[:, looks] = features[:, looks]
            features, parts = painted.features, painted.parts
        if real is not None:
            features[::2], parts[::2] = real.features[::2], real.parts[::2]
        return features, parts


class SafeFilter(RegionFilter):
    """Flattens false alarms before the threshold is set, and never a region that is unusually strong."""

    level: Tensor
    guard: Tensor

    def learn(self, examples: Examples, seed: int, core: float = 0) -> str:
        """Set the level and the guard, train the SVM, and say what came of it. For ``core``, see :func:`describe`."""
        maps = torch.stack([it.map for it in examples.good])
        peaks = maps.amax((1, 2))
        level = peaks.sort().values[max(int(_CUT * len(peaks)) - 1, 0) :][:2].mean()  # between two peaks
        scale = (level - typical(maps).clamp(min=float(maps[maps > -FAR].min())).median()).clamp(min=1e-6)
        # One dirty image must not let the filter hide real defects of its strength.
        lower, upper, recurring = peaks.quantile(peaks.new_tensor([0.25, 0.75, 1 - _RECURRING]), interpolation="lower")
        highest = peaks[peaks <= max(upper + _FENCE * (upper - lower), level + 2 * (recurring - level))].max()
        self.level, self.guard = level[None], _JUST_BELOW * (highest - level)[None]
        self.scale = scale[None]
        self.core = scale.new_tensor([core])
        return self._learn(examples, level, scale, seed)

    def before(self, raw: Tensor, frames: Tensor | None, usable: Tensor) -> tuple[Tensor, Outputs]:
        if not self.acts:
            return raw, {}
        chosen, details = self._choose(raw, self.level, self.guard, frames, usable)
        kept = (self.settings.certain - chosen) / max(self.settings.certain - 0.5, 1e-4)
        flattened = self.level + kept.clamp(self.settings.remainder, 1.0) * (raw - self.level)
        return torch.where(chosen > 0, torch.minimum(raw, flattened), raw), details


class PaperFilter(RegionFilter):
    """The paper's updates (sections 3.2 and 4.1), which act on the normalised map and score."""

    def learn(self, examples: Examples, threshold: Threshold, seed: int) -> str:
        """Train the SVM on the regions around a threshold that is already set, and say what came of it."""
        return self._learn(examples, threshold.level, threshold.scale, seed)

    def after(self, outputs: Outputs, frames: Tensor | None, usable: Tensor) -> Outputs:
        if not self.acts:
            return outputs
        maps = outputs["anomaly_map"][:, 0]
        chosen, details = self._choose(maps, 0.5, 1.0, frames, usable)
        chosen = (chosen > 0) & (maps > 0.5)
        maps = torch.where(chosen, maps * self.settings.pixel_factor, maps)[:, None]
        score = (outputs["pred_score"] - self.settings.area_factor * chosen.float().mean((1, 2))).clamp(min=0)
        updated = {"pred_score": score, "pred_label": score > 0.5, "anomaly_map": maps, "pred_mask": maps > 0.5}
        return outputs | updated | details
