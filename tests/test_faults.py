"""Kills and full disks leave the earlier files whole."""

import contextlib
import re
import resource
import shutil
import signal
import tempfile
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL, engine, fit, python, scores

from anomalib_inai import GaussianWhitening, InputError, InspectionFolder, Inspector
from anomalib_inai.fitting.cache import FeatureCache

KILLED_AT_RENAME = """
import os, pathlib, signal, sys
rename = pathlib.Path.replace
def dying(self, target):
    if pathlib.Path(target).name == sys.argv[1]:
        os.kill(os.getpid(), signal.SIGKILL)
    return rename(self, target)
pathlib.Path.replace = dying
from anomalib.cli.cli import AnomalibCLI
AnomalibCLI(sys.argv[2:])
"""
MODEL = ["--model", "anomalib_inai.GaussianWhitening", "--model.backbone", "resnet18", "--model.image_size", 64]


@contextlib.contextmanager
def disk_full_after(size):
    """Writes past this size of a file fail in the kernel, as they do on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def assert_like_saved(path, saved, tested):
    assert Inspector(path, precision="f32")(tested[0]).score == pytest.approx(
        scores(saved.model, tested[:1])[0], abs=1e-3
    )


def test_a_killed_fit_and_a_killed_export(saved, parts, tested):
    Path("results/weights/lightning").mkdir(parents=True)
    shutil.copy(saved.ckpt, "results/weights/lightning/model.ckpt")
    data = ["--data", "anomalib_inai.InspectionFolder", "--data.normal_dir", parts / "good"]
    assert python(KILLED_AT_RENAME, "model.ckpt", "train", *MODEL, *data).returncode == -signal.SIGKILL
    assert_like_saved("results/weights/lightning/model.ckpt", saved, tested)
    (other,) = Path("results/weights/lightning").glob(".partial*")
    assert all(path.suffix in {".ckpt", ".yaml", ".png"} for path in Path("results").rglob("*") if path.is_file())

    # The worst moment: the new .bin is in place and the new .xml is not.
    shutil.copytree(saved.xml.parent, "results/weights/openvino")
    export = ["export", *MODEL, "--ckpt_path", other, "--export_type", "openvino"]
    assert python(KILLED_AT_RENAME, "model.xml", *export).returncode == -signal.SIGKILL
    with pytest.raises(InputError, match=r"model\.before-export\.xml"):
        Inspector("results/weights/openvino/model.xml")
    assert_like_saved("results/weights/openvino/model.before-export.xml", saved, tested)


def test_a_full_disk(saved, parts, tested, tmp_path):
    shutil.copytree(saved.xml.parents[1], "weights")
    Path("weights/lightning").mkdir()
    shutil.copy(saved.ckpt, "weights/lightning/model.ckpt")
    before = {path: path.read_bytes() for path in Path("weights").rglob("*.*")}
    data = InspectionFolder(parts / "good")
    with disk_full_after(500_000):
        with pytest.raises(InputError, match=r"feature cache needs.*cache_dir"):
            engine(tmp_path).train(GaussianWhitening(**SMALL), datamodule=data)
        with pytest.raises(OSError, match=r"Cannot write.*\.ckpt"):
            engine(tmp_path).train(
                GaussianWhitening(**SMALL | {"image_size": 32, "layers": ["layer3"]}, tolerance=False, keep="*"),
                datamodule=data,
            )
        for export in (saved.model.to_onnx, saved.model.to_openvino):
            with pytest.raises(OSError, match=r"Cannot write.*model"):
                export(tmp_path)
    assert {path: path.read_bytes() for path in Path("weights").rglob("*.*")} == before


def test_the_cache_is_announced_where_the_user_put_it(parts, tmp_path, capsys, monkeypatch):
    fit(GaussianWhitening(**SMALL, cache_dir="scratch"), parts / "good", tmp_path)
    assert "MiB in scratch" in capsys.readouterr().err and not any(Path("scratch").iterdir())
    monkeypatch.setattr(shutil, "disk_usage", lambda _: shutil._ntuple_diskusage(9, 9, 0))
    with pytest.raises(InputError, match="only 0 MiB are free"):
        fit(GaussianWhitening(**SMALL), parts / "good", tmp_path)


TWO_PROCESSES = """
import json, sys
from anomalib.engine import Engine
import anomalib_inai
for name, settings in json.loads(sys.argv[2]).items():
    engine = Engine(default_root_dir=name, accelerator="cpu", devices=2, strategy="ddp", max_epochs=2)
    model = getattr(anomalib_inai, name)(**settings)
    engine.fit(model, datamodule=anomalib_inai.InspectionFolder(sys.argv[1]))
    open(f"{name}-{engine.trainer.global_rank}.txt", "w").write(repr(model.post_processor.calibration))
"""


def test_two_processes_fit_like_one(saved, parts, tested):
    import json
    import subprocess
    import sys

    from helpers import TINY_FLOW

    from anomalib_inai import Inai

    Path("fit.py").write_text(TWO_PROCESSES)
    models = {"GaussianWhitening": SMALL, "Inai": SMALL | {"flow": TINY_FLOW}}
    call = [sys.executable, "fit.py", parts / "good", json.dumps(models)]
    done = subprocess.run(call, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    closed = GaussianWhitening.load_from_checkpoint(next(Path("GaussianWhitening").rglob("model.ckpt")))
    np.testing.assert_allclose(
        closed.post_processor.calibration.scores, saved.model.post_processor.calibration.scores, rtol=1e-3
    )
    np.testing.assert_allclose(scores(closed, tested), scores(saved.model, tested), atol=1e-3)
    assert {"Encoding 160 images", "Encoding 128 images"} <= set(re.findall(r"Encoding \d+ images", done.stderr))
    flow = Inai.load_from_checkpoint(next(Path("Inai").rglob("model.ckpt")))
    assert flow.model.members[0].flow.steps[0].subnet1.last.weight.abs().max() > 1e-3
    assert Path("Inai-0.txt").read_text() == Path("Inai-1.txt").read_text()


def test_a_cache_that_was_cut_short_is_noticed(parts, tmp_path, monkeypatch):
    write = FeatureCache.write

    def losing(self, *arguments):
        write(self, *arguments)
        self._file.truncate(self._file.tell() - 9)

    monkeypatch.setattr(FeatureCache, "write", losing)
    with pytest.raises(InputError, match="cut short"):
        fit(GaussianWhitening(**SMALL), parts / "good", tmp_path)


UNPRIVILEGED = """
import os, sys
from anomalib_inai.cli import main
main([*sys.argv[1:], "rehearsal.xml"])  # imports what it needs while it still may
if os.geteuid() == 0:
    os.seteuid(65534)
sys.exit(main([*sys.argv[1:], "locked/new.xml"]))
"""


@pytest.mark.parametrize("arguments", [["calibrate", "model.xml"], ["inspect", "model.xml", "image.png"]])
def test_a_read_only_folder_is_named_with_the_cause(arguments, saved, tested, monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        shutil.copytree(saved.xml.parent, folder, dirs_exist_ok=True)
        monkeypatch.chdir(folder)
        shutil.copy(tested[0], "image.png")
        Path("locked").mkdir(0o555)
        done = python(UNPRIVILEGED, *arguments, "--out")
    assert done.returncode == 2 and re.search(r"Cannot write.*locked/new.*Permission denied", done.stderr), done.stderr
    assert "Errno" not in done.stderr
