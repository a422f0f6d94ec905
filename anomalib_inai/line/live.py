"""A model that follows its file."""

from collections.abc import Callable
from pathlib import Path

from anomalib_inai.console import say
from anomalib_inai.inspection.inspector import Inspector
from anomalib_inai.io.files import stamp


class LiveModel:
    """Holds the last ``Inspector`` that a file gave. A frame keeps the one that it started with.

    Attributes:
        problem: Why the file that lies there now is not in use.
    """

    def __init__(self, path: Path, load: Callable[[Path], Inspector]) -> None:
        self.path, self._load = path, load
        self._tried = self._last = self._stamps()
        self.inspector = load(path)
        self.problem: str | None = None

    def refresh(self) -> None:
        """Load a changed file, once it is as it was at the call before."""
        before, self._last = self._last, self._stamps()
        if self._last != before or self._last == self._tried:
            return
        self._tried = self._last
        try:
            candidate = self._load(self.path)
        except Exception as error:  # whatever is wrong with it, the line goes on
            self.problem = f"The new {self.path} is not in use, and the model before it goes on: {error}"
            say(self.problem)
            return
        if self._stamps() == self._tried:
            self.inspector, self.problem = candidate, None
            say(f"The new {self.path} is in use. {candidate.calibration.describe()}")

    def _stamps(self) -> list[str | None]:
        return [stamp(self.path), stamp(self.path.with_suffix(".bin"))]
