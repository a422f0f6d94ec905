"""The sheet of one member: squared component maps, their sum and the ground truth."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from anomalib_inai.io.files import replacing
from anomalib_inai.io.images import Samples
from anomalib_inai.reports.pictures import preview

_COLUMNS = 4


def save(figure: Figure, path: Path) -> None:
    """Write a figure in one step."""
    with replacing(path) as staged:
        figure.savefig(staged, dpi=100)


def draw_sheet(
    picture: np.ndarray,
    truth: np.ndarray | None,
    region: np.ndarray,
    total: np.ndarray,
    maps: Sequence[np.ndarray],
    member: dict[str, Any],
    report: dict[str, Any],
    path: Path,
) -> None:
    """Draw the image, the truth if known, the sum, and the leading components on one common scale."""
    panels: list[tuple[str, np.ndarray, dict[str, Any]]] = [
        ("Image", preview(Samples(picture.transpose(1, 2, 0), 1), 512), {})
    ]
    if truth is not None:
        panels.append(("Ground truth", preview(Samples(truth, 1), 512), {}))
    panels.append((f"Sum of all {member['component_count']} squares", total, {"cmap": "inferno"}))
    scale = {"cmap": "inferno", "vmin": 0, "vmax": max(float(it.max()) for it in maps)}
    for component, values in zip(member["components"], maps, strict=True):
        panels.append((f"Component {component['index']}: {component['share']:.1%}", values, scale))
    rows, aspect = math.ceil(len(panels) / _COLUMNS), float(np.clip(picture.shape[1] / picture.shape[2], 0.25, 2))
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
