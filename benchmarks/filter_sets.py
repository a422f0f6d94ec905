"""The filter's cases: real sets, some with painted nuisance, and each model's maps of them."""

import shutil
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np
import torch
from anomalib.models import Cflow, Fastflow
from common import WORK, datamodule, fit
from lightning import seed_everything
from PIL import Image

from anomalib_inai import FalseAlarmFilter, FilteredCflow, FilteredFastflow, Inai, InspectionFolder
from anomalib_inai.core.region_features import pooled
from anomalib_inai.fitting import evidence
from anomalib_inai.io.images import read_image, read_samples
from anomalib_inai.io.resizing import to_frame

SIDE, TRAINING, TESTED, EPOCHS = 256, 150, 80, 3
SHARE, ZONE = 0.35, (0.35, 0.35, 0.6, 0.55)  # of the images with nuisance; and where the glints lie
_CFLOW = {"backbone": "resnet18.tv_in1k", "fiber_batch_size": 512, "lr": 1e-3}
MODELS = {
    "Cflow": lambda: FilteredCflow(**_CFLOW),
    "Fastflow": FilteredFastflow,
    "Inai": lambda: Inai(SIDE, post_processor=FalseAlarmFilter()),
    "stock Cflow": lambda: Cflow(**_CFLOW, post_processor=False, evaluator=False),
    "stock Fastflow": lambda: Fastflow(post_processor=False, evaluator=False),
}


def glints(image: np.ndarray, rng: np.random.Generator) -> None:
    """A habit of place: a small spot of any colour, within the zone."""
    centre = rng.uniform(ZONE[:2], ZONE[2:]) * SIDE
    colour = (rng.uniform(0.3, 1, 3) * 255).tolist()
    cv2.ellipse(image, (tuple(centre), tuple(rng.uniform(4, 12, 2)), rng.uniform(0, 180)), colour, -1, cv2.LINE_AA)


def cable(image: np.ndarray, rng: np.random.Generator) -> None:
    """A habit of size: a thin line of any colour that hangs through the whole picture, anywhere."""
    rows = np.linspace(0, SIDE, 20)
    columns = rng.uniform(0.1, 0.9) * SIDE + rng.uniform(-12, 12) * np.sin(rows / SIDE * rng.uniform(2, 6))
    points = np.stack([columns, rows], 1).astype(np.int32)
    cv2.polylines(image, [points], False, rng.uniform(0, 255, 3).tolist(), int(rng.integers(2, 5)), cv2.LINE_AA)


NUISANCES = {"glints": glints, "cable": cable}


def written(root: Path, dataset: str, nuisance: str | None) -> Path:
    """Return a folder with a sample of a set at the frame's size, as ``train``, ``good`` and ``defect``."""
    if (folder := WORK / "filter" / f"{dataset}-{nuisance}").exists():
        return folder
    data, rng, staged = datamodule(root, dataset), np.random.default_rng(0), folder.with_suffix(".partial")
    test = data.test_data.samples
    roles = {
        "train": data.train_data.samples,
        "good": test[test.label_index == 0],
        "defect": test[test.label_index == 1],
    }
    for role, samples in roles.items():
        (staged / role).mkdir(parents=True, exist_ok=True)
        chosen = samples.sort_values("image_path").sample(frac=1, random_state=0)[
            : TRAINING if role == "train" else TESTED
        ]
        parts = chosen.get("part", chosen.image_path).factorize()[0]
        for number, row in enumerate(chosen.itertuples()):
            frame = to_frame(read_samples(row.image_path).pixels, 1, (SIDE, SIDE))
            image = frame.transpose(1, 2, 0).round().astype(np.uint8, order="C")
            if nuisance and rng.random() < SHARE:
                NUISANCES[nuisance](image, rng)
            Image.fromarray(image).save(staged / role / f"{parts[number]}_{number}.png", compress_level=1)
    return Path(shutil.move(staged, folder))


def kept_maps(name: str, root: Path, dataset: str, nuisance: str | None) -> dict[str, Any]:
    """Return what a model's filter was given in its fit, and the test images' unfiltered maps; kept in work/."""
    folder = written(root, dataset, nuisance)
    if (path := folder / f"{name}.pt").exists():
        return torch.load(path, weights_only=False)
    seed_everything(0, verbose=False)
    data = InspectionFolder(folder / "train", part_pattern="(.*)_", train_batch_size=8)
    trainer = {} if name == "Inai" else {"max_epochs": EPOCHS, "limit_val_batches": 0}
    if name == "stock Cflow":  # it fails on a short last batch
        trainer["limit_train_batches"] = len(list((folder / "train").iterdir())) // 8
    with patch.object(evidence, "try_filter", wraps=evidence.try_filter) as trial:
        model = fit(MODELS[name](), data, **trainer).eval()
    files = sorted([*(folder / "good").iterdir(), *(folder / "defect").iterdir()])

    @torch.no_grad()
    def maps(order: np.ndarray) -> torch.Tensor:
        found = []
        for batch in np.split(order, range(8, len(order), 8)):
            images = torch.from_numpy(np.stack([read_image(files[it]) for it in batch]))
            found.append(pooled(model.model(model.pre_processor(images)).anomaly_map.view(-1, SIDE, SIDE), 64))
        return torch.cat(found)[order.argsort()]

    labels = np.array([it.parent.name == "defect" for it in files])
    stored = {"maps": maps(np.random.default_rng(0).permutation(len(files))), "labels": labels}
    if name == "stock Cflow":  # its maps depend on the batch, and anomalib's test batches are sorted by class
        stored["sorted"] = maps(np.arange(len(files)))
    stored |= {"examples": trial.call_args[0][1]} if trial.called else {}
    torch.save(stored, path)
    return stored
