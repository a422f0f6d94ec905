"""What a folder of good images really holds: shots of one part, several products, and dirt. No torch."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pandas import DataFrame, factorize
from scipy.cluster.hierarchy import DisjointSet, fcluster, linkage
from scipy.spatial.distance import squareform

from anomalib_inai.concurrency import ahead
from anomalib_inai.decision.appearance import Glance, glance_at, trait_table
from anomalib_inai.io.images import read_samples, with_white

_AT_ONCE = 1024  # files whose pairs are compared; shots of one part are neighbours by name
_DETAIL, _RIM = (0.7, 2), 3  # a band of a thumbnail's detail, and the edge that a shift spoils, in its pixels
_ALIKE = 0.18  # the most that shots of one part differ by; parts of one aligned product differ by more
_APART, _APART_IN_VIDEO = 0.4, 0.7  # and that as a share of how they differ from the next image
_VIDEO_SHOTS, _FEWEST_GROUPS = 3, 4
_SAME_PRODUCT, _UNRELATED, _DARK = np.log(1.5), np.log(2.5), 4  # ratios of traits
_STEPS = 4  # traits are rounded to this part of _SAME_PRODUCT
_VARIANT_PARTS = 3  # fewer, far from all others, are dirt
_FENCE, _MOST_DIRT = 4.0, 0.2  # in robust standard deviations of the scores; and as a share of the images
_FEWEST_FOR_A_FENCE = 8
_IQR_OF_A_NORMAL = 1.35


class Screening:
    """Looks at surveyed images, joins near-copies into parts, finds products, and sets gross outliers aside.

    Args:
        samples: With ``image_path`` and ``part``, indexed from 0. It gains the column ``product``.
        white_level: The value of full white in files of more than 8 bits.
        keep: Names or patterns of files that are never set aside.

    Attributes:
        aside: The reason for each image that was set aside, by its index.
    """

    def __init__(self, samples: DataFrame, white_level: float | None, keep: Collection[str]) -> None:
        self.glances = list(
            ahead(lambda it: glance_at(with_white(read_samples(it), white_level, it)), samples.image_path)
        )
        self.aside: dict[int, str] = {}
        self._wanted = np.array([any(map(Path(path).absolute().match, keep)) for path in samples.image_path])
        traits = np.log(trait_table(self.glances))
        parts = samples.part if "named" in samples and samples.named.all() else _joined(samples.part, self.glances)
        self.samples = samples.assign(part=parts, product=_products(traits))
        self._by_look(traits)

    @property
    def kept(self) -> DataFrame:
        """The samples that are still taken as good."""
        return self.samples.drop(list(self.aside))

    @property
    def reasons(self) -> dict[str, str]:
        """The files that were set aside, in order, and why."""
        return {self.samples.image_path[image]: reason for image, reason in sorted(self.aside.items())}

    def set_aside(self, images: Iterable[Any], reason: str) -> None:
        """Take images out, unless the user keeps them."""
        self.aside = {int(it): reason for it in images if not self._wanted[it]} | self.aside

    def by_score(self, images: Sequence[int], scores: Sequence[float]) -> None:
        """Set aside those that score far above the rest of their product. An image may have several scores."""
        table = self.samples.loc[list(images)].assign(score=scores).drop(list(self.aside), errors="ignore")
        table = table.groupby(level=0).agg({"score": "median", "product": "first", "part": "first"})
        for _, own in table.groupby("product"):
            if own.part.nunique() >= _FEWEST_FOR_A_FENCE:
                peers = own.score
            elif own.part.nunique() < _VARIANT_PARTS and table.part.nunique() >= _FEWEST_FOR_A_FENCE:
                peers = table.score
            else:
                continue  # a rare variant scores high because it is rare
            lower, middle, upper = peers.quantile([0.25, 0.5, 0.75])
            fence = max(middle + _FENCE * (upper - lower) / _IQR_OF_A_NORMAL, peers.quantile(1 - _MOST_DIRT))
            self.set_aside(own.index[own.score > fence], "it scores far above the other good images")

    def _by_look(self, traits: np.ndarray) -> None:
        """Compare whole images with the bulk. Two bad frames would vouch for each other in a model."""
        samples, levels = self.samples, traits[:, :3].max(1)
        self.set_aside(np.flatnonzero([np.ptp(it.thumbnail, (1, 2)).max() == 0 for it in self.glances]), "it is blank")
        sizes = samples.groupby("product").part.transform("nunique").to_numpy()
        bulk = sizes >= max(_VARIANT_PARTS, _MOST_DIRT * samples.part.nunique())
        if not bulk.any():
            return
        self.set_aside(np.flatnonzero(~bulk & (levels < levels[bulk].min() - np.log(_DARK))), "it is nearly black")
        for index in np.flatnonzero(sizes < _VARIANT_PARTS):
            if np.abs(traits[sizes >= _VARIANT_PARTS] - traits[index]).max(1).min() > _UNRELATED:
                self.set_aside([index], "it looks unlike the other good images")


def _products(traits: np.ndarray) -> np.ndarray:
    """Number the groups of images that no chain of small steps in their traits connects.

    A few images are too sparse for such chains, so those with a colour of their own are grouped by colour alone.
    """
    groups, colours = _chained(traits), _chained(traits[:, :3])
    rare = np.bincount(colours)[colours] <= 2 * _VARIANT_PARTS
    return factorize(np.where(rare, -1 - colours, groups))[0]


def _chained(traits: np.ndarray) -> np.ndarray:
    steps, owner = np.unique((traits * _STEPS / _SAME_PRODUCT).round(), axis=0, return_inverse=True)  # few, of many
    if len(steps) < 2:
        return np.zeros(len(traits), int)
    return fcluster(linkage(steps, "single", "chebyshev"), _STEPS, "distance")[owner.ravel()]


def _joined(parts: Sequence[int], glances: Sequence[Glance]) -> np.ndarray:
    """Join the parts of images that are far more like each other than like any other."""
    numbers = list(parts)
    groups = DisjointSet(numbers)
    for block in np.array_split(np.arange(len(numbers)), -(-len(numbers) // _AT_ONCE)):
        if len(block) < 2 * _FEWEST_GROUPS:
            continue
        tree = linkage(squareform(_differences([glances[it] for it in block]), checks=False), "single")
        shots = _tight(tree, _APART_IN_VIDEO)
        if len(set(shots)) * _VIDEO_SHOTS > len(block):
            shots = _tight(tree, _APART)
        for index, first in zip(block, block[shots], strict=True):
            groups.merge(numbers[index], numbers[first])
    return factorize(np.array([groups[it] for it in numbers]))[0]


def _differences(glances: Sequence[Glance]) -> np.ndarray:
    """Return for each pair the share of one's detail that no gain and no small shift of the other's accounts for."""
    bases = []
    for glance in glances:
        grey = glance.thumbnail.mean(0, np.float32)
        detail = np.subtract(*(cv2.GaussianBlur(grey, (0, 0), sigma) for sigma in _DETAIL))
        axes = [it[_RIM:-_RIM, _RIM:-_RIM].ravel() for it in (detail, *np.gradient(detail))]
        bases.append(np.linalg.qr(np.stack(axes, 1)).Q.T)
    details, *slopes = np.stack(bases, 1)
    explained = sum((axis @ details.T) ** 2 for axis in (details, *slopes))
    return np.sqrt((1 - np.maximum(explained, np.transpose(explained))).clip(min=0))


def _tight(tree: np.ndarray, apart: float) -> np.ndarray:
    """Return for each leaf of a linkage the first leaf of the largest tight cluster that it lies in."""
    count = len(tree) + 1
    leaves, first = {it: [it] for it in range(count)}, np.arange(count)
    for node, (left, right, height, _) in enumerate(tree, count):
        children = [(int(it), leaves.pop(int(it))) for it in (left, right)]
        for child, below in children:
            small = 1 < len(below) <= count / _FEWEST_GROUPS
            if small and tree[child - count, 2] < min(apart * height, _ALIKE):
                first[below] = below[0]
        leaves[node] = children[0][1] + children[1][1]
    return first
