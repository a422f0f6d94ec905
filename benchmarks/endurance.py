"""Does inspect always end on a busy machine, and does memory stay flat as sizes vary? Needs no data set."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import psutil
from common import WORK, exported, fit, from_config, report
from scaling import alone

from anomalib_inai import InspectionFolder, Inspector
from anomalib_inai.data.textures import write_set
from anomalib_inai.io.images import decode
from anomalib_inai.io.listing import find_images

PROCESSES, AT_ONCE, PATIENCE = 200, 4, 60
FRAMES, MARKS = 3000, (100, 1000, 2000, 3000)


def ends(model: Path, images: list[Path]) -> bool:
    with TemporaryDirectory(dir=WORK) as out:
        call = [sys.executable, "-m", "anomalib_inai", "inspect", model, *images, "--out", out]
        try:
            return subprocess.run(call, capture_output=True, timeout=PATIENCE).returncode in {0, 1}
        except subprocess.TimeoutExpired:
            return False


def resident(model: Path, image: Path) -> list[float]:
    inspector, pixels, rng, sizes = Inspector(model), decode(image), np.random.default_rng(0), []
    for number in range(1, FRAMES + 1):
        assert inspector(cv2.resize(pixels, rng.integers(300, 701, 2).tolist())).verdict != "error"
        if number in MARKS:
            sizes.append(psutil.Process().memory_info().rss / 2**20)
    return sizes


def main() -> None:
    write_set(folder := WORK / "endurance", size=(256, 256))
    model = exported(fit(from_config("inai"), InspectionFolder(folder / "good")), folder)
    images = find_images(folder / "test")[:4]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        ended = sum(pool.map(lambda _: ends(model, images), range(PROCESSES)))
    report(
        __file__,
        "Endurance",
        (
            f"New `inspect` processes with the default `Inai` in OpenVINO, on four images, {AT_ONCE} at a time.",
            ["Started", "Ended with their verdicts"],
            [[PROCESSES, ended]],
        ),
        (
            "Resident MiB of a process with torch and one `Inspector`, after this many frames of 300 to 700 px a side.",
            list(map(str, MARKS)),
            [alone(resident, model, images[0])[0]],
        ),
    )
    sys.exit(ended < PROCESSES)


if __name__ == "__main__":
    main()
