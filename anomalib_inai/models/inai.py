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
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.models.encoded import EncodedModel
from anomalib_inai.models.plugin import configured
from anomalib_inai.models.schedule import MIN_STEPS, Schedule
from anomalib_inai.models.specs import from_mapping, resolve_encoders
from anomalib_inai.processing import host
from anomalib_inai.processing.calibrator import Calibrator
from anomalib_inai.processing.framer import Framer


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
    ) -> None:
        require_range("learning_rate", learning_rate, 1e-12, 1e12)
        require_range("batch_size", batch_size, 1, 1024, whole=True)
        calibrator = configured(
            post_processor, Calibrator, false_alarm_rate=false_alarm_rate, ignore_mask=ignore_mask, seed=seed
        )
        super().__init__(Framer(image_size, white_level), calibrator, evaluator, visualizer)
        shape, encoders = (
            from_mapping(FlowSpec, "flow", flow or {}),
            resolve_encoders(encoders, backbone, layers, cells),
        )
        if not any(encoder["flow"] for encoder in encoders):
            raise InputError("No entry of encoders has a flow; that model is GaussianWhitening.")
        training = {"learning_rate": learning_rate, "epsilon": epsilon, "batch_size": batch_size, "anneal": anneal}
        self.build(shape, locals(), encoders=encoders, flow=asdict(shape), **training)
        self.schedule = Schedule()

    @property
    def trainer_arguments(self) -> dict[str, Any]:
        return {"num_sanity_val_steps": 0}  # an epoch count here would override the user's

    def configure_optimizers(self) -> torch.optim.Optimizer:
        trained = [parameter for parameter in self.model.heads.parameters() if parameter.requires_grad]
        rate, epsilon = self.hparams.learning_rate, self.hparams.epsilon
        return torch.optim.Adam(trained, rate, betas=(0.9, 0.99), eps=epsilon, weight_decay=1e-5, fused=True)

    def on_fit_start(self) -> None:
        super().on_fit_start()
        if not self.trainer.ckpt_path:
            self.schedule = Schedule()
        self.schedule.bind(self.trainer)
        rows, size = list(self.fitting.fit_rows), self.hparams.batch_size
        if self.hparams.anneal:
            rows *= math.ceil(MIN_STEPS * size / len(rows))
        host.use_loaders(self.trainer, "fit", DataLoader(rows, size, shuffle=True))  # type: ignore[arg-type]
        torch.manual_seed(self.post_processor.seed + self.global_rank)  # for the order and the noise

    def training_step(self, rows: Tensor, step: int) -> Tensor:
        if self.hparams.anneal:
            factor = self.schedule.factor(self.trainer, step)
            self.trainer.optimizers[0].param_groups[0]["lr"] = self.hparams.learning_rate * factor
        loss = self._finite(self.fitting.loss(rows.tolist()))
        self.log("bits_per_dim", loss, prog_bar=True, batch_size=len(rows))
        return loss

    def on_train_epoch_end(self) -> None:
        self.model.heads.eval()
        if self.post_processor.holdout or self.schedule.automatic(self.trainer):
            loss = self._finite(torch.tensor(self.trainer.strategy.broadcast(self.fitting.tuning_loss())))
            self.log("tuning_bits_per_dim", loss, prog_bar=True, rank_zero_only=True)
            self.schedule.observe(self.trainer, float(loss))
        self.model.heads.train()

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint["schedule"] = asdict(self.schedule)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        self.schedule = Schedule(**checkpoint["schedule"])

    def _finite(self, loss: Tensor) -> Tensor:
        if not loss.abs() < 1e6:
            raise InputError(
                f"The loss diverged in epoch {self.current_epoch + 1}. Lower learning_rate (now "
                f"{self.hparams.learning_rate:g}). An earlier model.ckpt is unchanged."
            )
        return loss
