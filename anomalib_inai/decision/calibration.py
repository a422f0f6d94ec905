"""From the scores of held-out good parts to a threshold with a known false-alarm rate; no torch."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from anomalib_inai.errors import InputError

DEFAULT_RATE = 0.05
SUSPECTS = 5
_ROUNDING = 1e-9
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

    @classmethod
    def from_scores(
        cls, scores: list[float], parts: list[int], scale: float, rate: float | None, review_rate: float | None = None
    ) -> "Calibration":
        """Calibrate for a rate. Without one, take the default or the lowest that the parts support."""
        require_rate("false_alarm_rate", rate)
        require_rate("review_rate", review_rate)
        threshold, in_force = cut(scores, parts, rate or max(DEFAULT_RATE, 1 / (len(set(parts)) + 1)))
        review, reviewed = cut(scores, parts, review_rate) if review_rate else (None, None)
        if review is not None and review >= threshold:
            ranked, rates = _ranked(scores, parts)
            wider = rates[ranked < threshold]
            way_out = f"it must be at least {_rounded_up(wider[0]):g}" if len(wider) else "no lower score exists"
            raise InputError(
                f"review_rate {review_rate:g} leaves no band: {scores.count(threshold)} calibration score(s) lie on "
                f"the threshold for a false-alarm rate of {in_force:.4f}, so {way_out}."
            )
        # Regions that the filter suppressed share one level, which a runtime's rounding must not lift over a limit.
        if review is not None and scores.count(review) > 1:
            review = min(review + _CLEAR_OF_TIES * scale, (review + threshold) / 2)
        if scores.count(threshold) > 1:
            threshold += _CLEAR_OF_TIES * scale
        return cls(scores, parts, scale, threshold, in_force, review, reviewed, rate, review_rate)

    @classmethod
    def from_training_scores(cls, scores: list[float], parts: list[int], scale: float) -> "Calibration":
        """Take the papers' threshold: the highest score of the images that the model was fitted on."""
        return cls(scores, parts, scale, max(scores), None)

    def rescored(self, scores: list[float], parts: list[int]) -> "Calibration":
        """Calibrate in the same way from other scores."""
        if self.rate is None:
            return self.from_training_scores(scores, parts, self.scale)
        return self.from_scores(scores, parts, self.scale, self.asked_rate, self.asked_review_rate)

    @property
    def upper_bound(self) -> float | None:
        """The 95% upper bound of the true rate. The rate at the k-th highest of n is Beta(k, n + 1 - k)."""
        from scipy.special import betaincinv

        votes = len(set(self.parts)) + 1
        return None if self.rate is None else float(betaincinv(self.rate * votes, (1 - self.rate) * votes, 0.95))

    def verdict(self, flagged: bool, raw: float) -> str:
        """Name the verdict on an image that could be inspected, from the model's label and raw score."""
        if flagged:
            return "defect"
        return "review" if self.review_threshold is not None and raw > self.review_threshold else "good"

    def normalize(self, raw: float) -> float:
        """Return a raw score on the scale from 0 to 1."""
        return squash(raw - self.threshold, self.scale)

    def describe(self) -> str:
        """State the rate in force and what the images support."""
        if self.rate is None:
            return "The threshold is the highest score of the training images; no false-alarm rate is promised."
        parts = len(set(self.parts))
        review = f" With the review band: {self.review_rate:.1%}." if self.review_rate else ""
        return (
            f"False-alarm rate in force: {self.rate:.1%} (95% upper bound {self.upper_bound:.1%}), from "
            f"{len(self.scores)} good images of {parts} parts, which support {1 / (parts + 1):.2%} or more.{review}"
        )


def name_suspects(ranked: Sequence[tuple[str, float]]) -> str:
    """Ask the user to look at the first of some good images, given with their scores and highest first."""
    lines = [f"  {score:.3f}  {path}" for path, score in ranked[:SUSPECTS]]
    return "\n".join(["These good images score highest. Look at them: one defect can set the threshold.", *lines])


def squash(excess: Any, scale: Any) -> Any:
    """Map the distance above the threshold to (0, 1), strictly increasing and 0.5 at zero; for floats or tensors."""
    return 0.5 + 0.5 * excess / (scale + abs(excess))
