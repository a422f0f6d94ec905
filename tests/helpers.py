"""Small models and short ways to run them."""

import csv
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from anomalib.cli.cli import AnomalibCLI
from anomalib.engine import Engine

from anomalib_inai import InspectionFolder
from anomalib_inai.cli import main
from anomalib_inai.fitting import filter_trial
from anomalib_inai.io.images import read_image

REPOSITORY = Path(__file__).parents[1]
CONFIGS = REPOSITORY / "configs"
SMALL = {"image_size": 64, "backbone": "resnet18", "layers": ["layer1"], "cells": 8, "visualizer": False}
TINY_FLOW = {"blocks": 1, "width": 8}
TINY_PROBE = [{"kind": "probe", "units": 32, "steps": 150}]


def engine(folder, **options):
    return Engine(default_root_dir=folder, enable_progress_bar=False, enable_model_summary=False, **options)


def fit(model, data, folder, **options):
    """Fit to a datamodule or a folder of good images, and return the checkpoint."""
    trainer = engine(folder, **options)
    trainer.fit(model, datamodule=InspectionFolder(data) if isinstance(data, Path) else data)
    return Path(trainer.best_model_path)


def acting_filter():
    """Let a safe filter pass its trial, whatever it gains."""
    return patch.multiple(filter_trial, _SURE=-np.inf, _WORTHWHILE=-1, _FOLDS=2)


def anomalib(*arguments):
    return AnomalibCLI([str(argument) for argument in arguments])


def command(*arguments):
    return main([str(argument) for argument in arguments])


def python(code, *arguments, **environment):
    """Run code in a new process."""
    call = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(call, capture_output=True, text=True, env=os.environ | environment, timeout=500)


def images(paths):
    return torch.from_numpy(np.stack([read_image(path) for path in paths]))


def scores(model, paths):
    with torch.no_grad():
        return np.array([float(model(images([path])).pred_score) for path in paths])


def table(folder):
    with (folder / "verdicts.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))
