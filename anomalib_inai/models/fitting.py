"""The passes over the good images that both models make."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from lightning import Trainer
from torch import Tensor

from anomalib_inai.console import progress
from anomalib_inai.core.precision import fitting_dtype, mixed_precision
from anomalib_inai.core.probe import Probe
from anomalib_inai.data.frames import Frames
from anomalib_inai.data.painting import paint
from anomalib_inai.errors import InputError
from anomalib_inai.models.cache import FeatureCache
from anomalib_inai.models.detector import Detector
from anomalib_inai.processing.framer import inspectable
from anomalib_inai.processing.holdout import Holdout

_MOST_IMAGES = 32
_PAINTED, _UNPAINTED = 192, 320  # windows that teach the probe; fewer if one has more than _WINDOW_NUMBERS
_WINDOW_NUMBERS = 360_000
_MOST_PAINTED_TILES = 8  # of one image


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
        self._images_at_once = max(1, detector.chunk // detector.windows.count)
        rows = sum(map(len, sources)) * detector.windows.count
        self.cache = FeatureCache(folder, detector.shapes, rows, fitting_dtype(self.device), trainer.strategy)
        self._encoders = [encoder.for_fitting(self.cache.dtype) for encoder in detector.encoders]
        self._encode(sources, trainer.global_rank, trainer.world_size)
        trainer.strategy.barrier()

    def start(self) -> None:
        """Fit the whitening from which each flow starts."""
        for member, head in enumerate(self.detector.heads[: len(self.detector.shapes)]):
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
        """Fit the Gaussians, the probe and the maps' scales; return each fit and tuning image with its raw score."""
        detector, split = self.detector, self.images.split
        for member in progress(range(len(detector.shapes)), "Fitting Gaussians"):
            count = len(self.fit_rows) * math.prod(detector.shapes[member][:2])
            detector.heads[member].fit_gaussians(partial(self.cache.batches, member, self.fit_rows), count, seed)
        if detector.probe:
            self._fit_probe(detector.probe, seed)
        if scale_maps:
            tuned = map(torch.cat, zip(*self._energies(self.tuning_rows), strict=True))
            # The probe keeps its own unit: on good parts its peaks can all be near zero.
            for spreader, spec, energy in zip(detector.spreaders, detector.specs, tuned, strict=False):
                spreader.fit(energy, spec.weight, inspected)
        rows = self.fit_rows[: len(split.fit) * detector.windows.count]
        maps = (detector.fuse(energies) for part in (rows, self.tuning_rows) for energies in self._energies(part))
        scores = [float((raw if inspected is None else raw[inspected]).max()) for batch in maps for raw in batch]
        return list(zip([*split.fit.image_path, *split.tuning.image_path], scores, strict=True))

    def _energies(self, rows: range) -> Iterator[list[Tensor]]:
        """Yield the members' energies for whole images."""
        detector = self.detector
        step = detector.windows.count * self._images_at_once
        for start in range(0, len(rows), step):
            with mixed_precision(self.device):
                chunks = [*map(detector.energies, self._cached(rows[start : start + step]))]
            yield [torch.cat(member) for member in zip(*chunks, strict=True)]

    def _fit_probe(self, probe: Probe, seed: int) -> None:
        rng = np.random.default_rng(seed)
        share = min(1, _WINDOW_NUMBERS / (math.prod(probe.grid[:2]) * len(probe.mean)))
        rows = rng.permutation(self.fit_rows)[: math.ceil(share * _UNPAINTED)].tolist()
        painted = self._painted(math.ceil(share * _PAINTED), rng)
        probe.fit(lambda: (members[-1] for members in self._cached(rows)), painted, seed)

    def _painted(self, count: int, rng: np.random.Generator) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield the probe's features of about ``count`` fit windows with defects painted in, and their masks."""
        images, detector = self.images.plain_fit, self.detector
        each = min(detector.windows.count, _MOST_PAINTED_TILES)
        chosen = np.resize(rng.permutation(len(images)), math.ceil(count / each)).tolist()
        size = self._batch_size(images)
        for frames in progress(images.batches(chosen, size), "Painting defects", math.ceil(len(chosen) / size)):
            windows = detector.windows.cut(frames)
            for part in windows[rng.permutation(len(windows))[: each * len(frames)]].split(detector.chunk):
                results = [paint(window, rng) for window in part.permute(0, 2, 3, 1).contiguous().numpy()]
                pictures, masks = (torch.from_numpy(np.stack(it)).to(self.device) for it in zip(*results, strict=True))
                yield detector.members(self._outputs(pictures.permute(0, 3, 1, 2)))[-1], masks

    @torch.no_grad()
    def _encode(self, sources: list[Frames], rank: int, ranks: int) -> None:
        """Each process takes whole batches, so the features do not depend on how many processes there are."""
        windows, chunk, first = self.detector.windows, self.detector.chunk, 0
        for source in sources:
            size = self._batch_size(source)
            mine = [index for index in range(len(source)) if index // size % ranks == rank]
            starts = progress(mine[::size], f"Encoding {len(mine)} images")
            for start, frames in zip(starts, source.batches(mine, size), strict=True):
                frames = frames.to(self.device)
                if not (usable := inspectable(frames)).all():
                    path = source.source.samples.image_path[start + int(usable.int().argmin())]
                    raise InputError(f"{path} is blank: it has one colour all over. Remove it from the good images.")
                for number, part in enumerate(windows.cut(frames).split(chunk)):
                    self.cache.write((first + start) * windows.count + number * chunk, self._outputs(part))
            first += len(source)

    def _batch_size(self, images: Frames) -> int:
        return images.batch_size(min(self._images_at_once, _MOST_IMAGES))

    def _outputs(self, windows: Tensor) -> list[Tensor]:
        return [features for encoder in self._encoders for features in encoder(windows)]

    def _cached(self, rows: Sequence[int]) -> Iterator[list[Tensor]]:
        """Yield every member's features, a chunk of rows at a time."""
        detector = self.detector
        for start in range(0, len(rows), detector.chunk):
            chunk = rows[start : start + detector.chunk]
            yield detector.members([self.cache.read(member, chunk) for member in range(len(detector.shapes))])
