"""The one path from an image to its verdict. Lightning runs it, and every export is a trace or a copy of it."""

from typing import Any

from anomalib.data import InferenceBatch
from torch import Tensor, nn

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
        return self.calibrator.judge(self.model(frames).anomaly_map[:, 0], frames, threshold)
