"""Settings as dataclasses that check themselves against the ranges beside their defaults."""

import re
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, field, fields
from pathlib import Path
from typing import Any, ClassVar, Self

from anomalib_inai.errors import InputError, require_choice, require_keys, require_range

Size = int | Sequence[int]
MAX_SIDE = 10_240
_MIN_SIDE = 32  # the stride of a ResNet's last layer
_AMOUNT = re.compile(r"\s*((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(%|px|mm)\s*")


def ranged(default: Any, low: float, high: float) -> Any:
    """Declare a number, or a tuple of them. An ``int`` field takes whole numbers only."""
    return field(default=default, metadata={"range": (low, high)})


def one_of(default: Any, *allowed: object) -> Any:
    """Declare a choice, or a tuple of them."""
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True)
class Settings:
    """Holds plain values only, so that ``asdict`` can go into a checkpoint."""

    prefix: ClassVar[str] = ""

    def __post_init__(self) -> None:
        for it in fields(self):
            name, value = self.prefix + it.name, getattr(self, it.name)
            if value is None and it.default is None:
                continue
            if isinstance(value, Path | Sequence):
                value = str(value) if isinstance(value, str | Path) else tuple(value)
                object.__setattr__(self, it.name, value)
            several = isinstance(it.default, tuple) and isinstance(value, tuple)
            for entry in value if several else [value]:
                where = f"An entry of {name}" if several else name
                if "range" in it.metadata:
                    require_range(where, entry, *it.metadata["range"], whole=it.type is int)
                elif "allowed" in it.metadata or it.type is bool:
                    require_choice(where, entry, it.metadata.get("allowed", (True, False)))

    @classmethod
    def parse(cls, where: str, given: Any) -> Self:
        """Construct from a user's mapping; a misspelt key is an error."""
        required = [it.name for it in fields(cls) if it.default is MISSING]
        require_keys(where, given, [it.name for it in fields(cls)], required)
        return cls(**given)

    @classmethod
    def among(cls, values: dict[str, Any]) -> Self:
        """Construct from those of some values that are its own."""
        return cls(**{it.name: values[it.name] for it in fields(cls)})


def as_size(setting: str, size: Size) -> tuple[int, int]:
    """Turn one number or two into a checked (height, width)."""
    sides = list(size) if isinstance(size, Sequence) else [size, size]
    if len(sides) != 2:
        raise InputError(f"{setting} is {size!r}; it must be one number, or height and width.")
    for side in sides:
        require_range(setting, side, _MIN_SIDE, MAX_SIDE, whole=True)
    return sides[0], sides[1]


def amount(given: object) -> tuple[float, str | None]:
    """Read a number with its unit, such as ``3%``, ``12px`` or ``0.5mm``. Anything else has no unit."""
    match = _AMOUNT.fullmatch(str(given).lower())
    return (float(match[1]), match[2]) if match else (0, None)
