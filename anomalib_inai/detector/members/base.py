"""What a detector asks of a member, and what a fit gives it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from torch import Tensor, nn

from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.windows import Grid, Windows
from anomalib_inai.detector.settings import EncoderSpec
from anomalib_inai.settings import Settings, ranged

KINDS: dict[str, type["Member"]] = {}
"""The members that a model's ``members`` can name."""


class Layer(NamedTuple):
    """One output of one encoder."""

    number: int
    name: str
    grid: Grid
    channels: int
    spec: EncoderSpec

    def spreader(self, windows: Windows) -> MapSpreader:
        """Return the spreader that its encoder's settings ask for."""
        spec = self.spec
        return MapSpreader(windows, self.grid, spec.smoothing, spec.overall, spec.overall_cap, spec.compress)


class Lessons(Protocol):
    """The good windows that a member may learn from. Each is a row of the feature cache."""

    seed: int
    inspected: Tensor
    rows: list[int]
    marked_good: list[int]
    """Those of the rows that a person has judged."""

    def features(self, member: "Member", rows: Sequence[int] | None = None) -> Iterator[Tensor]:
        """Pass over the member's (N, h, w, C) features of all rows in large batches, or of some in small ones."""

    def painted(self, member: "Member", count: int) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield its features of these windows' share of ``count`` with defects painted in, and their masks."""

    def marked(self, member: "Member") -> Iterator[tuple[Tensor, Tensor]]:
        """Yield its features of windows with real defects, and their masks."""


@dataclass(frozen=True)
class MemberSettings(Settings):
    """An entry of a model's ``members``. It holds every constant that the member's scores depend on."""

    kind: str
    smoothing: float = ranged(0.016, 0, 256)
    weight: float = ranged(1.0, 1e-3, 1e3)


class Member(nn.Module, ABC):
    """One opinion on an image.

    A subclass with a ``kind`` can be named in a model's ``members``. It is then constructed from its settings, all
    layers of the detector, and the windows.

    Args:
        name: What explanations call it.
        reads: The layers whose features it is given.
        spreader: Brings its energies to the frame and to the common scale.
        weight: Its share in the fused map.
    """

    settings_class: ClassVar[type[MemberSettings]] = MemberSettings
    finding: ClassVar[str] = "its shape or texture is unlike anything on the good parts"
    """Why it fires on a mark, in a user's words."""

    def __init_subclass__(cls, kind: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if kind:
            KINDS[kind] = cls

    def __init__(self, name: str, reads: Sequence[Layer], spreader: MapSpreader, weight: float) -> None:
        super().__init__()
        self.name, self.reads, self.spreader, self.weight = name, list(reads), spreader, weight

    def join(self, layers: Sequence[Tensor]) -> Tensor:
        """Turn the features of the layers that it reads into the (N, h, w, C) that its other methods take."""
        return layers[0]

    @abstractmethod
    def fit(self, lessons: Lessons) -> None:
        """Learn from good windows, after any training by gradient."""

    @abstractmethod
    def forward(self, features: Tensor, shrink: int = 1) -> Tensor:
        """Return (N, h, w) energies, which grow with suspicion, divided by shrink^2 to stay within float16."""

    def components(self, features: Tensor, weights: Tensor) -> Tensor:
        """Return (N, h, w, K) values whose squares sum to the energies, at least where ``weights`` is large."""
        return self(features).clamp(min=0).sqrt()[..., None]

    def start(self, lessons: Lessons) -> None:
        """Learn what its training by gradient starts from."""

    def loss(self, features: Tensor) -> Tensor:
        """Return each window's loss. Only a member with parameters that require a gradient is asked."""
        raise NotImplementedError

    def scale(self, energies: Tensor, inspected: Tensor) -> None:
        """Set its scale in the fused map from its energies of good images that it has not learnt from."""
        self.spreader.fit(energies, self.weight, inspected)

    def restrict(self, inspected: Tensor) -> None:
        """Keep what lies outside an (H, W) area from spreading into it."""
        self.spreader.restrict(inspected)

    def quantisable(self) -> list[str]:
        """Name its modules that may run in INT8. Distances cannot: they are small differences of large numbers."""
        return []
