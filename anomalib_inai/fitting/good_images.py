"""The good images of one fit, and the settings that say how they are used."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pandas import DataFrame, concat
from torch import Tensor

from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.data.frames import Frames, visible
from anomalib_inai.data.painting import one_defect
from anomalib_inai.data.screening import Screening
from anomalib_inai.data.survey import surveyed
from anomalib_inai.decision.calibration import require_rate
from anomalib_inai.decision.prior import DefectPrior
from anomalib_inai.errors import InputError
from anomalib_inai.io.images import Samples, read_samples, with_white
from anomalib_inai.settings import Settings, ranged

_APART = 10_000  # from the versions that the sensitivity check paints


@dataclass(frozen=True)
class FitSettings(Settings):
    """The arguments of ``Calibrator``."""

    false_alarm_rate: float | None = None
    ignore_mask: str | Path | None = None
    holdout: bool = True
    seed: int = ranged(0, 0, 2**32 - 1)
    keep: Sequence[str] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "keep", (self.keep,) if isinstance(self.keep, str) else tuple(map(str, self.keep)))
        super().__post_init__()
        require_rate("false_alarm_rate", self.false_alarm_rate)


class GoodImages:
    """Surveys and screens the images of a data set. The rest of the fit knows each by its index.

    Args:
        data: The good images. Their augmentations give ``augmented``.
        plain: The augmentations of test images, which give ``plain``.
        frame: Its size, if the model leaves the resizing to us.
        white_level: The value of full white in files of more than 8 bits.
        folder: Where the fit may write.
        judged: The parts of the feedback. Their indices follow those of the good images, and they are not screened.
    """

    def __init__(
        self,
        data: Any,
        plain: Any,
        frame: Any,
        white_level: float | None,
        settings: FitSettings,
        folder: Path,
        judged: DataFrame | None,
    ) -> None:
        samples = visible(data.samples)
        if "label_index" in samples and (samples.label_index == 1).any():
            raise InputError("The training data has images that are labelled as defects; give good images only.")
        samples, self.frame, self.seed, self.folder = surveyed(samples), frame, settings.seed, folder
        self.screening = Screening(samples, white_level, settings.keep)
        self.judged = samples[:0].assign(defective=False)
        if judged is not None:
            parts = Screening(judged.assign(part=judged.index), white_level, ["*"]).samples.part
            self.judged = judged.assign(part=parts, label_index=0).set_axis(judged.index + len(samples))
        self.samples = samples = concat([samples, self.judged])
        samples.attrs["task"] = "classification"
        self.plain, self.augmented = (
            Frames(InspectionDataset(samples, it), frame, white_level) for it in (plain, data.augmentations)
        )

    @property
    def marked_good(self) -> list[int]:
        """The judged parts that are good. They teach, and never calibrate: they were picked for their high scores."""
        return self.judged.index[~self.judged.defective].tolist()

    def picture(self, image: int) -> Samples:
        """Return an image at its own size, as test images are given to the model."""
        if self.plain.source.augmentations:
            return Samples(self.plain.source[image].image.permute(1, 2, 0).numpy(), 1)
        path = self.samples.image_path[image]
        return with_white(read_samples(path), self.plain.white_level, path)

    @property
    def size(self) -> tuple[int, int]:
        """The images' usual height and width."""
        return self.samples.height.median(), self.samples.width.median()

    def painted_by(
        self, prior: DefectPrior, image: int, version: int, inspected: np.ndarray
    ) -> tuple[Tensor, np.ndarray]:
        """Return an image's frame with one painted defect of the prior's place and size, and its mask."""
        frame, rng = self.plain.image(image).numpy(), self.generator(image, _APART + version)
        area = inspected if inspected.shape == frame.shape[1:] else np.array(True)
        painted, mask = one_defect(frame, rng, area, prior.box(self.size, rng))
        return torch.from_numpy(painted), mask

    def generator(self, image: int, version: int) -> np.random.Generator:
        """Return random numbers that depend on the seed and the picture alone."""
        return np.random.default_rng([self.seed, int(self.samples.digest[image], 16), version])
