"""The passes over the good images that both models make."""

import copy
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import torch
from lightning import Trainer
from torch import Tensor

from anomalib_inai.console import progress
from anomalib_inai.core.precision import fitting_dtype, mixed_precision
from anomalib_inai.data.frames import Frames
from anomalib_inai.errors import InputError
from anomalib_inai.models.cache import FeatureCache
from anomalib_inai.models.detector import Detector
from anomalib_inai.processing.framer import inspectable
from anomalib_inai.processing.holdout import Holdout

_MOST_IMAGES = 32


class Fitting:
    """Encodes the fit and tuning images into the cache, and fits the closed-form parts from it.

    Attributes:
        fit_rows: The cache rows of the fit images: ``passes`` times over, all but a single pass beginning plain.
        tuning_rows: Those of the tuning images.
    """

    def __init__(self, detector: Detector, images: Holdout, trainer: Trainer, folder: Path, passes: int) -> None:
        self.detector, self.images, self.device = detector, images, trainer.strategy.root_device
        sources = [images.fit] if passes == 1 else [images.plain_fit, *[images.fit] * (passes - 1)]
        once = len(images.fit) * detector.windows.count
        self.fit_rows, self.tuning_rows = range(once * passes), range(once)
        if images.split.tuning is not images.split.fit:
            sources.append(images.tuning)
            self.tuning_rows = range(once * passes, once * passes + len(images.tuning) * detector.windows.count)
        rows = sum(map(len, sources)) * detector.windows.count
        self.cache = FeatureCache(folder, detector.shapes, rows, fitting_dtype(self.device), trainer.strategy)
        self._encode(sources, trainer.global_rank, trainer.world_size)
        trainer.strategy.barrier()

    def start(self) -> None:
        """Fit the whitening from which each flow starts."""
        for member, head in enumerate(self.detector.heads):
            head.fit_start(partial(self.cache.batches, member, self.fit_rows))

    def loss(self, rows: range | list[int]) -> Tensor:
        """Return the mean bits per dimension of some rows over all flows."""
        flows = [(member, head) for member, head in enumerate(self.detector.heads) if head.flow is not None]
        with mixed_precision(self.device):
            return torch.stack([head.loss(self.cache.read(member, rows)) for member, head in flows]).mean()

    @torch.no_grad()
    def tuning_loss(self) -> float:
        """Return :meth:`loss` of the tuning images."""
        chunks = [self.tuning_rows[start : start + 8] for start in range(0, len(self.tuning_rows), 8)]
        return sum(float(self.loss(rows)) * len(rows) for rows in chunks) / len(self.tuning_rows)

    @torch.no_grad()
    def finish(self, seed: int, scale_maps: bool, inspected: Tensor | None) -> list[tuple[str, float]]:
        """Fit the Gaussians and the maps' scales, and return each fit and tuning image with its raw score."""
        detector, split = self.detector, self.images.split
        for member in progress(range(len(detector.heads)), "Fitting Gaussians"):
            count = len(self.fit_rows) * math.prod(detector.shapes[member][:2])
            detector.heads[member].fit_gaussians(partial(self.cache.batches, member, self.fit_rows), count, seed)
        if scale_maps:
            tuned = map(torch.cat, zip(*self._energies(self.tuning_rows), strict=True))
            for spreader, spec, energy in zip(detector.spreaders, detector.specs, tuned, strict=True):
                spreader.fit(energy, spec.weight, inspected)
        rows = self.fit_rows[: len(split.fit) * detector.windows.count]
        maps = (detector.fuse(energies) for part in (rows, self.tuning_rows) for energies in self._energies(part))
        scores = [float((raw if inspected is None else raw[inspected]).max()) for batch in maps for raw in batch]
        return list(zip([*split.fit.image_path, *split.tuning.image_path], scores, strict=True))

    def _energies(self, rows: range) -> Iterator[list[Tensor]]:
        """Yield the members' energies for whole images."""
        detector = self.detector
        step = detector.windows.count * max(1, detector.chunk // detector.windows.count)
        for start in range(0, len(rows), step):
            chunks = (
                self.cache.batches(it, rows[start : start + step], detector.chunk) for it in range(len(detector.heads))
            )
            with mixed_precision(self.device):
                members = [torch.cat([*map(head, it)]) for head, it in zip(detector.heads, chunks, strict=True)]
            yield members

    @torch.no_grad()
    def _encode(self, sources: list[Frames], rank: int, ranks: int) -> None:
        """Each process takes whole batches, so the features do not depend on how many processes there are."""
        windows, chunk, first = self.detector.windows, self.detector.chunk, 0
        encoders = copy.deepcopy(self.detector.encoders).to(self.cache.dtype).to(memory_format=torch.channels_last)
        for source in sources:
            size = source.batch_size(min(max(1, chunk // windows.count), _MOST_IMAGES))
            mine = [index for index in range(len(source)) if index // size % ranks == rank]
            starts = progress(mine[::size], f"Encoding {len(mine)} images")
            for start, frames in zip(starts, source.batches(mine, size), strict=True):
                frames = frames.to(self.device)
                if not (usable := inspectable(frames)).all():
                    path = source.source.samples.image_path[start + int(usable.int().argmin())]
                    raise InputError(f"{path} is blank: it has one colour all over. Remove it from the good images.")
                for number, part in enumerate(windows.cut(frames).split(chunk)):
                    features = [it for encoder in encoders for it in encoder(part)]
                    self.cache.write((first + start) * windows.count + number * chunk, features)
            first += len(source)
