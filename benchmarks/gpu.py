"""The GPU checks: fit on CUDA, compare with the CPU, and time the compiled path. Needs no data set."""

import sys
import time
from typing import Any

import numpy as np
import torch
from common import WORK, fit, report

import anomalib_inai
from anomalib_inai.data.textures import write_set
from anomalib_inai.io.images import read_image
from anomalib_inai.io.listing import find_images

TOLERANCE, BATCH = 0.02, 128
PRECISIONS = {"GaussianWhitening": [None], "Inai": [None, "f32"]}


def milliseconds(score: Any, images: torch.Tensor) -> np.ndarray:
    times = []
    for _ in range(120 if len(images) == 1 else 40):
        start = time.perf_counter()
        score(images)["pred_label"].cpu()
        times.append(1000 * (time.perf_counter() - start))
    return np.array(times[20:])


def main() -> None:
    if not torch.cuda.is_available():
        sys.exit("This check needs a CUDA device.")
    write_set(folder := WORK / "bricks-gpu", good=100, size=(256, 256))
    images = torch.from_numpy(np.stack([read_image(path) for path in find_images(folder / "test")]))
    rows, worst = [], 0.0
    for name in PRECISIONS:
        start = time.perf_counter()
        model = fit(
            getattr(anomalib_inai, name)(),
            anomalib_inai.InspectionFolder(folder / "good"),
            accelerator="cuda",
            devices=1,
        )
        took = time.perf_counter() - start
        with torch.inference_mode():
            expected = model(images).pred_score
            frames, pipeline = model.pre_processor(images).cuda(), model.cuda().pipeline
            for precision in PRECISIONS[name]:
                (score, used), start = pipeline.accelerated(precision), time.perf_counter()
                found = torch.cat([score(it)["pred_score"].cpu() for it in frames.split(1)])
                compiling, difference = time.perf_counter() - start, float((found - expected).abs().max())
                one = milliseconds(score, frames[:1])
                many = milliseconds(score, frames[torch.arange(BATCH) % len(frames)])
                worst, latency = max(worst, difference), f"{np.median(one):.2f} / {np.quantile(one, 0.99):.2f}"
                rows.append([name, took, used, compiling, f"{difference:.4f}", latency, 1000 * BATCH / np.median(many)])
    header = ["Model", "Fit, s", "Format", "Compiling, s", "Score less the CPU's", "Batch 1, ms (median / 99%)"]
    caption = "Fitted on 100 made-up textures. The times run from 384x384 frames on the GPU to labels on the CPU."
    report(__file__, "GPU", (caption, [*header, f"Images/s at batch {BATCH}"], rows))
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
