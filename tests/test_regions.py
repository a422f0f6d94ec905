import numpy as np
import pytest
import torch
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import ndimage

from anomalib_inai.core.labelling import boxes, label
from anomalib_inai.core.region_features import describe
from anomalib_inai.core.svm import TensorSvm


def spiral(side):
    mask, (y, x), (down, right) = np.zeros((side, side), bool), (0, 0), (0, 1)
    for length in [side - 1, *np.repeat(range(side - 1, 0, -2), 2)]:
        for _ in range(length):
            mask[y, x], y, x = True, y + down, x + right
        down, right = right, -down
    return mask


@st.composite
def masks(draw):
    rng, shape = np.random.default_rng(draw(st.integers(0, 10**6))), draw(st.tuples(*[st.integers(1, 64)] * 2))
    noise = ndimage.gaussian_filter(rng.normal(size=shape), draw(st.sampled_from([0, 1, 3])))
    return noise > np.quantile(noise, draw(st.floats(0, 1)))


@given(masks())
@example(spiral(64))
@example(spiral(63)[::-1, ::-1].copy())
@example(spiral(33).T.copy())
@example(np.eye(64, dtype=bool))
@example(np.eye(64, dtype=bool)[::-1].copy())
@example(np.indices((64, 64)).sum(0) % 2 == 0)
@example(np.zeros((64, 64), bool))
@example(np.ones((64, 64), bool))
def test_labels_and_boxes_match_scipy(mask):
    expected, count = ndimage.label(mask, np.ones((3, 3)))
    regions = label(torch.from_numpy(mask)[None], limit=1024)
    assert regions.complete
    ours = regions.labels.view(mask.shape).numpy()
    assert ((ours > 0) == mask).all()
    assert len(set(zip(ours[mask], expected[mask], strict=True))) == len(set(ours[mask])) == count
    found = boxes(regions, *mask.shape)[regions.roots > 0].tolist()
    assert sorted(found) == sorted([x.start, y.start, x.stop, y.stop] for y, x in ndimage.find_objects(expected))


def test_reaching_a_limit_is_reported_for_that_mask_alone():
    dots, one = torch.zeros(2, 64, 64, dtype=torch.bool)
    dots[::4, ::4], one[3, 3] = True, True
    assert label(torch.stack([dots, one])).complete.tolist() == [False, True]
    assert label(torch.stack([torch.from_numpy(spiral(64)), one]), rounds=1).complete.tolist() == [False, True]


def test_features_of_a_known_region():
    maps, frames = torch.zeros(1, 128, 256), torch.full((1, 3, 128, 256), 0.2)
    maps[0, 32:64, 64:192] = 3
    maps[0, 32:48, 64:128] = 0
    frames[0, 0][maps[0] > 0] = 0.8
    found = describe(maps, 1.0, frames, ["colour", "contrast", "fill"], 64)
    contrast = 0.4 - frames.mean().item()
    assert found.features[0, 0].tolist() == pytest.approx(
        [0.5, 0.375, 0.5, 0.25, 0.8, 0.2, 0.2, contrast, 0.75], abs=1e-4
    )
    assert found.excess[0, 0] == 2


def test_the_tensor_svm_matches_scikit_learn_and_reloads():
    rng = np.random.default_rng(0)
    samples = rng.normal(size=(300, 4)) * [1, 2, 0.1, 5]
    svm, reloaded = TensorSvm(), TensorSvm()
    oracle = svm.fit(samples, np.hypot(samples[:, 0], samples[:, 1] / 2) < 1.2, np.arange(300) // 3, seed=0)
    reloaded.load_state_dict(svm.state_dict())
    new = rng.normal(size=(200, 4)) * [1, 2, 0.1, 5]
    expected = oracle.predict_proba(new / samples.std(0))[:, 1]
    assert expected.min() < 0.1 and expected.max() > 0.9
    np.testing.assert_allclose(reloaded(torch.from_numpy(new).float()), expected, atol=1e-3)
