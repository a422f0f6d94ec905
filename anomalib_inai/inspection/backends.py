"""One way to run a checkpoint, an ONNX file or an OpenVINO model. The file's content says which it is."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from anomalib_inai.concurrency import CORES
from anomalib_inai.decision import DETAILS
from anomalib_inai.errors import InputError, require_choice
from anomalib_inai.saved.graphs import read_onnx, read_openvino
from anomalib_inai.saved.header import FRAME, KEY, SavedModel

_MOST_STREAMS = 4  # each holds a copy of the graph's inner tensors
_HUGE = 2048**2  # pixels; each such frame in the works takes hundreds of megabytes, and fills all cores
_LOADING = threading.Lock()


@dataclass(frozen=True)
class Backend:
    """A loaded model.

    Attributes:
        run: Turns one float32 (1, 3, H, W) image into the outputs and details. Threads may share it.
        size: That H and W. A runtime keeps code and memory for each shape that it meets, so it gets only this one.
        streams: How many calls at once keep the device busy.
        model: A checkpoint's model.
    """

    run: Callable[[np.ndarray], dict[str, np.ndarray]]
    size: tuple[int, int]
    header: SavedModel
    device: str
    precision: str
    streams: int = 1
    model: Any = None

    @property
    def threads(self) -> int:
        """How many images to work on at once: one more than the streams, which is read meanwhile."""
        return 1 if _is_huge(self.size) else self.streams + 1


def _is_huge(size: tuple[int, int]) -> bool:
    return size[0] * size[1] > _HUGE


def kind_of(path: Path) -> str:
    """Return ``checkpoint``, ``openvino`` or ``onnx``."""
    if not path.is_file():
        raise InputError(f"{path} is not a file. Give a model.ckpt, model.onnx or model.xml.")
    with path.open("rb") as stream:
        start = stream.read(5)
    kinds = {b"PK": "checkpoint", b"\x80": "checkpoint", b"<?xml": "openvino", b"\x08": "onnx"}
    for magic, kind in kinds.items():
        if start.startswith(magic):
            return kind
    raise InputError(f"{path} is not a checkpoint, an ONNX file or an OpenVINO .xml file.")


def open_backend(path: Path, device: str, precision: str | None, throughput: bool) -> Backend:
    """Load a model for a device. ``throughput`` favours a queue of images over the delay of one."""
    require_choice("precision", precision, (None, "f32"))
    kind = kind_of(path)
    if kind == "openvino":
        with _LOADING:
            return _openvino(path, device.upper(), precision, throughput)
    if kind == "onnx":
        return _onnx(path, device.lower())
    return torch_backend(load_model(path)[0], device.lower(), precision)


def load_model(path: Path) -> tuple[Any, dict[str, Any]]:
    """Return the model that a checkpoint holds, and the checkpoint."""
    from anomalib_inai import models
    from anomalib_inai.saved.checkpoints import read_checkpoint

    checkpoint = read_checkpoint(path)
    require_choice(f"The model in {path}", checkpoint[KEY].get("model"), models.__all__)
    model = getattr(models, checkpoint[KEY]["model"]).from_checkpoint(checkpoint)
    model.post_processor.decision.threshold.required()
    return model, checkpoint


def _openvino(path: Path, device: str, precision: str | None, throughput: bool) -> Backend:
    import openvino

    core, (model, header) = openvino.Core(), read_openvino(path)
    devices = {"AUTO", *(it for name in core.available_devices for it in (name, name.split(".")[0]))}
    require_choice("device", device, sorted(devices))
    named = {name: port for node in model.get_ops() for port in node.outputs() for name in port.get_names()}
    model.add_outputs([name for name in DETAILS if name in named])
    size = _size(header, named["anomaly_map"].get_partial_shape().get_max_shape())
    model.reshape([1, 3, *size])
    if FRAME in named and not header.input_size:
        for consumer in named[FRAME].get_target_inputs():  # past the graph's own resize
            consumer.replace_source_output(model.input())
    elif FRAME not in named and (device == "AUTO" or _native(core, device) == "f16"):
        precision = "f32"  # a graph from before that name overflows in float16
    config = {"INFERENCE_PRECISION_HINT": precision} if precision else {}
    streams = min(CORES, _MOST_STREAMS) if throughput and device == "CPU" and not _is_huge(size) else 1
    compiled = core.compile_model(model, device, config | ({"NUM_STREAMS": str(streams)} if streams > 1 else {}))
    local = threading.local()

    def run(images: np.ndarray) -> dict[str, np.ndarray]:
        if not hasattr(local, "request"):
            local.request = compiled.create_infer_request()
        results = local.request.infer(images, share_inputs=True)
        if _is_huge(size):
            del local.request  # it holds on to the frame
        return {name: value for port, value in results.items() for name in port.get_names()}

    # Two threads that make the first call together deadlock in pybind11's one-time set-up of NumPy.
    run(np.zeros((1, 3, *size), np.float32))
    used = precision or ("auto" if device == "AUTO" else _native(compiled))
    return Backend(run, size, header, device, "+".join(filter(None, [header.compression, used])), streams)


def _native(holder: Any, *device: str) -> str:
    return holder.get_property(*device, "INFERENCE_PRECISION_HINT").get_type_name()


def _size(header: SavedModel, map_shape: Any) -> tuple[int, int]:
    height, width = header.input_size or list(map_shape)[2:]
    return height, width


def _onnx(path: Path, device: str) -> Backend:
    import onnxruntime

    providers = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}
    require_choice("device", device, [it for it in providers if providers[it] in onnxruntime.get_available_providers()])
    model, header = read_onnx(path)
    shapes = {it.name: [dim.dim_value for dim in it.type.tensor_type.shape.dim] for it in model.graph.output}
    for name in {name for node in model.graph.node for name in node.output}.intersection(DETAILS):
        model.graph.output.add(name=name)
    nodes = [*model.graph.node, *(inner for it in model.graph.node for loop in it.attribute for inner in loop.g.node)]
    for node in () if header.input_size else nodes:  # past the graph's own resize
        node.input[:] = ["input" if name == FRAME else name for name in node.input]
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3  # its notes on the graph are nothing that a user can act on
    provider = providers[device], {"use_tf32": "0"} if device == "cuda" else {}
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, [provider], enable_fallback=False)
    if providers[device] not in session.get_providers():
        raise InputError("device is 'cuda', but ONNX Runtime cannot start it. Check its CUDA and cuDNN libraries.")
    names = [output.name for output in session.get_outputs()]

    def run(images: np.ndarray) -> dict[str, np.ndarray]:
        return dict(zip(names, session.run(None, {"input": images}), strict=True))

    return Backend(run, _size(header, shapes["anomaly_map"]), header, device, "f32")


def torch_backend(model: Any, device: str, precision: str | None = None) -> Backend:
    """Run a loaded checkpoint. All calls go to one thread, which is where CUDA graphs are recorded."""
    import torch

    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    require_choice("device", device, ["cpu", "cuda", *gpus] if gpus else ["cpu"])
    (score, used), worker = model.to(device).pipeline.accelerated(precision), ThreadPoolExecutor(1)

    @torch.inference_mode()
    def run(images: np.ndarray) -> dict[str, np.ndarray]:
        return {name: value.cpu().numpy() for name, value in score(torch.from_numpy(images).to(device)).items()}

    def queued(images: np.ndarray) -> dict[str, np.ndarray]:
        return worker.submit(run, images).result()

    return Backend(queued, model.input_size, model.saved(), device, used, model=model)
