"""What the user knows about defects: where they occur and how large they are."""

from pathlib import Path
from typing import Any

import numpy as np

from anomalib_inai.errors import InputError, require_keys, require_range
from anomalib_inai.io.files import read_yaml
from anomalib_inai.settings import amount

BOX = ("x", "y", "width", "height")
EXTENSIONS = {"colour": ("red", "green", "blue"), "contrast": ("contrast",), "fill": ("fill",)}
"""The optional features, with their keys in a prior."""

# With no knowledge, a defect is anywhere, of any size, and of any look.
_ANYTHING = {
    **dict.fromkeys(("x", "y", "red", "green", "blue"), ("0%", "100%")),
    **dict.fromkeys(("width", "height"), ("2%", "100%")),
    "contrast": ("0%", "50%"),
    "fill": ("30%", "100%"),
}
_ASPECT_SPREAD = 0.5  # of the logarithm, between two sides that are both unknown


class DefectPrior:
    """Kinds of defect, each with a distribution for each feature. ``docs/filter.md`` has the format."""

    def __init__(self, source: str | Path | dict[str, Any] | None = None) -> None:
        self.where = "prior" if source is None or isinstance(source, dict) else str(source)
        content = read_yaml(source) if isinstance(source, str | Path) else source
        self.content: dict[str, Any] = {"defects": [{}]} if source is None else content  # type: ignore[assignment]
        require_keys(self.where, self.content, ("defects",), required=("defects",))
        if not isinstance(self.content["defects"], list) or not self.content["defects"]:
            raise InputError(f"{self.where}: defects must be a list of one or more kinds, each beginning with '- '.")
        for number, kind in enumerate(self.content["defects"]):
            require_keys(f"{self.where}: defects[{number}]", kind, ("name", "weight", *_ANYTHING))
            require_range(f"{self.where}: defects[{number}].weight", kind.get("weight", 1), 1e-6, 1e6)
            for key in _ANYTHING:
                self._draw(number, key, 1, None, np.random.default_rng(0))

    @property
    def keys(self) -> set[str]:
        """The features that the prior speaks of."""
        return {key for kind in self.content["defects"] for key in kind} & _ANYTHING.keys()

    def sample(self, count: int, keys: list[str], size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
        """Draw (count, keys) defects as shares from 0 to 1, for images of ``size`` pixels. ``keys`` begin with BOX."""
        kinds = self.content["defects"]
        drawn = []
        for number, many in enumerate(rng.multinomial(count, self._shares)):
            values = np.stack([self._draw(number, key, many, size, rng) for key in keys], 1)
            if not kinds[number].keys() & {"width", "height"}:
                values[:, 3] = values[:, 2] * np.exp(rng.normal(0, _ASPECT_SPREAD, many))
            drawn.append(values)
        return np.concatenate(drawn).clip(0, 1)

    def box(self, size: tuple[int, int], rng: np.random.Generator) -> list[float]:
        """Draw the BOX of one defect to paint, with NaN for what its kind leaves open."""
        kinds = self.content["defects"]
        number = int(rng.choice(len(kinds), p=self._shares))
        drawn = (self._draw(number, key, 1, size, rng)[0] if key in kinds[number] else np.nan for key in BOX)
        return np.clip(list(drawn), 0, 1).tolist()

    @property
    def _shares(self) -> np.ndarray:
        weights = np.array([kind.get("weight", 1) for kind in self.content["defects"]], dtype=float)
        return weights / weights.sum()

    def _draw(
        self, number: int, key: str, count: int, size: tuple[int, int] | None, rng: np.random.Generator
    ) -> np.ndarray:
        given, where = (
            self.content["defects"][number].get(key, _ANYTHING[key]),
            f"{self.where}: defects[{number}].{key}",
        )

        def share(text: Any) -> float:
            value, unit = amount(text)
            if unit != "%" and (unit != "px" or key not in BOX):
                allowed = "a share such as 25%" + (" or pixels such as 40px" if key in BOX else "")
                raise InputError(f"{where} has {text!r}; allowed: {allowed}.")
            whole = 100 if unit == "%" else size[key in {"x", "width"}] if size else np.inf
            if value > whole:
                raise InputError(f"{where} has {text}; allowed: up to {whole:g}{unit}, the whole image.")
            return value / whole

        if isinstance(given, dict):
            require_keys(where, given, ("mean", "std"), required=("mean", "std"))
            return rng.normal(share(given["mean"]), share(given["std"]), count)
        if not isinstance(given, list | tuple) or len(given) != 2:
            raise InputError(f"{where} is {given!r}; allowed: a range [10%, 30%] or {{mean: 100px, std: 10px}}.")
        low, high = map(share, given)
        if low > high:
            if size is not None or high > 0:
                raise InputError(f"{where} is {given}; the lower end comes first.")
            low = high  # pixels cannot be compared with a share before the images are known
        if key in {"width", "height"}:  # as many defects from 2% to 4% as from 20% to 40%
            return np.exp(rng.uniform(np.log(max(low, 1e-3)), np.log(max(high, 1e-3)), count))
        return rng.uniform(low, high, count)
