"""Inspecting many images into a folder of results."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress
from anomalib_inai.errors import InputError
from anomalib_inai.images import find_images
from anomalib_inai.inspection.inspector import Inspector, Picture, Verdict
from anomalib_inai.reports import pictures
from anomalib_inai.reports.page import write_page
from anomalib_inai.reports.results import ResultsFolder, is_results_folder
from anomalib_inai.reports.summary import Row, Summary, summarize


class _Job(NamedTuple):
    image: Picture
    name: str
    folder: str | None


def inspect(
    model: str | Path | Inspector,
    images: Picture | Iterable[Picture],
    out: str | Path,
    *,
    device: str = "cpu",
    precision: str | None = None,
    masks: bool = False,
    good_folders: Sequence[str] = (),
) -> Summary:
    """Inspect images, and write ``verdicts.csv``, ``verdicts.jsonl`` and ``report.html`` to ``out``.

    Args:
        model: A checkpoint, an ONNX file, an OpenVINO ``.xml``, or an :class:`Inspector`.
        images: Files, folders or arrays. A generator, such as a camera's, is read as the work proceeds.
        out: The folder for the results. Those of an earlier run move to ``earlier/`` inside it.
        device: See :class:`Inspector`.
        precision: See :class:`Inspector`.
        masks: Also write each image's mask, at the image's size.
        good_folders: Gives labels: images in folders of these names are good, and the name of any other image's
            folder is its kind of defect.
    """
    single = isinstance(images, str | Path) or (isinstance(images, np.ndarray) and images.ndim < 4)
    given: Iterable[Picture] = [images] if single else images  # type: ignore[list-item, assignment]
    jobs: Iterable[_Job] = _jobs(given)
    good_folders = [good_folders] if isinstance(good_folders, str) else good_folders
    if isinstance(given, Sequence):
        jobs = list(jobs)
        if not jobs:
            raise InputError("There are no images to inspect.")
        if missing := set(good_folders) - {job.folder for job in jobs}:
            raise InputError(f"No image lies in a folder named {min(missing)!r}, which was given as a good folder.")
    total = len(jobs) if isinstance(jobs, list) else None
    inspector = model if isinstance(model, Inspector) else Inspector(model, device, precision, throughput=total != 1)

    with ResultsFolder(Path(out), inspector.provenance) as results:

        def work(numbered: tuple[int, _Job]) -> tuple[Verdict, Row, str | None]:
            number, job = numbered
            verdict, picture = inspector.look(job.image, job.name)
            mask_file = None
            if picture is not None and verdict.anomaly_map is not None and verdict.mask is not None:
                pictures.write_pair(picture, verdict.anomaly_map, verdict.regions, results.picture(number))
                if masks:
                    mask_file = results.mask(number, job.name)
                    pictures.write_mask(verdict.mask, picture.shape[1:], results.folder / mask_file)
            kind = job.folder if good_folders else None
            defective = None if kind is None else kind not in good_folders
            return verdict, Row(job.name, verdict.verdict, verdict.score, verdict.reason, kind, defective), mask_file

        rows = []
        done = ahead(work, enumerate(jobs), inspector.backend.streams + 1)
        for verdict, row, mask_file in progress(done, "Inspecting", total):
            results.append(verdict, mask_file)
            rows.append(row)
        summary = summarize(rows, inspector.calibration, results.folder / "report.html")
        write_page(rows, summary, inspector.calibration, {"model": str(inspector.path)} | inspector.provenance)
    return summary


def _jobs(images: Iterable[Picture]) -> Iterator[_Job]:
    for number, image in enumerate(images):
        if not isinstance(image, str | Path):
            yield _Job(np.array(image), f"frame-{number:06d}", None)  # a camera may reuse its buffer
        elif Path(image).is_dir():
            found = find_images(Path(image), skip=is_results_folder)
            if not found:
                raise InputError(f"{image} has no images.")
            yield from (_Job(path, str(path), path.absolute().parent.name) for path in found)
        else:
            yield _Job(image, str(image), Path(image).absolute().parent.name)
