"""Time and memory of a fit as the training images grow in number. Needs no data set."""

import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from common import WORK, exported, fit, from_config, kept_result, report

import anomalib_inai
from anomalib_inai.data.textures import write_set


def alone(function: Any, *arguments: Any) -> tuple[Any, float]:
    """Run a function in a new process, and return its result with that process's peak memory in MiB."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_with_peak, function, *arguments).result()


def _with_peak(function: Any, *arguments: Any) -> tuple[Any, float]:
    return function(*arguments), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def seconds(function: Any, *arguments: Any, **options: Any) -> float:
    start = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - start


def timed_fit(config: str, folder: Path, export_to: Path | None = None) -> float:
    model, data = from_config(config), anomalib_inai.InspectionFolder(folder)
    took = seconds(fit, model, data)
    if export_to:
        exported(model, export_to)
    return took


def main() -> None:
    rows = []
    for count in (300, 3000):
        write_set(folder := WORK / f"bricks-{count}", good=count, tested=0, size=(256, 256))
        for config in ("gaussian_whitening", "inai"):
            measure = partial(alone, timed_fit, config, folder / "good")
            rows.append([config, count, *kept_result(WORK / "scaling" / f"{config}-{count}.json", "Fits", measure)])
    header = ["Config", "Images", "Seconds", "Peak MiB"]
    report(__file__, "Scaling", ("Fitting and calibrating on 256 px textures.", header, rows))


if __name__ == "__main__":
    main()
