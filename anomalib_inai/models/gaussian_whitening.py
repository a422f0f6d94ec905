"""The closed-form model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from anomalib.metrics import Evaluator
from anomalib.models import AnomalibModule
from anomalib.visualization import Visualizer
from torch.utils.data import DataLoader

from anomalib_inai.detector.detector import Detector, encoder_specs
from anomalib_inai.detector.settings import DetectorSettings
from anomalib_inai.fitting.good_images import FitSettings
from anomalib_inai.models import host
from anomalib_inai.models.calibrator import Calibrator
from anomalib_inai.models.encoded import EncodedModel
from anomalib_inai.models.framer import Framer
from anomalib_inai.models.plugin import configured


class GaussianWhitening(EncodedModel, AnomalibModule):
    """Scores frozen features by their squared Mahalanobis distance from good parts, with no gradient steps.

    Args:
        image_size: The frame that each image is resized to: one number, or height and width. Unset, the fit
            chooses it from the images.
        false_alarm_rate: The share of good parts that may be flagged; unset, 0.05 or the lowest that the images allow.
        backbone: One timm encoder in place of the default pair.
        layers: The layers of ``backbone``; each gets its own member.
        cells: The number of local Gaussians in every member; 1 is the source's single Gaussian.
        encoders: Several encoders with their own settings, in place of ``backbone``.
        scale_maps: Scale the members' maps on good images before they are averaged.
        crop_size: Inspect only this centre of the frame.
        tile_size: Encode the frame in tiles of this size.
        tile_overlap: The least share of a tile that it has in common with the next.
        ignore_mask: An image that is white where nothing is to be inspected.
        white_level: The value of full white in files of more than 8 bits.
        passes: Encode the images once less than this with the datamodule's ``train_augmentations``, and at least once.
        seed: Seed of the fit.
        weights_dir: A folder with ``<encoder>.safetensors``, in place of the download.
        cache_dir: Where features are kept during the fit; by default in the results folder.
        post_processor: A ``FalseAlarmFilter``, or a ``Calibrator`` with other settings.
        members: Members beside those of the encoders' layers, each with its ``kind`` and settings.
        tolerance: The changes of ``brightness``, ``position``, ``focus``, ``noise`` and ``compression`` that
            do not make a part defective. False turns them off.
        keep: Names or patterns of good images that are never set aside; ``*`` keeps all.
        defect_size: The smallest defect that matters, in pixels across. The frame and its tiles are chosen to show it.
    """

    def __init__(
        self,
        image_size: int | Sequence[int] | None = None,
        false_alarm_rate: float | None = None,
        backbone: str | None = None,
        layers: Sequence[str] | None = None,
        cells: int | None = None,
        encoders: Sequence[dict[str, Any]] | None = None,
        scale_maps: bool = True,
        crop_size: int | Sequence[int] | None = None,
        tile_size: int | Sequence[int] | None = None,
        tile_overlap: float = 0.15,
        ignore_mask: str | Path | None = None,
        white_level: float | None = None,
        passes: int = 1,
        seed: int = 0,
        weights_dir: str | Path | None = None,
        cache_dir: str | Path | None = None,
        post_processor: Calibrator | None = None,
        evaluator: Evaluator | bool = True,
        visualizer: Visualizer | bool = True,
        members: Sequence[dict[str, Any]] | None = None,
        tolerance: bool | dict[str, Any] = True,
        keep: Sequence[str] = (),
        defect_size: float | None = None,
    ) -> None:
        calibrator = configured(
            post_processor, Calibrator, FitSettings(false_alarm_rate, ignore_mask, seed=seed, keep=keep)
        )
        settings = DetectorSettings(
            image_size,
            scale_maps,
            crop_size,
            tile_size,
            tile_overlap,
            passes,
            weights_dir,
            cache_dir,
            tolerance,
            defect_size,
        )
        super().__init__(Framer(settings.frame, white_level), calibrator, evaluator, visualizer)
        self.hold(Detector(settings, encoder_specs(encoders, backbone, layers, cells), None, members))
        self.automatic_optimization = False
        self.anchor = torch.nn.Parameter(torch.zeros(()))  # DDP refuses a model with nothing to train

    @property
    def trainer_arguments(self) -> dict[str, Any]:
        return {"max_epochs": 1}

    def on_fit_start(self) -> None:
        host.use_loaders(self.trainer, "fit", DataLoader([0]))  # type: ignore[arg-type]

    def training_step(self, *_: Any) -> None:
        """Do nothing: the fit is done before and after the loop."""

    def configure_optimizers(self) -> None:
        """There is nothing to optimise."""
