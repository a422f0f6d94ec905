"""What a false-alarm filter learns from: small maps, and the copies of their regions that the paper adds."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from anomalib_inai.core.precision import FAR

AXES = ("horizontal", "vertical")
_AT_ONCE = 64


class Seen(NamedTuple):
    """One image's raw map on the grid of regions.

    Attributes:
        frame: Its (3, h, w) colours, if the filter reads them.
        part: The number of the part that it shows.
        place: The cell at which its defect peaks, counted along the rows.
    """

    map: Tensor
    frame: Tensor | None
    part: int
    place: int = 0


class Examples(NamedTuple):
    """Good images, the same with a painted defect, marked defects, and the images' height and width."""

    good: Sequence[Seen]
    painted: Sequence[Seen]
    real: Sequence[Seen]
    size: tuple[int, int]

    def without(self, parts: Collection[int]) -> "Examples":
        """Leave some parts out."""
        good, painted = ([it for it in group if it.part not in parts] for group in (self.good, self.painted))
        return self._replace(good=good, painted=painted)


def batches(samples: Sequence[Seen]) -> Iterator[tuple[Sequence[Seen], Tensor, Tensor | None]]:
    """Yield a few at a time, with their stacked maps and frames."""
    for start in range(0, len(samples), _AT_ONCE):
        some = samples[start : start + _AT_ONCE]
        frames = [it.frame for it in some if it.frame is not None]
        yield some, torch.stack([it.map for it in some]), torch.stack(frames) if frames else None


def augmented(
    alarms: np.ndarray, mirror: Sequence[str], shift: float, noise: float, rng: np.random.Generator
) -> np.ndarray:
    """Return (copies, N, F): the false alarms, and mirrored, shifted and noisy copies of them (section 3.3)."""
    copies = [alarms]
    for axis in mirror:
        column = np.arange(alarms.shape[1]) == AXES.index(axis)
        copies += [np.where(column, 1 - copy, copy) for copy in copies]
    position = np.arange(alarms.shape[1]) < len(AXES)
    if shift:
        copies += [copy + position * rng.uniform(-shift, shift, copy.shape) for copy in copies]
    if noise:
        copies += [copy + rng.normal(0, noise, copy.shape) for copy in copies]
    return np.stack(copies).clip(0, 1)


def faded(defect: Seen, peak: float) -> Seen:
    """Return a defect's map as if the defect were only so strong. Most painted ones would be found anyway."""
    floor, own = float(defect.map[defect.map > -FAR].median()), float(defect.map.flatten()[defect.place])
    if own <= peak or own <= floor:
        return defect
    lower = floor + (defect.map - floor) * (peak - floor) / (own - floor)
    return defect._replace(map=torch.minimum(defect.map, lower))
