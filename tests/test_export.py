"""Every export gives the engine's scores."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime
import openvino
import pytest
import torch
from anomalib.deploy import OpenVINOInferencer, TorchInferencer
from helpers import SMALL, TINY_FLOW, TINY_PROBE, anomalib, engine, fit, images, scores
from openvino import opset13 as ops
from PIL import Image

from anomalib_inai import GaussianWhitening, Inai, InputError, InspectionFolder, Inspector, calibrate
from anomalib_inai.export import tiling
from anomalib_inai.io.images import decode

ENCODERS = [
    {
        "name": "efficientnet_b0",
        "layers": ["blocks.1", "blocks.2"],
        "merge": True,
        "flow": False,
        "cells": 8,
        "branches": [{"layers": ["blocks.2"], "probe": False, "layout": True}],
    },
    {"name": "vit_small_patch14_reg4_dinov2", "layers": ["blocks.0"], "cells": 8, "overall": 0.7, "compress": True},
]


@pytest.fixture(scope="module")
def exported(parts, tmp_path_factory):
    """The default's two kinds of encoder, with a flow, a probe, a layout and tiles."""
    root = tmp_path_factory.mktemp("exported")
    model = Inai(
        (80, 120),
        encoders=[it | {"probe": True} for it in ENCODERS],
        flow=TINY_FLOW,
        members=[*TINY_PROBE, {"kind": "layout"}],
        tile_size=70,
        visualizer=False,
    )
    checkpoint = fit(model, parts / "good", root, max_epochs=1)
    for kind in ("onnx", "openvino", "torch"):
        flags = ["--export_type", kind, "--ckpt_path", checkpoint, "--export_root", root, "--default_root_dir", root]
        anomalib("export", "--model", "anomalib_inai.Inai", *flags)
    files = {path.suffix[1:]: path for path in (root / "weights").rglob("model.*")}
    return SimpleNamespace(model=model, **files)


@pytest.mark.parametrize("size", [(50, 40), (701, 533)])
def test_engine_and_exports_agree(exported, tested, size, tmp_path, monkeypatch):
    monkeypatch.setenv("TRUST_REMOTE_CODE", "1")
    (tmp_path / "in").mkdir()
    for number, path in enumerate(tested[::4]):
        Image.open(path).resize(size).save(tmp_path / "in" / f"{number}.png")
    batches = engine(tmp_path).predict(exported.model, data_path=tmp_path / "in")
    paths = [batch.image_path[0] for batch in batches]
    expected = {
        name: torch.cat([getattr(it, name) for it in batches]).numpy() for name in ("pred_score", "anomaly_map")
    }
    assert np.ptp(expected["pred_score"]) > 0.1

    session = onnxruntime.InferenceSession(exported.onnx)
    names = [output.name for output in session.get_outputs()]
    assert names == ["pred_score", "pred_label", "anomaly_map", "pred_mask"]
    results = [SimpleNamespace(**dict(zip(names, session.run(None, {"input": images(paths).numpy()}), strict=True)))]
    results.append(TorchInferencer(exported.pt, "cpu").predict(images(paths)))
    for path in (exported.xml, exported.onnx):
        results.append(OpenVINOInferencer(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}).predict(images(paths)))
    for result in results:
        for name, values in expected.items():
            got = torch.as_tensor(getattr(result, name)).detach().numpy()
            np.testing.assert_allclose(got.reshape(values.shape), values, atol=1e-3)
    native = OpenVINOInferencer(exported.xml)
    np.testing.assert_allclose(
        [native.predict(path).pred_score.item() for path in paths], expected["pred_score"], atol=0.02
    )


@pytest.mark.parametrize("fill", [0, 1, 0.37, (0.1, 0.9, 0.4), np.nan, np.inf], ids=str)
def test_blank_and_non_finite_frames_never_pass(exported, tested, fill):
    frames = torch.nn.functional.interpolate(images(tested[:2]), (333, 517)).numpy()
    if np.isfinite(fill).all():
        frames[0] = np.reshape(fill, (-1, 1, 1))
    else:
        frames[0, 1, 40, 50] = fill
    outputs = [
        exported.model(torch.from_numpy(frames)),
        onnxruntime.InferenceSession(exported.onnx).run(None, {"input": frames}),
        openvino.compile_model(exported.xml, "CPU")(frames),
    ]
    for output in outputs:
        assert output[1][0] and output[0][0] == 1 and output[3][0].all()
        assert output[0][1] < 0.9


def test_the_onnx_export_is_one_file_without_paths_of_this_machine(exported):
    assert [path.name for path in exported.onnx.parent.iterdir()] == ["model.onnx"]
    onnx.checker.check_model(exported.onnx)
    assert b"site-packages" not in exported.onnx.read_bytes()


def test_int8_moves_the_calibration_as_it_moves_the_scores(parts, tested, tmp_path, capsys):
    model = Inai(**SMALL, flow=TINY_FLOW)
    fit(model, parts / "good", tmp_path, max_epochs=1)
    model.post_processor.record.good_files[0] = str(tested[0])
    with pytest.raises(InputError, match=f"{tested[0].name} has changed"):
        model.to_openvino(tmp_path, compression_type="int8_ptq")
    model.post_processor.record.good_files[0] = "moved.png"
    for data, message in ((None, "moved.png .* Give --data"), (InspectionFolder(parts / "test"), "other good images")):
        with pytest.raises(InputError, match=message):
            model.to_openvino(tmp_path, compression_type="int8_ptq", datamodule=data)
    data = InspectionFolder(parts / "good", abnormal_dir=parts / "test")
    data.val_dataloader = data.test_dataloader = None
    path = engine(tmp_path).export(model, "openvino", compression_type="int8_ptq", datamodule=data)

    assert "Painted defects found: " in capsys.readouterr().err
    nodes = [node for node in openvino.Core().read_model(path).get_ops() if node.get_type_name() == "FakeQuantize"]
    assert nodes and not any(
        "members" in it.get_node().get_friendly_name() for node in nodes for it in node.output(0).get_target_inputs()
    )
    inspector = Inspector(path)
    good = sorted((parts / "good").iterdir())
    moved = (
        np.mean([inspector(file).raw_score for file in good])
        - model.pipeline.detailed(images(good))["raw_score"].mean().item()
    )
    scores_moved = np.mean(inspector.calibration.scores) - np.mean(model.post_processor.calibration.scores)
    assert moved != 0 and scores_moved == pytest.approx(moved, abs=0.02)
    assert np.corrcoef([inspector(file).score for file in tested], scores(model, tested))[0, 1] > 0.9


def test_an_int8_graph_that_would_let_defects_pass_is_refused(saved, parts, tmp_path, monkeypatch):
    def upset(graph, *_, **__):
        """Stand in for a quantisation that adds noise far above any defect to the score."""
        (score,) = (it for it in graph.outputs if "raw_score" in it.names)
        brightness = ops.reduce_mean(graph.input("input"), [1, 2, 3])
        noise = ops.multiply(ops.sin(ops.multiply(brightness, np.float32(1e4))), np.float32(1e3))
        scattered = ops.add(score.node.input_value(0), noise)
        scattered.output(0).set_names({"raw_score"})
        return openvino.Model([scattered.output(0)], graph.get_parameters())

    monkeypatch.setattr("anomalib_inai.export.quantization.quantize", upset)
    with pytest.raises(InputError, match="defects would pass"):
        saved.model.to_openvino(tmp_path, compression_type="int8_ptq")
    assert not list(tmp_path.rglob("*.xml"))


def test_fp16_and_a_fixed_size(saved, tested, tmp_path):
    path = engine(tmp_path).export(saved.model, "openvino", input_size=(96, 128), compression_type="fp16")
    inspector = Inspector(path, precision="f32")
    np.testing.assert_allclose([inspector(file).score for file in tested], scores(saved.model, tested), atol=0.01)
    verdict = inspector(np.random.default_rng(0).integers(0, 255, (50, 50), np.uint8))
    assert verdict.verdict == "error" and "128x96" in verdict.reason


def test_a_saturated_background_stays_even_at_native_precision(parts, tmp_path):
    """Good images show no variance there, so any stripes from a coarse resize would be flagged."""
    (tmp_path / "good").mkdir()
    for path in (parts / "good").iterdir():
        picture = Image.new("RGB", (67, 67), "white")
        picture.paste(Image.open(path).resize((30, 30)), (18, 18))
        picture.save(tmp_path / "good" / path.name)
    model, paths = Inai(**SMALL | {"image_size": 96}, flow=TINY_FLOW), sorted((tmp_path / "good").iterdir())
    fit(model, tmp_path / "good", tmp_path, max_epochs=1)
    inspector = Inspector(model.to_openvino(tmp_path))
    np.testing.assert_allclose([inspector(path).score for path in paths], scores(model, paths), atol=0.03)


def test_int8_keeps_the_threshold_of_a_new_lighting(saved, parts, tmp_path):
    Path("later").mkdir()
    for path in sorted((parts / "good").iterdir())[:25]:
        Image.fromarray((decode(path) * [1.3, 1.0, 0.7]).clip(0, 255).astype("u1")).save(Path("later", path.name))
    calibrate(saved.ckpt, "new.ckpt", images="later", force=True)
    flags = ["--model", "anomalib_inai.GaussianWhitening", "--export_type", "openvino", "--compression_type", "INT8"]
    anomalib("export", *flags, "--ckpt_path", "new.ckpt")
    inspector = Inspector("results/weights/openvino/model.xml")
    assert sum(inspector(path).verdict != "good" for path in Path("later").iterdir()) <= 2

    shutil.rmtree("later")
    with pytest.raises(InputError, match="no longer exists"):
        anomalib("export", *flags, "--ckpt_path", "new.ckpt")


def test_no_number_in_the_graph_is_beyond_float16(exported, tested):
    """OpenVINO computes in float16 on ARM and on Intel's GPUs, in any program that opens the file."""
    graph = onnx.load(exported.onnx)
    assert "Asinh" not in {node.op_type for node in graph.graph.node}  # ONNX Runtime has none for CUDA
    del graph.graph.output[:]
    for name in (name for node in graph.graph.node for name in node.output if name):
        graph.graph.output.add(name=name)
    session, rng = onnxruntime.InferenceSession(graph.SerializeToString()), np.random.default_rng(0)
    wide = torch.nn.functional.interpolate(images(tested[:1]), (90, 9000)).numpy()
    for frames in (images(tested[::5]).numpy(), wide, rng.integers(0, 2, (1, 3, 80, 120)).astype("f")):
        outputs = zip(graph.graph.output, session.run(None, {"input": frames}), strict=True)
        assert not [it.name for it, value in outputs if value.dtype == "f" and np.abs(value).max(initial=0) > 65504]


def test_many_tiles_go_through_a_loop_and_keep_their_scores(parts, tested, tmp_path, monkeypatch):
    monkeypatch.setattr(tiling, "_MOST_AT_ONCE", 1)
    model = GaussianWhitening(**SMALL | {"image_size": (64, 96), "tile_size": 48, "cells": 1, "tolerance": False})
    fit(model, parts / "good", tmp_path)
    onnx_file, xml, expected = model.to_onnx(tmp_path), model.to_openvino(tmp_path), scores(model, tested)
    assert b"Loop" in onnx_file.read_bytes() and np.ptp(expected) > 0.1
    for path in (onnx_file, xml):
        np.testing.assert_allclose(
            [it.score for it in map(Inspector(path, precision="f32"), tested)], expected, atol=1e-3
        )
    batch = images(tested[-3:]).numpy()
    np.testing.assert_allclose(
        onnxruntime.InferenceSession(onnx_file).run(None, {"input": batch})[0], expected[-3:], atol=1e-3
    )
    compiled = openvino.compile_model(xml, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    np.testing.assert_allclose(compiled(batch)[0], expected[-3:], atol=1e-3)
