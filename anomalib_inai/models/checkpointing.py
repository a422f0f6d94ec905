"""Where and how Lightning saves and loads a run."""

import itertools
import shutil
from pathlib import Path
from typing import Any

from anomalib.engine.plugins.checkpoint_io import AnomalibCheckpointIO
from lightning import Trainer
from lightning.pytorch.callbacks import ModelCheckpoint

from anomalib_inai.io.files import replacing
from anomalib_inai.saved.checkpoints import read_checkpoint, write_torch

FINISHED, UNFINISHED = "model", "unfinished"


class SafeCheckpointIO(AnomalibCheckpointIO):
    """Lightning's way to our safe reading and writing, whatever the caller asks for."""

    def __init__(self) -> None:
        super().__init__()
        self.resumed_by_train: Path | None = None
        self.successor: Path | None = None

    def save_checkpoint(self, checkpoint: dict[str, Any], path: Any, storage_options: Any = None) -> None:
        write_torch(checkpoint, Path(path))

    def load_checkpoint(self, path: Any, map_location: Any = None, weights_only: bool | None = True) -> dict[str, Any]:
        # Engine.train resumes with weights_only=False, and then tests the same path instead of what it has trained.
        if self.successor is not None and Path(path) == self.resumed_by_train:
            path = self.successor
        self.successor, self.resumed_by_train = None, Path(path) if weights_only is False else None
        return read_checkpoint(path)


def _default_callback(trainer: Trainer) -> ModelCheckpoint | None:
    callbacks = (callback for callback in trainer.checkpoint_callbacks if isinstance(callback, ModelCheckpoint))
    return next((it for it in callbacks if it.filename in {FINISHED, UNFINISHED} and it.monitor is None), None)


def divert_unfinished(trainer: Trainer) -> None:
    """Send the checkpoints of a running fit to their own name, so that ``model.ckpt`` is always a finished model."""
    if callback := _default_callback(trainer):
        callback.filename = UNFINISHED
        resumed = str(trainer.ckpt_path or "")
        # Lightning overwrites or deletes this path at the next save.
        callback.best_model_path = resumed if Path(resumed).name.startswith(UNFINISHED) else ""


def save_finished(trainer: Trainer) -> Path | None:
    """Write the calibrated model to ``model.ckpt``. An earlier one is kept as ``model-v<n>.ckpt``."""
    callback = _default_callback(trainer) or trainer.checkpoint_callback
    if not isinstance(callback, ModelCheckpoint) or trainer.fast_dev_run:
        return None
    target, running = Path(callback.dirpath or "") / f"{FINISHED}.ckpt", Path(callback.best_model_path)
    if trainer.is_global_zero and target.exists():
        names = (target.with_stem(f"{FINISHED}-v{number}") for number in itertools.count(1))
        with replacing(next(name for name in names if not name.exists())) as staged:
            shutil.copyfile(target, staged)
    callback.best_model_path = str(target)
    trainer.save_checkpoint(target)
    if isinstance(trainer.strategy.checkpoint_io, SafeCheckpointIO):
        trainer.strategy.checkpoint_io.successor = target
    if trainer.is_global_zero and running.parent == target.parent and running.name.startswith(UNFINISHED):
        running.unlink(missing_ok=True)
    return target
