"""Pretrained weights. They are fetched only for a fit: a checkpoint holds its own."""

from pathlib import Path
from typing import Any

import timm
from torch import nn

from anomalib_inai.errors import InputError

REVISIONS = {
    "resnet18.tv_in1k": "bbd144b3e5565108aad885f145491d11bc6ce807",
    "wide_resnet50_2.tv_in1k": "343c5fa59ca8a131e0cdf42144a641b36a0387c2",
    "efficientnet_b0.ra_in1k": "1b5383e5f79cc0f7fc067e372f8f26a5fa73f26a",
    "efficientnet_b4.ra2_in1k": "442c00e15609ff467772913d230768706a406aca",
    "vit_small_patch14_dinov2.lvd142m": "4610ca143709d58a633b6397a74412c2c3842454",
    "vit_small_patch14_reg4_dinov2.lvd142m": "c04b5193082a8d5b0c4856c7937384a48136c5de",
}
"""The encoders that we have tested, with the commit of their weights on the model hub."""


def pretrained(name: str, weights_dir: str | None, **options: Any) -> nn.Module:
    """Return a timm model with its weights from the model hub, or from ``<weights_dir>/<name>.safetensors``."""
    config: Any = timm.get_pretrained_cfg(name)
    name = f"{config.architecture}.{config.tag}"
    file = Path(weights_dir or "<folder>") / f"{name}.safetensors"
    revision = REVISIONS.get(name, "main")
    overlay = {"file": str(file), "custom_load": False} if weights_dir else None
    if name in REVISIONS and not weights_dir:
        overlay = {"hf_hub_id": f"timm/{name}@{revision}"}
    try:
        return timm.create_model(name, pretrained=True, pretrained_cfg_overlay=overlay, **options)
    except Exception as error:
        problem = f"cannot be read from {file}" if weights_dir else "cannot be downloaded"
        raise InputError(
            f"The weights of {name} {problem} ({type(error).__name__}). Fetch model.safetensors from "
            f"https://huggingface.co/timm/{name}/tree/{revision}, save it as {file}, "
            "and give that folder as weights_dir."
        ) from error
