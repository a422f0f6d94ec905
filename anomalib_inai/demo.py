"""The whole job on a made-up set: paint, fit, calibrate, export, inspect."""

import csv
import logging
import time
import warnings
from pathlib import Path

import numpy as np

from anomalib_inai.console import say
from anomalib_inai.errors import InputError

_MARKER, _SIDE = ".demo", 192


def run_demo(out: Path, weights_dir: Path | None = None) -> None:
    """Write images, model and report below ``out``."""
    if out.exists() and any(out.iterdir()) and not (out / _MARKER).exists():
        raise InputError(f"{out} holds other files. Give --out a new or empty folder.")
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARKER).touch()
    say("1/4 Painting defects on a brick texture")
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    from anomalib.engine import Engine

    from anomalib_inai import Inai, InspectionFolder, Inspector, inspect
    from anomalib_inai.data.textures import write_set
    from anomalib_inai.io.images import decode

    write_set(out / "images", size=(_SIDE, _SIDE))

    say("2/4 Fitting and calibrating on 60 good images")
    model, engine = Inai(_SIDE, weights_dir=weights_dir), Engine(default_root_dir=out, enable_model_summary=False)
    engine.fit(model, datamodule=InspectionFolder("good", root=out / "images"))

    say("3/4 Exporting to OpenVINO")
    exported = engine.export(model, "openvino", export_root=out)

    say(f"4/4 Inspecting new images with {exported}")
    inspector = Inspector(exported)
    summary = inspect(inspector, out / "images" / "test", out / "inspection", good_folders=["good"])
    with (out / "inspection" / "verdicts.csv").open(encoding="utf-8-sig", newline="") as table:
        for row in csv.DictReader(table):
            print(f"{row['verdict']:<7} {float(row['score']):.3f}  {row['path']}")
    frame, times = decode(out / "images" / "test" / "good" / "000.png"), []
    for _ in range(20):
        start = time.perf_counter()
        inspector(frame)
        times.append(time.perf_counter() - start)
    print(f"Speed: {1000 * np.median(times):.0f} ms for each {_SIDE}x{_SIDE} image ({inspector.backend.precision})")
    print(f"Heat maps: {out / 'inspection' / 'pictures'}")
    print(summary.describe())
