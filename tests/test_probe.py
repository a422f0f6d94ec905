"""Painted defects, and the probe that learns from them."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import TINY_FLOW, TINY_PROBE, command, fit, images, scores
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import binary_dilation
from sklearn.metrics import roc_auc_score

from anomalib_inai import GaussianWhitening, Inai
from anomalib_inai.core.probe import Probe
from anomalib_inai.core.windows import Grid
from anomalib_inai.data.painting import paint
from anomalib_inai.io.images import read_mask

ENCODERS = [{"name": "resnet18", "layers": ["layer1", "layer2"], "cells": 4, "probe": True}]


@given(st.integers(32, 400), st.integers(32, 400), st.booleans(), st.integers(0, 99))
def test_paint_marks_what_it_changed_and_keeps_grey_grey(height, width, grey, seed):
    rng = np.random.default_rng(seed)
    image = rng.uniform(0.3, 0.7, (height, width, 1 if grey else 3)).astype(np.float32) * np.ones(3, np.float32)
    before = image.copy()
    painted, mask = paint(image, rng)
    change = np.abs(painted - image).mean(2)
    assert np.array_equal(image, before) and painted.dtype == np.float32 and 0 <= painted.min() <= painted.max() <= 1
    assert not (mask & ~binary_dilation(change > 0, iterations=3)).any()
    assert not ((change > 0.25) & ~binary_dilation(mask, iterations=3)).any()
    assert not grey or np.ptp(painted, axis=2).max() < 1e-6


def test_joined_features_look_at_the_same_point():
    """Each member's feature is the position that it looks at, so both must agree after joining."""

    def positions(rows, columns, centre):
        axes = ((torch.arange(cells) + centre) / cells for cells in (rows, columns))
        return torch.stack(torch.meshgrid(*axes, indexing="ij"), -1)[None]

    grids = (17, 9, 0.5), (24, 14, 0.1)
    joined = Probe([(Grid(*grid), 2) for grid in grids], 8, 0.5).join([positions(*it) for it in grids])
    assert joined.shape == (1, 24, 14, 4)
    torch.testing.assert_close(joined[0, 1:, 1:, :2], joined[0, 1:, 1:, 2:], atol=1e-3, rtol=0)


def test_a_probe_that_saw_no_defect_gives_an_even_map():
    probe, features = Probe([(Grid(4, 4, 0.5), 6)], 8, 0.5), torch.randn(8, 4, 4, 6)
    probe.fit(lambda: [features], [(features, torch.zeros(8, 4, 4), torch.ones(8, 4, 4, dtype=torch.bool))], 10, 0)
    assert probe(features).unique().numel() == 1


@pytest.mark.parametrize("tiles", [{}, {"tile_size": 64}])
def test_the_probe_finds_defects_by_itself_and_is_saved_and_explained(tiles, parts, tested, tmp_path):
    settings = {"flow": TINY_FLOW, "members": TINY_PROBE, "tolerance": False, "visualizer": False}
    model = Inai((96, 128), encoders=ENCODERS, **settings, **tiles)
    checkpoint = fit(model, parts / "good", tmp_path, max_epochs=1)
    spots = sorted((parts / "test/spot").iterdir())
    energy = model.component_maps(images(spots))["probe"].square().sum(1)
    detector = model.model
    torch.testing.assert_close(energy, detector.members[-1](detector.encode(detector.windows.cut(images(spots)))[-1]))
    masks = np.stack([read_mask(parts / "masks/spot" / path.name) for path in spots])
    assert roc_auc_score(masks.ravel(), detector.members[-1].spreader(energy).flatten()) > 0.98

    np.testing.assert_array_equal(scores(Inai.load_from_checkpoint(checkpoint), tested), scores(model, tested))
    assert command("explain", checkpoint, spots[0], "--out", "why") == 0
    shares = {it["name"]: it["share"] for it in json.loads(Path("why/explanation.json").read_text())["members"]}
    assert len(shares) == 3 and 0 < shares["probe"] < 1


def test_gaussian_whitening_stays_closed_form():
    assert not any(name.startswith("members") for name, _ in GaussianWhitening().model.named_parameters())
    assert "probe" in [it.name for it in Inai().model.members]
