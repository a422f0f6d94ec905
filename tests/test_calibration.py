import math
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas import DataFrame
from scipy.stats import beta

from anomalib_inai import InputError
from anomalib_inai.data.split import split_good
from anomalib_inai.decision.calibration import Calibration, cut
from anomalib_inai.reports.summary import drift


def calibrated(scores, parts, scale, *rates, **more):
    return Calibration(scores, parts, scale, 0, None, **more).at(*rates)


@given(st.integers(19, 400), st.integers(5, 60))
def test_the_threshold_is_the_kth_highest_score(count, percent):
    scores, k = np.random.default_rng(count).normal(size=count), percent * (count + 1) // 100
    assert cut(scores, range(count), percent / 100) == pytest.approx((np.sort(scores)[-k], k / (count + 1)))


@pytest.mark.parametrize("shots", [1, 6])
def test_new_parts_are_flagged_at_the_rate_and_within_the_bound(shots):
    """Scores are uniform, so a threshold's true rate is one less the threshold. Shots of a part are near-copies."""
    rng, rates = np.random.default_rng(0), []
    parts = np.repeat(np.arange(39), shots)
    for _ in range(2000):
        scores = rng.uniform(size=39)[parts] + rng.normal(0, 1e-6, len(parts))
        calibration = calibrated(scores.tolist(), parts.tolist(), 1.0, 0.05)
        rates.append(1 - calibration.threshold)
    assert np.mean(rates) == pytest.approx(0.05, abs=0.003)
    assert np.mean(np.array(rates) > calibration.upper_bound) == pytest.approx(0.05, abs=0.015)


def test_shots_do_not_count_as_parts():
    scores, parts = list(range(60)), [number // 6 for number in range(60)]
    assert calibrated(scores, parts, 1.0, None).rate == pytest.approx(1 / 11)
    with pytest.raises(InputError, match="needs 19 good parts"):
        calibrated(scores, parts, 1.0, 0.05)


def test_normalised_scores_rise_strictly_and_never_clip():
    calibration = calibrated([-3.0, -2.0], [0, 1], 0.5, None)
    values = np.array([calibration.normalize(raw) for raw in np.linspace(-1e4, 1e4, 2001)])
    assert (np.diff(values) > 0).all() and values[0] > 0 and values[-1] < 1
    assert calibration.normalize(-2.0) == 0.5


@given(st.integers(5, 900), st.sampled_from([None, 0.01, 0.05, 0.3]), st.integers(0, 9))
def test_the_split_keeps_parts_whole_and_supports_the_rate(count, rate, seed):
    part = np.repeat(np.arange(count), np.random.default_rng(count).integers(1, 4, count))
    samples = DataFrame({"part": part, "digest": np.arange(len(part)), "image_path": "good/x.png"})
    if rate and count < 2 * (math.ceil(1 / rate) - 1):
        with pytest.raises(InputError, match="needs good images of at least"):
            split_good(samples, rate, seed)
        return
    split = split_good(samples, rate, seed)
    roles = [set(role.part) for role in (split.fit, split.calibration)]
    assert all(roles) and sum(map(len, roles)) == len(set.union(*roles)) == count
    assert not rate or 1 / (len(roles[1]) + 1) <= rate
    assert [set(role.part) for role in split_good(samples[::-1], rate, seed)] == roles


def test_drift_ignores_chance_and_a_few_defects():
    rng = np.random.default_rng(0)
    calibration = calibrated(rng.normal(size=39).tolist(), list(range(39)), 3.0, None)

    def batch(shift, defects=0):
        return np.array([calibration.normalize(raw) for raw in [*rng.normal(shift, 1, 100), *[50] * defects]])

    assert drift(batch(0, defects=10), calibration) is None
    assert "higher" in drift(batch(2), calibration) and "lower" in drift(batch(-2), calibration)


def test_tied_scores_lie_clear_of_the_review_band_or_name_the_rate_that_gives_one():
    tied = calibrated([3.0, 2.0, *[1.0] * 12, *[0.5] * 5], list(range(19)), 1.0, 0.05, 0.3)
    assert [tied.verdict(False, raw) for raw in (1.004, 1.5)] == ["good", "review"]  # 1 as bfloat16 may round it
    scores = [*[1.0] * 8, *np.linspace(0, 0.5, 11)]
    with pytest.raises(InputError, match=r"8 calibration score.*at least 0\.45"):
        calibrated(scores, list(range(19)), 1.0, 0.05, 0.3)
    assert calibrated(scores, list(range(19)), 1.0, 0.05, 0.45).review_threshold == 0.5


def test_the_rate_holds_for_each_product_that_has_enough_parts():
    scores, products = [*range(100, 120), *range(80)], [0] * 20 + [1] * 80
    assert calibrated(scores, list(range(100)), 1.0, 0.05).threshold == 115
    assert calibrated(scores, list(range(100)), 1.0, 0.05, products=products).threshold == 119


def test_the_parts_that_would_prove_a_rate():
    """With no alarm among n parts, the 95% bound of Clopper and Pearson falls below the rate at this n."""
    count = int(
        re.search(r"(\d+) new good parts", calibrated(list(range(19)), list(range(19)), 1.0, 0.05).describe())[1]
    )
    assert beta.ppf(0.95, 1, count) <= 0.05 < beta.ppf(0.95, 1, count - 1)
