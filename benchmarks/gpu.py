"""The GPU checks: fit on CUDA, compare with the CPU, and time the compiled path. Needs no data set."""

import copy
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

TOLERANCE = 0.02


def milliseconds(score: Any, images: torch.Tensor) -> np.ndarray:
    times = []
    for _ in range(120):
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
    for name in ("GaussianWhitening", "Inai"):
        start = time.perf_counter()
        model = fit(
            getattr(anomalib_inai, name)(),
            anomalib_inai.InspectionFolder(folder / "good"),
            accelerator="cuda",
            devices=1,
        )
        took = time.perf_counter() - start
        with torch.inference_mode():
            expected, score = model(images).pred_score, copy.deepcopy(model.pipeline).cuda().accelerated()
            difference = max(
                abs(score(image[None].cuda())["pred_score"].item() - it)
                for image, it in zip(images, expected.tolist(), strict=True)
            )
            one, many = (
                milliseconds(score, images[:1].cuda()),
                milliseconds(score, images[:1].repeat(128, 1, 1, 1).cuda()),
            )
        worst = max(worst, difference)
        rows.append(
            [
                name,
                took,
                f"{difference:.4f}",
                f"{np.median(one):.2f} / {np.quantile(one, 0.99):.2f}",
                128_000 / np.median(many),
            ]
        )
    header = ["Model", "Fit, s", "Score less the CPU's", "Batch 1, ms (median / 99%)", "Images/s at batch 128"]
    report(__file__, "GPU", (torch.cuda.get_device_name(), header, rows))
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
