"""The server and the hot folder: what they add to a verdict, and 10,000 verdicts of each. Needs no data set."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import psutil
from common import WORK, exported, fit, from_config, report

from anomalib_inai import InspectionFolder, Inspector
from anomalib_inai.benchmark.timing import interleaved
from anomalib_inai.data.textures import write_set
from anomalib_inai.io.listing import find_images

FOLDER, COUNT, CLIENTS, MARKS = WORK / "station", 10_000, 8, (2500, 5000, 7500, 10_000)
FILES = [(256, 256, ".png"), (1024, 1024, ".jpg"), (2448, 2048, ".jpg"), (2448, 2048, ".bmp")]


@contextmanager
def started(*arguments: Any) -> Iterator[tuple[psutil.Process, str]]:
    """Yield a command's process and its first line. It ends by a kill."""
    call = [sys.executable, "-m", "anomalib_inai", *map(str, arguments), "--out", FOLDER / "out"]
    with subprocess.Popen(call, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield psutil.Process(process.pid), process.stderr.readline()
        finally:
            process.kill()


def connect(greeting: str) -> http.client.HTTPConnection:
    return http.client.HTTPConnection(greeting.partition("http://")[2].partition(". ")[0])


def ask(connection: http.client.HTTPConnection, content: bytes) -> dict[str, Any]:
    connection.request("POST", "/inspect", content)
    return json.loads(connection.getresponse().read())


def logged() -> list[dict[str, Any]]:
    return [json.loads(line) for line in (FOLDER / "out" / "verdicts.jsonl").read_bytes().splitlines()]


def overheads(model: Path, image: Path) -> Iterator[list[Any]]:
    inspector = Inspector(model)
    with started("serve", model, "--port", 0) as (_, greeting):
        for *size, suffix in FILES:
            content = cv2.imencode(suffix, cv2.resize(cv2.imread(str(image)), size))[1].tobytes()
            calls = {"alone": partial(inspector, content), "served": partial(ask, connect(greeting), content)}
            # In blocks, since each process's threads spin for a moment after their work.
            times = [np.median(interleaved({name: call}, 8)[name]) for _ in range(25) for name, call in calls.items()]
            alone, served = np.median(times[::2]), np.median(times[1::2])
            yield [f"{size[0]}x{size[1]} {suffix}", len(content) // 1000, alone, served, served - alone]


def served(model: Path, images: list[Path], expected: list[str]) -> list[Any]:
    contents, memory, start = [it.read_bytes() for it in images], [], time.perf_counter()
    with started("serve", model, "--port", 0) as (process, greeting):

        def client(first: int) -> int:
            connection, right = connect(greeting), 0
            for number in range(first, COUNT, CLIENTS):
                answer = ask(connection, contents[number % len(images)])
                right += answer["verdict"] == expected[number % len(images)]
                if answer["number"] + 1 in MARKS:
                    memory.append(process.memory_info().rss / 2**20)
            return right

        right = sum(ThreadPoolExecutor(CLIENTS).map(client, range(CLIENTS)))
    return [f"Server, {CLIENTS} clients", len(logged()), right, COUNT / (time.perf_counter() - start), *memory]


def watched(model: Path, images: list[Path], expected: list[str]) -> list[Any]:
    (hot := FOLDER / "hot").mkdir()
    for number in range(COUNT):
        os.link(images[number % len(images)], hot / f"{number}.png")
    memory, start = [], time.perf_counter()
    for marks in (MARKS[:2], MARKS[2:]):
        with started("inspect", model, hot, "--watch") as (process, _):
            for mark in marks:
                while (FOLDER / "out" / "verdicts.csv").read_bytes().count(b"\n") <= mark:
                    time.sleep(0.5)
                memory.append(process.memory_info().rss / 2**20)
    rate, verdicts = (
        COUNT / (time.perf_counter() - start),
        {int(Path(it["path"]).stem): it["verdict"] for it in logged()},
    )
    right = sum(verdict == expected[number % len(images)] for number, verdict in verdicts.items())
    return ["Hot folder, killed in the middle", len(logged()), right, rate, *memory]


def main() -> None:
    if not (model := FOLDER / "weights" / "openvino" / "model.xml").exists():
        write_set(FOLDER, size=(256, 256), tested=30)
        exported(fit(from_config("fast"), InspectionFolder(FOLDER / "good")), FOLDER)
    images = find_images(FOLDER / "test" / "good") + find_images(FOLDER / "test" / "spot")[:3]
    expected, results = [it.verdict for it in map(Inspector(model), images)], []
    for run in (lambda *_: list(overheads(model, images[0])), served, watched):
        for leftover in ("out", "hot"):
            shutil.rmtree(FOLDER / leftover, ignore_errors=True)
        results.append(run(model, images, expected))
    report(
        __file__,
        "The server and the hot folder",
        (
            "`fast.yaml` in OpenVINO, on a good part. Median milliseconds from a file's bytes to its verdict, with one "
            "client on the same machine.",
            ["Image", "kB", "`Inspector`", "Server", "Added"],
            results[0],
        ),
        (
            f"{COUNT:,} images of 256x256 px, one in eleven defective. A right verdict is that of `Inspector`.",
            ["Run", "Records", "Right", "Each second", *(f"MiB at {it:,}" for it in MARKS)],
            results[1:],
        ),
    )


if __name__ == "__main__":
    main()
