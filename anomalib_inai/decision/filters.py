"""The synthetic-sample SVM that tells false alarms from defects by where they lie and how large they are."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import FAR
from anomalib_inai.core.region_features import describe, svm_space, to_pixels
from anomalib_inai.core.svm import TensorSvm
from anomalib_inai.decision.calibration import squash
from anomalib_inai.decision.prior import BOX, EXTENSIONS, DefectPrior
from anomalib_inai.decision.stages import Filter, Outputs, Threshold
from anomalib_inai.settings import Settings, one_of, ranged

_FEWEST_PARTS, _FEWEST_REGIONS = 8, 20
_MOST_SAMPLES = 600  # of each class; the support vectors cost time in every inspection
_FENCE = 1.5  # Tukey's, in interquartile ranges
_JUST_BELOW = 0.99  # so that no image lies exactly on a limit
_AXES = ("horizontal", "vertical")


@dataclass(frozen=True)
class FilterSettings(Settings):
    """The arguments of ``FalseAlarmFilter``, the side of the grid of regions, and the paper's two factors."""

    prior: Any = None
    mode: str = one_of("safe", "safe", "paper")
    thresholds: Sequence[float] = ranged((0.4, 0.45, 0.5), 0.01, 0.99)
    noise: float = ranged(0.0, 0, 1)
    shift: float = ranged(0.0, 0, 1)
    mirror: Sequence[str] = one_of((), *_AXES)
    features: Sequence[str] = one_of((), *EXTENSIONS)
    grid: int = 64
    pixel_factor: float = 0.5
    area_factor: float = 3.0


class RealDefect(NamedTuple):
    """The raw map and frame of a judged defect on the grid of regions, and its x and y as shares of the image."""

    map: Tensor
    frame: Tensor | None
    place: Tensor


class GoodMaps(NamedTuple):
    """Raw maps and frames of good images on the grid of regions, the part that each shows, and the images' size."""

    maps: Tensor
    frames: Sequence[Tensor | None]
    parts: np.ndarray
    size: tuple[int, int]
    real: Sequence[RealDefect] = ()


class RegionFilter(Filter):
    """What both modes share: learning the SVM, and asking it about the regions of a map."""

    false_alarms: Tensor
    defects: Tensor

    def __init__(self, settings: FilterSettings) -> None:
        super().__init__("level", "guard", "false_alarms", "defects")
        self.settings, self.svm = settings, TensorSvm()

    @property
    def reads_frames(self) -> bool:
        """Whether it describes regions by their pixels too."""
        return bool({"colour", "contrast"} & {*self.settings.features})

    def probability(self, features: Tensor) -> Tensor:
        """Return for (..., F) regions how likely each is a false alarm."""
        return self.svm(svm_space(features, self.settings.grid))

    def _choose(
        self, maps: Tensor, level: Tensor | float, guard: Tensor | float, frames: Tensor | None, usable: Tensor
    ) -> tuple[Tensor, Outputs]:
        """Return the (N, H, W) pixels of the regions to suppress, with details of all regions."""
        found = describe(maps, level, frames, self.settings.features, self.settings.grid)
        probability = self.probability(found.features)
        allowed = (found.regions.complete & usable)[:, None] & (found.regions.roots > 0) & (found.excess <= guard)
        removed = allowed & (probability > 0.5)
        details = {"region_boxes": found.boxes, "region_probability": probability, "region_suppressed": removed}
        return to_pixels(found.regions.paint(removed), maps, self.settings.grid), details

    def _learn(self, good: GoodMaps, level: Tensor, scale: Tensor, seed: int) -> str:
        settings, rows, owners = self.settings, [], []
        for normalized, frame, part in zip(squash(good.maps - level, scale), good.frames, good.parts, strict=True):
            for threshold in settings.thresholds:
                found = describe(normalized[None], threshold, frame, settings.features, settings.grid)
                rows.append(found.features[found.regions.roots > 0].cpu().numpy())
                owners += [part] * len(rows[-1])
        if len(set(owners)) < _FEWEST_PARTS or len(owners) < _FEWEST_REGIONS:
            return (
                f"The false-alarm filter changes nothing: it found {len(owners)} false alarms on {len(set(owners))} "
                f"parts, and needs {_FEWEST_REGIONS} on {_FEWEST_PARTS}."
            )
        rng = np.random.default_rng(seed)
        alarms, groups = self._augmented(np.concatenate(rows), np.unique(owners, return_inverse=True)[1], rng)
        keys = [*BOX, *(key for feature, keys in EXTENSIONS.items() if feature in settings.features for key in keys)]
        defects = DefectPrior(settings.prior).sample(len(alarms), keys, good.size, rng)
        if real := self._regions_of(good.real, level, scale):
            defects[::2] = rng.choice(np.concatenate(real), len(defects[::2]))
        self.false_alarms, self.defects = (good.maps.new_tensor(samples) for samples in (alarms, defects))
        samples = svm_space(torch.cat([self.false_alarms, self.defects]), settings.grid).cpu().double().numpy()
        # Each drawn defect joins a part's group, so that every split has both classes in balance.
        groups = np.concatenate([groups, rng.permutation(groups)])
        self.svm.fit(samples, np.arange(len(samples)) < len(alarms), groups, seed)
        also = f", and from {sum(map(len, real))} regions of marked defects" if real else ""
        return f"The false-alarm filter learnt from {len(owners)} false alarms on {len(set(owners))} good parts{also}."

    def _regions_of(self, defects: Sequence[RealDefect], level: Tensor, scale: Tensor) -> list[np.ndarray]:
        """Return the features of the regions that hold real defects."""
        settings, rows = self.settings, []
        for defect, threshold in itertools.product(defects, settings.thresholds):
            normalized = squash(defect.map - level, scale)[None]
            found = describe(normalized, threshold, defect.frame, settings.features, settings.grid)
            holds = ((found.boxes[..., :2] <= defect.place) & (defect.place <= found.boxes[..., 2:])).all(-1)
            rows.append(found.features[holds & (found.regions.roots > 0)].cpu().numpy())
        return [it for it in rows if len(it)]

    def _augmented(self, alarms: np.ndarray, groups: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        """Add mirrored, shifted and noisy copies (section 3.3), and thin the result to a fixed size."""
        copies, shift, noise = [alarms], self.settings.shift, self.settings.noise
        for axis in self.settings.mirror:
            column = np.arange(alarms.shape[1]) == _AXES.index(axis)
            copies += [np.where(column, 1 - copy, copy) for copy in copies]
        position = np.arange(alarms.shape[1]) < len(_AXES)
        if shift:
            copies += [copy + position * rng.uniform(-shift, shift, copy.shape) for copy in copies]
        if noise:
            copies += [copy + rng.normal(0, noise, copy.shape) for copy in copies]
        kept = rng.permutation(len(copies) * len(alarms))[:_MOST_SAMPLES]
        return np.concatenate(copies).clip(0, 1)[kept], np.tile(groups, len(copies))[kept]


class SafeFilter(RegionFilter):
    """Lowers false alarms to a fixed level before the threshold is set, and never a region that is unusually strong."""

    level: Tensor
    guard: Tensor

    def learn(self, good: GoodMaps, seed: int) -> str:
        """Set the level and the guard, train the SVM, and say what came of it."""
        maps, peaks = good.maps, good.maps.amax((1, 2))
        level = peaks.sort().values[max(len(peaks) // 2 - 1, 0) :][:2].mean()  # the median, but between two peaks
        scale = (level - typical(maps).clamp(min=float(maps[maps > -FAR].min())).median()).clamp(min=1e-6)
        # One dirty image must not let the filter hide real defects of its strength.
        lower, upper = peaks.quantile(peaks.new_tensor([0.25, 0.75]))
        highest = peaks[peaks <= upper + _FENCE * (upper - lower)].max()
        self.level, self.guard = level[None], _JUST_BELOW * (highest - level)[None]
        return self._learn(good, level, scale, seed)

    def before(self, raw: Tensor, frames: Tensor | None, usable: Tensor) -> tuple[Tensor, Outputs]:
        if not self.svm.fitted:
            return raw, {}
        chosen, details = self._choose(raw, self.level, self.guard, frames, usable)
        return torch.where(chosen, torch.minimum(raw, self.level), raw), details


class PaperFilter(RegionFilter):
    """The paper's updates (sections 3.2 and 4.1), which act on the normalised map and score."""

    def learn(self, good: GoodMaps, threshold: Threshold, seed: int) -> str:
        """Train the SVM on the regions around a threshold that is already set, and say what came of it."""
        return self._learn(good, threshold.level, threshold.scale, seed)

    def after(self, outputs: Outputs, frames: Tensor | None, usable: Tensor) -> Outputs:
        if not self.svm.fitted:
            return outputs
        maps = outputs["anomaly_map"][:, 0]
        chosen, details = self._choose(maps, 0.5, 1.0, frames, usable)
        chosen = chosen & (maps > 0.5)
        maps = torch.where(chosen, maps * self.settings.pixel_factor, maps)[:, None]
        score = (outputs["pred_score"] - self.settings.area_factor * chosen.float().mean((1, 2))).clamp(min=0)
        updated = {"pred_score": score, "pred_label": score > 0.5, "anomaly_map": maps, "pred_mask": maps > 0.5}
        return outputs | updated | details
