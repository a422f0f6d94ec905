"""Frozen timm encoders, cut off after the last layer that is needed."""

import copy
import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import timm
import torch
from timm.layers import BlurPool2d
from timm.models import EfficientNet, ResNet, VisionTransformer
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d
from torch.nn.utils import fuse_conv_bn_eval

from anomalib_inai.core.resize import resize
from anomalib_inai.core.windows import Grid
from anomalib_inai.detector.settings import EncoderSpec
from anomalib_inai.detector.weights import REVISIONS, pretrained
from anomalib_inai.errors import InputError, require_choice

_MAX_TOKENS = 8192
_STRIDED_CENTRE = 0.1  # padded strided convolutions look near the first pixel of their square
_FEW_TOKENS = 512  # up to here, plain products beat the CPU's fused attention in bfloat16
_ONEDNN_IS_FASTER = torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512"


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


def resolved(spec: EncoderSpec) -> EncoderSpec:
    """Fill in all that follows from an encoder's name, so that a saved model depends on no later default."""
    name, network = blueprint(spec.name)
    for layer in (layer for variant in spec.variants() for layer in variant.layers or ()):
        require_choice(f"A layer of {name}", layer, layer_names(network))
    centre = 0.5 if isinstance(network, VisionTransformer) else _STRIDED_CENTRE
    return replace(
        spec,
        name=name,
        layers=spec.layers or tuple(usual_layers(network)),
        centre=centre if spec.centre is None else spec.centre,
        mean=spec.mean or network.pretrained_cfg["mean"],
        std=spec.std or network.pretrained_cfg["std"],
    )


def standardize(images: Tensor, mean: Sequence[float], deviation: Sequence[float]) -> Tensor:
    """Apply an encoder's input statistics to (N, 3, H, W) images."""
    return (images - images.new_tensor(mean)[:, None, None]) / images.new_tensor(deviation)[:, None, None]


class _Linear(nn.Linear):
    """Runs float32 through oneDNN, which on AMD processors with AVX-512 is twice as fast as PyTorch's choice."""

    def forward(self, x: Tensor) -> Tensor:
        plain = not (torch.compiler.is_compiling() or torch.is_autocast_enabled("cpu"))
        if plain and x.is_cpu and x.dtype == torch.float32 and x.numel() and _ONEDNN_IS_FASTER:
            return super().forward(x.to_mkldnn()).to_dense()
        return super().forward(x)


class Encoder(nn.Module):
    """Turns (N, 3, H, W) windows into (N, h, w, C) features: one for each layer, or with ``merge`` one for all.

    Merging sums a ViT's blocks, and concatenates convolutional layers on the coarsest grid.

    Attributes:
        outputs: The name, grid, channels and settings of each output.
    """

    def __init__(self, spec: EncoderSpec, size: tuple[int, int]) -> None:
        super().__init__()
        self.spec, network = spec, blueprint(spec.name)[1]
        groups = [(group, variant) for variant in spec.variants() for group in _groups(variant, layer_names(network))]
        names = [name for name in layer_names(network) if any(name in group for group, _ in groups)]
        self._groups = [[*map(names.index, group)] for group, _ in groups]
        self._is_vit = isinstance(network, VisionTransformer)
        patch = network.patch_embed.patch_size[0] if self._is_vit else 1
        self._patches = max(1, round(size[0] / patch)), max(1, round(size[1] / patch))
        self.size = self._patches[0] * patch, self._patches[1] * patch
        if self._is_vit and math.prod(self._patches) > _MAX_TOKENS:
            raise InputError(f"{spec.name} at {self.size} px has more than {_MAX_TOKENS} patches. Set tile_size.")
        self._options: dict[str, Any] = {"num_classes": 0} | (
            {"img_size": self.size, "dynamic_img_size": False} if self._is_vit else {}
        )
        # timm counts a convolutional network's stem as its first layer.
        self._taps: dict[str, Any] = {"indices": [layer_names(network).index(it) + (not self._is_vit) for it in names]}
        self._taps |= {"extra_blocks": True} if isinstance(network, EfficientNet) else {}
        with torch.device("meta"):
            self.network = self._cut(timm.create_model(spec.name, **self._options))
        self.network.to_empty(device="cpu")
        for tensor in self.network.state_dict().values():
            tensor.zero_()
        for module in self.network.modules():
            if isinstance(module, BlurPool2d):  # its kernel is in no file of weights
                module.init_non_persistent_buffers()
        with torch.no_grad():
            shapes = [features.shape[1:] for features in self(torch.zeros(0, 3, *self.size))]
        self.outputs = [
            (f"{spec.name} {' + '.join(group)}", Grid(rows, columns, spec.centre or 0), channels, variant)
            for (group, variant), (rows, columns, channels) in zip(groups, shapes, strict=True)
        ]

    def load_weights(self, weights_dir: str | None) -> None:
        """Take on the pretrained weights."""
        self.network.load_state_dict(self._cut(pretrained(self.spec.name, weights_dir, **self._options)).state_dict())

    def converted(self, dtype: torch.dtype) -> "Encoder":
        """Return a copy in another number format."""
        twin = copy.deepcopy(self).to(dtype).to(memory_format=torch.channels_last)
        few = self._is_vit and math.prod(self._patches) <= _FEW_TOKENS
        if few and dtype == torch.bfloat16 and next(self.parameters()).is_cpu:
            for block in twin.network.blocks:
                block.attn.fused_attn = False
        return twin

    def quantisable(self) -> list[str]:
        """Name the modules that gain from INT8. An EfficientNet has none: its time goes into moving memory."""
        if self._is_vit:  # the inputs of attention and of mlp.fc2 have outliers, and rounding them hides defects
            layers = ("attn.qkv", "attn.proj", "mlp.fc1")
            return [f"network.blocks.{block}.{it}" for block in range(len(self.network.blocks)) for it in layers]
        return [f"network.{it}" for it in layer_names(self.network)] if isinstance(self.network, ResNet) else []

    def forward(self, windows: Tensor) -> list[Tensor]:
        x = resize(standardize(windows, self.spec.mean, self.spec.std), self.size).to(next(self.parameters()).dtype)
        tap = partial(self.network.forward_intermediates, intermediates_only=True, **self._taps)
        if self._is_vit:
            tokens = tap(x, norm=True, output_fmt="NLC")
            groups = ([tokens[it] for it in group] for group in self._groups)
            return [sum(it[1:], it[0]).unflatten(1, self._patches) for it in groups]
        maps = tap(x if torch.compiler.is_exporting() else x.contiguous(memory_format=torch.channels_last))
        return [_side_by_side([maps[it] for it in group]).permute(0, 2, 3, 1) for group in self._groups]

    def _cut(self, network: Any) -> Any:
        network.eval().prune_intermediate_layers(prune_head=not self._is_vit, **self._taps)
        for name, module in list(network.named_modules()):
            if type(module) is nn.Linear:
                quick = _Linear(module.in_features, module.out_features, device="meta")
                quick.weight, quick.bias = module.weight, module.bias
                network.set_submodule(name, quick)
        return _fold_norms(network).requires_grad_(False)


def _groups(spec: EncoderSpec, offered: list[str]) -> list[list[str]]:
    """Return the layers of each output, in the network's order."""
    names = [name for name in offered if name in (spec.layers or ())]
    return [names] if spec.merge else [[name] for name in names]


def _side_by_side(maps: list[Tensor]) -> Tensor:
    """Concatenate (N, C, h, w) maps on the grid of the last."""
    ratios = [next(2**n for n in itertools.count() if 2**n * maps[-1].shape[2] >= it.shape[2]) for it in maps]
    pooled = [avg_pool2d(it, n, ceil_mode=True) if n > 1 else it for it, n in zip(maps, ratios, strict=True)]
    return torch.cat(pooled, 1) if len(maps) > 1 else maps[0]


def _fold_norms(network: nn.Module) -> nn.Module:
    """Fold each batch norm into the convolution before it. That is faster, and leaves no statistics to drift."""
    for parent in list(network.modules()):
        for (first, conv), (second, norm) in itertools.pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, first, fuse_conv_bn_eval(conv, norm))
                setattr(parent, second, getattr(norm, "act", nn.Identity()))
    return network
