"""Frozen timm encoders, cut off after the last layer that is needed."""

import copy
import itertools
import math
from collections.abc import Sequence
from typing import Any

import timm
import torch
from timm.models import EfficientNet, ResNet, VisionTransformer
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d
from torch.nn.utils import fuse_conv_bn_eval

from anomalib_inai.core.resize import resize
from anomalib_inai.errors import InputError, require_choice
from anomalib_inai.models.weights import REVISIONS, pretrained

_MAX_TOKENS = 8192
_FEW_TOKENS = 512  # up to here, plain products beat the CPU's fused attention in bfloat16


def blueprint(name: str) -> tuple[str, Any]:
    """Return a name with its weight tag, and the network without storage. A bare name gets the papers' weights."""
    known = timm.list_pretrained()
    tagged = [
        it for it in (*REVISIONS, f"{name}.tv_in1k", *known) if name in {it, it.partition(".")[0]} and it in known
    ]
    with torch.device("meta"):
        network = timm.create_model(tagged[0]) if tagged else None
    if not isinstance(network, ResNet | EfficientNet | VisionTransformer):
        raise InputError(
            f"{name!r} is not a known encoder. Valid: {', '.join(REVISIONS)}, and timm's other pretrained ResNets, "
            "EfficientNets and plain ViTs."
        )
    return tagged[0], network


def layer_names(network: Any) -> list[str]:
    """Return the layers that a network offers."""
    if isinstance(network, ResNet):
        return ["layer1", "layer2", "layer3", "layer4"]
    return [f"blocks.{index}" for index in range(len(network.blocks))]


def usual_layers(network: Any) -> list[str]:
    """Return InAI's layers for a convolutional network, and three later blocks of a ViT."""
    names = layer_names(network)
    if isinstance(network, VisionTransformer):
        return names[len(names) // 2 - 1 :: 2][:3]
    return names[1:3] if isinstance(network, ResNet) else names[-3::2]


def standardize(images: Tensor, mean: Sequence[float], deviation: Sequence[float]) -> Tensor:
    """Apply an encoder's input statistics to (N, 3, H, W) images."""
    return (images - images.new_tensor(mean)[:, None, None]) / images.new_tensor(deviation)[:, None, None]


class _Linear(nn.Linear):
    """Runs float32 through oneDNN, which on AMD processors is twice as fast as PyTorch's own choice."""

    def forward(self, x: Tensor) -> Tensor:
        plain = not (torch.compiler.is_compiling() or torch.is_autocast_enabled("cpu"))
        if plain and x.is_cpu and x.dtype == torch.float32 and x.numel() and torch.backends.mkldnn.is_available():
            return super().forward(x.to_mkldnn()).to_dense()
        return super().forward(x)


class Encoder(nn.Module):
    """Turns (N, 3, H, W) windows into (N, h, w, C) features: one for each layer, or with ``merge`` one for all.

    Merging sums a ViT's blocks, and concatenates convolutional layers on the coarsest grid.

    Attributes:
        shapes: The (h, w, C) of each output.
        centre: Where in its cell a feature looks. Padded strided convolutions look at the first pixel.
    """

    def __init__(self, name: str, layers: Sequence[str], size: tuple[int, int], merge: bool) -> None:
        super().__init__()
        self.name, network = blueprint(name)
        offered = layer_names(network)
        for layer in layers:
            require_choice(f"A layer of {self.name}", layer, offered)
        self.taps = sorted({offered.index(layer) for layer in layers})
        names = [offered[tap] for tap in self.taps]
        self.merge, self.outputs = merge, [" + ".join(names)] if merge else names
        self.statistics = network.pretrained_cfg["mean"], network.pretrained_cfg["std"]
        self.is_vit = isinstance(network, VisionTransformer)
        self._is_resnet = isinstance(network, ResNet)
        self.centre = 0.5 if self.is_vit else 0.1
        patch = network.patch_embed.patch_size[0] if self.is_vit else 1
        self.size = max(1, round(size[0] / patch)) * patch, max(1, round(size[1] / patch)) * patch
        if self.is_vit and self.size[0] * self.size[1] > _MAX_TOKENS * patch**2:
            raise InputError(f"{name} at {self.size} px has more than {_MAX_TOKENS} patches. Set tile_size.")
        with torch.device("meta"):
            self.network = self._cut(timm.create_model(self.name, **self._options))
        self.network.to_empty(device="cpu")
        for tensor in self.network.state_dict().values():
            tensor.zero_()
        with torch.no_grad():
            self.shapes = [tuple(features.shape[1:]) for features in self(torch.zeros(0, 3, *self.size))]

    def load_weights(self, weights_dir: str | None) -> None:
        """Take on the pretrained weights."""
        self.network.load_state_dict(self._cut(pretrained(self.name, weights_dir, **self._options)).state_dict())

    def for_fitting(self, dtype: torch.dtype) -> "Encoder":
        """Return a copy in the fit's number format."""
        twin = copy.deepcopy(self).to(dtype).to(memory_format=torch.channels_last)
        if self.is_vit and math.prod(self.shapes[0][:2]) <= _FEW_TOKENS and next(self.parameters()).is_cpu:
            for block in twin.network.blocks:
                block.attn.fused_attn = False
        return twin

    def quantisable(self) -> list[str]:
        """Name the modules that gain from INT8. An EfficientNet has none: its time goes into moving memory."""
        if self.is_vit:  # the inputs of attention and of mlp.fc2 have outliers, and rounding them hides defects
            layers = ("attn.qkv", "attn.proj", "mlp.fc1")
            return [f"network.blocks.{block}.{it}" for block in range(self.taps[-1] + 1) for it in layers]
        return [f"network.{stage}" for stage in range(1, len(self.network))] if self._is_resnet else []

    def forward(self, windows: Tensor) -> list[Tensor]:
        x = resize(standardize(windows, *self.statistics), self.size).to(next(self.parameters()).dtype)
        return self._tokens(x) if self.is_vit else self._convolved(x)

    def _tokens(self, x: Tensor) -> list[Tensor]:
        vit = self.network
        x, tapped = vit.norm_pre(vit._pos_embed(vit.patch_embed(x))), []
        for index, block in enumerate(vit.blocks):
            x = block(x)
            if index in self.taps:
                tapped.append(vit.norm(x))
        tapped = [sum(tapped[1:], tapped[0])] if self.merge else tapped
        return [tokens[:, vit.num_prefix_tokens :].unflatten(1, vit.patch_embed.grid_size) for tokens in tapped]

    def _convolved(self, x: Tensor) -> list[Tensor]:
        if not torch.compiler.is_exporting():
            x = x.contiguous(memory_format=torch.channels_last)
        tapped = []
        for index, stage in enumerate(self.network, -1):
            x = stage(x)
            if index in self.taps:
                tapped.append(x)
        if self.merge:
            ratios = [next(2**n for n in itertools.count() if 2**n * x.shape[2] >= it.shape[2]) for it in tapped]
            pooled = [avg_pool2d(it, n, ceil_mode=True) if n > 1 else it for it, n in zip(tapped, ratios, strict=True)]
            tapped = [torch.cat(pooled, 1)]
        return [features.permute(0, 2, 3, 1) for features in tapped]

    @property
    def _options(self) -> dict[str, Any]:
        return {"num_classes": 0} | ({"img_size": self.size, "dynamic_img_size": False} if self.is_vit else {})

    def _cut(self, network: Any) -> Any:
        depth = self.taps[-1] + 1
        network.eval()
        if self.is_vit:
            network.blocks = network.blocks[:depth]
            for module in network.blocks.modules():
                if type(module) is nn.Linear:
                    module.__class__ = _Linear
            return network.requires_grad_(False)
        if isinstance(network, ResNet):
            stem = network.conv1, network.bn1, network.act1, network.maxpool
            stages = [getattr(network, name) for name in layer_names(network)]
        else:
            stem, stages = (network.conv_stem, network.bn1), list(network.blocks)  # type: ignore[assignment]
        return _fold_norms(nn.Sequential(nn.Sequential(*stem), *stages[:depth])).requires_grad_(False)


def _fold_norms(network: nn.Module) -> nn.Module:
    """Fold each batch norm into the convolution before it. That is faster, and leaves no statistics to drift."""
    for parent in list(network.modules()):
        for (first, conv), (second, norm) in itertools.pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, first, fuse_conv_bn_eval(conv, norm))
                setattr(parent, second, getattr(norm, "act", nn.Identity()))
    return network
