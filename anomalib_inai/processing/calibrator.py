"""The post-processor that holds good images out, and turns their scores into a threshold."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from anomalib.data import Batch, InferenceBatch
from anomalib.models import AnomalibModule
from anomalib.post_processing import PostProcessor
from lightning import Trainer
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d

from anomalib_inai.calibration import SUSPECTS, Calibration, name_suspects, require_rate, squash
from anomalib_inai.console import progress, say
from anomalib_inai.core.maps import typical
from anomalib_inai.core.precision import FAR, all_finite, true_float32
from anomalib_inai.core.svm import ResizingBuffers
from anomalib_inai.data.frames import Frames
from anomalib_inai.errors import InputError
from anomalib_inai.formats import OUTPUTS
from anomalib_inai.images import read_mask
from anomalib_inai.processing import checkpoints, host
from anomalib_inai.processing.framer import Framer, inspectable
from anomalib_inai.processing.holdout import Holdout

Scored = tuple[Tensor, Tensor]
"""Raw (N, H, W) maps with their (N, 3, H, W) frames."""


class Calibrator(PostProcessor, ResizingBuffers):
    """Sets the threshold from good images that the model was not fitted on.

    Args:
        false_alarm_rate: The share of good parts that may be flagged. Unset, it is 0.05 or the lowest that the images
            support.
        ignore_mask: An image that is white where nothing is to be inspected.
        holdout: False fits on all images and takes their highest score as the threshold, as the papers do.
        seed: Seed of the split and of the fit.
    """

    tuning_share = 0.08
    threshold: Tensor
    scale: Tensor
    inspected: Tensor

    def __init__(
        self,
        false_alarm_rate: float | None = None,
        ignore_mask: str | Path | None = None,
        holdout: bool = True,
        seed: int = 0,
    ) -> None:
        nn.Module.__init__(self)  # none of the stock thresholds and metrics, which need defects
        require_rate("false_alarm_rate", false_alarm_rate)
        self.false_alarm_rate, self.holdout, self.seed = false_alarm_rate, holdout, seed
        self.ignore_mask = None if ignore_mask is None else str(ignore_mask)
        self.register_buffer("threshold", torch.zeros(()))
        self.register_buffer("scale", torch.ones(()))
        self.register_buffer("inspected", torch.ones(0, dtype=torch.bool))
        self.calibration: Calibration | None = None
        self.suspects: list[tuple[str, float]] = []
        self.fingerprint: str | None = None
        self.seen: list[str] = []
        self.recalibrated_on: list[str] = []
        self.images: Holdout | None = None
        self._attached = False
        self._validation: float = 1.0

    # Scoring

    @property
    def image_threshold(self) -> Tensor:
        return self.threshold

    pixel_threshold = image_threshold

    def forward(self, predictions: InferenceBatch) -> InferenceBatch:
        if predictions.anomaly_map is None:
            raise InputError(f"{type(self).__name__} needs a model that gives an anomaly map.")
        return InferenceBatch(*list(self.judge(_planes(predictions.anomaly_map), None).values())[:4])

    def judge(self, raw: Tensor, frames: Tensor | None, threshold: Tensor | None = None) -> dict[str, Tensor]:
        """Turn raw (N, H, W) maps into anomalib's four outputs, followed by the details behind them.

        Where a frame is blank or a map is not finite, the whole map is flagged and the score is 1.
        """
        self.require_calibrated()
        raw, details = self.refine(raw, frames)
        threshold = self.threshold if threshold is None else threshold
        raw_score, usable = raw.amax((1, 2)), details["inspectable"]
        excess, score_excess = raw - threshold, raw_score - threshold
        outputs = squash(score_excess, self.scale), score_excess > 0, squash(excess, self.scale), excess > 0
        return dict(zip(OUTPUTS, _failed_unless(usable, *outputs), strict=True)) | {"raw_score": raw_score} | details

    def refine(self, raw: Tensor, frames: Tensor | None) -> tuple[Tensor, dict[str, Tensor]]:
        """Return the maps that the threshold applies to, with details."""
        usable = all_finite(raw) if frames is None else all_finite(raw) & inspectable(frames)
        return torch.where(self.inspected, raw, -FAR) if self.inspected.ndim == 2 else raw, {"inspectable": usable}

    def post_process_batch(self, batch: Batch) -> None:
        if batch.pred_label is None:  # the plugin's own models give verdicts in their forward
            outputs = self.judge(_planes(batch.anomaly_map), batch.image.as_subclass(Tensor))
            batch.update(**{name: outputs[name] for name in OUTPUTS})

    def require_calibrated(self) -> Calibration:
        """Return the calibration, or explain why there is none."""
        if self.calibration is None:
            raise InputError(
                "The model is not fitted. Train it, or give --ckpt_path a finished model.ckpt. A checkpoint of an "
                "interrupted run is finished by `anomalib train --ckpt_path`."
            )
        return self.calibration

    # Calibrating

    def ignore(self, path: str | Path, size: Iterable[int]) -> None:
        """Stop inspecting the white area of a mask too, stretched to maps of this size."""
        mask = torch.from_numpy(read_mask(path))
        inspected = adaptive_avg_pool2d(mask[None].float(), tuple(size))[0] < 0.5  # type: ignore[arg-type]
        if not mask.any() or not inspected.any():
            raise InputError(f"ignore_mask {path} must be white where to ignore and black elsewhere; it is all one.")
        inspected = inspected.to(self.threshold.device)
        if self.inspected.ndim == 2 and not (inspected := inspected & self.inspected).any():
            raise InputError(f"ignore_mask {path} and the model's earlier mask together leave nothing to inspect.")
        self.inspected, self.ignore_mask = inspected, str(path)

    def adopt(self, calibration: Calibration | None) -> None:
        """Put a calibration in force."""
        self.calibration = calibration
        if calibration is not None:
            self.threshold.fill_(calibration.threshold)
            self.scale.fill_(calibration.scale)

    def calibrate(self, model: nn.Module, images: Holdout) -> None:
        """Learn what there is to learn from the tuning images, and then set the threshold."""
        paths = list(images.split.calibration.image_path)
        scores: list[float] = []
        levels: list[float] = []
        for raw, frames in self.scored(model, images.calibration, "Calibrating"):
            refined, details = self.refine(raw, frames)
            for score, usable in zip(refined.amax((1, 2)).tolist(), details["inspectable"], strict=True):
                if not usable:
                    raise InputError(f"{paths[len(scores)]} is blank or has no finite score, so it cannot calibrate.")
                scores.append(score)
            levels += typical(raw).tolist()
        scale = max(float(torch.tensor(scores).median() - torch.tensor(levels).median()), 1e-6)
        parts = images.split.calibration.part.tolist()
        if self.holdout:
            self.adopt(Calibration.from_scores(scores, parts, scale, self.false_alarm_rate))
        else:
            self.adopt(Calibration.from_training_scores(scores, parts, scale))
        self.suspects += zip(paths, scores, strict=True)

    @torch.no_grad()
    def scored(self, model: Any, images: Frames, purpose: str) -> Iterator[Scored]:
        """Yield the model's raw maps of some images."""
        transform = getattr(model.pre_processor, "transform", None) or nn.Identity()
        for frames in progress(images.batches(), purpose, -(-len(images) // images.batch_size(4))):
            frames = frames.to(self.threshold.device)
            with true_float32():
                raw = model.model(transform(frames)).anomaly_map
            if raw is None:
                raise InputError(f"{type(self).__name__} needs a model that gives an anomaly map.")
            if self.ignore_mask and self.inspected.ndim != 2:
                self.ignore(self.ignore_mask, raw.shape[-2:])
            yield _planes(raw).float(), frames

    # Lightning's hooks

    def setup(self, trainer: Trainer, pl_module: Any, stage: str) -> None:
        if pl_module.post_processor is not self and self._attached:
            return  # left in a reused trainer by an earlier model
        self._require_kept_by(pl_module)
        self._attached = True
        host.pin_random_split(getattr(trainer, "datamodule", None), stage)
        if stage == "fit":
            if trainer.current_epoch:
                raise InputError("This Engine has already trained a model. Make a new Engine for each fit.")
            # Several datamodules validate on their test images.
            self._validation, trainer.limit_val_batches = trainer.limit_val_batches, 0
            self.adopt(None)
            self.fingerprint = None

    def on_fit_start(self, trainer: Trainer, pl_module: Any) -> None:
        if pl_module.post_processor is not self:
            return
        data = getattr(trainer, "datamodule", None)
        self.images = Holdout(host.training_loader(trainer), self, pl_module.pre_processor, data)
        if self.fingerprint not in {None, self.images.split.fingerprint}:
            raise InputError(
                f"{trainer.ckpt_path} was trained on other images, so resuming would calibrate on images that it has "
                "seen. Restore the folder, or train without --ckpt_path."
            )
        self.fingerprint, self.suspects = self.images.split.fingerprint, []
        self.seen = sorted({*self.images.split.fit.digest, *self.images.split.tuning.digest})
        self.adopt(None)
        self.recalibrated_on = []
        if self.ignore_mask and not trainer.ckpt_path and isinstance(pl_module.pre_processor, Framer):
            self.inspected = self.inspected.new_ones(0)
            self.ignore(self.ignore_mask, pl_module.pre_processor.size)
        host.use_loaders(trainer, "fit", self.images.fit_loader)
        checkpoints.divert_unfinished(trainer)

    def on_fit_end(self, trainer: Trainer, pl_module: Any) -> None:
        """Calibrate and save. This hook runs however training ended, even if a resumed run had no epoch left."""
        if pl_module.post_processor is not self or self.images is None:
            return
        pl_module.to(trainer.strategy.root_device).eval()
        if trainer.is_global_zero:
            if hasattr(pl_module, "finish_fit"):
                self.suspects += pl_module.finish_fit()
            self.calibrate(pl_module, self.images)
            self._report()
        self.images, trainer.limit_val_batches = None, self._validation
        pl_module.cpu()
        if trainer.world_size > 1:
            state, config = trainer.strategy.broadcast((pl_module.state_dict(), self.checkpoint_config()))
            pl_module.load_state_dict(state)
            self.load_checkpoint_config(config)
        checkpoints.save_finished(trainer)

    def on_exception(self, trainer: Trainer, pl_module: Any, exception: BaseException) -> None:
        self.images = None
        if hasattr(pl_module, "release_cache"):
            pl_module.release_cache()

    def on_validation_batch_end(self, trainer: Trainer, pl_module: Any, outputs: Batch, *_: Any, **__: Any) -> None:
        self.post_process_batch(outputs)

    def on_validation_epoch_end(self, trainer: Trainer, pl_module: Any) -> None:
        """Leave the threshold alone; the stock post-processor would fit it to the validation labels."""

    def _report(self) -> None:
        calibration = self.require_calibrated()
        ranked = sorted(dict(self.suspects).items(), key=lambda suspect: -suspect[1])[:SUSPECTS]
        self.suspects = [(path, calibration.normalize(score)) for path, score in ranked]
        say(calibration.describe())
        say(name_suspects(self.suspects))

    def _require_kept_by(self, model: Any) -> None:
        """Refuse a model that would rebuild another post-processor when it is loaded or exported."""
        if model.post_processor is self:
            kept = hasattr(model, "pipeline") or type(model.configure_post_processor()) is type(self)
            if kept:
                return
        name, ours = type(model).__name__, type(self).__name__
        raise InputError(
            f"Attached like this, the {ours} would be dropped from checkpoints and exports of {name}. Give it as "
            f"post_processor to Inai, GaussianWhitening, FilteredCflow or FilteredFastflow, or subclass {name} and "
            "return it from configure_post_processor()."
        )

    # Checkpoints

    def settings(self) -> dict[str, Any]:
        """Return the constructor's arguments as plain values."""
        return {name: getattr(self, name) for name in ("false_alarm_rate", "ignore_mask", "holdout", "seed")}

    def checkpoint_config(self) -> dict[str, Any]:
        calibration = self.calibration and asdict(self.calibration)
        split = {"fingerprint": self.fingerprint, "seen": self.seen, "recalibrated_on": self.recalibrated_on}
        return {"settings": self.settings(), "calibration": calibration} | split

    def load_checkpoint_config(self, config: dict[str, Any]) -> None:
        twin = type(self)(**config["settings"])
        self.__dict__.update({name: getattr(twin, name) for name in config["settings"]})
        self.adopt(config["calibration"] and Calibration(**config["calibration"]))
        self.fingerprint, self.seen = config["fingerprint"], config["seen"]
        self.recalibrated_on = config.get("recalibrated_on", [])


def _planes(maps: Tensor) -> Tensor:
    return maps[:, 0] if maps.ndim == 4 else maps


def _failed_unless(usable: Tensor, score: Tensor, label: Tensor, maps: Tensor, mask: Tensor) -> InferenceBatch:
    """Flag all of each image that could not be inspected."""
    area = usable[:, None, None]
    maps, mask = _planes(maps).masked_fill(~area, 1), _planes(mask) | ~area
    return InferenceBatch(score.masked_fill(~usable, 1), label | ~usable, maps[:, None], mask[:, None])


def _refuse_blank(_: nn.Module, inputs: tuple[Tensor, ...], outputs: InferenceBatch) -> InferenceBatch:
    return _failed_unless(inspectable(inputs[0]), *outputs)


def _watch_stock_models(owner: nn.Module, name: str, module: nn.Module | None) -> None:
    """anomalib shows a post-processor no image, and tells it of its model only in a run, which an export is not."""
    if name == "post_processor" and isinstance(module, Calibrator) and type(owner).forward is AnomalibModule.forward:
        owner.register_forward_hook(_refuse_blank)


nn.modules.module.register_module_module_registration_hook(_watch_stock_models)
