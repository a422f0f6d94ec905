"""The pre-processor: any image becomes a frame of the model's size."""

from collections.abc import Sequence
from typing import Any

from anomalib.pre_processing import PreProcessor
from torch import Tensor

from anomalib_inai.core.precision import all_finite
from anomalib_inai.core.resize import resize
from anomalib_inai.errors import InputError, require_range

Size = int | Sequence[int]
MAX_SIDE = 10_240


def as_size(setting: str, size: Size) -> tuple[int, int]:
    """Turn one number or two into a checked (height, width)."""
    sides = list(size) if isinstance(size, Sequence) else [size, size]
    if len(sides) != 2:
        raise InputError(f"{setting} is {size!r}; it must be one number, or height and width.")
    for side in sides:
        require_range(setting, side, 32, MAX_SIDE, whole=True)
    return sides[0], sides[1]


def inspectable(frames: Tensor) -> Tensor:
    """Tell for each of (N, 3, H, W) frames whether it shows anything: it is finite and not of one colour."""
    pixels = frames.flatten(2)
    varied = (pixels.amax(2) - pixels.amin(2)).amax(1) > 0.5 / 255
    return varied & all_finite(frames.sum(3))  # a row's sum is at most MAX_SIDE


class Framer(PreProcessor):
    """Resizes with antialiasing, in the engine and in exports alike.

    Args:
        image_size: Height and width of the frame.
        white_level: The value of full white in files of more than 8 bits.
    """

    def __init__(self, image_size: Size, white_level: float | None = None) -> None:
        super().__init__()
        if white_level is not None:
            require_range("white_level", white_level, 1e-9, 2.0**32)
        self.size, self.white_level = as_size("image_size", image_size), white_level

    def forward(self, batch: Tensor) -> Tensor:
        return resize(batch, self.size)

    def checkpoint_config(self) -> dict[str, Any]:
        """Store nothing: the settings are hyperparameters of the model."""
        return {}

    def load_checkpoint_config(self, config: dict[str, Any]) -> None:
        """See :meth:`checkpoint_config`."""
