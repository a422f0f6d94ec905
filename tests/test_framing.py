"""The frame that a fit chooses."""

import math

import numpy as np
import pytest
from anomalib.data import Folder
from helpers import SMALL, engine, fit, scores
from hypothesis import given
from hypothesis import strategies as st
from torchvision.transforms.v2 import CenterCrop

from anomalib_inai import GaussianWhitening, InputError, Inspector
from anomalib_inai.data.textures import write_set
from anomalib_inai.detector.framing import SMALLEST_DEFECT, describe, framed
from anomalib_inai.detector.settings import DetectorSettings

UNFRAMED = SMALL | {"image_size": None, "cells": 1, "tolerance": False}
sides = st.integers(200, 6000)


@pytest.mark.parametrize(
    ("image", "frame", "tiles"),
    [
        ((256, 256), (384, 384), 1),
        ((640, 320), (640, 320), 1),
        ((2048, 2448), (576, 704), 1),
        ((256, 4096), (160, 2560), 10),
    ],
)
def test_usual_cameras_get_these_frames(image, frame, tiles):
    settings = framed(DetectorSettings(), image)
    assert (settings.frame, settings.windows().count) == (frame, tiles)


@given(sides, sides)
def test_a_chosen_frame_has_the_images_shape_and_a_bounded_size(height, width):
    rows, columns = framed(DetectorSettings(), (height, width)).frame
    assert abs(math.log(rows / columns * width / height)) < 0.25 and 340**2 < rows * columns < 700**2


@given(sides, sides, st.integers(SMALLEST_DEFECT, 40))
def test_a_defect_size_is_met_in_windows_that_an_encoder_takes(height, width, size):
    settings = framed(DetectorSettings(defect_size=size), (height, width))
    assert size * min(settings.frame[0] / height, settings.frame[1] / width) >= SMALLEST_DEFECT
    assert math.prod(settings.windows().size) < 700**2


def test_the_smallest_defect_is_told_in_pixels_of_the_image():
    windows = DetectorSettings((400, 500)).windows()
    assert f"from about {4 * SMALLEST_DEFECT} px across. For smaller" in describe(windows, (1600, 1000))
    assert describe(windows, (100, 100)).endswith(f"from about {SMALLEST_DEFECT} px across.")


def test_a_fit_chooses_its_frame_and_saved_models_keep_it(tmp_path, capsys):
    write_set(tmp_path / "strips", good=7, tested=2, size=(40, 360))
    tested, model = sorted((tmp_path / "strips/test").rglob("*.png")), GaussianWhitening(**UNFRAMED)
    checkpoint = fit(model, tmp_path / "strips/good", tmp_path)
    assert "Images of 360x40 px are inspected at 1152x128, in 6 tiles of 256x128." in capsys.readouterr().err
    expected = scores(model, tested)
    (batch,) = engine(tmp_path).predict(GaussianWhitening(**UNFRAMED), data_path=tested[0], ckpt_path=checkpoint)
    assert batch.anomaly_map.shape[-2:] == (128, 1152) and float(batch.pred_score) == pytest.approx(expected[0])
    np.testing.assert_allclose([Inspector(checkpoint)(it).score for it in tested], expected, atol=1e-4)

    cropped = Folder("x", tmp_path / "strips/good", augmentations=CenterCrop(40), num_workers=0)
    fit(model, cropped, tmp_path / "again")
    assert model.input_size == (384, 384) and model.model.windows.count == 1


def test_a_defect_size_contradicts_a_given_frame():
    with pytest.raises(InputError, match="leave out image_size"):
        GaussianWhitening(**SMALL, defect_size=10)
