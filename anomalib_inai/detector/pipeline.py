"""The one path from an image to its verdict. Lightning runs it, and every export is a trace or a copy of it."""

import copy
from collections.abc import Callable
from contextlib import nullcontext
from importlib.util import find_spec
from typing import cast

import torch
from anomalib.data import InferenceBatch
from torch import Tensor, nn

from anomalib_inai.core.precision import cuda_float32
from anomalib_inai.core.resize import resize
from anomalib_inai.decision import OUTPUTS
from anomalib_inai.decision.stages import Decision
from anomalib_inai.detector.detector import Detector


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
        with cuda_float32() if images.is_cuda and not torch.compiler.is_compiling() else nullcontext():
            frames = resize(images, self.size)
            return self.decision(self.model(frames).anomaly_map[:, 0], frames, threshold)

    def accelerated(self, precision: str | None = None) -> tuple[Callable[[Tensor], dict[str, Tensor]], str]:
        """Return :meth:`detailed` for frames, and its number format.

        On CUDA it is a CUDA graph whose next call overwrites what it returns, and a detector runs in float16 unless
        ``precision`` is ``f32``. anomalib's flows are not made for float16's range.
        """
        quick, on_cuda = self.eval(), self.decision.threshold.level.is_cuda
        if half := on_cuda and precision != "f32" and isinstance(self.model, Detector):
            quick = copy.deepcopy(self)
            detector = cast(Detector, quick.model)
            detector.encoders = nn.ModuleList(it.converted(torch.float16) for it in detector.encoders)
        run = quick.detailed
        if on_cuda and find_spec("triton"):  # Windows has none
            run = cuda_float32("tf32" if half else "ieee")(torch.compile(run, mode="reduce-overhead", dynamic=False))
        return run, "f16" if half else "f32"
