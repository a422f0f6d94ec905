"""What Inai and GaussianWhitening share: a detector that is fitted from cached features."""

from pathlib import Path
from typing import Any

import torch
from anomalib import LearningType
from torch import Tensor

from anomalib_inai.detector.detector import Detector
from anomalib_inai.detector.framing import framed
from anomalib_inai.models import host
from anomalib_inai.models.hooks import image_size, judged_parts
from anomalib_inai.models.plugin import PluginModel


class EncodedModel(PluginModel):
    """A model around a ``Detector``."""

    model: Detector

    def hold(self, detector: Detector, **own: Any) -> None:
        """Take a detector on, and remember its arguments beside the model's ``own``."""
        self.model, self._asked = detector, detector.settings
        host.set_hyperparameters(self, detector.arguments() | {"white_level": self.pre_processor.white_level} | own)

    @property
    def learning_type(self) -> LearningType:
        return LearningType.ONE_CLASS

    @torch.no_grad()
    def component_maps(self, images: Tensor) -> dict[str, Tensor]:
        """Return each member's (N, C, h, w) whitened components for (N, 3, H, W) RGB images from 0 to 1.

        Their squares sum to the member's raw map. With local Gaussians they belong to the one at each image's peak,
        and the sum is the raw map wherever that one is the nearest. With tiles, N counts tiles.
        """
        self.post_processor.decision.threshold.required()
        detector, maps = self.model.eval(), {}
        encoded = detector.encode(detector.windows.cut(self.pre_processor(images.as_subclass(Tensor))))
        for member, features in zip(detector.members, encoded, strict=True):
            energy = member(features)
            peaks = (energy == energy.amax((1, 2), keepdim=True)).float()
            maps[member.name] = torch.cat([*map(member.components, features.split(1), peaks)]).permute(0, 3, 1, 2)
        return maps

    def quantisable(self) -> list[str]:
        return self.model.quantisable()

    def ignore(self, path: str | Path) -> None:
        super().ignore(path)
        for member in self.model.members:
            member.restrict(self.post_processor.decision.ignore.inspected)

    def setup(self, stage: str) -> None:
        if stage == "fit":
            if self._asked.frames_itself:
                self.model = self.model.changed(framed(self._asked, image_size(self.trainer)))
                self.pre_processor.size = self.model.settings.frame
            judged = judged_parts(self.trainer.datamodule)
            self.model.expect_feedback(0 if judged is None else int(judged.defective.sum()))
            self.model.members = self.model.new_members(self.post_processor.settings.seed)
            host.set_hyperparameters(self, dict(self.hparams) | self.model.arguments())
        super().setup(stage)
