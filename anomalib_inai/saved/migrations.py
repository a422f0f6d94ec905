"""From format 1 to today's. A post-processor is migrated by itself, since a stock model's file has no header."""

import re
from typing import Any

import torch

from anomalib_inai.saved.header import KEY, VERSION


def migrated(checkpoint: dict[str, Any]) -> dict[str, Any]:
    """Return a checkpoint of one of our models in today's format."""
    settings, state = dict(checkpoint["hyper_parameters"]), checkpoint["state_dict"]
    if checkpoint[KEY]["format"] == 1 and "encoders" in settings:
        settings["encoders"] = [
            spec
            | {
                "centre": 0.5 if f"model.encoders.{number}.network.patch_embed.proj.weight" in state else 0.1,
                "overall_cap": 1.0,
            }
            for number, spec in enumerate(settings["encoders"])
        ]
        settings["tolerance"] = False
        probed = any(name.endswith(".hidden.weight") for name in state)
        settings["members"] = [
            {"kind": "probe", "smoothing": 0.012, "weight": 0.7, "units": 256, "steps": 600}
        ] * probed
        state = {_renamed(name, settings["encoders"]): value for name, value in state.items()}
    if checkpoint[KEY]["format"] == 1 and checkpoint[KEY]["model"] == "FilteredCflow":
        state = state | {"model.likeliest": torch.zeros(0)}
    return checkpoint | {KEY: checkpoint[KEY] | {"format": VERSION}, "hyper_parameters": settings, "state_dict": state}


def _renamed(name: str, encoders: list[dict[str, Any]]) -> str:
    if match := re.fullmatch(r"(model\.encoders\.(\d+)\.network)\.(\d+)\.(.+)", name):  # a CNN's stages had numbers
        resnet, stage = encoders[int(match[2])]["layers"][0].startswith("layer"), int(match[3])
        if stage:
            return f"{match[1]}.{f'layer{stage}' if resnet else f'blocks.{stage - 1}'}.{match[4]}"
        stem = "conv1" if resnet else "conv_stem", "bn1", "act1", "maxpool"
        return f"{match[1]}.{stem[int(match[4][0])]}{match[4][1:]}"
    name = re.sub(r"^(model\.heads\.\d+)\.(mean|hidden|last)\b", r"\1.probe.\2", name)
    name = re.sub(r"^model\.spreaders\.(\d+)", r"model.members.\1.spreader", name)
    return name.replace("model.heads.", "model.members.")


def migrated_config(config: dict[str, Any]) -> dict[str, Any]:
    """Return a post-processor's settings and record in today's format."""
    of_a_filter = {
        "grid": 64,
        "pixel_factor": 0.5,
        "area_factor": 3.0,
    }
    of_a_filter |= {"remainder": 0.0, "certain": 0.5}
    constants = of_a_filter if "mode" in config["settings"] else {}
    return (
        {"recalibrated_on": [], "good_files": [], "good_digests": [], "judged": []}
        | config
        | {"settings": {"keep": ()} | constants | config["settings"]}
    )


def migrate_state(_: Any, state: dict[str, Any], prefix: str, *__: Any) -> None:
    """Move a post-processor's tensors to today's names; a hook of ``load_state_dict``."""
    for name in [it for it in state if it.startswith(prefix) and not it.startswith(f"{prefix}decision.")]:
        own, value = name.removeprefix(prefix), state.pop(name)
        if own not in {"threshold", "scale"}:  # copies of the calibration's
            state[f"{prefix}decision.{'ignore' if own == 'inspected' else 'filter'}.{own}"] = value
    for name in ("scale", "core") if f"{prefix}decision.filter.level" in state else ():
        state.setdefault(f"{prefix}decision.filter.{name}", torch.zeros(0))
    for name in ("low", "high"):
        state.setdefault(f"{prefix}decision.gate.{name}", torch.zeros(0))
