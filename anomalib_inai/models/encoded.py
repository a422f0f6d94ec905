"""What Inai and GaussianWhitening share: a detector that is fitted from cached features."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from anomalib import LearningType
from torch import Tensor

from anomalib_inai.core.flow import FlowSpec
from anomalib_inai.errors import require_range
from anomalib_inai.models.detector import Detector, plan_windows
from anomalib_inai.models.fitting import Fitting
from anomalib_inai.models.plugin import PluginModel
from anomalib_inai.models.specs import EncoderSpec

_SHARED = (
    "image_size",
    "scale_maps",
    "crop_size",
    "tile_size",
    "tile_overlap",
    "white_level",
    "passes",
    "weights_dir",
    "cache_dir",
)


class EncodedModel(PluginModel):
    """Builds the detector from the hyperparameters, and runs the closed-form steps around the training loop."""

    model: Detector
    _fitting: Fitting | None = None

    def build(self, shape: FlowSpec | None, arguments: dict[str, Any], **own: Any) -> None:
        """Remember the constructor's shared ``arguments`` and the model's ``own`` settings, and make the detector."""
        settings = {name: arguments[name] for name in _SHARED} | own
        require_range("passes", settings["passes"], 1, 1000, whole=True)
        self.remember(**{name: _plain(value) for name, value in settings.items()})
        windows = plan_windows(self.input_size, settings["crop_size"], settings["tile_size"], settings["tile_overlap"])
        unscaled = {} if settings["scale_maps"] else {"overall": 0, "compress": False, "probe": False}
        self.model = Detector(windows, [EncoderSpec(**spec | unscaled) for spec in settings["encoders"]], shape)

    @property
    def learning_type(self) -> LearningType:
        return LearningType.ONE_CLASS

    @property
    def fitting(self) -> Fitting:
        """The state of the running fit."""
        assert self._fitting is not None
        return self._fitting

    @torch.no_grad()
    def component_maps(self, images: Tensor) -> dict[str, Tensor]:
        """Return each member's (N, C, h, w) whitened components for (N, 3, H, W) RGB images from 0 to 1.

        Their squares sum to the member's raw map. With local Gaussians they belong to the cell of each image's peak,
        and the sum is the raw map wherever that cell is the nearest. With tiles, N counts tiles.
        """
        self.post_processor.require_calibrated()
        detector, maps = self.model.eval(), {}
        features = detector.encode(detector.windows.cut(self.pre_processor(images.as_subclass(Tensor))))
        for name, head, member in zip(detector.names, detector.heads, features, strict=True):
            energy = head(member)
            peaks = (energy == energy.amax((1, 2), keepdim=True)).float()
            maps[name] = torch.cat([*map(head.components, member.split(1), peaks)]).permute(0, 3, 1, 2)
        return maps

    def ignore(self, path: str | Path) -> None:
        super().ignore(path)
        for spreader in self.model.spreaders:
            spreader.restrict(self.post_processor.inspected)

    def setup(self, stage: str) -> None:
        super().setup(stage)
        if stage == "fit":
            self.model.reset(self.post_processor.seed)
            self.train()

    def on_fit_start(self) -> None:
        resumed = bool(self.trainer.ckpt_path)
        for encoder in () if resumed else self.model.encoders:
            encoder.load_weights(self.hparams.weights_dir)
        self.model.encoders.eval()
        assert self.post_processor.images is not None
        folder = Path(self.hparams.cache_dir or self.trainer.default_root_dir)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.post_processor.seed + self.global_rank)  # for augmentations
            self._fitting = Fitting(self.model, self.post_processor.images, self.trainer, folder, self.hparams.passes)
        if not resumed:
            self.fitting.start()

    def finish_fit(self) -> list[tuple[str, float]]:
        """Complete the detector before it is calibrated, and return the raw scores of the images that it has seen."""
        inspected = self.post_processor.inspected
        seed, scale_maps = self.post_processor.seed, self.hparams.scale_maps
        return self.fitting.finish(seed, scale_maps, inspected if inspected.ndim == 2 else None)

    def on_fit_end(self) -> None:
        self.release_cache()

    def release_cache(self) -> None:
        """Give the cache's disk space back."""
        if self._fitting is not None:
            self._fitting.cache.close()
        self._fitting = None


def _plain(value: Any) -> Any:
    if isinstance(value, Path):
        return str(value)
    return list(value) if isinstance(value, Sequence) and not isinstance(value, str) else value
