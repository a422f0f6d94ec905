"""Do exports give the engine's verdicts on real images?"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from anomalib.engine import Engine
from common import QUIET, WORK, data_root, datamodule, exported, kept, report
from PIL import Image
from sklearn.metrics import roc_auc_score

from anomalib_inai import Inspector
from anomalib_inai.io.images import read_image

MODELS = {"Inai": "inai", "GaussianWhitening": "gaussian_whitening"}


def parity(root: Path) -> list[list[Any]]:
    """All of screw's test images at their own 448 px, and every eighth at 1000x750."""
    samples, rows = datamodule(root, "screw").test_data.samples, []
    (folder := WORK / "parity").mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(samples.image_path):
        Image.open(path).save(folder / f"{number:03d}.png", compress_level=1)
        if number % 8 == 0:
            Image.open(path).resize((1000, 750)).save(folder / f"large{number:03d}.png", compress_level=1)
    for name, config in MODELS.items():
        model, home = kept(config, root, "screw")
        model.visualizer = None
        batches = Engine(default_root_dir=home, **QUIET).predict(model, data_path=folder)
        expected = {batch.image_path[0]: batch for batch in batches}
        pickled, xml = torch.load(model.to_torch(home), weights_only=False)["model"], exported(model, home)

        def by_torch(path: str, pickled: Any = pickled) -> tuple[float, np.ndarray]:
            with torch.no_grad():
                result = pickled(torch.from_numpy(read_image(path))[None])
            return result.pred_score.item(), result.anomaly_map.numpy()

        def by(inspector: Inspector) -> Any:
            return lambda file: ((verdict := inspector(file)).score, verdict.anomaly_map)

        runtimes = {"Torch export": by_torch, "ONNX Runtime": by(Inspector(model.to_onnx(home)))}
        runtimes |= {"OpenVINO, f32": by(Inspector(xml, precision="f32")), "OpenVINO, native": by(Inspector(xml))}
        for runtime, run in runtimes.items():
            paths = sorted(expected)[:: 1 if "native" in runtime else 3]
            pairs = [
                (*run(path), expected[path].pred_score.item(), expected[path].anomaly_map.numpy()) for path in paths
            ]
            score = max(abs(pair[0] - pair[2]) for pair in pairs)
            pixel = max(np.abs(pair[1] - pair[3]).max() for pair in pairs)
            flips = sum((pair[0] > 0.5) != (pair[2] > 0.5) for pair in pairs)
            rows.append([name, runtime, len(paths), f"{score:.6f}", f"{pixel:.6f}", flips])
    return rows


def int8(root: Path) -> list[list[Any]]:
    rows = []
    for dataset in ("screw", "magnetic tile"):
        data, (model, home) = datamodule(root, dataset), kept("inai", root, dataset)
        samples = data.test_data.samples
        labels = samples.label_index.to_numpy(bool)
        files = exported(model, home), exported(model, home, "int8", compression_type="int8_ptq", datamodule=data)
        for inspector in map(Inspector, files):
            scores = np.array([inspector(path).score for path in samples.image_path])
            shares = (100 * (scores[side] > 0.5).mean() for side in (labels, ~labels))
            rows.append([dataset, inspector.backend.precision, 100 * roc_auc_score(labels, scores), *shares])
    return rows


def main() -> None:
    root = data_root(__doc__)
    report(
        __file__,
        "Exports",
        (
            "Largest differences from `Engine.predict` on screw's test images, at 448x448 and at 1000x750.",
            ["Model", "Runtime", "Images", "Score", "Map", "Verdicts that flip"],
            parity(root),
        ),
        (
            "The default `Inai` in OpenVINO, with and without `INT8_PTQ`, in percent.",
            ["Data", "Precision", "Image AUROC", "Recall", "False alarms"],
            int8(root),
        ),
    )


if __name__ == "__main__":
    main()
