"""Devices that the test machine lacks, with stand-ins that behave as their libraries document."""

import sys

import onnxruntime
import pytest
import torch
from helpers import REPOSITORY, images
from torch.utils._pytree import tree_leaves

from anomalib_inai import InputError, Inspector
from anomalib_inai.core.gaussians import LocalGaussians


def test_onnx_runtime_neither_falls_back_to_the_cpu_nor_uses_tf32(saved, monkeypatch):
    asked, session = [], onnxruntime.InferenceSession

    def without_cudnn(model, options=None, providers=None, **_):
        asked.extend(providers)
        return session(model, options, providers=["CPUExecutionProvider"])

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(onnxruntime, "InferenceSession", without_cudnn)
    with pytest.raises(InputError, match="cannot start"):
        Inspector(saved.onnx, "cuda")
    assert asked == [("CUDAExecutionProvider", {"use_tf32": "0"})]


def test_cuda_runs_without_triton_and_without_tf32(saved, tested, monkeypatch):
    seen, before = [], torch.backends.cudnn.conv.fp32_precision
    monkeypatch.setattr(torch.Tensor, "is_cuda", True, raising=False)
    monkeypatch.setitem(sys.modules, "triton", None)
    monkeypatch.setattr(torch, "compile", None)
    with saved.model.model.register_forward_hook(lambda *_: seen.append(torch.backends.cudnn.conv.fp32_precision)):
        saved.model.pipeline.accelerated("f32")[0](images(tested[:1]))
    assert seen == ["ieee"] and torch.backends.cudnn.conv.fp32_precision == before != "ieee"


def test_cuda_computes_in_float16_and_leaves_the_model_as_it_is(saved, tested, monkeypatch):
    frames = images(tested[::6])
    expected = saved.model(frames).pred_score
    monkeypatch.setattr(torch.Tensor, "is_cuda", True, raising=False)
    monkeypatch.setitem(sys.modules, "triton", None)
    run, used = saved.model.pipeline.accelerated()
    assert used == "f16" and 0 < (run(frames)["pred_score"] - expected).abs().max() < 0.01
    assert torch.equal(saved.model(frames).pred_score, expected)


class OnMps(torch.Tensor):
    """Like Apple's GPUs, it takes part in no operation on float64 until it is moved to the CPU."""

    @classmethod
    def __torch_function__(cls, function, types, args=(), kwargs=None):
        result = super().__torch_function__(function, types, args, kwargs)
        if function is torch.Tensor.cpu:
            return result.as_subclass(torch.Tensor)
        with torch._C.DisableTorchFunctionSubclass():
            assert torch.float64 not in [it.dtype for it in tree_leaves([args, result]) if torch.is_tensor(it)]
        return result


@pytest.mark.parametrize("cells", [1, 3])
def test_a_fit_needs_no_float64_on_the_device(cells):
    data, model = torch.randn(300, 4).as_subclass(OnMps), LocalGaussians(4, cells, 2, 0.01)
    model.fit(lambda: data.split(100), 300, 0)
    assert 1 < model(data).mean() < 4.1


def test_a_released_graph_that_overflows_float16_is_not_run_in_it(saved, monkeypatch):
    monkeypatch.setattr("anomalib_inai.inspection.backends._native", lambda *_: "f16")
    assert Inspector(REPOSITORY / "tests/formats/1-default/model.xml").backend.precision == "f32"
    assert Inspector(saved.xml).backend.precision == "f16"
