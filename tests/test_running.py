"""Inspection on a line: threads, cameras, interruptions and consoles."""

import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import openvino
import pytest
from helpers import command, python, scores, table

from anomalib_inai import InputError, Inspector, inspect
from anomalib_inai.io.images import decode

MAIN = "import sys; from anomalib_inai.cli import main; sys.exit(main(sys.argv[1:]))"


@pytest.fixture
def inferences(monkeypatch):
    """The thread and the input's shape of each call to OpenVINO."""
    calls, infer = [], openvino.InferRequest.infer

    def spy(self, images, **options):
        calls.append((threading.current_thread(), images.shape))
        return infer(self, images, **options)

    monkeypatch.setattr(openvino.InferRequest, "infer", spy)
    return calls


def test_openvinos_first_call_is_made_alone_on_the_loading_thread(saved, tested, inferences):
    inspect(saved.xml, tested[:4], "out")
    assert inferences[0][0] is threading.main_thread() and len(inferences) == 5


def test_new_processes_end(saved, tested):
    for _ in range(3):
        assert python(MAIN, "inspect", saved.xml, *tested[-4:], "--out", "out").returncode == 1


def test_openvino_meets_one_shape_whatever_the_camera_gives(saved, inferences):
    inspector, rng = Inspector(saved.xml), np.random.default_rng(0)
    for size in rng.integers(20, 300, (5, 2)):
        assert inspector(rng.integers(0, 255, size, np.uint8)).verdict == "defect"
    assert {shape for _, shape in inferences} == {(1, 3, 64, 64)}


def test_a_frames_row_is_written_before_the_next_frame_and_ctrl_c_leaves_a_report(saved, tested, tmp_path):
    def camera():
        buffer = np.empty((96, 128, 3), np.uint8)
        for number, path in enumerate(tested, 1):
            buffer[:] = decode(path)
            yield buffer
            assert len(table(tmp_path / "out")) == Path("out/verdicts.jsonl").read_text().count("\n") == number
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        inspect(saved.onnx, camera(), "out")
    written = [float(row["score"]) for row in table(tmp_path / "out")]
    np.testing.assert_allclose(written, scores(saved.model, tested), atol=1e-3)
    page = Path("out/report.html").read_text()
    assert "18 images" in page and "stopped early" in page


def test_a_second_run_into_a_busy_folder_is_refused(saved, tested, tmp_path):
    def camera():
        yield tested[0]
        done = python(MAIN, "inspect", saved.onnx, tested[5], "--out", "out")
        assert done.returncode == 2 and "Another inspection" in done.stderr
        with pytest.raises(InputError, match="Another inspection"):
            inspect(saved.onnx, tested[5], "out")
        yield tested[1]

    inspect(saved.onnx, camera(), "out")
    assert [row["path"] for row in table(tmp_path / "out")] == list(map(str, tested[:2]))


def test_an_empty_generator_is_an_error_and_moves_nothing(saved, tested, tmp_path):
    command("inspect", saved.onnx, tested[0], "--out", "out")
    with pytest.raises(InputError, match="no images"):
        inspect(saved.onnx, iter([]), "out")
    assert len(table(tmp_path / "out")) == 1


def test_a_console_that_cannot_spell_a_name_keeps_the_status(saved, tested):
    shutil.copy(tested[scores(saved.model, tested).argmin()], "検査.png")
    done = python(MAIN, "inspect", saved.onnx, "検査.png", "--out", "検査", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0 and "1 good" in done.stdout, done.stderr


def test_a_folder_that_a_generator_names_again_is_looked_at_again(saved, tested, tmp_path):
    def tray():
        Path("tray").mkdir()
        for path in (tested[0], tested[-1]):
            shutil.copy(path, "tray/part.png")
            yield "tray"

    inspect(saved.onnx, tray(), "out")
    written = [float(row["score"]) for row in table(tmp_path / "out")]
    assert written == pytest.approx(scores(saved.model, [tested[0], tested[-1]]).tolist(), abs=1e-3)


def test_the_anomalib_command_is_brief_and_names_the_next_step(parts):
    def run(*arguments):
        call = [Path(sys.executable).with_name("anomalib"), *map(str, arguments)]
        done = subprocess.run(call, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=500)
        lines = done.stdout.splitlines()
        assert len(lines) < 40 and "Traceback" not in done.stdout, done.stdout
        return done.returncode, lines

    train = ["train", "--model", "anomalib_inai.GaussianWhitening", "--model.backbone", "resnet18", "--model.cells", 1]
    train += [
        "--model.layers",
        "[layer1]",
        "--data",
        "anomalib_inai.InspectionFolder",
        "--data.normal_dir",
        parts / "good",
    ]
    status, lines = run(*train, "--model.image_size", 6)
    assert status and lines[-1].startswith("anomalib-inai: image_size is 6")
    *_, rate, _, following = run(*train, "--model.image_size", 32)[1]
    assert rate.startswith("False-alarm rate in force") and following.startswith("Next: anomalib export")
    assert run(*shlex.split(following)[2:])[1][-1].startswith("Next: anomalib-inai inspect")
