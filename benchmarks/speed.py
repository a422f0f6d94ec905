"""Latency of the exported defaults beside anomalib's models, interleaved in one run."""

from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from anomalib import models
from common import WORK, data_root, datamodule, exported, kept, report

from anomalib_inai import Inspector
from anomalib_inai.benchmark.timing import compiled_graph, interleaved
from anomalib_inai.io.images import decode
from anomalib_inai.io.resizing import to_frame

SIZES = [(256, 256), (1024, 1024), (2048, 2448)]
ROUNDS = 100
SCREWS = 320
PEERS = ("PatchCore 1%", "PatchCore 10%", "EfficientAD-S", "AnomalyDINO", "PaDiM", "Fastflow")


def peer(name: str, images: int = SCREWS) -> Any:
    """A stock model with random weights and a random bank for so many images, which time like real ones."""
    if name.startswith("PatchCore"):
        model = models.Patchcore(pre_trained=False)
        model.model.memory_bank = torch.randn(images * 1024 // (100 if "1%" in name else 10), 1536)
    elif name == "AnomalyDINO":
        model = models.AnomalyDINO()
        model.model.memory_bank = torch.nn.functional.normalize(torch.randn(images * 324, 384))
    elif name == "PaDiM":
        model = models.Padim(pre_trained=False)
        model.model.gaussian.mean = torch.randn(100, 4096)
        model.model.gaussian.inv_covariance = torch.randn(4096, 100, 100)
    else:
        model = models.Fastflow(pre_trained=False) if name == "Fastflow" else models.EfficientAd()
    return model.eval()


def peer_call(path: Path) -> Any:
    graph = compiled_graph(path)
    return lambda frame: graph(to_frame(frame, 255, frame.shape[:2])[None])


def timed(runs: dict[str, Any], frame: np.ndarray, rounds: int) -> dict[str, str]:
    calls = {name: partial(run, frame if frame.ndim == 3 else cv2.merge([frame] * 3)) for name, run in runs.items()}
    return {
        name: f"{np.median(it):.1f} / {np.quantile(it, 0.99):.1f}" for name, it in interleaved(calls, rounds).items()
    }


def on_large_images(root: Path) -> tuple[str, list[str], list[list[Any]]]:
    """Time the largest frame that a fit chooses by itself."""
    data, runs = datamodule(root, "tire"), {}
    for name, config in (("Inai", "inai"), ("GaussianWhitening", "gaussian_whitening")):
        runs[name] = Inspector(exported(*kept(config, root, "tire")))
    runs["PatchCore 10%"] = peer_call(exported(peer("PatchCore 10%", len(data.train_data)), WORK, "PatchCore on tire"))
    times = timed(runs, decode(data.test_data.samples.image_path[0]), ROUNDS // 2)
    height, width = runs["Inai"].backend.size
    caption = f"The same on tire, where a fit chooses a frame of {width}x{height}, beside PatchCore's default."
    return caption, ["Graph", "Milliseconds"], [*map(list, times.items())]


def main() -> None:
    root = data_root(__doc__)
    data, files = datamodule(root, "screw"), {}
    ours = {
        "Inai": "inai",
        "GaussianWhitening": "gaussian_whitening",
        "fast.yaml": "fast",
        "Inai, filter": "filter/inai",
    }
    for name, config in ours.items():
        model, folder = kept(config, root, "screw", **({} if config == "fast" else {"image_size": 384}))
        files[name] = exported(model, folder)
        if name == "Inai":
            files["Inai, INT8"] = exported(model, folder, "int8", compression_type="int8_ptq", datamodule=data)
    for name in PEERS:
        path = WORK / "weights" / "openvino" / f"{name}.xml"
        files[name] = path if path.exists() else exported(peer(name), WORK, name)
    runs = {name: peer_call(path) if name in PEERS else Inspector(path) for name, path in files.items()}

    rows = {name: [name] for name in runs}
    for size in SIZES:
        frame = cv2.resize(decode(data.test_data.samples.image_path[0]), size[::-1])
        for name, times in timed(runs, frame, ROUNDS if size == SIZES[0] else ROUNDS // 2).items():
            rows[name].append(times)
    caption = (
        "Models of screw; ours at `image_size: 384`, but for `fast.yaml`. "
        "Milliseconds from an 8-bit RGB array to the verdict, batch 1, in OpenVINO at the CPU's native precision: "
        f"median / 99th percentile of {ROUNDS} interleaved rounds ({ROUNDS // 2} for the larger images). Ours run in "
        "`Inspector`, which also hashes the image and resizes with antialiasing; the peers' exports sample four "
        "pixels for each one that they keep."
    )
    report(
        __file__,
        "Latency",
        (caption, ["Graph", *(f"{width}x{height}" for height, width in SIZES)], list(rows.values())),
        on_large_images(root),
    )


if __name__ == "__main__":
    main()
