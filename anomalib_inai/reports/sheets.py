"""The figures of ``explain``: a close-up beside a good part's, and each member's sheet of component maps."""

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from anomalib_inai.io.files import replacing
from anomalib_inai.io.images import Samples
from anomalib_inai.reports.pictures import preview

_COLUMNS = 4


def save(figure: Figure, path: Path) -> None:
    """Write a figure in one step."""
    with replacing(path) as staged:
        figure.savefig(staged, dpi=100)


def draw_comparison(
    picture: Samples, box: Sequence[int], mark: Sequence[int], good: Any, words: str, path: Path
) -> None:
    """Draw the image, a box of it enlarged with the mark in it, and the same place on a good image, if there is one."""
    height, width = picture.pixels.shape[:2]
    views = [("This part", picture, (0, 0, width, height)), ("Close-up", picture, box)]
    views += [(f"The most similar good part\n{Path(good.path).name}", good.picture, good.box)] if good else []
    figure = Figure((4.2 * len(views), 5.4), layout="constrained")
    for number, (title, (pixels, white), (left, top, right, bottom)) in enumerate(views):
        axes = figure.add_subplot(1, len(views), number + 1, xticks=[], yticks=[])
        axes.set_title(title, parse_math=False)
        axes.imshow(preview(Samples(pixels[top:bottom, left:right], white), 768), extent=(left, right, bottom, top))
        if number < 2:
            x, y, x_end, y_end = (box, mark)[number]
            style: Any = {"ec": ("cyan", "red")[number], "ls": ("--", "-")[number], "fill": False}
            axes.add_artist(Rectangle((x, y), x_end - x, y_end - y, **style))
    figure.suptitle(textwrap.fill(words, 40 * len(views)), fontsize=13, parse_math=False)
    save(figure, path)


def draw_sheet(
    picture: Samples,
    truth: np.ndarray | None,
    region: np.ndarray,
    total: np.ndarray,
    maps: Sequence[np.ndarray],
    member: dict[str, Any],
    report: dict[str, Any],
    path: Path,
) -> None:
    """Draw the image, the truth if known, the sum, and the leading components on one common scale."""
    panels: list[tuple[str, np.ndarray, dict[str, Any]]] = [("Image", preview(picture, 512), {})]
    if truth is not None:
        panels.append(("Ground truth", preview(Samples(truth, 1), 512), {}))
    panels.append((f"Its map: all {member['component_count']} components", total, {"cmap": "inferno"}))
    scale = {"cmap": "inferno", "vmin": 0, "vmax": max(float(it.max()) for it in maps)}
    for component, values in zip(member["components"], maps, strict=True):
        panels.append((f"Component {component['index']}: {component['share']:.1%}", values, scale))
    rows, aspect = math.ceil(len(panels) / _COLUMNS), float(np.clip(np.divide(*picture.pixels.shape[:2]), 0.25, 2))
    figure = Figure((3 * _COLUMNS, rows * (2.8 * aspect + 0.4) + 0.8), layout="constrained")
    outline = preview(Samples(region, 1))[..., 0]
    for number, (title, values, style) in enumerate(panels, 1):
        axes = figure.add_subplot(rows, _COLUMNS, number, title=title, xticks=[], yticks=[])
        axes.imshow(values, extent=(0, 1, 1, 0), aspect=aspect, **style)
        if outline.min() < outline.max():
            axes.contour(
                outline, [outline.max() / 2], colors="cyan", linewidths=0.8, extent=(0, 1, 0, 1), origin="lower"
            )
    shown = sum(component["share"] for component in member["components"])
    figure.suptitle(
        f"{member['name']}\nVerdict: {report['verdict']}, score {report['score']:.3f}. This member gives "
        f"{member['share']:.0%} of the outlined region's score; the components below give {shown:.0%} of its distance."
    )
    save(figure, path)
