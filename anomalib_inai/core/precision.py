"""The number format for fitting."""

import torch


def fitting_dtype(device: torch.device) -> torch.dtype:
    """Return bfloat16 where the hardware computes in it, and float32 elsewhere."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        capabilities = torch.cpu.get_capabilities()
        native = device.type == "cpu" and any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return torch.bfloat16 if native else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context in which products and convolutions run in :func:`fitting_dtype`."""
    return torch.autocast(device.type, torch.bfloat16, enabled=fitting_dtype(device) == torch.bfloat16)
