"""Turned copies for small folders."""

import cv2
import numpy as np
import pytest
from helpers import SMALL, fit, images, scores

from anomalib_inai import GaussianWhitening


def nail(path, degrees, rng, wander=0):
    """Draw a nail that points one way, up to ``wander`` pixels from the middle."""
    picture, along = np.full((96, 96), 190, np.uint8), 18 * np.exp(1j * np.radians(degrees))
    middle = 48 + 48j + complex(*rng.uniform(-wander, wander, 2))
    tip, left, right = middle + along, middle - along * (1 + 0.4j), middle - along * (1 - 0.4j)
    cv2.fillPoly(picture, [np.array([[it.real, it.imag] for it in (tip, left, right)], np.int32)], 50, cv2.LINE_AA)
    path.parent.mkdir(exist_ok=True)
    cv2.imwrite(str(path), (picture + rng.normal(0, 3, picture.shape)).clip(0, 255).astype(np.uint8))
    return path


def fitted(folder, angles, rng, wander):
    for number, degrees in enumerate(angles):
        nail(folder / "good" / f"{number}.png", degrees, rng, wander)
    model = GaussianWhitening(**SMALL | {"image_size": 96, "layers": ["layer2"], "cells": 32}, keep="*")
    fit(model, folder / "good", folder)
    return model


def test_parts_that_lie_any_way_round_also_teach_turned(tmp_path, monkeypatch):
    def error_on_new_parts():
        rng = np.random.default_rng(0)
        model = fitted(tmp_path, rng.uniform(0, 360, 12), rng, 10)
        new = [nail(tmp_path / "new" / f"{it}.png", it, rng, 10) for it in range(0, 360, 20)]
        member = model.model.members[0]
        return member(model.model.encode(images(new))[0]).amax((1, 2)).mean()

    monkeypatch.setattr("torch.cpu.get_capabilities", dict)  # fit in float32 on every processor
    with_turns = error_on_new_parts()
    monkeypatch.setattr("anomalib_inai.fitting.features.usual_turns", lambda *_: [])
    assert with_turns < 0.8 * error_on_new_parts()


@pytest.mark.parametrize("wander", [0, 22])
def test_a_part_that_always_points_one_way_is_wrong_when_turned(wander, tmp_path):
    rng = np.random.default_rng(0)
    model = fitted(tmp_path, rng.normal(0, 2, 20), rng, wander)
    assert (scores(model, [nail(tmp_path / "new" / f"{it}.png", it, rng, wander) for it in (90, 180)]) > 0.5).all()
