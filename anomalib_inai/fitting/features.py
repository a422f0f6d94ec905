"""The encoded good images of one fit, and lessons on any subset of them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from lightning.pytorch.strategies import Strategy
from torch import Tensor

from anomalib_inai.concurrency import ahead
from anomalib_inai.console import progress, say
from anomalib_inai.core.precision import appetite, fitting_dtype, mixed_precision
from anomalib_inai.data.painting import CHECKS, paint, with_one_defect
from anomalib_inai.data.tolerance import shifted
from anomalib_inai.decision.prior import DefectPrior
from anomalib_inai.decision.stages import inspectable
from anomalib_inai.detector.detector import Detector
from anomalib_inai.detector.members import Member
from anomalib_inai.errors import InputError
from anomalib_inai.fitting.cache import FeatureCache
from anomalib_inai.fitting.good_images import GoodImages
from anomalib_inai.fitting.turns import usual_turns

_MOST_IMAGES = 32  # in a batch
_MOST_PAINTED_TILES = 8  # of one image
_PASS_NUMBERS = 2**22  # read at once in a pass
_ENOUGH_WINDOWS, _VERSIONS = 360, 3  # a small folder is encoded up to three times; one version in three is unchanged
_FEWEST_CHECKS = 8  # frames that get one painted defect, however many tiles each has

EXAMPLES = 144
"""How many painted defects a safe filter learns from."""

_ENOUGH_MARKED, _MARKED_VERSIONS = 180, 6  # frames of judged parts; and the most for one
_NUDGE = 8  # pixels; half a cell either way shows a defect to the encoders in every position

PLAIN, VARIED, TURNED, AUGMENTED = "plain", "varied", "turned", "augmented"
DEFECTIVE, EXAMPLE, MARKED = "painted defect", "painted for the filter", "real defect"
TEACHING, SCORING = (PLAIN, VARIED, TURNED, AUGMENTED), (PLAIN, VARIED)


class Shot(NamedTuple):
    """One frame in the cache: the image that it is made from, how, and which version or how many quarter turns."""

    image: int
    kind: str
    version: int = 0


def plan_shots(detector: Detector, images: GoodImages, checked: bool, filtered: bool) -> list[Shot]:
    """Return the frames to encode. They depend on the pictures, not on the names or the order of the files."""
    settings, order = detector.settings, images.screening.kept.sort_values("digest").index.tolist()
    versions = min(max(round(_ENOUGH_WINDOWS / (len(order) * detector.windows.count)), 1), _VERSIONS)
    shots = [Shot(image, PLAIN) for image in order]
    if settings.tolerated().active:
        shots = [
            Shot(image, VARIED if (place + version) % _VERSIONS else PLAIN, version)
            for version in range(versions)
            for place, image in enumerate(order)
        ]
        if (room := _ENOUGH_WINDOWS // detector.windows.count - len(shots)) >= len(order):
            turns = usual_turns(detector, images, order)
            shots += [Shot(image, TURNED, turn) for turn in turns for image in order][:room]
    passes = max(settings.passes - 1, bool(images.augmented.source.augmentations))
    shots += [Shot(image, AUGMENTED) for _ in range(passes) for image in order]
    copies = min(max(_ENOUGH_MARKED // max(len(images.judged) * detector.windows.count, 1), 1), _MARKED_VERSIONS)
    for image, defective in images.judged.defective.items():
        kinds = [MARKED] * copies if defective else [PLAIN, *[VARIED] * (copies - 1)]
        shots += [Shot(image, kind, version) for version, kind in enumerate(kinds)]
    checks = max(CHECKS // detector.windows.count, _FEWEST_CHECKS) * checked
    examples = max(EXAMPLES // detector.windows.count, CHECKS) * filtered
    return shots + [
        Shot(order[it % len(order)], kind, it // len(order))
        for kind, count in ((DEFECTIVE, checks), (EXAMPLE, examples))
        for it in range(count)
    ]


class Features:
    """Encodes shots into the cache. A shot has one row for each of its windows.

    Attributes:
        areas: Where in its frame each judged defect lies, once that is known.
    """

    def __init__(
        self,
        detector: Detector,
        images: GoodImages,
        shots: list[Shot],
        inspected: np.ndarray,
        strategy: Strategy,
        prior: DefectPrior,
    ) -> None:
        self.detector, self.images, self.shots, self.inspected = detector, images, shots, inspected
        self.device, self.prior = strategy.root_device, prior
        self.areas: dict[int, np.ndarray] = {}
        self._painted: tuple[FeatureCache, np.ndarray, Tensor] | None = None
        self._images_at_once = images.plain.batch_size(
            min(max(1, detector.chunk // detector.windows.count), _MOST_IMAGES)
        )
        self.cache = self._new_cache(len(shots) * detector.windows.count, strategy)
        if strategy.is_global_zero:
            say(f"Feature cache: {self.cache.size / 2**20:,.0f} MiB in {self.cache.folder}, removed after the fit.")
        self._encoders = [encoder.converted(self.cache.dtype) for encoder in detector.encoders]
        self._encode(getattr(strategy, "global_rank", 0), getattr(strategy, "world_size", 1))
        strategy.barrier()

    def close(self) -> None:
        """Give the disk space back."""
        for cache in (self.cache, *(self._painted or ())[:1]):
            cache.close()

    def of(self, images: Sequence[int], kinds: Sequence[str]) -> list[int]:
        """Return the numbers of some images' shots."""
        wanted = set(images)
        return [number for number, shot in enumerate(self.shots) if shot.image in wanted and shot.kind in kinds]

    def as_taken(self, image: int) -> int:
        """Return the number of a judged image's unchanged shot."""
        return self.of([image], (PLAIN, MARKED))[0]

    def rows(self, shots: Sequence[int]) -> list[int]:
        """Return the rows of some shots."""
        count = self.detector.windows.count
        return [shot * count + window for shot in shots for window in range(count)]

    def read(self, member: Member, rows: Sequence[int], cache: FeatureCache | None = None) -> Tensor:
        """Return a member's features of some rows."""
        return member.join([(cache or self.cache).read(layer.number, rows).to(self.device) for layer in member.reads])

    def loss(self, members: Sequence[Member], rows: Sequence[int]) -> Tensor:
        """Return the mean loss of some rows over the members that train by gradient."""
        trained = [member for member in members if any(it.requires_grad for it in member.parameters())]
        with mixed_precision(self.device):
            return torch.stack([member.loss(self.read(member, rows)) for member in trained]).mean()

    def energies(self, member: Member, shots: Sequence[int]) -> Tensor:
        """Return a member's (shots, windows, h, w) energies."""
        with mixed_precision(self.device):
            energies = [member(self.read(member, rows)) for rows in chunks(self.rows(shots), self.detector.chunk)]
        return torch.cat(energies).float().unflatten(0, (len(shots), -1))

    def frame(self, shot: Shot) -> Tensor:
        """Make a shot's frame. Only a datamodule's own augmentations differ from call to call."""
        images, rng = self.images, self.images.generator(shot.image, shot.version)
        if shot.kind == VARIED:
            return torch.from_numpy(
                self.detector.settings.tolerated().vary(images.picture(shot.image), images.frame, rng)
            )
        if shot.kind == MARKED and shot.version:
            in_place = replace(self.detector.settings.tolerated(), position=0)
            return self._nudged(in_place.vary(images.picture(shot.image), images.frame, rng), shot)
        if shot.kind == EXAMPLE:
            return images.painted_by(self.prior, shot.image, shot.version, self.inspected)[0]
        if shot.kind == TURNED:
            return images.plain.image(shot.image).rot90(shot.version, (1, 2))
        frame = (images.augmented if shot.kind == AUGMENTED else images.plain).image(shot.image)
        return (
            torch.from_numpy(with_one_defect(frame.numpy(), rng, self.inspected)) if shot.kind == DEFECTIVE else frame
        )

    def painted(self, member: Member, images: Sequence[int], count: int) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield features and masks of windows with painted defects: some images' share of ``count``, made once."""
        if self._painted is None:
            self._painted = self._paint(count)
        cache, owners, masks = self._painted
        for rows in chunks(np.flatnonzero(np.isin(owners, images)).tolist(), self.detector.chunk):
            yield self.read(member, rows, cache), masks[rows].to(self.device)

    def marked(self, member: Member, images: Sequence[int]) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield features and masks of the windows in which some images' judged defects lie."""
        for number in self.of([it for it in images if it in self.areas], [MARKED]):
            shot = self.shots[number]
            masks = self.detector.windows.cut(self._nudged(self.areas[shot.image][None], shot)[None])[:, 0]
            if (hit := masks.flatten(1).any(1)).any():
                yield self.read(member, np.array(self.rows([number]))[hit.numpy()].tolist()), masks[hit].to(self.device)

    def _nudged(self, planes: np.ndarray, shot: Shot) -> Tensor:
        steps = self.images.generator(shot.image, shot.version).integers(-_NUDGE, _NUDGE + 1, 2) * bool(shot.version)
        return torch.from_numpy(shifted(planes, *steps).copy())

    @torch.no_grad()
    def _paint(self, count: int) -> tuple[FeatureCache, np.ndarray, Tensor]:
        windows, rng = self.detector.windows, np.random.default_rng(self.images.seed)
        each, judged = min(windows.count, _MOST_PAINTED_TILES), self.images.judged.index
        order = list(dict.fromkeys(shot.image for shot in self.shots if shot.image not in judged))
        chosen = np.resize(rng.permutation(order), math.ceil(count / each)).tolist()
        cache = self._new_cache(len(chosen) * each, None)
        masks: list[np.ndarray] = []
        batches = self.images.plain.batches(chosen, self._images_at_once)
        for frames in progress(batches, "Painting defects", math.ceil(len(chosen) / self._images_at_once)):
            cut = windows.cut(frames).unflatten(0, (len(frames), -1))[:, rng.permutation(windows.count)[:each]]
            for part in cut.flatten(0, 1).split(self.detector.chunk):
                pictures, marks = zip(
                    *(paint(it, rng) for it in part.permute(0, 2, 3, 1).contiguous().numpy()), strict=True
                )
                cache.write(len(masks), self.encoded(torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2)))
                masks += marks
        return cache, np.repeat(chosen, each), torch.from_numpy(np.stack(masks))

    @torch.no_grad()
    def _encode(self, rank: int, ranks: int) -> None:
        """Each process takes whole batches, so the features do not depend on how many processes there are."""
        windows, chunk = self.detector.windows, self.detector.chunk
        batches = chunks(range(len(self.shots)), self._images_at_once)[rank::ranks]
        mine = [self.shots[number] for batch in batches for number in batch]
        # Random augmentations get one thread, so that they repeat.
        made = map(self.frame, mine) if self.images.augmented.source.augmentations else ahead(self.frame, mine)
        for batch in progress(batches, f"Encoding {len(mine)} images"):
            frames = torch.stack([next(made) for _ in batch])
            for number, usable in zip(batch, inspectable(frames), strict=True):
                if not usable and self.shots[number].kind == PLAIN:
                    path = self.images.samples.image_path[self.shots[number].image]
                    raise InputError(f"{path} is blank: it has one colour all over. Remove it from the good images.")
            for number, part in enumerate(windows.cut(frames).split(chunk)):
                self.cache.write(batch[0] * windows.count + number * chunk, self.encoded(part))

    def encoded(self, windows: Tensor) -> list[Tensor]:
        """Return every layer's features, in the fit's number format."""
        return [features for encoder in self._encoders for features in encoder(windows.to(self.device))]

    def _new_cache(self, rows: int, shared_by: Strategy | None) -> FeatureCache:
        shapes = [(*layer.grid[:2], layer.channels) for layer in self.detector.layers]
        folder = self.detector.settings.cache_dir or self.images.folder
        return FeatureCache(Path(folder), shapes, rows, fitting_dtype(self.device), shared_by)


class Subset:
    """The ``Lessons`` of some images."""

    def __init__(self, features: Features, images: Sequence[int]) -> None:
        self._features, self.images, self.seed = features, list(images), features.images.seed
        self.inspected = torch.from_numpy(features.inspected).to(features.device)
        self.rows = features.rows(features.of(images, TEACHING))
        self.marked_good = features.rows(features.of(list({*images} & {*features.images.marked_good}), TEACHING))

    def features(self, member: Member, rows: Sequence[int] | None = None) -> Iterator[Tensor]:
        numbers = sum(layer.grid.rows * layer.grid.columns * layer.channels for layer in member.reads)
        budget = _PASS_NUMBERS * appetite(self._features.device)
        size = max(1, budget // numbers) if rows is None else self._features.detector.chunk
        return (self._features.read(member, it) for it in chunks(self.rows if rows is None else rows, size))

    def painted(self, member: Member, count: int) -> Iterator[tuple[Tensor, Tensor]]:
        return self._features.painted(member, self.images, count)

    def marked(self, member: Member) -> Iterator[tuple[Tensor, Tensor]]:
        return self._features.marked(member, self.images)


def chunks(items: Sequence[int], size: int) -> list[Sequence[int]]:
    """Cut a sequence into pieces of a size."""
    return [items[start : start + size] for start in range(0, len(items), size)]
