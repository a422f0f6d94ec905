"""The false-alarm filter's face towards anomalib."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import numpy as np

from anomalib_inai.decision.filters import FilterSettings, PaperFilter, RegionFilter, SafeFilter
from anomalib_inai.decision.prior import EXTENSIONS, DefectPrior
from anomalib_inai.errors import InputError
from anomalib_inai.models.calibrator import Calibrator
from anomalib_inai.models.framer import Framer
from anomalib_inai.saved.migrations import migrated_config


class FalseAlarmFilter(Calibrator):
    """Suppresses regions that look like the false alarms of good images. It trains itself at the end of a fit.

    Args:
        prior: A YAML file, or its content, that says where defects occur and how large they are.
        mode: ``safe`` acts only where a trial shows that it helps, never suppresses a region stronger than is usual on
            good images, and calibrates afterwards. ``paper`` has none of these guards.
        thresholds: The levels at which false alarms are collected; 0.5 is where regions are cut for inspection.
            Unset, that one, and in the paper's mode also 0.4 and 0.45.
        noise: Add copies of the false alarms with Gaussian noise of this share of the image.
        shift: Add copies that are moved by up to this share of the image.
        mirror: Add mirrored copies: ``horizontal`` swaps left and right, ``vertical`` top and bottom.
        features: Describe regions also by ``colour``, ``contrast`` or ``fill``.

    The other arguments are those of :class:`Calibrator`.
    """

    def __init__(
        self,
        prior: str | Path | dict[str, Any] | None = None,
        mode: Literal["safe", "paper"] = "safe",
        thresholds: Sequence[float] | None = None,
        noise: float = 0.0,
        shift: float = 0.0,
        mirror: Sequence[Literal["horizontal", "vertical"]] = (),
        features: Sequence[Literal["colour", "contrast", "fill"]] = (),
        false_alarm_rate: float | None = None,
        ignore_mask: str | Path | None = None,
        holdout: bool = True,
        seed: int = 0,
        keep: Sequence[str] = (),
    ) -> None:
        super().__init__(false_alarm_rate, ignore_mask, holdout, seed, keep)
        knowledge = DefectPrior(prior)
        if thresholds is None:
            thresholds = (0.4, 0.45, 0.5) if mode == "paper" else (0.5,)
        self.filter_settings = FilterSettings(knowledge.content, mode, thresholds, noise, shift, mirror, features)
        if not thresholds:
            raise InputError("thresholds is empty; give one or more levels, such as [0.5].")
        for extension, keys in EXTENSIONS.items():
            if extension not in features and knowledge.keys & set(keys):
                raise InputError(
                    f"{knowledge.where} describes {extension}, so add {extension} to the filter's features."
                )
        self.forget()

    def new_filter(self) -> RegionFilter:
        return (SafeFilter if self.filter_settings.mode == "safe" else PaperFilter)(self.filter_settings)

    def setup(self, trainer: Any, pl_module: Any, stage: str) -> None:
        super().setup(trainer, pl_module, stage)
        if self.new_filter().reads_frames and not isinstance(pl_module.pre_processor, Framer):
            raise InputError(f"{type(pl_module).__name__} gives its post-processor no image; drop colour and contrast.")

    def checkpoint_config(self) -> dict[str, Any]:
        return super().checkpoint_config() | {"settings": asdict(self.settings) | asdict(self.filter_settings)}

    def load_checkpoint_config(self, config: dict[str, Any]) -> None:
        super().load_checkpoint_config(config)
        if (settings := FilterSettings.among(migrated_config(config)["settings"])) != self.filter_settings:
            self.filter_settings = settings
            self.decision.filter = self.new_filter().to(self.image_threshold.device)

    @property
    def learnt(self) -> bool:
        """Whether it acts: it found enough false alarms to learn from, and did not stand down."""
        return self.decision.filter.acts

    def plot(self, path: str | Path) -> None:
        """Draw the defects, the false alarms and the decision boundary."""
        from anomalib_inai.reports.filter_figure import draw_filter

        stage = self.decision.filter
        if not self.learnt or not isinstance(stage, RegionFilter):
            raise InputError("The filter has learnt nothing to draw.")

        def probability(features: np.ndarray) -> np.ndarray:
            return stage.probability(stage.defects.new_tensor(features)).cpu().numpy()

        draw_filter(stage.false_alarms.cpu().numpy(), stage.defects.cpu().numpy(), probability, Path(path))
