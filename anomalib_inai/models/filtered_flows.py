"""anomalib's Cflow and Fastflow with the false-alarm filter built in."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from anomalib.data import InferenceBatch
from anomalib.metrics import Evaluator
from anomalib.models import AnomalibModule, Cflow, Fastflow
from anomalib.models.image.cflow.torch_model import CflowModel
from anomalib.models.image.cflow.utils import get_logp, positional_encoding_2d
from anomalib.visualization import Visualizer
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn
from torch.nn.functional import interpolate

from anomalib_inai.core.buffers import ResizingBuffers
from anomalib_inai.detector.encoders import blueprint, layer_names, standardize
from anomalib_inai.detector.weights import pretrained
from anomalib_inai.errors import InputError, require_choice
from anomalib_inai.fitting.good_images import FitSettings
from anomalib_inai.models import host
from anomalib_inai.models.false_alarm_filter import FalseAlarmFilter
from anomalib_inai.models.framer import Framer
from anomalib_inai.models.plugin import PluginModel, configured


def _standardize_input(_: nn.Module, inputs: tuple[Tensor]) -> Tensor:
    return standardize(inputs[0], IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD)


class _FilteredFlow(PluginModel):
    """Fetches the encoder's weights when a fit starts, where the stock models do when they are constructed."""

    def _complete(self, encoder: nn.Module, weights_dir: str | Path | None, **settings: Any) -> None:
        encoder.register_forward_pre_hook(_standardize_input)
        frame = {"image_size": list(self.input_size), "white_level": self.pre_processor.white_level}
        host.set_hyperparameters(self, settings | frame | {"weights_dir": weights_dir and str(weights_dir)})

    def _start(self, network: Any) -> None:
        if not self.trainer.ckpt_path:
            weights = pretrained(self.hparams.backbone, self.hparams.weights_dir).state_dict()
            network.load_state_dict({name: weights[name] for name in network.state_dict()})

    def quantisable(self) -> list[str]:
        return [f"feature_extractor.layer{number}" for number in range(1, 5)]


class _ReferencedCflow(CflowModel, ResizingBuffers):
    """The stock map, relative to the likeliest positions of good images where the stock model takes those of the batch.

    A map then depends on no other image, and a part that is wrong all over scores high. A model of format 1 has no
    such reference, and its threshold belongs to maps that are relative to each image's own likeliest position.
    """

    likeliest: Tensor
    encoder: Any
    decoders: Any
    pool_layers: list[str]

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register_buffer("likeliest", torch.zeros(0))

    @torch.no_grad()
    def refer_to(self, frames: Iterable[Tensor]) -> None:
        """Find each layer's highest likelihood in some batches of good images."""
        peaks = [[it.max() for it in self._likelihoods(batch.to(self.likeliest.device))] for batch in frames]
        self.likeliest = self.likeliest.new_tensor(peaks).amax(0)

    def forward(self, images: Tensor) -> InferenceBatch:
        layers, own = self._likelihoods(images), not len(self.likeliest)
        references = [it.amax((2, 3), keepdim=True) for it in layers] if own else self.likeliest.unbind()
        total: Any = sum(
            interpolate((it - best).clamp(max=1).exp(), images.shape[-2:], mode="bilinear", align_corners=True)
            for it, best in zip(layers, references, strict=True)
        )
        raw = (total.amax((2, 3), keepdim=True) if own else len(layers)) - total
        return InferenceBatch(pred_score=raw.amax((1, 2, 3)), anomaly_map=raw)

    def _likelihoods(self, images: Tensor) -> list[Tensor]:
        activations, likelihoods = self.encoder.eval()(images), []
        for layer, decoder in zip(self.pool_layers, self.decoders, strict=True):
            count, channels, height, width = activations[layer].shape
            position = positional_encoding_2d(self.condition_vector, height, width).to(images.device)
            condition = position.flatten(1).T.repeat(count, 1)
            latent, log_det = decoder(activations[layer].permute(0, 2, 3, 1).flatten(0, 2), [condition])
            likelihoods.append((get_logp(channels, latent, log_det) / channels).view(-1, 1, height, width))
        return likelihoods


class FilteredCflow(_FilteredFlow, Cflow, AnomalibModule):
    """anomalib's Cflow, fitted, filtered and calibrated on good images alone.

    Takes the arguments of ``Cflow``, and those that ``GaussianWhitening`` has under the same names.
    """

    def __init__(
        self,
        image_size: int | Sequence[int] = 256,
        false_alarm_rate: float | None = None,
        backbone: str = "wide_resnet50_2",
        layers: Sequence[str] = ("layer2", "layer3", "layer4"),
        fiber_batch_size: int = 64,
        condition_vector: int = 128,
        coupling_blocks: int = 8,
        clamp_alpha: float = 1.9,
        lr: float = 1e-4,
        ignore_mask: str | Path | None = None,
        white_level: float | None = None,
        seed: int = 0,
        weights_dir: str | Path | None = None,
        post_processor: FalseAlarmFilter | None = None,
        evaluator: Evaluator | bool = True,
        visualizer: Visualizer | bool = True,
        keep: Sequence[str] = (),
    ) -> None:
        backbone, network = blueprint(backbone)
        for layer in layers:
            require_choice(f"A layer of {backbone}", layer, layer_names(network))
        shape = {"backbone": backbone, "layers": list(layers), "fiber_batch_size": fiber_batch_size}
        shape |= {"condition_vector": condition_vector, "coupling_blocks": coupling_blocks, "clamp_alpha": clamp_alpha}
        super().__init__(
            **shape,
            lr=lr,
            pre_trained=False,
            pre_processor=Framer(image_size, white_level),
            post_processor=configured(
                post_processor, FalseAlarmFilter, FitSettings(false_alarm_rate, ignore_mask, seed=seed, keep=keep)
            ),
            evaluator=evaluator,
            visualizer=visualizer,
        )
        self.model = _ReferencedCflow(**shape, pre_trained=False)
        self._complete(self.model.encoder, weights_dir, **shape, lr=lr)

    def on_fit_start(self) -> None:
        self._start(self.model.encoder.feature_extractor)

    def on_train_batch_start(self, batch: Any, batch_idx: int) -> None:
        """Shrink the fibre batch for a short last batch, at which the stock step would stop."""
        stride = max(self.model.encoder.reductions)
        fibres = len(batch.image) * (self.input_size[0] // stride) * (self.input_size[1] // stride)
        self.model.fiber_batch_size = min(self.hparams.fiber_batch_size, fibres)


class FilteredFastflow(_FilteredFlow, Fastflow, AnomalibModule):
    """anomalib's Fastflow on a ResNet, fitted, filtered and calibrated on good images alone.

    Takes the arguments of ``Fastflow``, and those that ``GaussianWhitening`` has under the same names.
    """

    def __init__(
        self,
        image_size: int | Sequence[int] = 256,
        false_alarm_rate: float | None = None,
        backbone: str = "resnet18",
        flow_steps: int = 8,
        conv3x3_only: bool = False,
        hidden_ratio: float = 1.0,
        ignore_mask: str | Path | None = None,
        white_level: float | None = None,
        seed: int = 0,
        weights_dir: str | Path | None = None,
        post_processor: FalseAlarmFilter | None = None,
        evaluator: Evaluator | bool = True,
        visualizer: Visualizer | bool = True,
        keep: Sequence[str] = (),
    ) -> None:
        require_choice("backbone", backbone, ("resnet18", "wide_resnet50_2"))
        framer = Framer(image_size, white_level)
        if any(side % 16 for side in framer.size):
            raise InputError(f"image_size is {image_size}; Fastflow needs multiples of 16.")
        shape = {
            "backbone": backbone,
            "flow_steps": flow_steps,
            "conv3x3_only": conv3x3_only,
            "hidden_ratio": hidden_ratio,
        }
        super().__init__(
            **shape,
            pre_trained=False,
            pre_processor=framer,
            post_processor=configured(
                post_processor, FalseAlarmFilter, FitSettings(false_alarm_rate, ignore_mask, seed=seed, keep=keep)
            ),
            evaluator=evaluator,
            visualizer=visualizer,
        )
        self._complete(self.model.feature_extractor, weights_dir, **shape)

    def on_fit_start(self) -> None:
        self._start(self.model.feature_extractor)
