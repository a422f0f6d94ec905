"""The synthetic-sample SVM that tells false alarms from defects by where they lie and how large they are."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d

from anomalib_inai.calibration import squash
from anomalib_inai.console import say
from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import FAR
from anomalib_inai.core.region_features import describe, pooled, stride, svm_space, to_pixels
from anomalib_inai.core.svm import TensorSvm
from anomalib_inai.errors import InputError, require_choice, require_range
from anomalib_inai.processing.calibrator import Calibrator
from anomalib_inai.processing.holdout import Holdout
from anomalib_inai.processing.prior import BOX, EXTENSIONS, DefectPrior

_FEWEST_IMAGES, _FEWEST_REGIONS = 8, 20
_MOST_SAMPLES = 600  # of each class; the support vectors cost time in every inspection
_PAPER_PIXEL_FACTOR, _PAPER_AREA_FACTOR = 0.5, 3


class FalseAlarmFilter(Calibrator):
    """Suppresses regions that look like the false alarms of good images. It trains itself at the end of a fit.

    Args:
        prior: A YAML file, or its content, that says where defects occur and how large they are.
        mode: ``safe`` never suppresses a region stronger than is usual on good images, and calibrates afterwards.
            ``paper`` has neither guard.
        thresholds: The levels at which false alarms are collected; 0.5 is where regions are cut for inspection.
        noise: Add copies of the false alarms with Gaussian noise of this share of the image.
        shift: Add copies that are moved by up to this share of the image.
        mirror: Add mirrored copies: ``horizontal`` swaps left and right, ``vertical`` top and bottom.
        features: Describe regions also by ``colour``, ``contrast`` or ``fill``.

    The other arguments are those of :class:`Calibrator`.
    """

    tuning_share = 0.2
    level: Tensor
    guard: Tensor
    false_alarms: Tensor
    defects: Tensor

    def __init__(
        self,
        prior: str | Path | dict[str, Any] | None = None,
        mode: Literal["safe", "paper"] = "safe",
        thresholds: Sequence[float] = (0.4, 0.45, 0.5),
        noise: float = 0.0,
        shift: float = 0.0,
        mirror: Sequence[Literal["horizontal", "vertical"]] = (),
        features: Sequence[Literal["colour", "contrast", "fill"]] = (),
        false_alarm_rate: float | None = None,
        ignore_mask: str | Path | None = None,
        holdout: bool = True,
        seed: int = 0,
    ) -> None:
        super().__init__(false_alarm_rate, ignore_mask, holdout, seed)
        require_choice("mode", mode, ("safe", "paper"))
        for threshold in thresholds or [None]:  # type: ignore[list-item]
            require_range("An entry of thresholds", threshold, 0.01, 0.99)
        require_range("noise", noise, 0, 1)
        require_range("shift", shift, 0, 1)
        for axis in mirror:
            require_choice("An entry of mirror", axis, ("horizontal", "vertical"))
        for feature in features:
            require_choice("An entry of features", feature, EXTENSIONS)
        self.mode, self.noise, self.shift = mode, noise, shift
        self.thresholds, self.mirror, self.features = list(thresholds), list(mirror), list(features)
        knowledge = DefectPrior(prior)
        self.prior = knowledge.content
        for extension, keys in EXTENSIONS.items():
            if extension not in features and knowledge.keys & set(keys):
                raise InputError(
                    f"{knowledge.where} describes {extension}, so add {extension} to the filter's features."
                )
        self.svm = TensorSvm()
        for name in ("level", "guard", "false_alarms", "defects"):
            self.register_buffer(name, torch.zeros(0))

    def settings(self) -> dict[str, Any]:
        own = ("prior", "mode", "thresholds", "noise", "shift", "mirror", "features")
        return super().settings() | {name: getattr(self, name) for name in own}

    # Filtering

    def refine(self, raw: Tensor, frames: Tensor | None) -> tuple[Tensor, dict[str, Tensor]]:
        raw, details = super().refine(raw, frames)
        if self.mode == "paper" or not self.svm.fitted:
            return raw, details
        chosen, regions = self._choose(raw, self.level, self.guard, frames, details["inspectable"])
        return torch.where(chosen, torch.minimum(raw, self.level), raw), details | regions

    def judge(self, raw: Tensor, frames: Tensor | None, threshold: Tensor | None = None) -> dict[str, Tensor]:
        outputs = super().judge(raw, frames, threshold)
        if self.mode == "safe" or not self.svm.fitted:
            return outputs
        # The paper's updates (sections 3.2 and 4.1) act on the normalised map and score.
        maps = outputs["anomaly_map"][:, 0]
        chosen, regions = self._choose(maps, 0.5, 1.0, frames, outputs["inspectable"])
        chosen = chosen & (maps > 0.5)
        maps = torch.where(chosen, maps * _PAPER_PIXEL_FACTOR, maps)[:, None]
        score = (outputs["pred_score"] - _PAPER_AREA_FACTOR * chosen.float().mean((1, 2))).clamp(min=0)
        updated = {"pred_score": score, "pred_label": score > 0.5, "anomaly_map": maps, "pred_mask": maps > 0.5}
        return outputs | updated | regions

    def _choose(
        self, maps: Tensor, level: Tensor | float, guard: Tensor | float, frames: Tensor | None, usable: Tensor
    ) -> tuple[Tensor, dict[str, Tensor]]:
        """Return the (N, H, W) pixels of the regions to suppress, with details of all regions."""
        found = describe(maps, level, frames, self.features)
        probability = self.svm(svm_space(found.features))
        allowed = (found.regions.complete & usable)[:, None] & (found.regions.roots > 0) & (found.excess <= guard)
        removed = allowed & (probability > 0.5)
        details = {"region_boxes": found.boxes, "region_probability": probability, "region_suppressed": removed}
        return to_pixels(found.regions.paint(removed), maps), details

    # Learning

    def setup(self, trainer: Any, pl_module: Any, stage: str) -> None:
        super().setup(trainer, pl_module, stage)
        if {"colour", "contrast"} & set(self.features) and not hasattr(pl_module, "pipeline"):
            raise InputError(f"{type(pl_module).__name__} gives its post-processor no image; drop colour and contrast.")

    def calibrate(self, model: nn.Module, images: Holdout) -> None:
        self.svm = TensorSvm().to(self.threshold.device)
        if self.mode == "paper":
            super().calibrate(model, images)
        size = images.split.tuning.height.median(), images.split.tuning.width.median()
        cells = [self._shrunk(*scored) for scored in self.scored(model, images.tuning, "Collecting false alarms")]
        maps, frames = map(torch.cat, zip(*cells, strict=True))
        self.learn(maps, frames, images.split.tuning.part.to_numpy(), size)
        if self.mode == "safe":
            super().calibrate(model, images)

    def learn(self, maps: Tensor, frames: Tensor, parts: np.ndarray, size: tuple[int, int]) -> None:
        """Train the SVM on the raw maps of good images of ``size`` pixels."""
        level, scale = self.threshold, self.scale
        if self.mode == "safe":
            peaks = maps.amax((1, 2))
            # The median, but between two peaks and below the highest, so that no image lies exactly on a limit.
            level = peaks.sort().values[max(len(peaks) // 2 - 1, 0) :][:2].mean()
            scale = (level - typical(maps).clamp(min=float(maps[maps > -FAR].min())).median()).clamp(min=1e-6)
            # One dirty image must not let the filter hide real defects of its strength: Tukey's fence leaves it out.
            lower, upper = peaks.quantile(peaks.new_tensor([0.25, 0.75]))
            highest = peaks[peaks <= upper + 1.5 * (upper - lower)].max()
            self.level, self.guard = level[None], 0.99 * (highest - level)[None]
        rows, owners = [], []
        for normalized, frame, part in zip(squash(maps - level, scale), frames, parts, strict=True):
            for threshold in self.thresholds:
                found = describe(normalized[None], threshold, frame[None], self.features)
                rows.append(found.features[found.regions.roots > 0].cpu().numpy())
                owners += [part] * len(rows[-1])
        if len(set(owners)) < _FEWEST_IMAGES or len(owners) < _FEWEST_REGIONS:
            say(
                f"The false-alarm filter changes nothing: it found {len(owners)} false alarms on {len(set(owners))} "
                f"parts, and needs {_FEWEST_REGIONS} on {_FEWEST_IMAGES}."
            )
            return
        rng = np.random.default_rng(self.seed)
        alarms, groups = self._augmented(np.concatenate(rows), np.unique(owners, return_inverse=True)[1], rng)
        keys = [*BOX, *(key for feature, keys in EXTENSIONS.items() if feature in self.features for key in keys)]
        defects = DefectPrior(self.prior).sample(len(alarms), keys, size, rng)
        self.false_alarms, self.defects = (maps.new_tensor(samples) for samples in (alarms, defects))
        samples = svm_space(torch.cat([self.false_alarms, self.defects])).cpu().double().numpy()
        # Each drawn defect joins a part's group, so that every split has both classes in balance.
        groups = np.concatenate([groups, rng.permutation(groups)])
        self.svm.fit(samples, np.arange(len(samples)) < len(alarms), groups, self.seed)
        say(f"The false-alarm filter learnt from {len(owners)} false alarms on {len(set(owners))} good parts.")

    def _shrunk(self, raw: Tensor, frames: Tensor) -> tuple[Tensor, Tensor]:
        """Return maps and frames on the grid of cells, which is all that learning needs to keep."""
        raw = Calibrator.refine(self, raw, frames)[0]
        return pooled(raw), avg_pool2d(frames, stride(raw), ceil_mode=True)

    def _augmented(self, alarms: np.ndarray, groups: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        """Add mirrored, shifted and noisy copies (section 3.3), and thin the result to a fixed size."""
        copies = [alarms]
        for axis in self.mirror:
            column = np.arange(alarms.shape[1]) == ("horizontal", "vertical").index(axis)
            copies += [np.where(column, 1 - copy, copy) for copy in copies]
        position = np.arange(alarms.shape[1]) < 2
        if self.shift:
            copies += [copy + position * rng.uniform(-self.shift, self.shift, copy.shape) for copy in copies]
        if self.noise:
            copies += [copy + rng.normal(0, self.noise, copy.shape) for copy in copies]
        kept = rng.permutation(len(copies) * len(alarms))[:_MOST_SAMPLES]
        return np.concatenate(copies).clip(0, 1)[kept], np.tile(groups, len(copies))[kept]

    def plot(self, path: str | Path) -> None:
        """Draw the prior's defects, the false alarms and the decision boundary."""
        from anomalib_inai.reports.filter_figure import draw_filter

        if not self.svm.fitted:
            raise InputError("The filter has learnt nothing to draw.")

        def probability(features: np.ndarray) -> np.ndarray:
            return self.svm(svm_space(self.defects.new_tensor(features))).cpu().numpy()

        draw_filter(self.false_alarms.cpu().numpy(), self.defects.cpu().numpy(), probability, Path(path))
