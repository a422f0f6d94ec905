"""The torch model of both Inai and GaussianWhitening: frames -> windows -> encoders -> heads -> one map."""

from collections.abc import Sequence
from typing import Any

import torch
from anomalib.data import InferenceBatch
from torch import Tensor, nn

from anomalib_inai.core.flow import Flow, FlowSpec
from anomalib_inai.core.gaussians import LocalGaussians
from anomalib_inai.core.head import Head
from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.precision import SHRINK
from anomalib_inai.core.probe import Probe
from anomalib_inai.core.windows import Axis, Windows
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.models.encoders import Encoder
from anomalib_inai.models.specs import EncoderSpec
from anomalib_inai.processing.framer import Size, as_size

_MAX_WINDOW_PIXELS = 2048 * 2048
_MAX_WINDOWS = 2048
_MAX_COVARIANCES = 2**29  # numbers; 2 GiB
_CHUNK_PIXELS = 4 * 384 * 384
_PROBE_SMOOTHING, _PROBE_WEIGHT = 0.012, 0.7


def plan_windows(frame: tuple[int, int], crop: Size | None, tile: Size | None, overlap: float) -> Windows:
    """Return the whole frame, its centre crop or its tiles."""
    require_range("tile_overlap", overlap, 0, 0.75)
    if crop and tile:
        raise InputError("Give crop_size or tile_size, not both.")
    if tile:
        windows = Windows(*(Axis.tiled(*axis, overlap) for axis in zip(frame, as_size("tile_size", tile), strict=True)))
    else:
        size = as_size("crop_size", crop) if crop else frame
        if size[0] > frame[0] or size[1] > frame[1]:
            raise InputError(f"crop_size {size} is larger than image_size {frame}.")
        windows = Windows(*map(Axis.centred, frame, size))
    if windows.count > _MAX_WINDOWS:
        raise InputError(f"tile_size {tile} gives {windows.count} tiles, and the limit is {_MAX_WINDOWS}.")
    return windows


class Detector(nn.Module):
    """A *member* is one output of one encoder, with its head and its spreader. The map is their mean (eq. 23).

    The probe is a last member that reads several outputs. ``specs`` and ``shapes`` leave it out.
    """

    def __init__(self, windows: Windows, specs: Sequence[EncoderSpec], flow: FlowSpec | None) -> None:
        super().__init__()
        self.windows, self.flow_spec = windows, flow
        sizes = [(round(windows.size[0] * spec.scale), round(windows.size[1] * spec.scale)) for spec in specs]
        if max(height * width for height, width in sizes) > _MAX_WINDOW_PIXELS:
            raise InputError(
                f"image_size {windows.size} is more than an encoder takes at once (2048x2048). Set tile_size."
            )
        encoders = [Encoder(spec.name, spec.layers, size, spec.merge) for spec, size in zip(specs, sizes, strict=True)]
        self.encoders: Any = nn.ModuleList(encoders)
        self.specs = [spec for spec, encoder in zip(specs, encoders, strict=True) for _ in encoder.shapes]
        self.shapes = [shape for encoder in encoders for shape in encoder.shapes]
        self.names = [f"{encoder.name} {output}" for encoder in encoders for output in encoder.outputs]
        centres = [encoder.centre for encoder in encoders for _ in encoder.shapes]
        self._grids = [(shape[0], shape[1], centre) for shape, centre in zip(self.shapes, centres, strict=True)]
        self._probed = [member for member, spec in enumerate(self.specs) if spec.probe and flow]
        self.names += ["probe"] * bool(self._probed)
        self.reset(0)

    def reset(self, seed: int) -> None:
        """Forget any fit."""
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.heads: Any = nn.ModuleList(map(self._head, self.specs, self.shapes))
            if self._probed:
                self.heads.append(Probe({it: (self._grids[it], self.shapes[it][2]) for it in self._probed}))
        self.spreaders: Any = nn.ModuleList(
            MapSpreader(self.windows, grid[:2], grid[2], spec.smoothing, spec.overall, spec.compress)
            for grid, spec in zip(self._grids, self.specs, strict=True)
        )
        if self.probe:
            spreader = MapSpreader(self.windows, self.probe.grid[:2], self.probe.grid[2], _PROBE_SMOOTHING)
            spreader.gain.fill_(_PROBE_WEIGHT)
            self.spreaders.append(spreader)

    @property
    def probe(self) -> Probe | None:
        """The last head, if an encoder asks for a probe and the model is one that trains."""
        return self.heads[-1] if self._probed else None

    @property
    def chunk(self) -> int:
        """How many windows go through the encoders at once."""
        budget = _CHUNK_PIXELS * (1 if self.spreaders[0].gain.device.type == "cpu" else 64)
        return max(1, budget // (self.windows.size[0] * self.windows.size[1]))

    def encode(self, windows: Tensor) -> list[Tensor]:
        """Return each member's (N, h, w, C) features."""
        return self.members([features for encoder in self.encoders for features in encoder(windows)])

    def members(self, outputs: list[Tensor]) -> list[Tensor]:
        """Return each member's features, given the encoders' outputs."""
        return [*outputs, self.probe.join(outputs)] if self.probe else outputs

    def energies(self, features: Sequence[Tensor], shrink: int = 1) -> list[Tensor]:
        """Return each member's (N, h, w) squared distances."""
        return [head(it, shrink) for head, it in zip(self.heads, features, strict=True)]

    def fuse(self, energies: Sequence[Tensor], shrink: int = 1) -> Tensor:
        """Return the (N, H, W) raw map."""
        maps = [spreader(energy, shrink) for spreader, energy in zip(self.spreaders, energies, strict=True)]
        return sum(maps[1:], maps[0]) / len(maps)

    def forward(self, frames: Tensor) -> InferenceBatch:
        windows = self.windows.cut(frames)
        if torch.compiler.is_compiling():
            energies = self.energies(self.encode(windows), SHRINK)
        else:
            chunks = [self.energies(self.encode(chunk), SHRINK) for chunk in windows.split(self.chunk)]
            energies = [torch.cat(member) for member in zip(*chunks, strict=True)]
        raw = self.fuse(energies, SHRINK)
        return InferenceBatch(pred_score=raw.amax((1, 2)), anomaly_map=raw[:, None])

    def _head(self, spec: EncoderSpec, shape: tuple[int, ...]) -> Head:
        height, width, channels = shape
        flow = Flow(channels, (height, width), self.flow_spec) if self.flow_spec and spec.flow else None
        if flow is None and not spec.cells:
            raise InputError(f"cells is 0 for {spec.name}, which has no flow; it must be 1 or more.")
        if spec.cells * channels**2 > _MAX_COVARIANCES:
            most = _MAX_COVARIANCES // channels**2
            raise InputError(f"cells is {spec.cells}; the limit for the {channels} channels of {spec.name} is {most}.")
        gaussians = LocalGaussians(channels, spec.cells, spec.rank, spec.floor) if spec.cells else None
        return Head(channels, spec.floor, flow, gaussians)
