"""Checkpoints that run no code when they load, and that a kill or a full disk cannot harm."""

import io
import pickle
from pathlib import Path
from typing import Any

import torch

from anomalib_inai.errors import InputError
from anomalib_inai.io.files import replacing
from anomalib_inai.saved.header import KEY, require_readable
from anomalib_inai.saved.migrations import migrated


def read_checkpoint(path: str | Path) -> dict[str, Any]:
    """Load tensors and plain values only, check that the file is ours, and migrate it."""
    try:
        checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        raise InputError(
            f"{path} is not a plain checkpoint. A pickled model, such as the Torch export, could run code and is "
            "refused; use the .ckpt, .onnx or .xml file."
        ) from error
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist.") from error
    except Exception as error:
        raise InputError(f"{path} is truncated, damaged or not a checkpoint.") from error
    require_readable(checkpoint.get(KEY) if isinstance(checkpoint, dict) else None, path)
    return migrated(checkpoint)


def write_torch(content: dict[str, Any], path: Path) -> None:
    """Save in one step. The bytes go through Python, because torch's own writer hides why a write failed."""
    buffer = io.BytesIO()
    torch.save(content, buffer)
    with replacing(path) as staged:
        staged.write_bytes(buffer.getbuffer())
