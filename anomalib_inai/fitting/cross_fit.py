"""Maps of every good image, each from members that have not seen its part."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from pandas import DataFrame, Index
from torch import Tensor, nn

from anomalib_inai.console import progress
from anomalib_inai.decision.stages import IgnoreMask
from anomalib_inai.detector.detector import fuse
from anomalib_inai.detector.members import FeedbackMember
from anomalib_inai.fitting.features import DEFECTIVE, EXAMPLE, MARKED, SCORING, Features, Subset, chunks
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

    def __init__(self, features: Features, scheduler: Scheduler | None) -> None:
        self.features, self._scheduler, images = features, scheduler, features.images
        self.folds, self._handicap = folds(images.screening.kept, images.seed), 0.0
        for place, (_, part) in enumerate(images.judged.sort_values("defective").groupby("part", sort=False)):
            self.folds[place % len(self.folds)] += part.index.tolist()
        self._energies: dict[int, dict[int, Tensor]] = defaultdict(dict)
        self._fit(images.screening.kept.index, range(len(features.detector.members)), "Cross-fitting")

    def learn_feedback(self) -> None:
        """Fit again, now also from the other folds' judged parts. Defects alone change only their own member."""
        images, members = self.features.images, self.features.detector.members
        changed = [place for place, it in enumerate(members) if images.marked_good or isinstance(it, FeedbackMember)]
        self._fit(images.screening.kept.index.union(images.judged.index), changed, "Learning from the feedback")

    @torch.no_grad()
    def _fit(self, teaching: Index, places: Sequence[int], purpose: str) -> None:
        features, seed = self.features, self.features.images.seed
        for held_out in progress(self.folds, purpose):
            fresh: Any = features.detector.new_members(seed)
            members: Any = nn.ModuleList(fresh[it] for it in places).to(features.device).eval()
            lessons = Subset(features, teaching.difference(held_out))
            for member in members:
                member.start(lessons)
            if self._scheduler and any(it.requires_grad for it in members.parameters()):
                with torch.random.fork_rng(devices=[]):
                    torch.manual_seed(seed)
                    self._scheduler(lessons.rows).run(members, partial(features.loss, members))
            shots = features.of(held_out, (*SCORING, DEFECTIVE, EXAMPLE, MARKED))
            for place, member in zip(places, members, strict=True):
                member.fit(lessons)
                self._energies[place] |= dict(zip(shots, features.energies(member, shots), strict=True))

    def energies(self, shots: Sequence[int]) -> list[Tensor]:
        """Return each member's (shots x windows, h, w) energies."""
        return [torch.cat([own[shot] for shot in shots]) for own in self._energies.values()]

    def maps(self, shots: Sequence[int]) -> Iterator[Tensor]:
        """Yield raw (N, H, W) maps, at the scales that the model's own members have now."""
        size = self.features.images.plain.batch_size()
        return (fuse(self.features.detector.members, self.energies(it)) - self._handicap for it in chunks(shots, size))

    def peaks(self, shots: Sequence[int], ignore: IgnoreMask) -> list[float]:
        """Return the highest value of each map, outside the ignored area."""
        return torch.cat([ignore(raw).amax((1, 2)) for raw in self.maps(shots)]).tolist()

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
