"""The InAI model: Campos-Romero, Carranza-García and Riquelme, Eng. Appl. Artif. Intell. 137 (2024) 109088."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from anomalib.metrics import Evaluator
from anomalib.models import AnomalibModule
from anomalib.visualization import Visualizer
from torch import Tensor
from torch.utils.data import DataLoader

from anomalib_inai.core.flow import FlowSpec
from anomalib_inai.detector.detector import Detector, encoder_specs
from anomalib_inai.detector.settings import DetectorSettings
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.features import Subset
from anomalib_inai.fitting.good_images import FitSettings
from anomalib_inai.fitting.schedule import TrainingSettings
from anomalib_inai.models import host
from anomalib_inai.models.calibrator import Calibrator
from anomalib_inai.models.encoded import EncodedModel
from anomalib_inai.models.framer import Framer
from anomalib_inai.models.plugin import configured


class Inai(EncodedModel, AnomalibModule):
    """Trains normalizing flows on frozen features, and scores how far the latent is from that of good parts.

    Args:
        image_size: The frame that each image is resized to: one number, or height and width. Unset, the fit
            chooses it from the images.
        false_alarm_rate: The share of good parts that may be flagged; unset, 0.05 or the lowest that the images allow.
        cells: The number of Gaussians fitted to every latent; 0 is the paper's distance from the origin.
        flow: The shape of the flows: ``blocks``, ``width``, ``gain``, ``clamp``, ``whiten``, ``dequantize``,
            ``noise``, ``coupling``, ``norm`` and ``mixing``.
        learning_rate: Adam's highest rate.
        epsilon: Adam's epsilon.
        batch_size: Images (or tiles) in one step.
        anneal: Warm the rate up, let it decay, and end at zero. The paper keeps it constant.

    The other arguments are those of :class:`GaussianWhitening`.
    """

    def __init__(
        self,
        image_size: int | Sequence[int] | None = None,
        false_alarm_rate: float | None = None,
        backbone: str | None = None,
        layers: Sequence[str] | None = None,
        cells: int | None = None,
        encoders: Sequence[dict[str, Any]] | None = None,
        flow: dict[str, Any] | None = None,
        learning_rate: float = 2e-3,
        epsilon: float = 1e-8,
        batch_size: int = 4,
        anneal: bool = True,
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
        shape, specs = FlowSpec.parse("flow", flow or {}), encoder_specs(encoders, backbone, layers, cells)
        if not any(it.flow for spec in specs for it in spec.variants()):
            raise InputError("No entry of encoders has a flow; that model is GaussianWhitening.")
        training = TrainingSettings(learning_rate, epsilon, batch_size, anneal)
        self.hold(Detector(settings, specs, shape, members), flow=asdict(shape), **asdict(training))

    @property
    def trainer_arguments(self) -> dict[str, Any]:
        return {}  # an epoch count here would override the user's

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return TrainingSettings.among(self.hparams).optimizer(self.model.members)

    def on_fit_start(self) -> None:
        running = self._running
        self._schedule = running.job.scheduler(Subset(running.features, running.images).rows)
        loader: Any = DataLoader(self._schedule.rows, self.hparams.batch_size, shuffle=True)
        host.use_loaders(self.trainer, "fit", loader)
        torch.manual_seed(self.post_processor.settings.seed + self.global_rank)  # for the order and the noise

    def on_train_start(self) -> None:
        self.trainer.should_stop |= self.current_epoch >= self._schedule.epochs  # a resumed run may have none left
        self.trainer.fit_loop.max_epochs = self._schedule.epochs

    def training_step(self, rows: Tensor, step: int) -> Tensor:
        trainer, schedule = self.trainer, self._schedule
        schedule.set_rate(
            trainer.optimizers[0], self.global_step, self.current_epoch + step / trainer.num_training_batches
        )
        loss = schedule.checked(self._running.features.loss(self.model.members, rows.tolist()))
        self.log("bits_per_dim", loss, prog_bar=True, batch_size=len(rows))
        return loss

    @property
    def _running(self) -> Any:
        return self.post_processor.running
