"""The safe filter's trial: it acts only where that clearly helps on images that it has not seen."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from anomalib_inai.decision.filter_samples import Examples, Seen, batches, faded
from anomalib_inai.decision.filters import FilterSettings, SafeFilter

_FOLDS = 3
_SURE, _WORTHWHILE = 2.5, 0.15  # the gain in defects found: in its standard errors, and at the least
_RATES, _DRAWS = np.linspace(0.02, 0.2, 10), 200

ROUGH, SMOOTH = 0.0, 0.5
"""The ``core`` for a stock model's maps, whose outlines tell most, and for ours, whose upper halves do."""


class Outcome(NamedTuple):
    """The peaks that the decision will see, each from a filter that did not know the part, and what to say."""

    good: list[float]
    checks: list[float]
    words: str


def try_filter(stage: SafeFilter, examples: Examples, checks: Sequence[Seen], core: float, seed: int) -> Outcome:
    """Cross-fit a filter on good images and painted defects, and train ``stage`` if it parts them better."""
    groups = examples.good, _faint(examples, seed), checks
    plain = [np.array([float(it.map.max()) for it in group]) for group in groups]
    filtered, excuse = _cross_fitted(stage.settings, core, examples, groups, seed)
    if excuse:
        return Outcome(plain[0].tolist(), plain[2].tolist(), excuse)
    before, (gain, error) = _found(*plain[:2]), _gain(plain, filtered, groups)
    result = (
        f"Of {len(groups[1])} faint painted defects, {before:.0%} are found without it and {before + gain:.0%} with "
        f"it, at equal false-alarm rates of {_RATES[0]:.0%} to {_RATES[-1]:.0%}."
    )
    if gain < max(_SURE * error, _WORTHWHILE):
        words = "The false-alarm filter stands down and changes nothing, since it would not clearly help."
        return Outcome(plain[0].tolist(), plain[2].tolist(), f"{words} {result}")
    return Outcome(filtered[0].tolist(), filtered[2].tolist(), f"{stage.learn(examples, seed, core)} {result}")


def _cross_fitted(
    settings: FilterSettings, core: float, examples: Examples, groups: Sequence[Sequence[Seen]], seed: int
) -> tuple[list[np.ndarray], str]:
    """Return each group's filtered peaks, and the reason if no fold's filter could learn."""
    filtered, excuses = [np.zeros(len(group)) for group in groups], []
    parts = np.random.default_rng(seed).permutation(np.unique([it.part for group in groups for it in group]))
    for fold in np.array_split(parts, _FOLDS):
        judge = SafeFilter(settings)
        words = judge.learn(examples.without(set(fold)), seed, core)
        excuses.append("" if judge.acts else words)
        for group, peaks in zip(groups, filtered, strict=True):
            held_out = np.flatnonzero(np.isin([it.part for it in group], fold))
            peaks[held_out] = _peaks(judge, [group[it] for it in held_out.tolist()])
    return filtered, min(excuses)


def _faint(examples: Examples, seed: int) -> list[Seen]:
    """Return the painted defects as strong as the higher good peaks, each among its own part's false alarms."""
    peaks, behind = [float(it.map.max()) for it in examples.good], {it.part: it.map for it in examples.good}
    targets = np.quantile(peaks, np.random.default_rng(seed).uniform(0.5, 1, len(examples.painted)))
    return [it._replace(map=it.map.maximum(behind[it.part])) for it in map(faded, examples.painted, targets)]


def _peaks(stage: SafeFilter, samples: Sequence[Seen]) -> list[float]:
    filtered = (
        stage.before(maps, frames, maps.new_ones(len(maps), dtype=torch.bool))[0]
        for _, maps, frames in batches(samples)
    )
    return [peak for maps in filtered for peak in maps.amax((1, 2)).tolist()]


def _found(good: np.ndarray, defects: np.ndarray) -> float:
    """Return the share of the defects that is found, as a mean over the false-alarm rates."""
    return float((defects[:, None] > np.quantile(good, 1 - _RATES)).mean())


def _gain(
    plain: Sequence[np.ndarray], filtered: Sequence[np.ndarray], groups: Sequence[Sequence[Seen]]
) -> tuple[float, float]:
    """Return how much more is found after filtering, and its standard error by a bootstrap over the parts."""
    rng = np.random.default_rng(0)
    parts, owners = np.unique([it.part for group in groups[:2] for it in group], return_inverse=True)

    def gain(copies: np.ndarray) -> float:
        counts = np.split(copies[owners], [len(groups[0])])
        return _found(*map(np.repeat, filtered, counts)) - _found(*map(np.repeat, plain, counts))

    draws = rng.multinomial(len(parts), np.full(len(parts), 1 / len(parts)), _DRAWS)
    return gain(np.ones(len(parts), int)), float(np.std([*map(gain, draws)]))
