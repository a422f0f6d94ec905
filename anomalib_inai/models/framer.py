"""The pre-processor: any image becomes a frame of the model's size."""

from typing import Any

from anomalib.pre_processing import PreProcessor
from torch import Tensor

from anomalib_inai.core.resize import resize
from anomalib_inai.errors import require_range
from anomalib_inai.settings import Size, as_size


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
