"""The post-processor: the decision's face towards anomalib."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from anomalib.data import Batch, InferenceBatch
from anomalib.models import AnomalibModule
from anomalib.post_processing import PostProcessor
from lightning import Trainer
from torch import Tensor, nn

from anomalib_inai.console import say
from anomalib_inai.decision import OUTPUTS
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.decision.stages import Decision, Filter, failed_unless, inspectable
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.good_images import FitSettings
from anomalib_inai.fitting.procedure import FitRecord
from anomalib_inai.models import host
from anomalib_inai.models.framer import Framer
from anomalib_inai.models.hooks import RunningFit
from anomalib_inai.saved.migrations import migrate_state, migrated_config


class Calibrator(PostProcessor):
    """Sets the threshold from good images that the scoring model was not fitted on.

    Args:
        false_alarm_rate: The share of good parts that may be flagged. Unset, it is 0.05 or the lowest that the images
            support.
        ignore_mask: An image that is white where nothing is to be inspected.
        holdout: False fits on all images and takes their highest score as the threshold, as the papers do.
        seed: Seed of the fit.
        keep: Names or patterns of good images that are never set aside; ``*`` keeps all.

    Attributes:
        suspects: After a fit, the good images with the highest scores.
    """

    def __init__(
        self,
        false_alarm_rate: float | None = None,
        ignore_mask: str | Path | None = None,
        holdout: bool = True,
        seed: int = 0,
        keep: Sequence[str] = (),
    ) -> None:
        nn.Module.__init__(self)  # none of the stock thresholds and metrics, which need defects
        self.settings = FitSettings(false_alarm_rate, ignore_mask, holdout, seed, keep)
        self.decision, self.record = Decision(Filter()), FitRecord()
        self.suspects: list[tuple[str, float]] = []
        self.running: RunningFit | None = None
        self._attached, self._validation, self._summary = False, 1.0, ""
        self.register_load_state_dict_pre_hook(migrate_state)

    @property
    def calibration(self) -> Calibration | None:
        """The threshold and the evidence for it, once the model is fitted."""
        return self.decision.threshold.calibration

    @property
    def image_threshold(self) -> Tensor:
        return self.decision.threshold.level

    pixel_threshold = image_threshold

    def new_filter(self) -> Filter:
        """Return the decision's filter as it is before a fit."""
        return Filter()

    def forget(self) -> None:
        """Drop all that a fit has learnt."""
        self.decision, self.record = Decision(self.new_filter()), FitRecord()

    # A stock model's way to the decision; ours take it in their forward.

    def forward(self, predictions: InferenceBatch, frames: Tensor | None = None) -> InferenceBatch:
        if (raw := predictions.anomaly_map) is None:
            raise InputError(f"{type(self).__name__} needs a model that gives an anomaly map.")
        outputs = self.decision(raw[:, 0] if raw.ndim == 4 else raw, frames)
        return InferenceBatch(**{name: outputs[name] for name in OUTPUTS})

    def post_process_batch(self, batch: Batch) -> None:
        if batch.pred_label is None:
            batch.update(**self(InferenceBatch(anomaly_map=batch.anomaly_map), batch.image)._asdict())

    def on_validation_batch_end(self, trainer: Trainer, pl_module: Any, outputs: Batch, *_: Any, **__: Any) -> None:
        self.post_process_batch(outputs)

    def on_validation_epoch_end(self, trainer: Trainer, pl_module: Any) -> None:
        """Leave the threshold alone; the stock post-processor would fit it to the validation labels."""

    # The fit

    def setup(self, trainer: Trainer, pl_module: Any, stage: str) -> None:
        if pl_module.post_processor is not self and self._attached:
            return  # left in a reused trainer by an earlier model
        self._require_kept_by(pl_module)
        self._attached = True
        host.pin_random_split(trainer.datamodule, stage)
        if stage == "fit":
            if trainer.current_epoch:
                raise InputError("This Engine has already trained a model. Make a new Engine for each fit.")
            # Several datamodules validate on their test images.
            self._validation, trainer.limit_val_batches = trainer.limit_val_batches, 0
            self.forget()

    def on_fit_start(self, trainer: Trainer, pl_module: Any) -> None:
        if pl_module.post_processor is self:
            self.decision.threshold.adopt(None)
            self.running = RunningFit(trainer, pl_module)

    def on_fit_end(self, trainer: Trainer, pl_module: Any) -> None:
        if (running := self.running) is not None:
            self.running, self.suspects, trainer.limit_val_batches = None, running.job.suspects, self._validation
            self._summary = running.finish()

    def teardown(self, trainer: Trainer, pl_module: Any, stage: str) -> None:
        if stage != "fit" or host.subcommand(trainer) != "train":  # that one goes on to test
            self._sum_up()

    def _sum_up(self) -> None:
        if self._summary:
            say(self._summary)
        self._summary = ""

    def on_exception(self, trainer: Trainer, pl_module: Any, exception: BaseException) -> None:
        self._sum_up()
        if (running := self.running) is not None:
            self.running = None
            running.abandon(exception)

    def _require_kept_by(self, model: Any) -> None:
        """Refuse a model that would rebuild another post-processor when it is loaded or exported."""
        ours = isinstance(model.pre_processor, Framer)
        if model.post_processor is self and (ours or type(model.configure_post_processor()) is type(self)):
            return
        name = type(model).__name__
        raise InputError(
            f"Attached like this, the {type(self).__name__} would be dropped from checkpoints and exports of {name}. "
            "Give it as post_processor to Inai, GaussianWhitening, FilteredCflow or FilteredFastflow, or subclass "
            f"{name} and return it from configure_post_processor()."
        )

    # Checkpoints

    def on_save_checkpoint(self, trainer: Trainer, pl_module: Any, checkpoint: dict[str, Any]) -> None:
        checkpoint["callbacks"].pop(self.state_key, None)  # its tensors are the model's too

    def checkpoint_config(self) -> dict[str, Any]:
        calibration = self.calibration and asdict(self.calibration)
        return {"settings": asdict(self.settings), "calibration": calibration} | asdict(self.record)

    def load_checkpoint_config(self, config: dict[str, Any]) -> None:
        config = migrated_config(config)
        self.settings = FitSettings.among(config["settings"])
        self.record = FitRecord(*(config[it.name] for it in fields(FitRecord)))
        self.decision.threshold.adopt(config["calibration"] and Calibration.from_dict(config["calibration"]))


def _refuse_blank(_: nn.Module, inputs: tuple[Tensor, ...], outputs: InferenceBatch) -> InferenceBatch:
    return InferenceBatch(**failed_unless(inspectable(inputs[0]), outputs._asdict()))


def _watch_stock_models(owner: nn.Module, name: str, module: nn.Module | None) -> None:
    """anomalib shows a post-processor no image, and tells it of its model only in a run, which an export is not."""
    if name == "post_processor" and isinstance(module, Calibrator) and type(owner).forward is AnomalibModule.forward:
        owner.register_forward_hook(_refuse_blank)


nn.modules.module.register_module_module_registration_hook(_watch_stock_models)
