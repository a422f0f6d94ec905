"""Pretrained weights. They are fetched only for a fit: a checkpoint holds its own."""

from pathlib import Path
from typing import Any

import timm
from torch import nn

from anomalib_inai.errors import InputError


def pretrained(name: str, weights_dir: str | None, **options: Any) -> nn.Module:
    """Return a timm model with its weights from the model hub, or from ``<weights_dir>/<name>.safetensors``."""
    config: Any = timm.get_pretrained_cfg(name)
    name = f"{config.architecture}.{config.tag}"
    file = Path(weights_dir or "<folder>") / f"{name}.safetensors"
    overlay = {"file": str(file), "custom_load": False} if weights_dir else None
    try:
        return timm.create_model(name, pretrained=True, pretrained_cfg_overlay=overlay, **options)
    except Exception as error:
        problem = f"cannot be read from {file}" if weights_dir else "cannot be downloaded"
        raise InputError(
            f"The weights of {name} {problem} ({type(error).__name__}). Fetch model.safetensors from "
            f"https://huggingface.co/timm/{name}, save it as {file}, and give that folder as weights_dir."
        ) from error
