"""A graph that takes a frame's tiles one after another, so that its memory is that of one."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from anomalib.data import InferenceBatch
from torch import Tensor, nn

from anomalib_inai.detector.detector import Detector

_MOST_AT_ONCE = 2**20  # pixels of all tiles


def needs_loop(model: nn.Module) -> bool:
    """Tell whether a model's tiles are too many to be encoded at once."""
    windows = model.windows if isinstance(model, Detector) else None
    return windows is not None and windows.count > 1 and windows.count * math.prod(windows.size) > _MOST_AT_ONCE


class OneTile(nn.Module):
    """The loop's body: each member's energies of the tile with some number."""

    def __init__(self, detector: Detector) -> None:
        super().__init__()
        self.detector, windows, device = detector, detector.windows, next(detector.parameters()).device
        corners = torch.cartesian_prod(*(torch.tensor(it.starts) for it in (windows.rows, windows.columns)))
        self.lines = [
            (it[:, None] + torch.arange(size)).to(device) for it, size in zip(corners.T, windows.size, strict=True)
        ]

    def forward(self, frames: Tensor, number: Tensor) -> list[Tensor]:
        rows, columns = (it.index_select(0, number[None])[0] for it in self.lines)
        return self.detector.energies(frames.index_select(2, rows).index_select(3, columns))


class AfterLoop(nn.Module):
    """Stands in for the detector, and fuses the (tiles, N, h, w) energies that it is handed."""

    def __init__(self, detector: Detector) -> None:
        super().__init__()
        self.detector = detector
        self.energies: Sequence[Tensor] = ()

    def forward(self, _: Tensor) -> InferenceBatch:
        return self.detector.fused([it.transpose(0, 1).flatten(0, 1) for it in self.energies])


def close_loop(graph: Any, body: Any, frame: str, count: int) -> None:
    """Feed an ONNX graph's last inputs, the energies, from a loop of ``body`` over the tensor ``frame``."""
    import onnx

    inner = onnx.compose.add_prefix(body, "tile.").graph
    for node in inner.node:
        node.input[:] = [frame if name == inner.input[0].name else name for name in node.input]
    del inner.input[0]
    energies = [it.name for it in graph.input[-len(inner.output) :]]
    del graph.input[-len(energies) :]
    go_on = [onnx.helper.make_tensor_value_info(it, onnx.TensorProto.BOOL, []) for it in ("go_on", "still_go_on")]
    inner.input.append(go_on[0])
    inner.output.insert(0, go_on[1])
    inner.node.append(onnx.helper.make_node("Identity", ["go_on"], ["still_go_on"]))
    limits = {"tile_count": np.array(count, np.int64), "always": np.array(True)}
    graph.initializer.extend(map(onnx.numpy_helper.from_array, limits.values(), limits))
    # The loop follows the frame, and all that reads its results follows the loop.
    waiting, early, late = {*energies}, list[Any](), list[Any]()
    for node in graph.node:
        if waiting.isdisjoint(node.input):
            early.append(node)
        else:
            late.append(node)
            waiting.update(node.output)
    loop = onnx.helper.make_node("Loop", list(limits), energies, "tiles", body=inner)
    del graph.node[:]
    graph.node.extend([*early, loop, *late])
