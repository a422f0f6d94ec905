"""Time and memory of the commands: on very large images, on long folders, and to start. Needs no data set."""

import contextlib
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import psutil
from common import WORK, exported, report
from scaling import alone, seconds, timed_fit
from skimage import data as textures

import anomalib_inai
from anomalib_inai.concurrency import ahead
from anomalib_inai.data.textures import write_set
from anomalib_inai.io.images import decode
from anomalib_inai.io.listing import find_images
from anomalib_inai.io.resizing import to_frame

COMMAND = [sys.executable, "-m", "anomalib_inai"]
BRICKS = WORK / "bricks-1000"


def large_image(seed: int, defect: tuple[int, int] | None = None) -> np.ndarray:
    """A 4096x4096 surface of mirrored, enlarged brick, with noise. A defect is a dark disc 12 pixels across."""
    rng = np.random.default_rng(seed)
    tile = cv2.resize(textures.brick(), (1024, 1024), interpolation=cv2.INTER_CUBIC)
    surface = np.roll(np.pad(tile, (0, 3072), "symmetric"), rng.integers(2048, size=2), (0, 1))
    image = (
        (surface * rng.uniform(0.95, 1.05) + 2 * rng.standard_normal(surface.shape, np.float32))
        .clip(0, 255)
        .astype(np.uint8)
    )
    if defect:
        cv2.ellipse(image, (defect, (11, 11), 0), 20, -1)
    return image


def inspect_large(path: Path) -> tuple[float, int, int]:
    inspector, times, found, alarms = anomalib_inai.Inspector(path), [], 0, 0
    # Two places lie in the middle of tiles, and three where tiles overlap.
    for number, place in enumerate([(250, 250), (2048, 1160), (480, 3000), (930, 930), (3616, 1380)]):
        image, start = large_image(100 + number, place), time.perf_counter()
        regions = inspector(image).regions
        times.append(time.perf_counter() - start)
        found += any(
            box[0] <= place[0] < box[2] and box[1] <= place[1] < box[3] for box in (it["box"] for it in regions[:1])
        )
        alarms += inspector(large_image(200 + number)).verdict != "good"
    return float(np.median(times)), found, alarms


def command_peak(*arguments: Any) -> float:
    """Return a command's peak memory in MiB. It is polled, since a child's own record starts at its parent's."""
    peak = 0
    with psutil.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    assert process.returncode in {0, 1}
    return peak / 2**20


def large() -> list[list[Any]]:
    (folder := WORK / "large" / "good").mkdir(parents=True, exist_ok=True)
    for seed in range(12):
        cv2.imwrite(str(folder / f"{seed}.bmp"), large_image(seed))
    rows = []
    for config in ("large_images", "gaussian_whitening"):
        shutil.rmtree(home := WORK / "large" / config, ignore_errors=True)
        took, fit_peak = alone(timed_fit, config, folder, home)
        latency, found, alarms = inspect_large(model := exported(None, home))
        peak = command_peak("inspect", model, folder, "--out", home / "inspected")
        rows.append([config, took, fit_peak, 1000 * latency, peak, f"{found} of 5", f"{alarms} of 5"])
    return rows


def folders(model: Path) -> list[list[Any]]:
    """What the cores allow is a pool that only decodes, resizes and runs the graph."""
    backend, rows = anomalib_inai.Inspector(model, throughput=True).backend, []

    def bare(path: Path) -> None:
        backend.run(to_frame(decode(path), 255, backend.size)[None])

    for side, suffix, count in ((256, "png", 1000), (2048, "jpg", 200)):
        (folder := WORK / f"shift-{side}").mkdir(exist_ok=True)
        for path in find_images(BRICKS)[:count]:
            cv2.imwrite(str(folder / f"{path.stem}.{suffix}"), cv2.resize(decode(path), (side, side)))
        allowed = 100 / min(seconds(list, ahead(bare, find_images(folder)[:100], backend.threads)) for _ in range(2))
        shutil.rmtree(WORK / "inspected", ignore_errors=True)
        call = [*COMMAND, "inspect", model, folder, "--out", WORK / "inspected"]
        whole = count / seconds(subprocess.run, call, capture_output=True)
        rows.append([f"{count} {suffix} files, {side} px", allowed, whole, 100 * whole / allowed])
    return rows


def starts(model: Path) -> list[list[Any]]:
    image = find_images(BRICKS)[0]
    calls = {"--help": ["--help"], "inspect, one image, .xml": ["inspect", model, image, "--out", WORK / "inspected"]}
    calls["calibrate, .xml"] = ["calibrate", model, "--out", WORK / "inspected/new.xml", "--false-alarm-rate", "0.5"]
    rows = []
    for name, call in calls.items():
        times = []
        for _ in range(5):
            shutil.rmtree(WORK / "inspected", ignore_errors=True)
            times.append(seconds(subprocess.run, [*COMMAND, *call], capture_output=True))
        rows.append([name, f"{np.median(times):.2f}"])
    return rows


def main() -> None:
    write_set(BRICKS, good=1000, tested=0, size=(256, 256))
    large_rows, model = large(), exported(None, WORK / "large" / "gaussian_whitening")
    costs = ["Fit, s", "Fit and export, peak MiB", "Inspect, ms", "`inspect` of 12 files, peak MiB"]
    report(
        __file__,
        "Large images and folders",
        (
            "A 12-pixel defect in 4096x4096 images, fitted on 12 and inspected in OpenVINO.",
            ["Config", *costs, "Found", "False alarms"],
            large_rows,
        ),
        (
            "Images a second with the default `GaussianWhitening`. The command includes its start and the report.",
            ["Folder", "Only decoding, resizing and the graph", "Whole command", "Percent"],
            folders(model),
        ),
        ("Whole commands, median of five.", ["anomalib-inai", "Seconds"], starts(model)),
    )


if __name__ == "__main__":
    main()
