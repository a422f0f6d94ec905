"""Fitted state whose size only the fit knows."""

from typing import Any

import torch
from torch import nn


class ResizingBuffers(nn.Module):
    """A module whose buffers take their shapes from the state that is loaded. Those that it names start empty."""

    def __init__(self, *names: str, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        for name in names:
            self.register_buffer(name, torch.zeros(0, dtype=dtype))
        self.register_load_state_dict_pre_hook(_resize_buffers)


def _resize_buffers(module: nn.Module, state: dict[str, Any], prefix: str, *_: Any) -> None:
    for name, buffer in module.named_buffers(recurse=False):
        setattr(module, name, buffer.new_empty(state.get(prefix + name, buffer).shape))
