"""The good images of one fit, and the settings that say how they are used."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.data.frames import Frames, visible
from anomalib_inai.data.split import Split, split_good
from anomalib_inai.data.survey import surveyed
from anomalib_inai.decision.calibration import require_rate
from anomalib_inai.errors import InputError
from anomalib_inai.settings import Settings, ranged


@dataclass(frozen=True)
class FitSettings(Settings):
    """The arguments of ``Calibrator``."""

    false_alarm_rate: float | None = None
    ignore_mask: str | Path | None = None
    holdout: bool = True
    seed: int = ranged(0, 0, 2**32 - 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_rate("false_alarm_rate", self.false_alarm_rate)


class GoodImages:
    """Surveys the images of a data set. The rest of the fit knows each by its index in ``samples``.

    Args:
        data: The good images. Their augmentations give ``augmented``.
        plain: The augmentations of test images, which give ``plain``.
        size: The frame, if the model leaves the resizing to us.
        white_level: The value of full white in files of more than 8 bits.
    """

    def __init__(self, data: Any, plain: Any, size: tuple[int, int] | None, white_level: float | None) -> None:
        samples = visible(data.samples)
        if "label_index" in samples and (samples.label_index == 1).any():
            raise InputError("The training data has images that are labelled as defects; give good images only.")
        self.samples, self.size = surveyed(samples), size
        self.samples.attrs["task"] = "classification"
        self.plain, self.augmented = (
            Frames(InspectionDataset(self.samples, it), size, white_level) for it in (plain, data.augmentations)
        )

    def split(self, settings: FitSettings, tuning_share: float) -> Split:
        """Give each image its role."""
        if not settings.holdout:
            return Split(self.samples, self.samples, self.samples)
        return split_good(self.samples, settings.false_alarm_rate, tuning_share, settings.seed)
