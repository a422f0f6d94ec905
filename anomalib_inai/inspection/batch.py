"""Inspecting many images into a folder of results."""

import itertools
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress, say
from anomalib_inai.errors import InputError
from anomalib_inai.inspection.inspector import Inspector, Picture
from anomalib_inai.inspection.sinks import Inspected, Pictures, Report, Sink, Tables
from anomalib_inai.inspection.sources import Job, Sources
from anomalib_inai.reports import results
from anomalib_inai.reports.summary import Summary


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
    single = isinstance(images, str | Path) or (isinstance(images, np.ndarray) and images.ndim < 4)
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
            with closing(Tables(folder, inspector.provenance, durable=total is None)) as tables:
                sinks: list[Sink] = [tables, report, Pictures(folder)]
                for item in progress(stream(inspector, itertools.chain([first], bursts), masks), "Inspecting", total):
                    for sink in sinks:
                        sink.add(item)
        except BaseException:
            say(f"Stopped early. {report.write(sources.skipped, finished=False).describe()}")
            raise
        return report.write(sources.skipped, finished=True)


def stream(inspector: Inspector, bursts: Iterable[list[Job]], masks: bool) -> Iterator[Inspected]:
    """Yield verdicts in order. The jobs of a burst overlap, and the next burst is asked for when all are taken."""

    def work(job: Job) -> Inspected:
        verdict, picture = inspector.look(job.image, job.name)
        mask_file = results.mask_name(job.number, job.name) if masks and picture else None
        file = str(Path(job.image).absolute()) if isinstance(job.image, str | Path) else None
        return Inspected(job.number, verdict, picture, job.label, mask_file, file)

    for jobs in bursts:
        yield from ahead(work, jobs, inspector.backend.streams + 1) if len(jobs) > 1 else map(work, jobs)
