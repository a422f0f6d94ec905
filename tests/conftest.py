import os

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # two processes share the tests, whose models are too small for threads

from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from helpers import SMALL, fit
from hypothesis import settings

from anomalib_inai import GaussianWhitening
from anomalib_inai.data.textures import write_set

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_folder_and_seed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    torch.manual_seed(0)


@pytest.fixture(scope="session")
def parts(tmp_path_factory):
    """60 good images, and 9 good and 9 defective ones for testing, 96 high and 128 wide."""
    root = tmp_path_factory.mktemp("parts")
    write_set(root, good=60, tested=9, size=(96, 128))
    return root


@pytest.fixture(scope="session")
def tested(parts):
    return sorted((parts / "test").rglob("*.png"))


@pytest.fixture(scope="session")
def saved(parts, tmp_path_factory):
    """A small GaussianWhitening, with its checkpoint and exports."""
    root = tmp_path_factory.mktemp("saved")
    model = GaussianWhitening(**SMALL)
    checkpoint = fit(model, parts / "good", root)
    return SimpleNamespace(model=model, ckpt=checkpoint, onnx=model.to_onnx(root), xml=model.to_openvino(root))


@pytest.fixture(scope="session")
def real_data():
    root = Path(os.environ.get("ANOMALIB_INAI_DATA", "datasets")).resolve()
    if not (root / "mvtec_ad" / "bottle").is_dir() or not (root / "magnetic_tile").is_dir():
        pytest.skip("set ANOMALIB_INAI_DATA to a folder with mvtec_ad and magnetic_tile")
    return root
