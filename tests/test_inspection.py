"""inspect, explain and calibrate."""

import hashlib
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL, command, fit, python, scores, table
from PIL import Image

import anomalib_inai
from anomalib_inai import GaussianWhitening, Inspector
from anomalib_inai.data.textures import write_set
from anomalib_inai.inspection.likeness import most_similar
from anomalib_inai.io.images import Samples, decode, read_mask


def records(folder):
    return [json.loads(line) for line in (Path(folder) / "verdicts.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("kind", ["ckpt", "onnx", "xml"])
def test_verdicts_match_the_models_and_can_be_traced(saved, parts, tested, kind, tmp_path):
    model = getattr(saved, kind)
    assert command("inspect", model, parts / "test", "--out", "out", "--precision", "f32", "--masks") == 1
    expected, rows = scores(saved.model, tested), table(tmp_path / "out")
    assert [row["path"] for row in rows] == list(map(str, tested))
    np.testing.assert_allclose([float(row["score"]) for row in rows], expected, atol=1e-3)
    assert [row["verdict"] for row in rows] == ["defect" if score > 0.5 else "good" for score in expected]
    for record in records("out"):
        assert record["image_sha256"] == hashlib.sha256(Path(record["path"]).read_bytes()).hexdigest()
        assert record["model_sha256"] == hashlib.sha256(model.read_bytes()).hexdigest()
        assert (record["threshold"], record["precision"]) == (saved.model.post_processor.calibration.threshold, "f32")
        mask = read_mask(tmp_path / "out" / record["mask"])
        assert mask.shape == (96, 128) and mask.any() == bool(record["regions"]) == (record["verdict"] == "defect")
    assert command("inspect", model, tested[expected.argmin()], "--out", "out") == 0


def test_exports_and_help_need_no_torch(saved, tested):
    code = """
import sys
from anomalib_inai.cli import main
assert "numpy" not in sys.modules
for model in sys.argv[2:]:
    main(["inspect", model, sys.argv[1], "--out", "out"])
    main(["calibrate", model, "--out", "new" + model[model.rindex("."):], "--false-alarm-rate", "0.1"])
assert "torch" not in sys.modules and "sklearn" not in sys.modules
"""
    done = python(code, tested[0], saved.xml, saved.onnx)
    assert done.returncode == 0 and done.stdout.count("Saved") == 2, done.stderr


def test_names_stay_text_and_runs_stay_apart(saved, tested, tmp_path):
    names = ["=1+1.png", "<b>x.png", "größe 検査.png", "a/same.png", "b/same.png"]
    for name, source in zip(names, tested[::3], strict=False):
        Path(name).parent.mkdir(exist_ok=True)
        shutil.copy(source, name)
    command("inspect", saved.onnx, *names, "--out", "out", "--masks")
    assert [row["path"] for row in table(tmp_path / "out")] == ["./=1+1.png", *names[1:]]
    assert [record["path"] for record in records("out")] == names
    assert len(list(Path("out/masks").iterdir())) == 5 and len(list(Path("out/pictures").iterdir())) == 10

    command("inspect", saved.onnx, "a", "--out", "out")
    assert len(table(tmp_path / "out")) == 1 and len(list(Path("out/pictures").iterdir())) == 2
    assert not Path("out/masks").exists()
    assert len(table(next(Path("out/earlier").iterdir()))) == 5
    command("inspect", saved.onnx, ".", "--out", "out")
    assert len(table(tmp_path / "out")) == 5


def test_a_users_own_folders_among_the_results_are_inspected_and_stay(saved, tested, tmp_path):
    def mine(*names):
        for name in names:
            Path(name).parent.mkdir(exist_ok=True, parents=True)
            shutil.copy(tested[0], name)
        return list(names)

    files = mine("in/a.png", "in/earlier/b.png")
    command("inspect", saved.onnx, "in", "--out", "in")
    files += mine("in/masks/c.png")
    for _ in range(2):
        command("inspect", saved.onnx, "in", "--out", "in")
        assert [row["path"] for row in table(tmp_path / "in")] == files
    files += mine("in/pictures/77.jpg")
    assert command("inspect", saved.onnx, "in", "--out", "in") == 2
    command("inspect", saved.onnx, "in", "--out", "elsewhere")
    assert [row["path"] for row in table(tmp_path / "elsewhere")] == files


@pytest.mark.parametrize("windows", [{}, {"crop_size": (80, 112)}, {"tile_size": 64}], ids=str)
def test_boxes_line_up_with_a_painted_defect(windows, parts, tmp_path):
    inspector = Inspector(
        fit(GaussianWhitening(**SMALL | {"image_size": (96, 128)} | windows), parts / "good", tmp_path)
    )
    picture = np.array(Image.open(parts / "test/good/000.png").resize((640, 288)))
    picture[180:216, 400:460] = (0, 40, 200)
    region = inspector(picture).regions[0]
    left, top, right, bottom = region["box"]
    assert (left + right) / 2 == pytest.approx(430, abs=12) and (top + bottom) / 2 == pytest.approx(198, abs=8)
    assert left <= 400 and right >= 460 and top <= 180 and bottom >= 216
    assert 36 * 60 < region["area"] <= (right - left) * (bottom - top) < 640 * 288 / 6


@pytest.mark.parametrize("kind", ["ckpt", "onnx", "xml"])
def test_calibrate_moves_the_threshold_and_adds_a_review_band(saved, parts, kind, capsys):
    model, new = getattr(saved, kind), f"new.{kind}"
    before = model.read_bytes()
    assert command("calibrate", model, "--out", new, "--false-alarm-rate", 0.2, "--review-rate", 0.5) == 0
    assert float(re.search(r"in force: (.*?)%", capsys.readouterr().out)[1]) == pytest.approx(20, abs=0.5)
    stored, inspector = np.array(saved.model.post_processor.calibration.scores), Inspector(new, precision="f32")
    limits = inspector.calibration.review_threshold, inspector.calibration.threshold
    assert [(stored > it).mean() for it in limits] == pytest.approx([0.49, 0.19], abs=0.01)
    verdicts = list(map(inspector, [*(parts / "good").iterdir(), *(parts / "test").rglob("*.png")]))
    for verdict in verdicts:
        assert verdict.verdict == ["good", "review", "defect"][sum(verdict.raw_score > it for it in limits)]
        assert bool(verdict.regions) == (verdict.verdict != "good")
    assert {verdict.verdict for verdict in verdicts} == {"good", "review", "defect"}
    assert command("calibrate", new, "--out", f"again.{kind}", "--false-alarm-rate", 0.05) == 0
    assert Inspector(f"again.{kind}").calibration.threshold == saved.model.post_processor.calibration.threshold
    assert command("calibrate", model, "--out", model) == 2 and model.read_bytes() == before
    assert command("calibrate", model, "--out", f"low.{kind}", "--false-alarm-rate", 0.001) == 2
    assert "needs 999 good parts" in capsys.readouterr().err


def test_a_given_threshold_outlasts_later_changes(saved, capsys):
    before = saved.model.post_processor.calibration
    strict = anomalib_inai.calibrate(saved.onnx, "strict.onnx", threshold=0.43)
    assert before.normalize(strict.threshold) == pytest.approx(0.43) and "0.430 now" in capsys.readouterr().err
    assert strict.rate == pytest.approx(np.mean(np.array(before.scores) > strict.threshold), abs=1 / 60)
    lax = anomalib_inai.calibrate(saved.onnx, "lax.onnx", threshold=0.7, force=True)
    assert lax.threshold > max(before.scores) and lax.rate == pytest.approx(1 / (len(set(before.parts)) + 1))
    assert anomalib_inai.calibrate("lax.onnx", "band.onnx", review_rate=0.3).threshold == lax.threshold
    assert lax.rescored([it + 1 for it in lax.scores], []).threshold == pytest.approx(lax.threshold + 1)
    assert anomalib_inai.calibrate("band.onnx", "none.onnx", threshold=0.2).review_threshold is None
    for flags, message in (([0.01], "every good part"), ([7], "0.999"), ([0.4, "--false-alarm-rate", 0.1], "alone")):
        assert command("calibrate", saved.onnx, "--out", "no.onnx", "--threshold", *flags) == 2
        assert message in capsys.readouterr().err


def test_new_lighting_is_reported_as_drift_and_calibrate_cures_it(saved, parts, tmp_path, capsys):
    write_set(tmp_path / "later", good=80, tested=0, size=(96, 128))
    for number, path in enumerate(sorted(Path("later/good").iterdir())):
        (folder := Path("ab"[number % 2])).mkdir(exist_ok=True)
        Image.fromarray((decode(path) * [1.3, 1.0, 0.7]).clip(0, 255).astype("u1")).save(folder / path.name)
    unchanged = sorted(Path("later/good").iterdir())[60:]  # the first 60 are the training images
    assert len(unchanged) == 20 and anomalib_inai.inspect(saved.onnx, unchanged, "out").drift is None
    summary = anomalib_inai.inspect(saved.onnx, "a", "out")
    assert "calibrate" in summary.drift and summary.counts["defect"] > 20
    assert command("calibrate", saved.onnx, "--images", "b", "--out", "new.onnx", "--force") == 0
    summary = anomalib_inai.inspect("new.onnx", "a", "out")
    assert summary.drift is None and summary.counts["defect"] < 8

    again = anomalib_inai.calibrate(saved.onnx, "same.onnx", images=parts / "good")
    assert "trained on all of these parts" in capsys.readouterr().err
    assert again.threshold == pytest.approx(saved.model.post_processor.calibration.threshold, abs=1e-3)


def test_an_ignored_area_raises_nothing_in_checkpoints_or_exports(saved, parts, tmp_path):
    mask = np.zeros((96, 128), np.uint8)
    mask[:, :64] = 255
    Image.fromarray(mask).save("ignore.png")
    trained = GaussianWhitening(**SMALL, ignore_mask="ignore.png")
    fit(trained, parts / "good", tmp_path)
    flags = ["--ignore-mask", "ignore.png", "--images", parts / "good"]
    assert command("calibrate", saved.ckpt, "--out", "new.ckpt", *flags) == 0
    assert command("calibrate", saved.onnx, "--out", "new.onnx", *flags) == 2
    Path("ignore.png").unlink()
    good = np.array(decode(parts / "test/good/000.png"))
    label, defect = good.copy(), good.copy()
    label[40:55, 5:20] = defect[40:55, 100:115] = (0, 40, 200)
    assert Inspector(saved.ckpt)(label).verdict == "defect"
    for model in ("new.ckpt", trained.to_openvino(tmp_path)):
        inspector = Inspector(model)
        assert inspector(label).score == pytest.approx(inspector(good).score, abs=0.01)
        assert inspector(defect).verdict == "defect" and inspector(defect).regions[0]["box"][0] >= 64


def test_explain_ranks_components_by_their_share(parts, tmp_path):
    model = GaussianWhitening(**SMALL | {"layers": ["layer1", "layer2"], "cells": 1})
    checkpoint, image = fit(model, parts / "good", tmp_path), parts / "test/spot/001.png"
    assert command("explain", checkpoint, image, "--out", "why", "--mask", parts / "masks/spot/001.png") == 0
    report = json.loads(Path("why/explanation.json").read_text())
    assert report["verdict"] == "defect" and sum(member["share"] for member in report["members"]) == pytest.approx(1)
    from helpers import images

    maps = model.component_maps(images([image]))
    for member in report["members"]:
        shares, squares = [it["share"] for it in member["components"]], maps[member["name"]][0].square().flatten(1)
        assert shares == sorted(shares, reverse=True) and 0.2 < sum(shares) < 1
        assert member["components"][0]["index"] in squares[:, squares.sum(0).argmax()].topk(8).indices
        assert Image.open(Path("why", member["sheet"])).width == 1200


def test_explain_shows_the_same_place_on_the_good_part_that_the_reject_was_made_from(saved, parts, capsys):
    picture = np.roll(decode(parts / "good/017.png"), 4, 1)
    picture[40:52, 60:72] = (0, 40, 200)
    Image.fromarray(picture).save("reject.png")
    assert command("explain", saved.ckpt, "reject.png", "--out", "why", "--components", 1) == 0
    assert re.match(r"Rejected .* about 1[6-9] px long", capsys.readouterr().out) and Path("why/why.png").exists()
    assert json.loads(Path("why/explanation.json").read_text())["similar"] == str(parts / "good/017.png")
    found = most_similar(Samples(picture, 255), [50, 30, 80, 60], sorted((parts / "good").iterdir()), None)
    assert found.box == pytest.approx([46, 30, 76, 60], abs=1)


@pytest.mark.parametrize("kind", ["ckpt", "xml"])
def test_marks_are_measured_at_the_images_resolution_and_short_ones_can_pass(kind, saved, parts):
    def scratched(*lengths):
        picture = np.array(Image.open(parts / "test/good/000.png").resize((512, 384)))
        for row, length in zip((100, 280), lengths, strict=False):
            picture[row : row + 12, 200 : 200 + length] = (0, 40, 250)
        return picture

    flags = ["--min-size", "4mm", "--mm-per-pixel", 0.1]
    assert command("calibrate", getattr(saved, kind), "--out", f"new.{kind}", *flags) == 0
    inspector = Inspector(f"new.{kind}")
    short, long, both = (inspector(scratched(*it)) for it in ([25], [90], [25, 90]))
    assert [it.regions[0]["length_mm"] for it in (short, long)] == pytest.approx([2.8, 9.1], abs=0.3)
    assert [it.verdict for it in (short, long, both)] == ["good", "defect", "defect"] and short.score > 0.5
    assert "shorter than 4 mm" in short.reason and "does not apply" in inspector.calibration.describe()
    assert inspector(np.random.default_rng(0).integers(0, 9, (384, 512), np.uint8)).verdict == "defect"
    assert command("calibrate", getattr(saved, kind), "--out", f"no.{kind}", "--min-size", "4mm") == 2
    assert anomalib_inai.calibrate(f"new.{kind}", f"none.{kind}", min_size=0).min_length is None


def test_explain_and_inspect_agree_on_a_part_for_review(saved, parts):
    anomalib_inai.calibrate(saved.ckpt, "new.ckpt", review_rate=0.9)
    held = next(it for it in map(Inspector("new.ckpt"), (parts / "good").iterdir()) if it.verdict == "review")
    assert anomalib_inai.explain("new.ckpt", held.path, "why", components=1)["verdict"] == "review"


def test_masks_add_up_and_leave_the_overall_term(parts, tmp_path):
    for name, columns in (("left.png", slice(0, 40)), ("right.png", slice(88, 128))):
        mask = np.zeros((96, 128), np.uint8)
        mask[:, columns] = 255
        Image.fromarray(mask).save(name)
    encoders = [{"name": "resnet18", "layers": ["layer1"], "cells": 8, "overall": 3}]
    checkpoint = fit(GaussianWhitening((96, 128), encoders=encoders, ignore_mask="left.png"), parts / "good", tmp_path)
    anomalib_inai.calibrate(checkpoint, "new.ckpt", images=parts / "good", ignore_mask="right.png")
    good = np.array(decode(parts / "test/good/000.png"))
    labelled = good.copy()
    labelled[20:70, :10] = labelled[20:70, -10:] = (0, 40, 200)
    inspector = Inspector("new.ckpt")
    assert inspector(labelled).score == pytest.approx(inspector(good).score, abs=0.005)
