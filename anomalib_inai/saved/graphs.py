"""Reading and writing exported graphs with their header and their threshold; no torch."""

import hashlib
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from anomalib_inai.errors import InputError
from anomalib_inai.io.files import replacing, sha256
from anomalib_inai.saved.header import KEY, THRESHOLD, SavedModel

_CHECKSUM, _PLACEHOLDER = f"{KEY}_weights_sha256", "0" * 64


def read_onnx(path: Path) -> tuple[Any, SavedModel]:
    """Return an ONNX model and its header."""
    import onnx

    try:
        model = onnx.load(path, format="protobuf", load_external_data=False)
    except Exception as error:
        raise InputError(f"{path} is truncated, damaged or not a model file.") from error
    header = next((entry.value for entry in model.metadata_props if entry.key == KEY), None)
    return model, SavedModel.from_json(header, path)


def write_onnx(model: Any, header: SavedModel, path: Path) -> None:
    """Write one file, with the header's threshold as a constant."""
    import onnx

    for entries in (model.graph.input, model.graph.initializer):
        for entry in [entry for entry in entries if entry.name == THRESHOLD]:
            entries.remove(entry)
    model.graph.initializer.append(onnx.numpy_helper.from_array(_threshold(header), THRESHOLD))
    onnx.helper.set_model_props(model, {KEY: header.to_json()})
    with replacing(path) as staged:
        staged.write_bytes(model.SerializeToString())


def read_openvino(path: Path) -> tuple[Any, SavedModel]:
    """Return an OpenVINO model and its header, after checking that the weights belong to it."""
    import openvino

    weights = path.with_suffix(".bin")
    if not weights.is_file():
        raise InputError(f"{path} needs its weights beside it, and {weights} does not exist.")
    spare = _spare(path)
    way_out = f"An export was interrupted; the model before it is {spare}." if spare.exists() else "Export again."
    content = weights.read_bytes()  # OpenVINO would map the file, and a copy over it would change the running model
    try:
        model = openvino.Core().read_model(path.read_bytes(), content)
    except RuntimeError as error:
        raise InputError(f"{path} or {weights} is truncated, damaged or not an OpenVINO model. {way_out}") from error
    header = SavedModel.from_json(model.get_rt_info(KEY).astype(str) if model.has_rt_info(KEY) else None, path)
    if hashlib.sha256(content).hexdigest() != model.get_rt_info(_CHECKSUM).astype(str):
        raise InputError(f"{weights} is damaged or belongs to another {path.name}. {way_out}")
    return model, header


def write_openvino(model: Any, header: SavedModel, path: Path) -> None:
    """Write ``.xml`` and ``.bin``, with the header's threshold as a constant.

    Two files cannot be replaced in one step, so an earlier pair also exists under a spare name until both are.
    """
    import openvino

    earlier = next(node for node in model.get_ops() if node.get_friendly_name() == THRESHOLD)
    constant = openvino.op.Constant(_threshold(header))
    constant.set_friendly_name(THRESHOLD)
    for consumer in earlier.output(0).get_target_inputs():
        consumer.replace_source_output(constant.output(0))
    if earlier.get_type_name() == "Parameter":
        model.remove_parameter(earlier)
    model.set_rt_info(header.to_json(), KEY)
    model.set_rt_info(_PLACEHOLDER, _CHECKSUM)
    pair = [path, path.with_suffix(".bin")]
    spares = [_spare(file) for file in pair]
    with replacing(pair[0]) as xml, replacing(pair[1]) as weights:
        try:
            openvino.serialize(model, xml, weights)
        except RuntimeError as error:
            free = shutil.disk_usage(path.parent).free
            raise OSError(f"the write failed, with {free / 2**20:,.0f} MiB free on that disk") from error
        xml.write_bytes(xml.read_bytes().replace(_PLACEHOLDER.encode(), sha256(weights).encode()))
        if all(file.exists() for file in pair) and not spares[0].exists():
            for file, spare in reversed(list(zip(pair, spares, strict=True))):
                with replacing(spare) as staged:
                    shutil.copyfile(file, staged)
    for spare in spares:
        spare.unlink(missing_ok=True)


def _spare(path: Path) -> Path:
    return path.with_stem(f"{path.stem}.before-export")


def _threshold(header: SavedModel) -> np.ndarray:
    return np.array([header.calibration.threshold], np.float32)
