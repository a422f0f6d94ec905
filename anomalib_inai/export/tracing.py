"""The pipeline as a graph, for any batch and image size."""

import io
import re
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.export import Dim

from anomalib_inai.core.resize import resize
from anomalib_inai.decision import OUTPUTS
from anomalib_inai.detector.pipeline import Pipeline
from anomalib_inai.export import tiling
from anomalib_inai.saved.graphs import write_onnx, write_openvino
from anomalib_inai.saved.header import FRAME, THRESHOLD, SavedModel

_ODD_SIZE = 75, 83  # a trace freezes a size that happens to equal another


class _Traced(nn.Module):
    """The pipeline with the threshold as an input and the details as outputs, so that both keep their names."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__()
        self.pipeline = pipeline

    def forward(self, images: Tensor, threshold: Tensor, energies: list[Tensor]) -> dict[str, Tensor]:
        if isinstance(self.pipeline.model, tiling.AfterLoop):
            self.pipeline.model.energies = energies
        frames = resize(images, self.pipeline.size)
        return self.pipeline.detailed(frames, threshold) | {FRAME: frames.clone()}


def trace(pipeline: Pipeline, input_size: tuple[int, int] | None, options: dict[str, Any], loop: bool = True) -> Any:
    """Return the ONNX graph with the threshold still an input and the details still outputs.

    Args:
        loop: Allow a loop over many tiles. Quantisation cannot see into one.
    """
    model: Any = pipeline.eval().model
    device, batch, body, energies = pipeline.decision.threshold.level.device, Dim("batch_size"), None, []
    if loop and tiling.needs_loop(model):
        tile = torch.rand(2, 3, *pipeline.size, device=device), torch.tensor(0, device=device)
        body = _exported(one := tiling.OneTile(model), tile, ({0: batch}, None), options)
        with torch.no_grad():
            energies = [it.repeat(model.windows.count, 1, 1, 1) for it in one(*tile)]
        pipeline = Pipeline(pipeline.size, tiling.AfterLoop(model), pipeline.decision)
    traced, level = _Traced(pipeline), torch.zeros(1, device=device)
    images = torch.rand(2, 3, *(input_size or _ODD_SIZE), device=device)
    with torch.no_grad():
        names = {
            "input_names": ["input", THRESHOLD],
            "output_names": list(traced(images[:1], level, [it[:, :1] for it in energies])),
        }
    axes = {0: batch} | ({} if input_size else {2: Dim("height"), 3: Dim("width")})
    graph = _exported(traced, (images, level, energies), (axes, None, [{1: batch} for _ in energies]), names | options)
    if body is not None:
        tiling.close_loop(graph.graph, body, FRAME, model.windows.count)
    return graph


@torch.no_grad()
def _exported(module: nn.Module, example: tuple[Any, ...], axes: tuple[Any, ...], options: dict[str, Any]) -> Any:
    options = {"opset_version": 18, "verbose": False} | options
    program = torch.onnx.export(module.eval(), example, dynamic_shapes=axes, **options)
    assert program is not None
    graph = program.model_proto
    for node in graph.graph.node:  # named after its module, by which quantisation chooses
        scopes = next((entry.value for entry in node.metadata_props if entry.key == "pkg.torch.onnx.name_scopes"), "")
        node.name = "/".join([*re.findall(r"pipeline[\w.]*", scopes)[-1:], node.name])
    for holder in (graph.graph, *graph.graph.node, *graph.graph.value_info, *graph.graph.input, *graph.graph.output):
        holder.ClearField("metadata_props")  # stack traces, with the paths of this machine
    return graph


def to_onnx(pipeline: Pipeline, header: SavedModel, path: Path, options: dict[str, Any]) -> None:
    """Write one ONNX file."""
    graph = trace(pipeline, header.input_size, options)
    del graph.graph.output[len(OUTPUTS) :]  # anomalib's inferencer takes no others
    write_onnx(graph, header, path)


def to_openvino(
    pipeline: Pipeline, header: SavedModel, options: dict[str, Any], conversion: dict[str, Any], loop: bool
) -> Any:
    """Return the trace as an OpenVINO model."""
    import openvino

    source = io.BytesIO(trace(pipeline, header.input_size, options, loop).SerializeToString())
    return openvino.convert_model(source, **conversion)


def save_openvino(graph: Any, header: SavedModel, path: Path, half: bool) -> None:
    """Write such a model, with ``half`` its weights in float16."""
    import openvino

    if half:
        with tempfile.TemporaryDirectory() as folder:
            openvino.save_model(graph, staged := Path(folder, "half.xml"), compress_to_fp16=True)
            graph = openvino.Core().read_model(staged.read_bytes(), staged.with_suffix(".bin").read_bytes())
    for result in graph.get_results()[len(OUTPUTS) :]:
        graph.remove_result(result)
    write_openvino(graph, header, path)
