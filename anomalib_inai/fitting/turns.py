"""Whether parts lie either way round. If so, turned copies stand in for the images that a small folder lacks."""

from collections.abc import Sequence

import torch
from torch import Tensor

from anomalib_inai.detector.detector import Detector
from anomalib_inai.fitting.good_images import GoodImages

_SAMPLE = 16


@torch.no_grad()
def usual_turns(detector: Detector, images: GoodImages, order: Sequence[int]) -> list[int]:
    """Return the numbers of quarter turns after which the good images, as a group, look as they did before."""
    encoder, frames = detector.encoders[0], [images.plain.image(it)[None] for it in order[:_SAMPLE]]
    device = next(encoder.parameters()).device

    def features(turns: int) -> Tensor:
        windows = (detector.windows.cut(it.rot90(turns, (2, 3))).to(device) for it in frames)
        return torch.stack([encoder(it)[0].flatten(0, 2) for it in windows])

    plain = features(0)
    if not _alike(plain, features(2)):
        return []
    return [2, 1, 3] if images.frame[0] == images.frame[1] and _alike(plain, features(1)) else [2]


def _alike(first: Tensor, second: Tensor) -> bool:
    """Tell whether the means of two groups of (N, cells, C) differ by less than their images do.

    Single cells show a part that has a fixed place, and their mean shows one that has only a fixed direction.
    """
    pairs = (first, second), (first.mean(1, keepdim=True), second.mean(1, keepdim=True))
    return all(
        (a.mean(0) - b.mean(0)).square().sum(1).max() < (a.var(0) + b.var(0)).sum(1).mean() / 2 for a, b in pairs
    )
