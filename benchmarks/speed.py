"""Latency of the exported defaults beside anomalib's models, interleaved in one run."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
import openvino
import torch
from anomalib import models
from common import WORK, data_root, datamodule, exported, kept, report

from anomalib_inai.benchmark.timing import compiled_graph, interleaved
from anomalib_inai.io.images import decode
from anomalib_inai.io.resizing import to_frame

SIZES = [(256, 256), (1024, 1024), (2048, 2448)]
ROUNDS = 100
SCREWS = 320


def peer(name: str) -> Any:
    """A stock model with random weights and a random bank of screw's size, which time like real ones."""
    if name.startswith("PatchCore"):
        model = models.Patchcore(pre_trained=False)
        model.model.memory_bank = torch.randn(SCREWS * 1024 // (100 if "1%" in name else 10), 1536)
    elif name == "AnomalyDINO":
        model = models.AnomalyDINO()
        model.model.memory_bank = torch.nn.functional.normalize(torch.randn(SCREWS * 324, 384))
    elif name == "PaDiM":
        model = models.Padim(pre_trained=False)
        model.model.gaussian.mean = torch.randn(100, 4096)
        model.model.gaussian.inv_covariance = torch.randn(4096, 100, 100)
    else:
        model = models.Fastflow(pre_trained=False) if name == "Fastflow" else models.EfficientAd()
    return model.eval()


def encoders_alone(model: Any, folder: Path) -> Path:
    """The pretrained networks of a detector, each fed at its own size."""

    class Encoders(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.encoders = model.model.encoders

        def forward(self, *inputs: torch.Tensor) -> list[torch.Tensor]:
            return [it for encoder, x in zip(self.encoders, inputs, strict=True) for it in encoder(x)]

    if not (path := folder / "encoders.xml").exists():
        example = tuple(torch.rand(1, 3, *encoder.size) for encoder in model.model.encoders)
        torch.onnx.export(Encoders().eval(), example, folder / "encoders.onnx", verbose=False)
        openvino.serialize(openvino.convert_model(folder / "encoders.onnx"), path)
    return path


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
        model, folder = kept(config, root, "screw")
        files[name] = exported(model, folder)
        if name == "Inai":
            files["Inai, INT8"] = exported(model, folder, "int8", compression_type="int8_ptq", datamodule=data)
            encoders = compiled_graph(encoders_alone(model, folder))
            inputs = [np.zeros((1, 3, *encoder.size), np.float32) for encoder in model.model.encoders]
    for name in ("PatchCore 1%", "PatchCore 10%", "EfficientAD-S", "AnomalyDINO", "PaDiM", "Fastflow"):
        path = WORK / "weights" / "openvino" / f"{name}.xml"
        files[name] = path if path.exists() else exported(peer(name), WORK, name)
    graphs = {name: compiled_graph(path) for name, path in files.items()}

    rows = {name: [name] for name in [*graphs, "The default's encoders alone"]}
    for size in SIZES:
        frame = cv2.resize(decode(data.test_data.samples.image_path[0]), size[::-1])
        frame = frame if frame.ndim == 3 else cv2.merge([frame] * 3)
        calls = {
            name: lambda run=run, x=frame: run(to_frame(x, 255, x.shape[:2])[None]) for name, run in graphs.items()
        }
        calls["The default's encoders alone"] = lambda: encoders(inputs)
        for name, times in interleaved(calls, ROUNDS if size == SIZES[0] else ROUNDS // 2).items():
            rows[name].append(f"{np.median(times):.1f} / {np.quantile(times, 0.99):.1f}")
    caption = (
        "Milliseconds from an 8-bit RGB array to the verdict, batch 1, in OpenVINO at the CPU's native precision: "
        f"median / 99th percentile of {ROUNDS} interleaved rounds ({ROUNDS // 2} for the larger images). Our graphs "
        "resize with antialiasing; the peers' exports sample four pixels for each one that they keep."
    )
    report(
        __file__,
        "Latency",
        (caption, ["Graph", *(f"{width}x{height}" for height, width in SIZES)], list(rows.values())),
    )


if __name__ == "__main__":
    main()
