"""What all of the plugin's models add to ``AnomalibModule``.

It is a mixin because anomalib lists only direct subclasses of ``AnomalibModule``.
"""

import copy
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import torch
from anomalib.data import Batch, Folder, InferenceBatch
from anomalib.data.datasets.image.folder import make_folder_dataset
from anomalib.deploy import CompressionType
from lightning.pytorch.trainer.states import TrainerFn
from torch import Tensor

from anomalib_inai.console import say, shell_word
from anomalib_inai.data.split import require_enough
from anomalib_inai.decision.regions import suppressed
from anomalib_inai.detector.pipeline import Pipeline
from anomalib_inai.errors import InputError
from anomalib_inai.export import quantization, tracing
from anomalib_inai.fitting.good_images import FitSettings
from anomalib_inai.models import host
from anomalib_inai.models.calibrator import Calibrator
from anomalib_inai.models.checkpointing import SafeCheckpointIO
from anomalib_inai.models.evaluator import evaluator
from anomalib_inai.models.false_alarm_filter import FalseAlarmFilter
from anomalib_inai.models.framer import Framer
from anomalib_inai.models.hooks import good_images
from anomalib_inai.models.quiet import silenced
from anomalib_inai.saved.checkpoints import read_checkpoint, write_torch
from anomalib_inai.saved.header import KEY, VERSION, SavedModel, require_readable

_Host: Any = object
_POST_PROCESSORS = {kind.__name__: kind for kind in (Calibrator, FalseAlarmFilter)}


def configured(given: Calibrator | None, default: type[Calibrator], settings: FitSettings) -> Calibrator:
    """Return a new post-processor like ``given`` with the model's settings, which must not contradict its own."""
    if given is not None and type(given) not in _POST_PROCESSORS.values():
        raise InputError(f"post_processor must be a {' or '.join(_POST_PROCESSORS)}, not {type(given).__name__}.")
    chosen = default() if given is None else copy.deepcopy(given)  # another model may be given it too
    chosen.forget()
    own, unset = asdict(chosen.settings), asdict(FitSettings())
    for name, value in asdict(settings).items():
        if value != unset[name]:
            if own[name] not in {unset[name], value}:
                raise InputError(f"{name} is {value} on the model and {own[name]} on its post_processor; give one.")
            own[name] = value
    chosen.settings = FitSettings(**own)
    return chosen


def _announced(path: Path, header: SavedModel) -> Path:
    say(f"{header.calibration.describe()}\nSaved {path}")
    say(f"Next: anomalib-inai inspect {shell_word(path)} IMAGES --out shift-1")
    return path


class PluginModel(_Host):
    """One forward for engine and exports, right reading of files, and checkpoints that restore all settings."""

    model: Any
    pre_processor: Framer
    post_processor: Calibrator
    _given: tuple[str, list[Any]] | None = None

    configure_evaluator = staticmethod(evaluator)

    @property
    def input_size(self) -> tuple[int, int]:
        return self.pre_processor.size

    @property
    def pipeline(self) -> Pipeline:
        """The model without Lightning."""
        return Pipeline(self.input_size, self.model, self.post_processor.decision)

    def saved(self, input_size: tuple[int, int] | None = None) -> SavedModel:
        """Return what an export of the fitted model says about itself."""
        owner, white_level = self.post_processor, self.pre_processor.white_level
        names = type(self).__name__, type(owner).__name__
        return SavedModel(*names, white_level, owner.decision.threshold.required(), owner.record.seen, input_size)

    def quantisable(self) -> list[str]:
        """Name the modules of ``model`` that may run in INT8."""
        raise NotImplementedError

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
        self.post_processor.decision.ignore.add(path, self.input_size)

    def predict_step(self, batch: Batch, *_: Any, **__: Any) -> Batch:
        return batch.update(**self(batch.image)._asdict())

    test_step = validation_step = predict_step

    def configure_callbacks(self) -> Any:
        host.keep_config_usable(self.trainer)
        host.drop_model_summary(self.trainer)
        return super().configure_callbacks()

    def prepare_data(self) -> None:
        data = getattr(host.trainer_of(self), "datamodule", None)
        if isinstance(data, Folder) and self.trainer.state.fn == "fit":  # it crashes on too few images
            files = make_folder_dataset(data.normal_dir, data.root, extensions=data.extensions)
            require_enough(len(files), Path(files.image_path.iloc[0]).parent)

    def setup(self, stage: str) -> None:
        if not isinstance(self.trainer.strategy.checkpoint_io, SafeCheckpointIO):
            self.trainer.strategy.checkpoint_io = SafeCheckpointIO()
        if stage == "fit":
            self.train()
        else:
            self._given = stage, host.given_loaders(self.trainer, stage)
            self._use_frames()

    def teardown(self, stage: str) -> None:
        self._given = None

    def _use_frames(self) -> None:
        if self._given is None:
            return
        stage, loaders = self._given
        judged = [] if stage == "predict" else self.post_processor.record.judged
        framed = [host.framed(it, self.pre_processor.size, self.pre_processor.white_level, judged) for it in loaders]
        host.use_loaders(self.trainer, stage, framed[0] if len(framed) == 1 else framed)

    # Checkpoints

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        names = {"model": type(self).__name__, "post_processor": type(self.post_processor).__name__}
        checkpoint[KEY] = {"format": VERSION} | names

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        """Become the model that was saved: anomalib builds it from flags, which need not repeat its settings."""
        header = require_readable(checkpoint.get(KEY), "The checkpoint")
        if header["model"] != type(self).__name__:
            raise InputError(f"The checkpoint holds a {header['model']}; give --model anomalib_inai.{header['model']}.")
        local = {name: self.hparams[name] for name in ("weights_dir", "cache_dir") if name in self.hparams}
        if (settings := dict(checkpoint["hyper_parameters"]) | local) != dict(self.hparams):
            twin = type(self)(**settings)
            self.model = twin.model.to(self.device)
            self.pre_processor.size, self.pre_processor.white_level = twin.input_size, twin.pre_processor.white_level
            host.set_hyperparameters(self, dict(twin.hparams))
        if type(self.post_processor).__name__ != header["post_processor"]:
            earlier, self.post_processor = self.post_processor, _POST_PROCESSORS[header["post_processor"]]()
            if host.trainer_of(self) is not None:
                self.trainer.callbacks = [self.post_processor if it is earlier else it for it in self.trainer.callbacks]
        self.post_processor.load_checkpoint_config(checkpoint["anomalib_post_processor_config"])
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
        same = checkpoint[KEY]["model"] == cls.__name__
        model = cls(**(checkpoint["hyper_parameters"] if same else {}) | extras)
        model.on_load_checkpoint(checkpoint)
        model.load_state_dict(checkpoint["state_dict"])
        return model.eval()

    # What ``anomalib export`` calls

    def to_torch(self, export_root: Path | str, model_file_name: str = "model") -> Path:
        """Write the pickled pipeline that anomalib's ``TorchInferencer`` opens."""
        path = Path(export_root, "weights", "torch", f"{model_file_name}.pt")
        write_torch({"model": self.pipeline.eval(), "header": asdict(self.saved())}, path)
        say(f"Saved {path}, for anomalib's TorchInferencer.")
        return path

    def to_onnx(
        self, export_root: Path | str, model_file_name: str = "model", input_size: Any = None, **options: Any
    ) -> Path:
        """Write one ONNX file."""
        path = Path(export_root, "weights", "onnx", f"{model_file_name}.onnx")
        with silenced():
            tracing.to_onnx(self.pipeline, self.saved(input_size), path, options)
        return _announced(path, self.saved())

    def to_openvino(
        self,
        export_root: Path | str,
        model_file_name: str = "model",
        input_size: tuple[int, int] | None = None,
        compression_type: CompressionType | str | None = None,
        datamodule: Any = None,
        ov_kwargs: dict[str, Any] | None = None,
        onnx_kwargs: dict[str, Any] | None = None,
        **_: Any,
    ) -> Path:
        """Write OpenVINO's two files. An INT8 graph gets its own threshold."""
        header, compression = self.saved(input_size), compression_type and CompressionType(compression_type)
        if compression == CompressionType.INT8_ACQ:
            raise InputError("INT8_ACQ tunes the model on test labels. Use --compression_type INT8_PTQ.")
        quantized = compression in {CompressionType.INT8, CompressionType.INT8_PTQ}
        if quantized and input_size:
            raise InputError("An INT8 export takes any image size; leave out --input_size.")
        images = self._int8_images(datamodule) if quantized else None
        with silenced():
            graph = tracing.to_openvino(self.pipeline, header, onnx_kwargs or {}, ov_kwargs or {}, loop=not quantized)
            if images is not None:
                graph, header = quantization.to_int8(
                    graph, header, self.quantisable(), images, weights_only=compression == CompressionType.INT8
                )
        path = Path(export_root, "weights", "openvino", f"{model_file_name}.xml")
        tracing.save_openvino(graph, header, path, half=compression == CompressionType.FP16)
        return _announced(path, header)

    def _int8_images(self, datamodule: Any) -> quantization.Images:
        """Find the images that the model was trained and calibrated on. Validation and test images are never read."""
        owner, white_level = self.post_processor, self.pre_processor.white_level
        record, inspected = owner.record, owner.decision.ignore.area(self.input_size).cpu().numpy()
        if record.recalibrated_on or datamodule is None:
            return quantization.Images(quantization.remembered(record, self.input_size, white_level), inspected)
        host.pin_random_split(datamodule, TrainerFn.FITTING)
        datamodule.setup(TrainerFn.FITTING)
        images = good_images(self, datamodule.train_dataloader(), datamodule, Path())
        kept, aside = images.screening.kept, tuple(self.saved().calibration.set_aside)
        if not set(record.seen) <= set(images.samples.digest):
            raise InputError(
                "--data has other good images than the model was trained on. Give it as it was given to train."
            )
        frames = images.plain.subset(kept.index[[not Path(it).as_posix().endswith(aside) for it in kept.image_path]])
        return quantization.Images(frames, inspected)
