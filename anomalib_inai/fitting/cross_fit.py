"""Maps of every good image, each from members that have not seen its part."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from pandas import DataFrame
from torch import Tensor

from anomalib_inai.console import progress
from anomalib_inai.decision.stages import IgnoreMask
from anomalib_inai.detector.detector import fuse
from anomalib_inai.fitting.features import DEFECTIVE, SCORING, Features, Subset, chunks
from anomalib_inai.fitting.schedule import Schedule

Scheduler = Callable[[Sequence[int]], Schedule]

_FOLDS, _FOLDS_OF_MANY, _MANY_PARTS = 4, 3, 150  # with many parts, a model that lacks a third is nearly as good
_GAP_SHOTS, _MOST_HANDICAP = 48, 0.25  # of the peaks' interquartile range; with very few parts the law fails


def folds(samples: DataFrame, seed: int) -> list[list[int]]:
    """Deal the parts out evenly, product by product, and return the images of each fold."""
    parts = samples.groupby("part").agg({"digest": "min", "product": "first"}).sort_values("digest")
    parts = parts.iloc[np.random.default_rng(seed).permutation(len(parts))]
    order = parts.index[np.argsort(parts["product"].factorize()[0], kind="stable")]
    count = _FOLDS if len(parts) < _MANY_PARTS else _FOLDS_OF_MANY
    return [samples.index[samples.part.isin(order[fold::count])].tolist() for fold in range(count)]


class CrossFit:
    """Fits members without each fold in turn, and keeps their energies of that fold's shots."""

    @torch.no_grad()
    def __init__(self, features: Features, scheduler: Scheduler | None) -> None:
        self.features, samples, seed = features, features.images.screening.kept, features.images.seed
        self.folds, self._handicap = folds(samples, seed), 0.0
        self._energies: dict[int, tuple[Tensor, ...]] = {}
        for held_out in progress(self.folds, "Cross-fitting"):
            members: Any = features.detector.new_members(seed).to(features.device).eval()
            lessons = Subset(features, samples.index.difference(held_out))
            for member in members:
                member.start(lessons)
            if scheduler:
                with torch.random.fork_rng(devices=[]):
                    torch.manual_seed(seed)
                    scheduler(lessons.rows).run(members, partial(features.loss, members))
            shots = features.of(held_out, (*SCORING, DEFECTIVE))
            for member in members:
                member.fit(lessons)
            energies = [features.energies(member, shots) for member in members]
            self._energies |= dict(zip(shots, zip(*energies, strict=True), strict=True))

    def energies(self, shots: Sequence[int]) -> list[Tensor]:
        """Return each member's (shots x windows, h, w) energies."""
        return [torch.cat(it) for it in zip(*(self._energies[shot] for shot in shots), strict=True)]

    def maps(self, shots: Sequence[int]) -> Iterator[Tensor]:
        """Yield raw (N, H, W) maps, at the scales that the model's own members have now."""
        size = self.features.images.plain.batch_size()
        return (fuse(self.features.detector.members, self.energies(it)) - self._handicap for it in chunks(shots, size))

    def allow_for_fewer_parts(self, shots: Sequence[int], ignore: IgnoreMask) -> None:
        """Lower the maps by what the fitted model, which has seen every fold, scores new parts lower than a fold's.

        A model of n parts scores new parts about c / n too high, and its own parts as much too low. So half of the gap
        between the two is c / n, and of that the last fold takes away its share.
        """
        features, members, sample = self.features, self.features.detector.members, shots[:_GAP_SHOTS]
        own = (fuse(members, [features.energies(it, [shot])[0] for it in members]) for shot in sample)
        seen, unseen = (torch.cat([ignore(raw).amax((1, 2)) for raw in it]) for it in (own, self.maps(sample)))
        spread = float(unseen.quantile(0.75) - unseen.quantile(0.25))
        self._handicap = min(max(float((unseen - seen).median()), 0) / (2 * len(self.folds)), _MOST_HANDICAP * spread)
