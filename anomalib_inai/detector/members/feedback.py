"""A second probe, which has learnt from real defects. It only adds to the map, so unmarked kinds keep their scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from anomalib_inai.core.windows import Windows
from anomalib_inai.detector.members.base import Layer, Lessons
from anomalib_inai.detector.members.probe import ProbeMember, ProbeSettings
from anomalib_inai.settings import ranged

_COVERED = 0.3  # of a cell, for it to count as defective; less where the defect is smaller than a cell
_SILENT = -30.0
_TRUSTED = 30  # defects, from which on it has its full weight


@dataclass(frozen=True)
class FeedbackSettings(ProbeSettings):
    weight: float = ranged(4.0, 1e-3, 1e3)
    units: int = ranged(128, 1, 4096)
    steps: int = ranged(200, 10, 100_000)


def feedback_entry(defects: int) -> dict[str, object]:
    """Return the entry of ``members`` for so many marked defects."""
    return {"kind": "feedback", "weight": FeedbackSettings.weight * math.sqrt(min(defects / _TRUSTED, 1))}


class FeedbackMember(ProbeMember, kind="feedback"):
    """It reads what the probe reads, or else every layer."""

    settings_class = FeedbackSettings
    finding = "it looks like the defects that were marked"
    noise = 1.5  # with less, it learns its few examples by heart and is too sure that a new defect is good

    def __init__(self, settings: FeedbackSettings, layers: Sequence[Layer], windows: Windows) -> None:
        if not any(layer.spec.probe for layer in layers):
            layers = [layer._replace(spec=layer.spec.throughout(probe=True)) for layer in layers]
        super().__init__(settings, layers, windows)

    def fit(self, lessons: Lessons) -> None:
        examples = [(features, *self._weigh(self.probe.shares(masks))) for features, masks in lessons.marked(self)]
        if examples:
            rows = self._some_rows(lessons)
            self.probe.fit(lambda: lessons.features(self, rows), examples, self.steps, lessons.seed)
        else:
            self.probe.last.weight.zero_()
            self.probe.last.bias.fill_(_SILENT)

    def _weigh(self, share: Tensor) -> tuple[Tensor, Tensor]:
        """Each window counts alike. None of it counts as good, since a person may have marked one defect of several."""
        hit = share > (share.amax((1, 2), keepdim=True) / 2).clamp(max=_COVERED)
        return hit / hit.sum((1, 2), keepdim=True).clamp(min=1), torch.zeros_like(hit)
