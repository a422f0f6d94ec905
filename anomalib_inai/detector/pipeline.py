"""The one path from an image to its verdict. Lightning runs it, and every export is a trace or a copy of it."""

from collections.abc import Callable
from contextlib import nullcontext
from importlib.util import find_spec

import torch
from anomalib.data import InferenceBatch
from torch import Tensor, nn

from anomalib_inai.core.precision import true_float32
from anomalib_inai.core.resize import resize
from anomalib_inai.decision import OUTPUTS
from anomalib_inai.decision.stages import Decision


class Pipeline(nn.Module):
    """image -> frame of ``size`` -> the model's raw map -> decision."""

    def __init__(self, size: tuple[int, int], model: nn.Module, decision: Decision) -> None:
        super().__init__()
        self.size, self.model, self.decision = size, model, decision

    def forward(self, images: Tensor) -> InferenceBatch:
        outputs = self.detailed(images)
        return InferenceBatch(**{name: outputs[name] for name in OUTPUTS})

    def detailed(self, images: Tensor, threshold: Tensor | None = None) -> dict[str, Tensor]:
        """Return the outputs for (N, 3, H, W) images from 0 to 1, followed by the details."""
        self.decision.threshold.required()
        with true_float32() if images.is_cuda and not torch.compiler.is_compiling() else nullcontext():
            frames = resize(images, self.size)
            return self.decision(self.model(frames).anomaly_map[:, 0], frames, threshold)

    def accelerated(self) -> Callable[[Tensor], dict[str, Tensor]]:
        """Return :meth:`detailed` for frames; on CUDA, as a CUDA graph whose next call overwrites what it returns."""
        self.eval()
        if not self.decision.threshold.level.is_cuda or find_spec("triton") is None:  # Windows has none
            return self.detailed
        return true_float32()(torch.compile(self.detailed, mode="reduce-overhead", dynamic=False))
