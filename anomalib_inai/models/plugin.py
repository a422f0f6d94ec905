"""What all of the plugin's models add to ``AnomalibModule``.

It is a mixin because anomalib lists only direct subclasses of ``AnomalibModule``.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import torch
from anomalib.data import Batch, Folder, InferenceBatch
from anomalib.data.datasets.image.folder import make_folder_dataset
from torch import Tensor

from anomalib_inai import formats
from anomalib_inai.data.split import require_enough
from anomalib_inai.errors import InputError
from anomalib_inai.models import export
from anomalib_inai.models.evaluator import evaluator
from anomalib_inai.models.pipeline import Pipeline
from anomalib_inai.processing import host
from anomalib_inai.processing.calibrator import Calibrator
from anomalib_inai.processing.checkpoints import SafeCheckpointIO, read_checkpoint
from anomalib_inai.processing.false_alarm_filter import FalseAlarmFilter
from anomalib_inai.processing.framer import Framer
from anomalib_inai.regions import suppressed

_Host: Any = object
_POST_PROCESSORS = {kind.__name__: kind for kind in (Calibrator, FalseAlarmFilter)}


def configured(given: Calibrator | None, default: type[Calibrator], **settings: Any) -> Calibrator:
    """Return a post-processor with the model's settings, which must not contradict its own."""
    if given is not None and type(given) not in _POST_PROCESSORS.values():
        raise InputError(f"post_processor must be a {' or '.join(_POST_PROCESSORS)}, not {type(given).__name__}.")
    chosen = default() if given is None else type(given)(**given.settings())  # another model may be given it too
    own, unset = chosen.settings(), Calibrator().settings()
    for name, value in Calibrator(**settings).settings().items():
        if value != unset[name]:
            if own[name] not in {unset[name], value}:
                raise InputError(f"{name} is {value} on the model and {own[name]} on its post_processor; give one.")
            setattr(chosen, name, value)
    return chosen


class PluginModel(_Host):
    """One forward for engine and exports, right reading of files, and checkpoints that restore all settings."""

    model: Any
    pre_processor: Framer
    post_processor: Calibrator

    configure_evaluator = staticmethod(evaluator)

    def remember(self, **settings: Any) -> None:
        """Make these plain values the hyperparameters: the constructor's arguments that rebuild the model."""
        self.hparams.clear()
        self.hparams.update(settings)
        self._hparams_initial = dict(settings)

    @property
    def input_size(self) -> tuple[int, int]:
        return self.pre_processor.size

    @property
    def pipeline(self) -> Pipeline:
        """The model without Lightning."""
        return Pipeline(self.pre_processor, self.model, self.post_processor)

    def forward(self, batch: Tensor, *_: Any, **__: Any) -> InferenceBatch:
        """Inspect (N, 3, H, W) RGB images from 0 to 1."""
        return self.pipeline.eval()(batch.as_subclass(Tensor))

    @torch.no_grad()
    def suppressed_regions(self, images: Tensor) -> list[list[dict[str, Any]]]:
        """For each image, the regions that the filter removed: ``box`` in its pixels, and ``probability``."""
        details = self.pipeline.eval().detailed(images.as_subclass(Tensor))
        arrays = {name: value.cpu().numpy() for name, value in details.items()}
        return [suppressed(arrays, index, images.shape[-2:]) for index in range(len(images))]

    def ignore(self, path: str | Path) -> None:
        """Stop inspecting the white area of a mask, in addition to any earlier one."""
        self.post_processor.ignore(path, self.input_size)

    def predict_step(self, batch: Batch, *_: Any, **__: Any) -> Batch:
        return batch.update(**self(batch.image)._asdict())

    test_step = validation_step = predict_step

    def configure_callbacks(self) -> Any:
        host.keep_config_usable(self.trainer)
        return super().configure_callbacks()

    def prepare_data(self) -> None:
        data = getattr(self._trainer, "datamodule", None)
        if isinstance(data, Folder) and self.trainer.state.fn == "fit":  # it crashes on too few images
            files = make_folder_dataset(data.normal_dir, data.root, extensions=data.extensions)
            require_enough(len(files), Path(files.image_path.iloc[0]).parent)

    def setup(self, stage: str) -> None:
        if not isinstance(self.trainer.strategy.checkpoint_io, SafeCheckpointIO):
            self.trainer.strategy.checkpoint_io = SafeCheckpointIO()
        if stage != "fit":
            self._given = stage, host.given_loaders(self.trainer, stage)
            self._use_frames()

    def teardown(self, stage: str) -> None:
        self.__dict__.pop("_given", None)

    def _use_frames(self) -> None:
        stage, loaders = self._given
        framed = [host.framed(it, self.pre_processor.size, self.pre_processor.white_level) for it in loaders]
        host.use_loaders(self.trainer, stage, framed[0] if len(framed) == 1 else framed)

    # Checkpoints

    def header(self, input_size: tuple[int, int] | None = None) -> dict[str, Any]:
        """Return what a checkpoint or export says about itself."""
        calibration = self.post_processor.calibration
        return {
            "format": formats.VERSION,
            "model": type(self).__name__,
            "post_processor": type(self.post_processor).__name__,
            "white_level": self.pre_processor.white_level,
            "calibration": calibration and asdict(calibration),
            "input_size": input_size,
            "seen": self.post_processor.seen,
        }

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint[formats.KEY] = self.header()

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        """Become the model that was saved: anomalib builds it from flags, which need not repeat its settings."""
        header = formats.require_readable(checkpoint.get(formats.KEY), "The checkpoint")
        if header["model"] != type(self).__name__:
            raise InputError(f"The checkpoint holds a {header['model']}; give --model anomalib_inai.{header['model']}.")
        local = {name: self.hparams[name] for name in ("weights_dir", "cache_dir") if name in self.hparams}
        if (settings := dict(checkpoint["hyper_parameters"]) | local) != dict(self.hparams):
            twin = type(self)(**settings)
            self.model = twin.model.to(self.device)
            self.pre_processor.size, self.pre_processor.white_level = twin.input_size, twin.pre_processor.white_level
            self.remember(**twin.hparams)
        if type(self.post_processor).__name__ != header["post_processor"]:
            earlier, self.post_processor = self.post_processor, _POST_PROCESSORS[header["post_processor"]]()
            if self._trainer is not None:
                self.trainer.callbacks = [self.post_processor if it is earlier else it for it in self.trainer.callbacks]
        self.post_processor.load_checkpoint_config(checkpoint["anomalib_post_processor_config"])
        if "_given" in vars(self):
            self._use_frames()

    @classmethod
    def load_from_checkpoint(cls, checkpoint_path: str | Path, map_location: Any = None, **options: Any) -> Self:
        """Load without running code from the file, whatever ``weights_only`` says."""
        return cls.from_checkpoint(read_checkpoint(checkpoint_path), **options).to(map_location or "cpu")

    @classmethod
    def from_checkpoint(cls, checkpoint: dict[str, Any], **options: Any) -> Self:
        """Rebuild the model from a loaded checkpoint."""
        extras = {
            name: value for name, value in options.items() if name not in {"weights_only", "strict", "hparams_file"}
        }
        if fixed := extras.keys() - {"evaluator", "visualizer", "weights_dir", "cache_dir"}:
            raise InputError(f"{min(fixed)} is fixed by the checkpoint. `anomalib-inai calibrate` changes the rate.")
        same = checkpoint[formats.KEY]["model"] == cls.__name__
        model = cls(**(checkpoint["hyper_parameters"] if same else {}) | extras)
        model.on_load_checkpoint(checkpoint)
        model.load_state_dict(checkpoint["state_dict"])
        return model.eval()

    to_torch, to_onnx, to_openvino = export.to_torch, export.to_onnx, export.to_openvino
