"""Pieces that are missing or in the wrong place."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch
from helpers import fit, images, scores
from sklearn.covariance import EmpiricalCovariance

from anomalib_inai import GaussianWhitening, InputError, Inspector
from anomalib_inai.core.layout import Layout

ENCODERS = [{"name": "resnet18", "layers": ["layer2"], "cells": 32, "layout": True}]
RED, BLUE = (40, 40, 200), (200, 80, 40)


def fitted(features, modes=0):
    layout = Layout(features.shape[1:3], features.shape[3], 3, modes, 0)
    layout.fit(features.split(64), len(features))
    return layout


@pytest.mark.parametrize("grid", [(6, 9), (4, 7)])
def test_the_peak_is_the_largest_mahalanobis_distance_of_a_place(grid):
    usual, mixing = 20 * torch.randn(*grid, 5), torch.eye(5) + torch.rand(5, 5)
    good, new = (usual + torch.randn(count, *grid, 5) @ mixing for count in (200, 10))

    def by_place(features):  # with every cell cut in nine, the places hold whole pieces
        fine = features.double().numpy().repeat(3, 1).repeat(3, 2)
        return fine.reshape(-1, 3, grid[0], 3, grid[1], 5).mean((2, 4)).reshape(-1, 9, 5)

    means = by_place(good).mean(0)
    oracle = EmpiricalCovariance().fit((by_place(good) - means).reshape(-1, 5))
    expected = [oracle.mahalanobis(it).max() for it in by_place(new) - means]
    np.testing.assert_allclose(fitted(good)(new).amax((1, 2)), expected, rtol=1e-3)


def test_the_map_peaks_at_the_cell_that_changed():
    good, new = torch.randn(100, 9, 9, 4), torch.randn(1, 9, 9, 4)
    new[0, 5, 6] += 30
    energy = fitted(good)(new)[0]
    assert energy.argmax() == 5 * 9 + 6 and energy.flatten().sort().values[-2] < 0.2 * energy.max()


def test_places_that_change_together_are_usual_and_one_that_stays_behind_is_not():
    design = 5 * torch.randn(3, 3, 8)
    good = torch.randn(1500, 3, 3, 8) + torch.randn(1500, 1, 1, 1).sign() * design
    mixed = design.clone()
    mixed[0, 2] *= -1
    one, other, wrong = fitted(good, modes=1)(torch.stack([design, -design, mixed]))
    assert max(one.max(), other.max()) < 1 and wrong.argmax() == 2 and wrong.max() > 200


def test_order_is_the_share_of_the_variance_that_position_explains():
    usual, noise = torch.randn(6, 6, 50), torch.randn(300, 6, 6, 50)
    assert fitted(3 + 2 * usual + noise).order == pytest.approx(0.8, abs=0.02) and fitted(3 + noise).order < 0.01


def board(path, colours, rng):
    """Draw two discs side by side, each a little off its place."""
    picture = np.full((96, 192, 3), 150, np.uint8)
    for column, colour in zip((48, 144), colours, strict=True):
        if colour:
            cv2.circle(picture, (column + int(rng.integers(-8, 9)), 48 + int(rng.integers(-8, 9))), 14, colour, -1)
    path.parent.mkdir(exist_ok=True)
    cv2.imwrite(str(path), (picture + rng.normal(0, 3, picture.shape)).clip(0, 255).astype(np.uint8))
    return path


def test_a_missing_or_wrong_piece_is_found_and_shown_where_every_spot_looks_usual(tmp_path):
    rng = np.random.default_rng(0)
    for number in range(30):
        board(tmp_path / "good" / f"{number}.png", (RED, BLUE), rng)
    good = [board(tmp_path / "new" / f"{number}.png", (RED, BLUE), rng) for number in range(8)]
    wrong = [board(tmp_path / "wrong" / f"{n}.png", it, rng) for n, it in enumerate([(RED, None), (RED, RED)])]
    model, without = (
        GaussianWhitening((96, 192), encoders=ENCODERS, members=it, tolerance=False, keep="*") for it in (None, [])
    )
    for each in (model, without):
        fit(each, tmp_path / "good", tmp_path)
    assert (scores(without, wrong) < 0.5).all() and (scores(model, wrong) > 0.5).all()
    assert (scores(model, good) > 0.5).sum() <= 2
    for heat in model(images(wrong)).anomaly_map[:, 0]:
        row, column = np.unravel_index(heat.argmax(), heat.shape)
        assert np.hypot(row - 48, column - 144) < 28 and heat[:, :64].max() < 0.5
    exported = Inspector(model.to_onnx(tmp_path))
    np.testing.assert_allclose([exported(it).score for it in wrong + good], scores(model, wrong + good), atol=1e-3)


def test_an_ignored_cell_changes_nothing_in_its_place():
    inspected = torch.ones(96, 96, dtype=torch.bool)
    inspected[:16, :16] = False
    member, good = GaussianWhitening(96, encoders=ENCODERS).model.members[-1], torch.randn(40, 12, 12, 128)
    member.fit(SimpleNamespace(features=lambda _: [good], rows=range(40), inspected=inspected))
    changed = good[:2].clone()
    changed[0, 0, 1] += 50
    changed[1, 3, 3] += 50
    torch.testing.assert_close(member(changed)[0], member(good[:2])[0])
    assert member(changed)[1].max() > 10 * member(good[:2]).max()


def test_the_layout_needs_one_output_to_read():
    with pytest.raises(InputError, match="has 2 with layout: true"):
        GaussianWhitening(64, encoders=[ENCODERS[0] | {"layers": ["layer1", "layer2"]}])
