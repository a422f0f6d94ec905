"""The split of the good images, by part, for models that cannot be cross-fitted."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from pandas import DataFrame

from anomalib_inai.decision.calibration import DEFAULT_RATE, parts_needed
from anomalib_inai.errors import InputError

MIN_PARTS = 5
_MOST_CALIBRATION = 500


class Split(NamedTuple):
    """Fit images train the model, and calibration images set the threshold."""

    fit: DataFrame
    calibration: DataFrame


def require_enough(parts: int, where: str | Path, rate: float | None = None) -> None:
    """Refuse a set that is too small to calibrate on, or for a rate."""
    if parts < MIN_PARTS:
        raise InputError(
            f"{where} has good images of {parts} different part(s). Fitting and calibrating need at least {MIN_PARTS}, "
            f"and a {DEFAULT_RATE:.0%} false-alarm rate needs {parts_needed(DEFAULT_RATE)} or more."
        )
    if rate and parts < parts_needed(rate):
        raise InputError(
            f"false_alarm_rate={rate:g} needs good images of at least {parts_needed(rate)} different parts, and "
            f"{where} has {parts}. Add images, or ask for {np.ceil(1e3 / (parts + 1)) / 1e3:g}."
        )


def calibration_size(parts: int, rate: float | None) -> int:
    """Return how many parts calibrate: about a fifth, and what the rate needs, but never more than half."""
    needed = parts_needed(rate or DEFAULT_RATE)
    if 2 * needed > parts:
        if rate is None:
            return max(2, parts // 4)
        lowest = np.ceil(1e3 / (parts // 2 + 1)) / 1e3
        raise InputError(
            f"false_alarm_rate={rate:g} needs good images of at least {2 * needed} different parts ({needed} of them "
            f"for calibration), and there are {parts}. Add images, or ask for {lowest:g}."
        )
    # Only whole steps of needed + 1 bring the rate in force closer to the one that was asked for.
    steps = (min(parts // 5, _MOST_CALIBRATION) + 1) // (needed + 1)
    return max(steps, 1) * (needed + 1) - 1


def split_good(samples: DataFrame, rate: float | None, seed: int) -> Split:
    """Split surveyed samples. The result depends on the pictures and the seed, not on the order of the files."""
    parts = samples.groupby("part").digest.min().sort_values().index.to_numpy()
    require_enough(len(parts), Path(samples.image_path.iloc[0]).parent)
    parts = np.random.default_rng(seed).permutation(parts)
    calibration, fit = np.split(parts, [calibration_size(len(parts), rate)])
    return Split(*(samples[samples.part.isin(role)] for role in (fit, calibration)))
