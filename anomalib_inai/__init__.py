"""InAI, Gaussian whitening and a false-alarm filter for anomalib.

Names load on first use, so that the command line and exported models start without torch.
"""

import os
from importlib import import_module
from typing import Any

from anomalib_inai.console import drop_tracebacks, in_anomalib_command

# OpenVINO sends a usage event when it is imported.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
if in_anomalib_command():
    drop_tracebacks()

_HOMES = {
    "Inai": "models",
    "GaussianWhitening": "models",
    "FilteredCflow": "models",
    "FilteredFastflow": "models",
    "Calibrator": "models.calibrator",
    "FalseAlarmFilter": "models.false_alarm_filter",
    "InspectionFolder": "data.folder",
    "MagneticTile": "data.magnetic_tile",
    "Inspector": "inspection.inspector",
    "inspect": "inspection.batch",
    "explain": "inspection.explanation",
    "calibrate": "inspection.recalibration",
    "InputError": "errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
