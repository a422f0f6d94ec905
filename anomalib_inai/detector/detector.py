"""The torch model of both Inai and GaussianWhitening: frames -> windows -> encoders -> members -> one map."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import torch
from anomalib.data import InferenceBatch
from torch import Tensor, nn

from anomalib_inai.core.flow import FlowSpec
from anomalib_inai.core.maps import summed
from anomalib_inai.core.precision import SHRINK, appetite
from anomalib_inai.detector.encoders import Encoder, resolved
from anomalib_inai.detector.members import FlowMember, GaussianMember, Layer, Member, MemberSettings
from anomalib_inai.detector.members.base import KINDS
from anomalib_inai.detector.members.feedback import feedback_entry
from anomalib_inai.detector.settings import DEFAULT_ENCODERS, DetectorSettings, EncoderSpec
from anomalib_inai.errors import InputError, require_choice

_MAX_WINDOW_SIDE = 2048
_CHUNK_PIXELS = 4 * 384 * 384  # what stays in a CPU's cache
_NEED_SCALING = {"overall": 0, "compress": False, "probe": False, "layout": False}

Entries = Sequence[dict[str, Any]]


def encoder_specs(
    encoders: Entries | None, backbone: str | None, layers: Sequence[str] | None, cells: int | None
) -> list[EncoderSpec]:
    """Return the encoders that a model's arguments ask for."""
    if encoders is not None and (backbone or layers or not encoders):
        raise InputError("Give either a list of encoders, or backbone and layers.")
    if layers and not backbone:
        raise InputError("layers needs a backbone, such as resnet18.tv_in1k.")
    given = [{"name": backbone, "layers": layers}] if backbone else encoders or DEFAULT_ENCODERS
    specs = [resolved(EncoderSpec.parse("An entry of encoders", entry)) for entry in given]
    return specs if cells is None else [spec.throughout(cells=cells) for spec in specs]


class Detector(nn.Module):
    """Each output of each encoder gets a member, with a flow or without. The map is all members' mean (eq. 23).

    Args:
        members: Further members, each with its ``kind``. Unset, those that an encoder asks for; the probe only
            in a model with flows.
    """

    def __init__(
        self, settings: DetectorSettings, specs: Sequence[EncoderSpec], flow: FlowSpec | None, members: Entries | None
    ) -> None:
        super().__init__()
        self.settings, self.windows, self.flow_spec = settings, settings.windows(), flow
        specs = [it if settings.scale_maps else it.throughout(**_NEED_SCALING) for it in specs]
        sizes = [(round(self.windows.size[0] * it.scale), round(self.windows.size[1] * it.scale)) for it in specs]
        if max(height * width for height, width in sizes) > _MAX_WINDOW_SIDE**2:
            raise InputError(
                f"image_size {self.windows.size} is more than an encoder takes at once "
                f"({_MAX_WINDOW_SIDE}x{_MAX_WINDOW_SIDE}). Set tile_size."
            )
        encoders = list(map(Encoder, specs, sizes))
        self.encoders: Any = nn.ModuleList(encoders)
        outputs = [output for encoder in encoders for output in encoder.outputs]
        self.layers = [Layer(number, *output) for number, output in enumerate(outputs)]
        if members is None:
            kinds = ("probe", "layout") if flow else ("layout",)
            members = [{"kind": it} for it in kinds if any(getattr(layer.spec, it) for layer in self.layers)]
        self.further = [_member_settings(entry) for entry in members]
        self.members: Any = self.new_members(0)

    def changed(self, settings: DetectorSettings) -> "Detector":
        """Return an untrained detector with the same encoders and members."""
        return Detector(settings, [it.spec for it in self.encoders], self.flow_spec, [*map(asdict, self.further)])

    def expect_feedback(self, defects: int) -> None:
        """Let new members include one for so many marked defects, if the model trains by gradient at all."""
        self.further = [it for it in self.further if it.kind != "feedback"]
        if defects and self.flow_spec:
            self.further.append(_member_settings(feedback_entry(defects)))

    def new_members(self, seed: int) -> nn.ModuleList:
        """Return members that have learnt nothing."""
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            own = [
                FlowMember(layer, self.windows, self.flow_spec)
                if self.flow_spec and layer.spec.flow
                else GaussianMember(layer, self.windows)
                for layer in self.layers
            ]
            kinds: dict[str, Any] = KINDS
            return nn.ModuleList([*own, *(kinds[it.kind](it, self.layers, self.windows) for it in self.further)])

    def scale(self, energies: Sequence[Tensor], inspected: Tensor) -> None:
        """Set each member's say, from its energies of good images that it has not learnt from.

        A defect multiplies a distance, so it stands out most where the good peaks scatter least for their height. The
        layers' members therefore share their total weight out in proportion to that.
        """
        for member, own in zip(self.members, energies, strict=True):
            member.scale(own, inspected)
        distances = self.members[: len(self.layers)]
        usual = sum(it.weight * it.spreader.steadiness for it in distances) / sum(it.weight for it in distances)
        for member in distances:
            member.spreader.gain *= member.spreader.steadiness / usual

    def arguments(self) -> dict[str, Any]:
        """Return the model's arguments that rebuild it, with every default filled in."""
        encoders, members = [asdict(it.spec) for it in self.encoders], [asdict(it) for it in self.further]
        return asdict(self.settings) | {
            "tolerance": asdict(self.settings.tolerated()),
            "encoders": encoders,
            "members": members,
        }

    @property
    def chunk(self) -> int:
        """How many windows go through the encoders at once."""
        budget = _CHUNK_PIXELS * appetite(next(self.parameters()).device)
        return max(1, budget // (self.windows.size[0] * self.windows.size[1]))

    def quantisable(self) -> list[str]:
        """Name the modules that may run in INT8."""
        groups = {"encoders": self.encoders, "members": self.members}
        return [
            f"{group}.{number}.{name}"
            for group, modules in groups.items()
            for number, module in enumerate(modules)
            for name in module.quantisable()
        ]

    def encode(self, windows: Tensor) -> list[Tensor]:
        """Return each member's (N, h, w, C) features."""
        layers = [features for encoder in self.encoders for features in encoder(windows)]
        return [member.join([layers[it.number] for it in member.reads]) for member in self.members]

    def energies(self, windows: Tensor) -> list[Tensor]:
        """Return each member's (N, h, w) energies, shrunk for float16."""
        return [member(it, SHRINK) for member, it in zip(self.members, self.encode(windows), strict=True)]

    def fused(self, energies: Sequence[Tensor]) -> InferenceBatch:
        """Turn those of all windows into the frames' raw maps."""
        raw = fuse(self.members, energies, SHRINK)
        return InferenceBatch(pred_score=raw.amax((1, 2)), anomaly_map=raw[:, None])

    def forward(self, frames: Tensor) -> InferenceBatch:
        windows = self.windows.cut(frames)
        chunks = [*map(self.energies, [windows] if torch.compiler.is_compiling() else windows.split(self.chunk))]
        return self.fused([torch.cat(energies) for energies in zip(*chunks, strict=True)])


def fuse(members: Sequence[Member], energies: Sequence[Tensor], shrink: int = 1) -> Tensor:
    """Return the (N, H, W) raw map."""
    return summed([it.spreader for it in members], energies, shrink) / len(members)


def _member_settings(entry: dict[str, Any]) -> MemberSettings:
    require_choice("The kind of a member (import a kind of your own first)", dict(entry).get("kind"), KINDS)
    return KINDS[entry["kind"]].settings_class.parse("An entry of members", entry)
