"""Timing exported graphs, and describing the machine that did it."""

import platform
import time
from collections.abc import Callable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import openvino
import torch

from anomalib_inai.concurrency import CORES


def compiled_graph(path: Path, precision: str | None = None) -> Callable[[np.ndarray], Any]:
    """Compile an OpenVINO file for the CPU, at its native precision unless one is given."""
    request = openvino.compile_model(
        path, "CPU", {"INFERENCE_PRECISION_HINT": precision} if precision else {}
    ).create_infer_request()
    return lambda images: request.infer(images, share_inputs=True, share_outputs=True)


def interleaved(calls: Mapping[str, Callable[[], Any]], rounds: int) -> dict[str, np.ndarray]:
    """Time each call once a round, after three rounds of warming up; in milliseconds."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds + 3):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            times[name].append(1000 * (time.perf_counter() - start))
    return {name: np.array(values[3:]) for name, values in times.items()}


def environment() -> dict[str, Any]:
    """Return hardware and versions."""
    core = openvino.Core()
    return {
        "cpu": str(core.get_property("CPU", "FULL_DEVICE_NAME")).strip(),
        "cores": min(CORES, torch.get_num_threads()),
        **({"gpu": torch.cuda.get_device_name()} if torch.cuda.is_available() else {}),
        "native_precision": core.get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name(),
        "python": platform.python_version(),
        **{name: version(name) for name in ("anomalib-inai", "anomalib", "torch", "timm", "openvino")},
    }
