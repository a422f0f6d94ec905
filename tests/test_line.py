"""Dirty folders, few parts, video frames, and a line that changes."""

import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import skimage.data
import torch
from helpers import SMALL, command, fit, scores
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from anomalib_inai import GaussianWhitening, InputError, Inspector, calibrate, inspect
from anomalib_inai.data.textures import crop
from anomalib_inai.data.tolerance import Tolerance
from anomalib_inai.decision.appearance import Appearance, glance_at
from anomalib_inai.io.images import Samples

RNG = np.random.default_rng


def save(pictures, folder, stem="x"):
    Path(folder).mkdir(exist_ok=True)
    paths = [Path(folder, f"{stem}{number}.png") for number in range(len(pictures))]
    for picture, path in zip(pictures, paths, strict=True):
        Image.fromarray(np.clip(picture, 0, 255).astype("u1")).save(path)
    return paths


def dark(count):
    return RNG(count).normal(3, 1.5, (count, 96, 128, 3))


def bricks(count, seed):
    rng = RNG(seed)
    return np.array([crop(skimage.data.brick(), (96, 128), rng) for _ in range(count)])


def aligned(count, seed, gain=1.0, shift=0, blur=0):
    """One scene, with the small differences that parts have."""
    rng, scene = RNG(seed), cv2.resize(skimage.data.coins(), (148, 116), interpolation=cv2.INTER_AREA)
    marks = [cv2.GaussianBlur(rng.normal(0, 25, scene.shape), (0, 0), 1.5) for _ in range(count)]
    pictures = [gain * (scene + it)[10:-10, 10 - shift : 138 - shift] for it in marks]
    return [cv2.GaussianBlur(it, (0, 0), blur) if blur else it for it in pictures]


def test_dirt_is_set_aside_shown_and_stored_unless_it_is_kept(saved, parts, tested, tmp_path, capsys):
    shutil.copytree(parts / "good", "good")
    save(dark(2), "good", "off")
    for name in ("spot/001.png", "stain/002.png"):
        shutil.copy(parts / "test" / name, Path("good", name.replace("/", "")))
    model = GaussianWhitening(**SMALL)
    fit(model, Path("good"), tmp_path)
    inspector = Inspector(model.to_onnx(tmp_path))
    assert inspector.calibration.set_aside.keys() == {"off0.png", "off1.png", "spot001.png", "stain002.png"}
    assert "off0.png: it is nearly black" in capsys.readouterr().err and any(tmp_path.rglob("set-aside.png"))
    assert ((scores(model, tested) > 0.5) != (scores(saved.model, tested) > 0.5)).sum() <= 1
    assert all(inspector(path).verdict == "defect" for path in save(dark(3), "later"))

    kept = GaussianWhitening(**SMALL, keep=["stain*"])
    fit(kept, Path("good"), tmp_path)
    assert kept.post_processor.calibration.set_aside.keys() == {"off0.png", "off1.png", "spot001.png"}
    assert kept.post_processor.suspects[0][0].endswith("stain002.png")


def test_video_frames_count_as_one_part_and_nineteen_parts_support_five_percent(tmp_path):
    rng = RNG(0)
    frames = [it * rng.uniform(0.98, 1.02) + rng.normal(0, 2, it.shape) for it in bricks(19, 1) for _ in range(3)]
    save([frames[it] for it in rng.permutation(len(frames))], "good")
    model = GaussianWhitening(**SMALL, false_alarm_rate=0.05, keep="*")
    fit(model, Path("good"), tmp_path)
    assert len(set(model.post_processor.calibration.parts)) == 19 and model.post_processor.calibration.rate == 0.05
    assert (scores(model, save(bricks(40, 2), "new")) > 0.5).mean() <= 0.15


def test_a_second_product_and_a_rare_variant_are_no_dirt(parts, tmp_path):
    shutil.copytree(parts / "good", "good")
    save(bricks(20, 1) * [0.4, 0.6, 1.2], "good", "blue")
    save(bricks(3, 2) * [0.5, 1.2, 0.4], "good", "green")
    model = GaussianWhitening(**SMALL)
    fit(model, Path("good"), tmp_path)
    calibration = model.post_processor.calibration
    assert len(set(calibration.products)) == 3 and not any("green" in name for name in calibration.set_aside)
    assert len(calibration.set_aside) <= 1


def test_ordinary_changes_pass_with_tolerance_and_a_wrong_colour_does_not(tmp_path):
    save(aligned(30, 0), "good")
    changed = [*aligned(8, 1, gain=1.15), *aligned(8, 2, shift=3), *aligned(8, 3, blur=1.5)]
    wrong = [np.dstack([it * 1.2, it, it * 0.7]) for it in aligned(4, 4)]
    changed, wrong, flagged = save(changed, "changed"), save(wrong, "wrong"), {}
    for tolerance in (True, False):
        model = GaussianWhitening(**SMALL, tolerance=tolerance)
        fit(model, Path("good"), tmp_path)
        flagged[tolerance] = (scores(model, changed) > 0.5).mean()
        assert (scores(model, wrong) > 0.5).all()
    assert flagged[True] <= 0.25 and flagged[False] >= 0.6


@given(st.integers(0, 99), st.integers(40, 300), st.booleans())
def test_a_varied_frame_stays_within_its_tolerance(seed, width, grey):
    pixels = np.full((64, width) if grey else (64, width, 3), 100, np.uint8)
    pixels[28:36, width // 2 - 4 : width // 2 + 4] = 200
    frame = Tolerance("10%", "5px", 0, 0, 100).vary(Samples(pixels, 255), (32, 48), RNG(seed))
    spot = frame[0] - frame[0, 0, 0]
    across = (spot.sum(0) * (np.arange(48) + 0.5)).sum() / spot.sum() * width / 48
    assert frame.shape == (3, 32, 48) and 90 <= 255 * frame[0, 0, 0] <= 110
    assert abs(across - width // 2) <= 5 + width / 48 and np.ptp(frame, axis=0).max() < 1e-6


@pytest.mark.parametrize("kind", ["ckpt", "onnx", "xml"])
def test_a_frame_unlike_every_good_one_fails_at_any_threshold(kind, parts, tmp_path, saved):
    checkpoint = torch.load(saved.ckpt)
    checkpoint["anomalib_post_processor_config"]["calibration"]["threshold"] = 2e4
    torch.save(checkpoint, "blind.ckpt")
    model = GaussianWhitening.load_from_checkpoint("blind.ckpt")
    inspector = Inspector(
        "blind.ckpt" if kind == "ckpt" else model.to_onnx(".") if kind == "onnx" else model.to_openvino(".")
    )
    for frame in (dark(1)[0].clip(0), RNG(0).integers(0, 256, (96, 128)), bricks(1, 0)[0] * [1, 0.2, 0.2]):
        verdict = inspector(frame.astype("u1"))
        assert (verdict.verdict, verdict.reason) == (
            "defect",
            "it looks unlike every good image",
        ) and verdict.mask.all()
    assert inspector(parts / "test/spot/001.png").verdict == "good"


def test_calibrate_sets_dirt_aside_and_refuses_another_product(saved, parts, capsys):
    save(bricks(30, 5), "new")
    clean = calibrate(saved.onnx, "clean.onnx", images="new")
    save(dark(1), "new", "off")
    shutil.copy(parts / "test/stain/002.png", "new/stain.png")
    dirty = calibrate(saved.onnx, "dirty.onnx", images="new")
    assert dirty.threshold == clean.threshold and dirty.set_aside.keys() == {"off0.png", "stain.png"}
    assert Path("dirty-set-aside.png").exists() and "Painted defects found: " in capsys.readouterr().err

    flags = ["--images", "new", "--keep", "stain.png", "--out", "kept.onnx"]
    assert command("calibrate", saved.onnx, *flags) == 2 and "would blind" in capsys.readouterr().err
    assert not Path("kept.onnx").exists() and command("calibrate", saved.onnx, *flags, "--force") == 0
    save(bricks(30, 6) * [0.2, 0.3, 1.2], "other")
    with pytest.raises(InputError, match="train a new model"):
        calibrate(saved.onnx, "other.onnx", images="other", force=True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({}, []),
        ({"gain": 0.86}, ["14% darker"]),
        ({"shift": 9}, ["9 px to the right"]),
        ({"shift": -3, "blur": 1}, ["softer", "3 px to the left"]),
    ],
)
def test_a_change_of_the_images_is_named(change, words):
    before, after = (
        Appearance.of([glance_at(Samples(it, 255)) for it in pictures])
        for pictures in (aligned(20, 0), aligned(20, 1, **change))
    )
    assert after.changes_since(before) == words


def test_drift_names_its_cause(saved):
    frames = [cv2.resize(it, (200, 96)) // 2 for it in bricks(20, 1)]
    assert "% darker, of another image size than 128x96" in inspect(saved.onnx, frames, "out").drift
