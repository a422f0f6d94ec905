"""The encoded good images of one fit, and lessons on any subset of them."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from lightning.pytorch.strategies import Strategy
from numpy.random import Generator
from torch import Tensor

from anomalib_inai.console import progress
from anomalib_inai.core.precision import fitting_dtype, mixed_precision
from anomalib_inai.data.frames import Frames
from anomalib_inai.data.painting import paint
from anomalib_inai.decision.stages import inspectable
from anomalib_inai.detector.detector import Detector, given
from anomalib_inai.detector.members import Member
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.cache import FeatureCache
from anomalib_inai.fitting.good_images import GoodImages

_MOST_IMAGES = 32  # in a batch
_MOST_PAINTED_TILES = 8  # of one image
_PASS_NUMBERS = 2**22  # read at once in a pass
_LOSS_ROWS = 8


class Features:
    """Encodes images into the cache: once each, and those that teach ``passes`` times with their augmentations."""

    def __init__(
        self,
        detector: Detector,
        images: GoodImages,
        teaching: Sequence[int],
        others: Sequence[int],
        folder: Path,
        strategy: Strategy,
    ) -> None:
        self.detector, self.images, self.device, passes = (
            detector,
            images,
            strategy.root_device,
            detector.settings.passes,
        )
        sources = [(images.plain if n == 0 and passes > 1 else images.augmented, teaching) for n in range(passes)]
        sources += [(images.plain, others)] * bool(others)
        self._owners = np.repeat([index for _, indices in sources for index in indices], detector.windows.count)
        self._once = len(teaching) * detector.windows.count, len(teaching) * passes * detector.windows.count
        self._images_at_once = max(1, detector.chunk // detector.windows.count)
        shapes = [(*layer.grid[:2], layer.channels) for layer in detector.layers]
        self.cache = FeatureCache(folder, shapes, len(self._owners), fitting_dtype(self.device), strategy)
        self._encoders = [encoder.for_fitting(self.cache.dtype) for encoder in detector.encoders]
        self._encode(sources, getattr(strategy, "global_rank", 0), getattr(strategy, "world_size", 1))
        strategy.barrier()

    def rows(self, images: Sequence[int], every_pass: bool = False) -> list[int]:
        """Return the rows of some images: of their first encoding, or of all."""
        chosen = np.isin(self._owners, images)
        chosen[slice(*self._once)] &= every_pass
        return np.flatnonzero(chosen).tolist()

    def read(self, member: Member, rows: Sequence[int]) -> Tensor:
        """Return a member's features of some rows."""
        return member.join([self.cache.read(layer.number, rows) for layer in member.reads])

    def loss(self, members: Sequence[Member], rows: Sequence[int]) -> Tensor:
        """Return the mean loss of some rows over the members that train by gradient."""
        trained = [member for member in members if any(it.requires_grad for it in member.parameters())]
        with mixed_precision(self.device):
            return torch.stack([member.loss(self.read(member, rows)) for member in trained]).mean()

    @torch.no_grad()
    def mean_loss(self, members: Sequence[Member], images: Sequence[int]) -> float:
        """Return :meth:`loss` of many images."""
        rows = self.rows(images)
        return sum(float(self.loss(members, it)) * len(it) for it in _chunks(rows, _LOSS_ROWS)) / len(rows)

    def energies(self, members: Sequence[Member], images: Sequence[int]) -> Iterator[list[Tensor]]:
        """Yield the members' energies, for a few whole images at a time."""
        for rows in _chunks(self.rows(images), self.detector.windows.count * self._images_at_once):
            with mixed_precision(self.device):
                chunks = _chunks(rows, self.detector.chunk)
                energies = [torch.cat([member(self.read(member, it)) for it in chunks]) for member in members]
            yield energies

    def painted(self, images: Sequence[int], count: int, rng: Generator) -> Iterator[tuple[list[Tensor], Tensor]]:
        """Yield all layers' features of about ``count`` windows with defects painted in, and their masks."""
        detector, size = self.detector, self._batch_size(self.images.plain)
        each = min(detector.windows.count, _MOST_PAINTED_TILES)
        chosen = np.resize(rng.permutation(images), math.ceil(count / each)).tolist()
        batches = self.images.plain.batches(chosen, size)
        for frames in progress(batches, "Painting defects", math.ceil(len(chosen) / size)):
            windows = detector.windows.cut(frames)
            for part in windows[rng.permutation(len(windows))[: each * len(frames)]].split(detector.chunk):
                results = [paint(window, rng) for window in part.permute(0, 2, 3, 1).contiguous().numpy()]
                pictures, masks = (torch.from_numpy(np.stack(it)).to(self.device) for it in zip(*results, strict=True))
                yield self._outputs(pictures.permute(0, 3, 1, 2)), masks

    @torch.no_grad()
    def _encode(self, sources: list[tuple[Frames, Sequence[int]]], rank: int, ranks: int) -> None:
        """Each process takes whole batches, so the features do not depend on how many processes there are."""
        windows, chunk, first = self.detector.windows, self.detector.chunk, 0
        for source, indices in sources:
            size = self._batch_size(source)
            mine = [place for place in range(len(indices)) if place // size % ranks == rank]
            starts = progress(mine[::size], f"Encoding {len(mine)} images")
            for start, frames in zip(starts, source.batches([indices[it] for it in mine], size), strict=True):
                frames = frames.to(self.device)
                if not (usable := inspectable(frames)).all():
                    path = self.images.samples.image_path[indices[start + int(usable.int().argmin())]]
                    raise InputError(f"{path} is blank: it has one colour all over. Remove it from the good images.")
                for number, part in enumerate(windows.cut(frames).split(chunk)):
                    self.cache.write((first + start) * windows.count + number * chunk, self._outputs(part))
            first += len(indices)

    def _batch_size(self, images: Frames) -> int:
        return images.batch_size(min(self._images_at_once, _MOST_IMAGES))

    def _outputs(self, windows: Tensor) -> list[Tensor]:
        return [features for encoder in self._encoders for features in encoder(windows)]


class Subset:
    """The ``Lessons`` of some images."""

    def __init__(self, features: Features, images: Sequence[int], seed: int) -> None:
        self._features, self.images, self.seed = features, list(images), seed
        self.rows = features.rows(images, every_pass=True)

    def features(self, member: Member, rows: Sequence[int] | None = None) -> Iterator[Tensor]:
        numbers = sum(layer.grid.rows * layer.grid.columns * layer.channels for layer in member.reads)
        size = max(1, _PASS_NUMBERS // numbers) if rows is None else self._features.detector.chunk
        return (self._features.read(member, it) for it in _chunks(self.rows if rows is None else rows, size))

    def painted(self, member: Member, count: int, rng: Generator) -> Iterator[tuple[Tensor, Tensor]]:
        return ((given(member, layers), masks) for layers, masks in self._features.painted(self.images, count, rng))


def _chunks(rows: Sequence[int], size: int) -> list[Sequence[int]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]
