"""The decision, in stages: ignore mask, filter, threshold, and the gate for frames unlike every good one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d

from anomalib_inai.core.buffers import ResizingBuffers
from anomalib_inai.core.precision import FAR, all_finite
from anomalib_inai.core.resize import resize
from anomalib_inai.decision import OUTPUTS
from anomalib_inai.decision.appearance import SIDE, traits
from anomalib_inai.decision.calibration import Calibration, squash
from anomalib_inai.errors import InputError
from anomalib_inai.io.images import read_mask

Outputs = dict[str, Tensor]
_HALF_A_LEVEL = 0.5 / 255
_GATE_MARGIN, _GATE_FEW = 1.7, 10  # a ratio, which grows where the images are few and unlike each other


def inspectable(frames: Tensor) -> Tensor:
    """Tell for each of (N, 3, H, W) frames whether it shows anything: it is finite and not of one colour."""
    pixels = frames.flatten(2)
    varied = (pixels.amax(2) - pixels.amin(2)).amax(1) > _HALF_A_LEVEL
    return varied & all_finite(frames.sum(3))  # a row's sum is within float16


def failed_unless(usable: Tensor, outputs: Outputs) -> Outputs:
    """Flag all of each other image, with a score of 1."""
    failed = {name: ~usable if outputs[name].ndim == 1 else ~usable[:, None, None, None] for name in OUTPUTS}
    return outputs | {
        name: outputs[name] | it if outputs[name].dtype == torch.bool else outputs[name].masked_fill(it, 1)
        for name, it in failed.items()
    }


class IgnoreMask(ResizingBuffers):
    """Takes an area out of the maps."""

    inspected: Tensor

    def __init__(self) -> None:
        super().__init__("inspected", dtype=torch.bool)

    @property
    def active(self) -> bool:
        """Whether anything is ignored."""
        return self.inspected.ndim == 2

    def area(self, size: Sequence[int]) -> Tensor:
        """Return where maps of this size are inspected."""
        return self.inspected if self.active else self.inspected.new_ones(size)

    def add(self, path: str | Path, size: tuple[int, int]) -> None:
        """Stop inspecting the white area of a mask too, stretched to maps of this size."""
        mask = torch.from_numpy(read_mask(path)).to(self.inspected.device)
        inspected = adaptive_avg_pool2d(mask[None].float().cpu(), size)[0].to(mask.device) < 0.5
        if not mask.any() or not inspected.any():
            raise InputError(f"ignore_mask {path} must be white where to ignore and black elsewhere; it is all one.")
        if not (inspected := inspected & self.area(size)).any():
            raise InputError(f"ignore_mask {path} and the model's earlier mask together leave nothing to inspect.")
        self.inspected = inspected

    def forward(self, raw: Tensor) -> Tensor:
        return torch.where(self.inspected, raw, -FAR) if self.active else raw


class Threshold(nn.Module):
    """Turns raw (N, H, W) maps into anomalib's four outputs. Its tensors are copies of the calibration's numbers."""

    level: Tensor
    scale: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.calibration: Calibration | None = None
        self.register_buffer("level", torch.zeros(()), persistent=False)
        self.register_buffer("scale", torch.ones(()), persistent=False)

    def adopt(self, calibration: Calibration | None) -> None:
        """Put a calibration in force."""
        self.calibration = calibration
        if calibration is not None:
            self.level.fill_(calibration.threshold)
            self.scale.fill_(calibration.scale)

    def required(self) -> Calibration:
        """Return the calibration, or explain why there is none."""
        if self.calibration is None:
            raise InputError(
                "The model is not fitted. Train it, or give --ckpt_path a finished model.ckpt. A checkpoint of an "
                "interrupted run is finished by `anomalib train --ckpt_path`."
            )
        return self.calibration

    def forward(self, raw: Tensor, level: Tensor | None = None) -> Outputs:
        self.required()
        level, raw_score = self.level if level is None else level, raw.amax((1, 2))
        highest, excess = raw_score - level, (raw - level)[:, None]
        outputs = squash(highest, self.scale), highest > 0, squash(excess, self.scale), excess > 0
        return dict(zip(OUTPUTS, outputs, strict=True)) | {"raw_score": raw_score}


class Gate(ResizingBuffers):
    """Knows the range of good images' traits, and so noise, darkness or another scene, which a model may find usual."""

    low: Tensor
    high: Tensor

    def __init__(self) -> None:
        super().__init__("low", "high")

    def area(self, ignore: IgnoreMask) -> Tensor:
        """Return how much of each pixel of a thumbnail is inspected."""
        return resize(ignore.area((SIDE, SIDE))[None, None].float(), (SIDE, SIDE))[0]

    def learn(self, table: np.ndarray, brightness: float) -> None:
        """Take the (N, traits) of good images, and the share by which their brightness may change."""
        low, high = table.min(0), table.max(0)
        margin = _GATE_MARGIN / (1 - brightness) * (high / low) ** min(1, _GATE_FEW / len(table))
        self.low, self.high = self.low.new_tensor(low / margin), self.high.new_tensor(high * margin)

    def forward(self, frames: Tensor, ignore: IgnoreMask) -> Tensor:
        """Tell for each frame whether it lies within that range."""
        thumbnails = resize(frames, (SIDE, SIDE))
        found = torch.stack(traits(thumbnails * self.area(ignore) if ignore.active else thumbnails), 1)
        return ((found > self.low) & (found < self.high)).all(1)


class Filter(ResizingBuffers):
    """A stage on either side of the threshold. This one changes nothing."""

    @property
    def acts(self) -> bool:
        """Whether it has learnt to change anything."""
        return False

    def before(self, raw: Tensor, frames: Tensor | None, usable: Tensor) -> tuple[Tensor, Outputs]:
        """Return changed raw maps, with details."""
        return raw, {}

    def after(self, outputs: Outputs, frames: Tensor | None, usable: Tensor) -> Outputs:
        """Return changed outputs, with details."""
        return outputs


class Decision(nn.Module):
    """Turns raw (N, H, W) maps into anomalib's four outputs, followed by the details behind them."""

    def __init__(self, region_filter: Filter) -> None:
        super().__init__()
        self.ignore, self.filter, self.threshold, self.gate = IgnoreMask(), region_filter, Threshold(), Gate()

    def refine(self, raw: Tensor, frames: Tensor | None) -> tuple[Tensor, Outputs]:
        """Return the maps that the threshold applies to, with details."""
        usable = all_finite(raw) if frames is None else all_finite(raw) & inspectable(frames)
        raw, details = self.filter.before(self.ignore(raw), frames, usable)
        return raw, {"inspectable": usable} | details

    def forward(self, raw: Tensor, frames: Tensor | None = None, level: Tensor | None = None) -> Outputs:
        raw, details = self.refine(raw, frames)
        outputs = self.filter.after(self.threshold(raw, level), frames, details["inspectable"])
        sound = details["inspectable"]
        if frames is not None and len(self.gate.low):
            details["familiar"] = self.gate(frames, self.ignore)
            sound = sound & (details["familiar"] | outputs["pred_label"])  # a map that found the defect is kept
        return failed_unless(sound, outputs) | details
