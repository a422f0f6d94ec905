"""Inspecting many images into a folder of results."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress, say
from anomalib_inai.decision.appearance import Glance, glance_at
from anomalib_inai.errors import InputError
from anomalib_inai.inspection.inspector import Inspector, Picture
from anomalib_inai.inspection.sinks import Report, close_up_of, pictures_of, row_of
from anomalib_inai.inspection.sources import Job, Sources
from anomalib_inai.reports import results
from anomalib_inai.reports.summary import Row, Summary
from anomalib_inai.reports.tables import Record, Tables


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
        images: Files, folders or arrays. A generator, such as a camera's, is asked for a frame only when the verdict
            on the one before is on disk.
        out: The folder for the results. Those of an earlier run move to ``earlier/`` inside it.
        device: See :class:`Inspector`.
        precision: See :class:`Inspector`.
        masks: Also write each image's mask, at the image's size.
        good_folders: Gives labels: images in or below folders of these names are good, and any other image's folder
            is its kind of defect.
    """
    single = isinstance(images, str | Path | bytes) or (isinstance(images, np.ndarray) and images.ndim < 4)
    given: Iterable[Picture] = [images] if single else images  # type: ignore[list-item, assignment]
    folder, sources, total = Path(out), Sources(good_folders), None
    bursts: Iterator[list[Job]] = (sources.jobs([it]) for it in given)
    if isinstance(given, Collection):
        jobs = sources.jobs(given)
        bursts, total = iter([jobs]), len(jobs)
        if jobs:
            sources.require_good_folders(jobs)
    inspector = model if isinstance(model, Inspector) else Inspector(model, device, precision, (total or 1) > 1)

    with results.reserved(folder):
        if not (first := next(bursts, None)):
            raise InputError("There are no images to inspect.")
        results.make_room(folder, masks)
        report = Report(folder, inspector)
        try:
            with closing(Tables(folder, durable=total is None)) as tables:
                work, threads = partial(_inspected, inspector, report, masks), inspector.backend.threads
                # The jobs of a burst overlap, and the next burst is asked for when all are written.
                done = (ahead(work, it, threads) if len(it) > 1 else map(work, it) for it in chain([first], bursts))
                for item in progress(chain.from_iterable(done), "Inspecting", total):
                    tables.write(item.record)
                    report.add(item.row, item.glance)
                    results.write_files(folder, item.files)  # after the record, which says that they are ours
        except BaseException:
            say(f"Stopped early. {report.write(sources.skipped, finished=False).describe()}")
            raise
        return report.write(sources.skipped, finished=True)


class _Inspected(NamedTuple):
    record: Record
    row: Row
    glance: Glance | None
    files: dict[str, bytes]


def _inspected(inspector: Inspector, report: Report, masks: bool, job: Job) -> _Inspected:
    """Do all the work that needs the picture."""
    verdict, picture = inspector.look(job.image, job.name)
    mask_file = results.mask_name(job.number, job.name) if masks and picture else None
    record = verdict.record() | {"mask": mask_file} | inspector.provenance
    file = str(Path(job.image).absolute()) if isinstance(job.image, str | Path) else None
    close_up = close_up_of(verdict)
    shown = record | {"number": job.number, "close_up": close_up, "file": file}
    return _Inspected(
        record,
        row_of(shown, inspector.calibration, job.label),
        glance_at(picture) if picture and not job.label.defective and report.samples(job.number) else None,
        pictures_of(job.number, verdict, picture, close_up, mask_file) if picture else {},
    )
