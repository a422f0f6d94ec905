"""The one path from an image to its verdict. Lightning runs it, and every export is a trace or a copy of it."""

from collections.abc import Callable
from contextlib import nullcontext
from importlib.util import find_spec
from typing import Any

import torch
from anomalib.data import InferenceBatch
from torch import Tensor, nn

from anomalib_inai.core.precision import true_float32
from anomalib_inai.formats import OUTPUTS


class Pipeline(nn.Module):
    """image -> frame -> raw map -> (filter) -> calibrated score, map, mask and verdict."""

    def __init__(self, framer: nn.Module, model: nn.Module, calibrator: Any) -> None:
        super().__init__()
        self.framer, self.model, self.calibrator = framer, model, calibrator

    def forward(self, images: Tensor) -> InferenceBatch:
        outputs = self.detailed(images)
        return InferenceBatch(**{name: outputs[name] for name in OUTPUTS})

    def detailed(self, images: Tensor, threshold: Tensor | None = None) -> dict[str, Tensor]:
        """Return the outputs for (N, 3, H, W) images from 0 to 1, followed by the details."""
        self.calibrator.require_calibrated()
        frames = self.framer(images)
        with true_float32() if images.is_cuda and not torch.compiler.is_compiling() else nullcontext():
            return self.calibrator.judge(self.model(frames).anomaly_map[:, 0], frames, threshold)

    def accelerated(self) -> Callable[[Tensor], dict[str, Tensor]]:
        """Return :meth:`detailed`; on CUDA, compiled into a CUDA graph from the frame on, where shapes are fixed.

        The next call overwrites the tensors that a call returns.
        """
        self.eval()
        if not self.calibrator.threshold.is_cuda or find_spec("triton") is None:  # Windows has none
            return self.detailed
        compiled = torch.compile(self.detailed, mode="reduce-overhead", dynamic=False)
        return true_float32()(lambda images: compiled(self.framer(images)))
