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
from anomalib_inai.saved.graphs import write_onnx, write_openvino
from anomalib_inai.saved.header import FRAME, THRESHOLD, SavedModel

_ODD_SIZE = 75, 83  # a trace freezes a size that happens to equal another


class _Traced(nn.Module):
    """The pipeline with the threshold as an input and the details as outputs, so that both keep their names."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__()
        self.pipeline = pipeline

    def forward(self, images: Tensor, threshold: Tensor) -> dict[str, Tensor]:
        frames = resize(images, self.pipeline.size)
        return self.pipeline.detailed(frames, threshold) | {FRAME: frames.clone()}


def trace(pipeline: Pipeline, input_size: tuple[int, int] | None, options: dict[str, Any]) -> Any:
    """Return the ONNX graph with the threshold still an input and the details still outputs."""
    import onnx

    traced, device = _Traced(pipeline).eval(), pipeline.decision.threshold.level.device
    example = torch.rand(2, 3, *(input_size or _ODD_SIZE), device=device), torch.zeros(1, device=device)
    axes = {0: Dim("batch_size")} | ({} if input_size else {2: Dim("height"), 3: Dim("width")})
    options = {"opset_version": 18, "verbose": False} | options
    with torch.no_grad():
        names = list(traced(example[0][:1], example[1]))
        program = torch.onnx.export(
            traced,
            example,
            input_names=["input", THRESHOLD],
            output_names=names,
            dynamic_shapes=(axes, None),
            **options,
        )
    assert program is not None
    graph: onnx.ModelProto = program.model_proto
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


def to_openvino(pipeline: Pipeline, header: SavedModel, options: dict[str, Any], conversion: dict[str, Any]) -> Any:
    """Return the trace as an OpenVINO model."""
    import openvino

    source = io.BytesIO(trace(pipeline, header.input_size, options).SerializeToString())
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
