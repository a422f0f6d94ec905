"""The InAI model: Campos-Romero, Carranza-García and Riquelme, Eng. Appl. Artif. Intell. 137 (2024) 109088."""

import math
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
from anomalib_inai.data.split import Split
from anomalib_inai.detector.detector import Detector, encoder_specs
from anomalib_inai.detector.settings import DetectorSettings
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.features import Features
from anomalib_inai.fitting.good_images import FitSettings
from anomalib_inai.fitting.schedule import MIN_STEPS, Schedule, TrainingSettings
from anomalib_inai.models import host
from anomalib_inai.models.calibrator import Calibrator
from anomalib_inai.models.encoded import EncodedModel
from anomalib_inai.models.framer import Framer
from anomalib_inai.models.plugin import configured

_DIVERGED = 1e6  # bits per dimension; a flow on raw features starts at thousands


class Inai(EncodedModel, AnomalibModule):
    """Trains normalizing flows on frozen features, and scores how far the latent is from that of good parts.

    Args:
        image_size: The frame that each image is resized to: one number, or height and width.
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
        image_size: int | Sequence[int] = 384,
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
    ) -> None:
        calibrator = configured(post_processor, Calibrator, FitSettings(false_alarm_rate, ignore_mask, seed=seed))
        super().__init__(Framer(image_size, white_level), calibrator, evaluator, visualizer)
        settings = DetectorSettings(
            image_size, scale_maps, crop_size, tile_size, tile_overlap, passes, weights_dir, cache_dir
        )
        shape, specs = FlowSpec.parse("flow", flow or {}), encoder_specs(encoders, backbone, layers, cells)
        if not any(spec.flow for spec in specs):
            raise InputError("No entry of encoders has a flow; that model is GaussianWhitening.")
        training = TrainingSettings(learning_rate, epsilon, batch_size, anneal)
        self.hold(Detector(settings, specs, shape, members), flow=asdict(shape), **asdict(training))
        self.schedule = Schedule()

    @property
    def trainer_arguments(self) -> dict[str, Any]:
        return {"num_sanity_val_steps": 0}  # an epoch count here would override the user's

    @property
    def _running(self) -> tuple[Features, Split]:
        running = self.post_processor.running
        assert running is not None and running.features is not None
        return running.features, running.split

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return TrainingSettings.among(self.hparams).optimizer(self.model.members)

    def on_fit_start(self) -> None:
        if not self.trainer.ckpt_path:
            self.schedule = Schedule()
        self.schedule.bind(self.trainer)
        features, split = self._running
        rows, size = features.rows(split.fit.index, every_pass=True), self.hparams.batch_size
        if self.hparams.anneal:
            rows *= math.ceil(MIN_STEPS * size / len(rows))
        host.use_loaders(self.trainer, "fit", DataLoader(rows, size, shuffle=True))  # type: ignore[arg-type]
        torch.manual_seed(self.post_processor.settings.seed + self.global_rank)  # for the order and the noise

    def training_step(self, rows: Tensor, step: int) -> Tensor:
        if self.hparams.anneal:
            factor = self.schedule.factor(self.trainer, step)
            self.trainer.optimizers[0].param_groups[0]["lr"] = self.hparams.learning_rate * factor
        loss = self._finite(self._running[0].loss(self.model.members, rows.tolist()))
        self.log("bits_per_dim", loss, prog_bar=True, batch_size=len(rows))
        return loss

    def on_train_epoch_end(self) -> None:
        members, (features, split) = self.model.members.eval(), self._running
        if self.post_processor.settings.holdout or self.schedule.automatic(self.trainer):
            loss = self.trainer.strategy.broadcast(features.mean_loss(members, split.tuning.index))
            self.log("tuning_bits_per_dim", self._finite(torch.tensor(loss)), prog_bar=True, rank_zero_only=True)
            self.schedule.observe(self.trainer, loss)
        members.train()

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint["schedule"] = asdict(self.schedule)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        self.schedule = Schedule(**checkpoint["schedule"])

    def _finite(self, loss: Tensor) -> Tensor:
        if not loss.abs() < _DIVERGED:
            raise InputError(
                f"The loss diverged in epoch {self.current_epoch + 1}. Lower learning_rate (now "
                f"{self.hparams.learning_rate:g}). An earlier model.ckpt is unchanged."
            )
        return loss
