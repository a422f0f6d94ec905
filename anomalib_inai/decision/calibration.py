"""From the scores of held-out good parts to a threshold with a known false-alarm rate; no torch."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from anomalib_inai.decision.appearance import Appearance
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.settings import amount

DEFAULT_RATE = 0.05
SUSPECTS = 5
BLINDED, _FEW_FOUND = 0.5, 0.25  # of the painted defects that were found before, or of all where that is unknown
_ROUNDING = 1e-9
_BOUND_STEPS = 20_000
_CLEAR_OF_TIES = 0.01  # of the scale; more than bfloat16 rounds a typical peak by


def require_rate(setting: str, rate: float | None) -> None:
    """Refuse a rate outside (0, 1)."""
    if rate is not None and not (isinstance(rate, int | float) and 0 < rate < 1):
        raise InputError(f"{setting} is {rate!r}; it must lie between 0 and 1, such as 0.05 for 5%.")


def parts_needed(rate: float) -> int:
    """Return the fewest calibration parts that support a rate."""
    return max(1, math.ceil(1 / rate - _ROUNDING) - 1)


def cut(scores: Sequence[float], parts: Sequence[int], rate: float) -> tuple[float, float]:
    """Return the lowest threshold that a new good part exceeds with at most this probability, and that probability.

    With one image for each of n parts, that is the k-th highest score for k = floor(rate (n + 1)), and k / (n + 1).
    Several shots of a part share its one vote.
    """
    ranked, rates = _ranked(scores, parts)
    allowed = int((rates <= rate + _ROUNDING).sum())
    if not allowed:
        raise InputError(
            f"A rate of {rate:g} needs {parts_needed(rate)} good parts for calibration. These {len(set(parts))} "
            f"support {_rounded_up(rates[0]):g} or more."
        )
    return float(ranked[allowed - 1]), float(rates[allowed - 1])


def _ranked(scores: Sequence[float], parts: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """Return the scores from the highest down, and the rate that each gives as a threshold."""
    _, part, shots = np.unique(parts, return_inverse=True, return_counts=True)
    order = np.argsort(scores)[::-1]
    votes = 1 / shots[part][order]
    return np.asarray(scores)[order], (1 + np.cumsum(votes) - votes) / (len(shots) + 1)


def _rounded_up(rate: float) -> float:
    return math.ceil(1e4 * (rate - _ROUNDING)) / 1e4


@dataclass(frozen=True)
class Calibration:
    """A threshold on raw scores, with the evidence for it.

    Attributes:
        scores: Raw scores of the calibration images.
        parts: The part that each of them shows.
        scale: The raw distance that is one unit of :meth:`normalize`.
        threshold: Raw scores above it are defects.
        rate: The false-alarm rate in force; ``None`` if the scores come from images that the model was fitted on.
        review_threshold: Raw scores above it that are no defects go to review.
        review_rate: The share of good parts that is flagged or reviewed.
        asked_rate: The rate that the user chose, if any; the one in force may be lower.
        asked_review_rate: Likewise for the review band.
        products: The product that each score belongs to. The rate holds for each that has enough parts.
        painted: Raw scores of images with one painted defect each.
        set_aside: The names of the images that were not taken as good, with the reasons.
        appearance: How the good images look, to name the cause of drift.
        min_length: A part whose marks are all shorter than this many pixels of the image is good.
        mm_per_pixel: The camera's scale.
    """

    scores: list[float]
    parts: list[int]
    scale: float
    threshold: float
    rate: float | None
    review_threshold: float | None = None
    review_rate: float | None = None
    asked_rate: float | None = None
    asked_review_rate: float | None = None
    products: list[int] = field(default_factory=list)
    painted: list[float] = field(default_factory=list)
    set_aside: dict[str, str] = field(default_factory=dict)
    appearance: Appearance | None = None
    min_length: float | None = None
    mm_per_pixel: float | None = None

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "Calibration":
        """Undo ``asdict``."""
        appearance = values.get("appearance")
        return replace(cls(**values), appearance=Appearance(**appearance) if appearance else None)

    def at(self, rate: float | None, review_rate: float | None = None, raw: float | None = None) -> "Calibration":
        """Set the thresholds for a rate, or the one that ``raw`` gives.

        With neither, take the default rate or the lowest that the parts support.
        """
        require_rate("false_alarm_rate", rate)
        require_rate("review_rate", review_rate)
        scores, scale = self.scores, self.scale
        if raw is None:
            threshold, in_force = self._cut(rate or max(DEFAULT_RATE, 1 / (len(set(self.parts)) + 1)))
        elif raw < min(scores):
            lowest = math.ceil(1e3 * self.normalize(min(scores))) / 1e3
            raise InputError(f"That threshold would flag every good part. It must be at least {lowest:g}.")
        else:
            threshold, in_force = raw, min(it for score, it in self.steps() if score <= raw)
            rate = in_force
        review, reviewed = self._cut(review_rate) if review_rate else (None, None)
        if review is not None and review >= threshold:
            wider = (it for it in _ranked(scores, self.parts)[1] if it > in_force and self._cut(it)[0] < threshold)
            way_out = f"it must be at least {_rounded_up(least):g}" if (least := next(wider, 0)) else "none can"
            raise InputError(
                f"review_rate {review_rate:g} leaves no band: {scores.count(threshold)} calibration score(s) lie on "
                f"the threshold for a false-alarm rate of {in_force:.4f}, so {way_out}."
            )
        # Regions that the filter suppressed share one level, which a runtime's rounding must not lift over a limit.
        if review is not None and scores.count(review) > 1:
            review = min(review + _CLEAR_OF_TIES * scale, (review + threshold) / 2)
        if raw is None and scores.count(threshold) > 1:
            threshold += _CLEAR_OF_TIES * scale
        limits = {"threshold": threshold, "rate": in_force, "review_threshold": review, "review_rate": reviewed}
        return replace(self, asked_rate=rate, asked_review_rate=review_rate, **limits)  # type: ignore[arg-type]

    def steps(self) -> list[tuple[float, float]]:
        """Return the scores from the highest down, each with the rate of a threshold that is at or just above it."""
        return list(zip(*(it.tolist() for it in _ranked(self.scores, self.parts)), strict=True))

    def _cut(self, rate: float) -> tuple[float, float]:
        threshold, in_force = cut(self.scores, self.parts, rate)
        for product in set(self.products):
            scores, parts = (
                np.array(it)[np.array(self.products) == product].tolist() for it in (self.scores, self.parts)
            )
            if len(set(parts)) >= parts_needed(rate):
                threshold = max(threshold, cut(scores, parts, rate)[0])
        return threshold, in_force

    def rescored(self, scores: list[float], painted: list[float]) -> "Calibration":
        """Calibrate in the same way from other scores of the same images."""
        other = replace(self, scores=scores, painted=painted, threshold=max(scores))
        if self.rate is None:
            return other
        other = other.at(self.asked_rate, self.asked_review_rate)
        by_hand = self.threshold - self.at(self.asked_rate).threshold  # a given threshold lies between two scores
        return replace(other, threshold=other.threshold + by_hand)

    def noting(self, set_aside: dict[str, str], appearance: Appearance) -> "Calibration":
        """Add what was set aside, by paths that say nothing about this machine, and how the rest looks."""
        above = os.path.commonpath([Path(it).absolute().parent for it in set_aside] or [Path()])
        names = {Path(os.path.relpath(path, above)).as_posix(): reason for path, reason in set_aside.items()}
        return replace(self, set_aside=names, appearance=appearance)

    def sized(self, min_size: str | float | None, mm_per_pixel: float | None) -> "Calibration":
        """Set the scale, and a minimum size such as ``12px`` or ``0.5mm``; 0 is none. What is unset stays."""
        if mm_per_pixel is not None:
            require_range("mm_per_pixel", mm_per_pixel, 1e-6, 1e3)
        scale = mm_per_pixel or self.mm_per_pixel
        if min_size is None or str(min_size) == "0":
            return replace(self, mm_per_pixel=scale, min_length=self.min_length if min_size is None else None)
        number, unit = amount(min_size)
        if unit != "px" and not (unit == "mm" and scale):
            raise InputError(f"min_size is {min_size!r}; give it as 12px, as 0.5mm with mm_per_pixel, or 0 for none.")
        return replace(self, mm_per_pixel=scale, min_length=number / scale if scale and unit == "mm" else number)

    def in_units(self, length: float) -> str:
        """Put a length of so many pixels in words."""
        return f"{length * self.mm_per_pixel:.3g} mm" if self.mm_per_pixel else f"{length:.0f} px"

    @property
    def sensitivity(self) -> float | None:
        """The share of the painted defects that is found. It is a check, and no promise about real ones."""
        return float(np.mean(np.array(self.painted) > self.threshold)) if self.painted else None

    @property
    def upper_bound(self) -> float | None:
        """The 95% upper bound of the true rate. The rate at the k-th highest of n is Beta(k, n + 1 - k)."""
        if self.rate is None:
            return None
        votes, edges = len(set(self.parts)) + 1, np.linspace(0, 1, _BOUND_STEPS + 1) ** 2  # finer at low rates
        rates = (edges[1:] + edges[:-1]) / 2
        density = (self.rate * votes - 1) * np.log(rates) + ((1 - self.rate) * votes - 1) * np.log1p(-rates)
        mass = np.cumsum(np.exp(density - density.max()) * np.diff(edges))
        return float(np.interp(0.95 * mass[-1], mass, edges[1:]))

    def verdict(self, flagged: bool, raw: float) -> str:
        """Name the verdict on an image that could be inspected, from the model's label and raw score."""
        if flagged:
            return "defect"
        return "review" if self.review_threshold is not None and raw > self.review_threshold else "good"

    def normalize(self, raw: float) -> float:
        """Return a raw score on the scale from 0 to 1."""
        return squash(raw - self.threshold, self.scale)

    def raw(self, score: float) -> float:
        """Undo :meth:`normalize`."""
        return self.threshold + self.scale * unsquash(score)

    def describe(self) -> str:
        """State the rate in force and how sure it is."""
        if self.rate is None:
            return "The threshold is the highest score of the training images; no false-alarm rate is promised."
        parts = len(set(self.parts))
        review = f" With the review band: {self.review_rate:.1%}." if self.review_rate else ""
        proof = math.ceil(math.log(0.05) / math.log1p(-self.rate))
        check = (
            f" The model finds {self.sensitivity:.0%} of {len(self.painted)} painted defects." if self.painted else ""
        )
        if self.min_length:
            check += (
                f" Marks shorter than {self.in_units(self.min_length)} pass in inspect and Inspector; the model's own "
                "pred_label, which anomalib's commands show, does not apply that."
            )
        return (
            f"False-alarm rate in force: {self.rate:.1%} (95% upper bound {self.upper_bound:.1%}), from {parts} good "
            f"parts.{review} {proof} new good parts without an alarm would prove it.{check}"
        )


def compare_sensitivity(before: Calibration, after: Calibration) -> tuple[str, bool]:
    """Put a change of calibration in words, and tell whether it would blind the model."""
    earlier, now = before.sensitivity, after.sensitivity
    words = f"Threshold: 0.500 before, {before.normalize(after.threshold):.3f} now; the new model calls that 0.500."
    if now is None:
        return words, False
    words += f" Painted defects found: {'unknown' if earlier is None else f'{earlier:.0%}'} before, {now:.0%} now."
    return words, now < (_FEW_FOUND if earlier is None else BLINDED * earlier)


def name_suspects(ranked: Sequence[tuple[str, float]]) -> str:
    """Ask the user to look at the first of some good images, given with their scores and highest first."""
    lines = [f"  {score:.3f}  {path}" for path, score in ranked[:SUSPECTS]]
    return "\n".join(["These good images score highest. A faint defect among them raises the threshold.", *lines])


def squash(excess: Any, scale: Any) -> Any:
    """Map the distance above the threshold to (0, 1), strictly increasing and 0.5 at zero; for floats or tensors."""
    return 0.5 + 0.5 * excess / (scale + abs(excess))


def unsquash(score: Any) -> Any:
    """Undo :func:`squash`, in units of the scale; for floats or arrays."""
    centred = 2 * score - 1
    return centred / (1 - abs(centred))
