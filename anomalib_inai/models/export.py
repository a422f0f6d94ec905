"""What ``anomalib export`` calls. Each format holds the pipeline, for any batch and image size."""

import io
import re
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from anomalib.deploy import CompressionType
from torch import Tensor, nn
from torch.export import Dim

from anomalib_inai.errors import InputError
from anomalib_inai.formats import FRAME, OUTPUTS, THRESHOLD
from anomalib_inai.graph_files import write_onnx, write_openvino
from anomalib_inai.models.pipeline import Pipeline
from anomalib_inai.processing.checkpoints import write_torch


class _Traced(nn.Module):
    """The pipeline with the threshold as an input and the details as outputs, so that both keep their names."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__()
        self.pipeline = pipeline

    def forward(self, images: Tensor, threshold: Tensor) -> dict[str, Tensor]:
        frames = self.pipeline.framer(images)
        return self.pipeline.detailed(frames, threshold) | {FRAME: frames.clone()}


def trace(model: Any, input_size: tuple[int, int] | None, **options: Any) -> Any:
    """Return the ONNX graph with the threshold still an input and the details still outputs."""
    import onnx

    model.post_processor.require_calibrated()
    traced = _Traced(model.pipeline).eval()
    example = torch.rand(2, 3, *(input_size or (75, 83)), device=model.device), torch.zeros(1, device=model.device)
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


def to_torch(model: Any, export_root: Path | str, model_file_name: str = "model") -> Path:
    """Write the pickled pipeline that anomalib's ``TorchInferencer`` opens."""
    model.post_processor.require_calibrated()
    path = Path(export_root, "weights", "torch", f"{model_file_name}.pt")
    write_torch({"model": model.pipeline.eval(), "header": model.header()}, path)
    return path


def to_onnx(
    model: Any,
    export_root: Path | str,
    model_file_name: str = "model",
    input_size: tuple[int, int] | None = None,
    **options: Any,
) -> Path:
    """Write one ONNX file."""
    graph = trace(model, input_size, **options)
    del graph.graph.output[len(OUTPUTS) :]  # anomalib's inferencer takes no others
    path = Path(export_root, "weights", "onnx", f"{model_file_name}.onnx")
    write_onnx(graph, model.header(input_size), path)
    return path


def to_openvino(
    model: Any,
    export_root: Path | str,
    model_file_name: str = "model",
    input_size: tuple[int, int] | None = None,
    compression_type: CompressionType | str | None = None,
    datamodule: Any = None,
    ov_kwargs: dict[str, Any] | None = None,
    onnx_kwargs: dict[str, Any] | None = None,
    **_: Any,
) -> Path:
    """Write OpenVINO's two files. An INT8 graph gets its own threshold, from the calibration images."""
    import openvino

    from anomalib_inai.models import quantization

    compression = CompressionType(compression_type) if compression_type else None
    if compression == CompressionType.INT8_ACQ:
        raise InputError("INT8_ACQ tunes the model on test labels. Use --compression_type INT8_PTQ.")
    quantized = compression in {CompressionType.INT8, CompressionType.INT8_PTQ}
    if quantized and input_size:
        raise InputError("An INT8 export takes any image size; leave out --input_size.")
    images = quantization.training_images(model, datamodule) if quantized else None
    header = model.header(input_size)
    source = io.BytesIO(trace(model, input_size, **onnx_kwargs or {}).SerializeToString())
    graph = openvino.convert_model(source, **ov_kwargs or {})
    if images is not None:
        plain, frames = graph, quantization.calibration_frames(model, images)
        graph = quantization.quantize(plain.clone(), model, images, weights_only=compression == CompressionType.INT8)
        header |= {"calibration": asdict(quantization.recalibrate(plain, graph, model, frames)), "compression": "int8"}
    path = Path(export_root, "weights", "openvino", f"{model_file_name}.xml")
    if compression == CompressionType.FP16:
        with tempfile.TemporaryDirectory() as folder:
            openvino.save_model(graph, half := Path(folder, "half.xml"), compress_to_fp16=True)
            graph = openvino.Core().read_model(half.read_bytes(), half.with_suffix(".bin").read_bytes())
    for result in graph.get_results()[len(OUTPUTS) :]:
        graph.remove_result(result)
    write_openvino(graph, header, path)
    return path
