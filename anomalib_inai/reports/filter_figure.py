"""What the false-alarm filter has learnt."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from anomalib_inai.reports.sheets import save

_STEPS = 60


def draw_filter(
    false_alarms: np.ndarray, defects: np.ndarray, probability: Callable[[np.ndarray], np.ndarray], path: Path
) -> None:
    """Draw both classes by place and by size, over the decision for a false alarm that is typical otherwise."""
    figure = Figure((12, 5.6), layout="constrained")
    views = [
        ("Place (at the typical size)", ("x", "y"), 0, np.linspace(0, 1, _STEPS), "linear"),
        ("Size (at a typical place)", ("width", "height"), 2, np.geomspace(0.012, 1, _STEPS), "log"),
    ]
    usual = np.median(false_alarms, 0)
    usual[:2] = false_alarms[probability(false_alarms).argmax(), :2]
    for axes, (title, names, first, steps, scale) in zip(figure.subplots(1, 2), views, strict=True):
        probes = np.tile(usual, (_STEPS, _STEPS, 1))
        probes[..., first], probes[..., first + 1] = np.meshgrid(steps, steps)
        chances = np.stack([probability(row) for row in probes])
        shading = axes.contourf(steps, steps, chances, np.linspace(0, 1, 11), cmap="Blues", alpha=0.6)
        if chances.min() < 0.5 < chances.max():
            axes.contour(steps, steps, chances, [0.5], colors="black")
        axes.scatter(*defects[:, first : first + 2].T, s=12, c="firebrick", marker="x", label="defects")
        axes.scatter(*false_alarms[:, first : first + 2].T, s=10, c="navy", label="false alarms of good images")
        axes.set(
            title=title, xscale=scale, yscale=scale, xlim=steps[[0, -1]], ylim=steps[[0, -1] if first else [-1, 0]]
        )
        axes.set(xlabel=f"{names[0]}, share of the image", ylabel=f"{names[1]}, share of the image")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    figure.colorbar(shading, label="probability of a false alarm; the line is the boundary")
    save(figure, path)
