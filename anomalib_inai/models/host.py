"""The places where the plugin reaches into Lightning and anomalib beyond their hooks."""

import copy
from typing import Any

from anomalib.data import Folder
from anomalib.data.datasets.base.image import AnomalibDataset
from lightning import LightningModule, Trainer
from lightning.pytorch.callbacks import ModelSummary
from lightning.pytorch.cli import SaveConfigCallback
from torch.utils.data import DataLoader

from anomalib_inai.data.datamodule import unjudged
from anomalib_inai.data.frames import Frames, visible
from anomalib_inai.errors import InputError


def _source(trainer: Trainer, stage: str) -> Any:
    loops = {"fit": "fit_loop", "validate": "validate_loop", "test": "test_loop", "predict": "predict_loop"}
    return getattr(trainer, loops[stage])._data_source


def given_loaders(trainer: Trainer, stage: str) -> list[DataLoader]:
    """Return the loaders that a stage would use, whether they came from a datamodule or not."""
    loaders = _source(trainer, stage).dataloader()
    return list(loaders) if isinstance(loaders, list | tuple) else [loaders]


def use_loaders(trainer: Trainer, stage: str, loaders: DataLoader | list[DataLoader]) -> None:
    """Replace a stage's loaders for this run. The user's datamodule stays as it was, ready for another model."""
    source = _source(trainer, stage)
    source.instance, source.name = loaders, ""


def training_loader(trainer: Trainer) -> DataLoader:
    """Return the one loader of good images."""
    loaders = given_loaders(trainer, "fit")
    if len(loaders) != 1 or not isinstance(getattr(loaders[0], "dataset", None), AnomalibDataset):
        raise InputError("Fitting holds images out, so it needs an anomalib datamodule or one loader of its data sets.")
    return loaders[0]


def pin_random_split(data: Any, stage: str) -> None:
    """Seed a ``Folder``. Unseeded, each run, resume and rank would draw its test images from the training images."""
    if isinstance(data, Folder) and data.seed is None:
        data.seed, data._is_setup = 0, False
        data.setup(stage)


def framed(loader: DataLoader, size: tuple[int, int], white_level: float | None, judged: list[str]) -> DataLoader:
    """Return a loader that gives the images of ``loader`` as frames, less the pictures with the ``judged`` digests."""
    data: Any = loader.dataset
    if loader.batch_size is None or not hasattr(data, "collate_fn"):
        return loader  # not anomalib's: its batches are the user's own work
    if judged and isinstance(data, AnomalibDataset):
        data = copy.copy(data)
        data.samples = unjudged(visible(data.samples).assign(split="test"), judged).reset_index(drop=True)
    return Frames(data, size, white_level).loader(loader.batch_size, loader.num_workers)


def keep_config_usable(trainer: Trainer) -> None:
    """Make the ``config.yaml`` of a fit one that every subcommand takes, and keep later runs from replacing it."""
    for callback in trainer.callbacks:
        if not isinstance(callback, SaveConfigCallback):
            continue
        if trainer.state.fn != "fit":
            callback.already_saved = True
        callback.config = callback.config.clone()
        for key in ("optimizer", "lr_scheduler", "ckpt_path"):  # only fit and train know the first two
            if key == "ckpt_path" or callback.config.get(key) is None:
                callback.config.pop(key, None)


def drop_model_summary(trainer: Trainer) -> None:
    """Leave out Lightning's default table of parameters, unless the user has asked for a deeper one."""
    trainer.callbacks = [it for it in trainer.callbacks if not (isinstance(it, ModelSummary) and it._max_depth == 1)]


def subcommand(trainer: Trainer) -> str | None:
    """Return which of the ``anomalib`` command's subcommands is running, if any."""
    return next((it.parser.prog.split()[-1] for it in trainer.callbacks if isinstance(it, SaveConfigCallback)), None)


def trainer_of(model: LightningModule) -> Trainer | None:
    """Return the model's trainer; the public property raises where there is none."""
    return model._trainer


def set_hyperparameters(model: LightningModule, settings: dict[str, Any]) -> None:
    """Replace the constructor's arguments, as Lightning has collected them, by plain values that rebuild the model."""
    model.hparams.clear()
    model.hparams.update(settings)
    model._hparams_initial = dict(settings)
