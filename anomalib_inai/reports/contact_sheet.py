"""The images that were set aside, for a person to look at."""

import math
from pathlib import Path

from anomalib_inai.console import say
from anomalib_inai.io.images import read_samples, with_white
from anomalib_inai.reports.pictures import preview

_COLUMNS, _MOST_SHOWN, _MOST_NAMED = 4, 48, 10


def show_set_aside(aside: dict[str, str], white_level: float | None, path: Path, option: str) -> None:
    """Name files with their reasons, and draw them on one sheet. ``option`` is how the user keeps one."""
    if not aside:
        return
    from matplotlib.figure import Figure

    from anomalib_inai.reports.sheets import save

    shown = list(aside.items())[:_MOST_SHOWN]
    rows = math.ceil(len(shown) / _COLUMNS)
    figure = Figure((3.4 * _COLUMNS, 3.4 * rows), layout="constrained")
    for number, (file, reason) in enumerate(shown, 1):
        axes = figure.add_subplot(rows, _COLUMNS, number, xticks=[], yticks=[])
        axes.imshow(preview(with_white(read_samples(file), white_level, file), 384))
        axes.set_title(f"{number}. {Path(file).name}\n{reason}", fontsize=9, parse_math=False)
    save(figure, path)
    lines = [f"  {number}. {file}: {reason}" for number, (file, reason) in enumerate(shown[:_MOST_NAMED], 1)]
    say("\n".join([f"Set aside {len(aside)} image(s); see {path}. To keep one, name it in {option}.", *lines]))
