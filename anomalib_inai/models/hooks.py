"""Lightning's hooks around a fit. They prepare the trainer, call the procedure, and save."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from lightning import Trainer
from pandas import DataFrame
from torch import nn

from anomalib_inai.console import shell_word
from anomalib_inai.data.datamodule import TableDataModule
from anomalib_inai.data.frames import usual_size, visible
from anomalib_inai.data.survey import surveyed
from anomalib_inai.detector.detector import Detector
from anomalib_inai.fitting.cross_fit import Scheduler
from anomalib_inai.fitting.good_images import GoodImages
from anomalib_inai.fitting.procedure import Job, fit
from anomalib_inai.fitting.schedule import Schedule, TrainingSettings
from anomalib_inai.models import checkpointing, host
from anomalib_inai.models.framer import Framer

_UNSET_EPOCHS = 1000, -1, None  # what Lightning puts in place of a missing max_epochs


def good_images(model: Any, loader: Any, datamodule: Any, folder: Path) -> GoodImages:
    """Return the images of a training loader, as a model reads them."""
    framer = model.pre_processor
    size, white_level = (framer.size, framer.white_level) if isinstance(framer, Framer) else (None, None)
    return GoodImages(
        loader.dataset,
        _test_augmentations(datamodule),
        size,
        white_level,
        model.post_processor.settings,
        folder,
        judged_parts(datamodule),
    )


def image_size(trainer: Trainer) -> tuple[float, float]:
    """Return the usual height and width of the images that a fit is about to get."""
    data: Any = host.training_loader(trainer).dataset
    return usual_size(surveyed(visible(data.samples)), _test_augmentations(trainer.datamodule))


def judged_parts(datamodule: Any) -> DataFrame | None:
    """Return a datamodule's feedback."""
    return datamodule.judged if isinstance(datamodule, TableDataModule) else None


def _test_augmentations(datamodule: Any) -> Any:
    return getattr(getattr(datamodule, "test_data", None), "augmentations", None)


def _scheduler(trainer: Trainer, model: Any) -> Scheduler | None:
    if not isinstance(model.model, Detector) or model.model.flow_spec is None:
        return None
    epochs = None if trainer.max_epochs in _UNSET_EPOCHS else trainer.max_epochs
    return partial(Schedule, TrainingSettings.among(model.hparams), epochs=epochs)


def _class_path(model: Any) -> str:
    module = type(model).__module__
    return f"{'anomalib_inai' if module.startswith('anomalib_inai.') else module}.{type(model).__name__}"


class RunningFit:
    """One fit, from ``on_fit_start`` to ``on_fit_end``. Lightning's loop runs in between."""

    def __init__(self, trainer: Trainer, model: Any) -> None:
        self.trainer, self.model, self._procedure = trainer, model, ExitStack()
        owner, loader = model.post_processor, host.training_loader(trainer)
        self.job = Job(
            model.model,
            getattr(model.pre_processor, "transform", None) or nn.Identity(),
            _scheduler(trainer, model),
            owner.decision,
            owner.record,
            good_images(model, loader, trainer.datamodule, Path(trainer.default_root_dir)),
            owner.settings,
            trainer.strategy,
            trainer.ckpt_path,
        )
        self.images, self.features = self._procedure.enter_context(fit(self.job))
        teaching = self.job.images.augmented.subset(self.images)
        host.use_loaders(trainer, "fit", teaching.loader(loader.batch_size or 1, loader.num_workers, shuffle=True))
        checkpointing.divert_unfinished(trainer)

    def finish(self) -> str:
        """Calibrate and save, however training ended, even if a resumed run had no epoch left. Return the summary."""
        trainer, model = self.trainer, self.model
        if trainer.progress_bar_callback:  # it would stay below all that follows
            trainer.progress_bar_callback.teardown(trainer, model, "fit")
        model.to(trainer.strategy.root_device).eval()
        self._procedure.close()
        model.cpu()
        if trainer.world_size > 1:
            state, config = trainer.strategy.broadcast((model.state_dict(), model.post_processor.checkpoint_config()))
            model.post_processor.load_checkpoint_config(config)
            model.load_state_dict(state)
        lines = [self.job.closing, model.post_processor.calibration.describe()]
        if path := checkpointing.save_finished(trainer):
            flags = f"--model {_class_path(model)} --ckpt_path {shell_word(path)} --export_type openvino"
            lines += [f"Saved {path}", f"Next: anomalib export {flags}"]
        return "\n".join(filter(None, lines)) if trainer.is_global_zero else ""

    def abandon(self, error: BaseException) -> None:
        """Give the cache's disk space back."""
        self._procedure.__exit__(type(error), error, error.__traceback__)
