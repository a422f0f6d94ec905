"""Tables and the plot, from stored results."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from pandas import DataFrame
from scipy.stats import rankdata

from anomalib_inai.io.files import replacing
from anomalib_inai.reports.sheets import save

_QUALITY = {"image_auroc": "Image AUROC", "image_ap": "Image AP", "pixel_auroc": "Pixel AUROC", "aupro": "AUPRO"}
_AT_THRESHOLD = {"jaccard": "Jaccard", "recall": "Recall", "false_alarms": "False alarms"}
_COST = {"fit_s": "Fit, s", "peak_mb": "Peak MiB", "model_mb": "Size, MiB", "latency_ms": "Latency, ms"}
_BRIEF = ["pixel_auroc", "aupro", "latency_ms"]
_COLUMNS = _QUALITY | _AT_THRESHOLD | _COST


def markdown(header: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    """Return a Markdown table; numbers get one decimal, missing ones a dash, and empty columns go."""

    def cell(value: Any) -> str:
        if isinstance(value, float | np.floating):
            return "-" if np.isnan(value) else f"{value:.1f}"
        return str(value).replace("|", r"\|").replace("<", "&lt;")

    columns = [[name, "---", *map(cell, values)] for name, *values in zip(header, *rows, strict=True)]
    filled = [column for column in columns if set(column[2:]) != {"-"}]
    return "".join(f"| {' | '.join(row)} |\n" for row in zip(*filled, strict=True))


def machines(environments: Iterable[dict[str, Any]], users: Iterable[str]) -> str:
    """Return a list of the different environments, each with what ran in it."""
    used: dict[str, dict[str, None]] = {}
    for environment, user in zip(environments, users, strict=True):
        words = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in environment.items())
        used.setdefault(words, {})[user] = None
    return "".join(f"- {'; '.join(names)}: {words}.\n" for words, names in used.items())


def auroc(scores: np.ndarray, labels: np.ndarray) -> float:
    """Return the AUROC from 0 to 100, by ranks."""
    defects = labels.sum()
    return 100 * (rankdata(scores)[labels].sum() - defects * (defects + 1) / 2) / (defects * (len(labels) - defects))


def bootstrap(statistic: Callable[[np.ndarray], float], labels: np.ndarray, parts: np.ndarray) -> tuple[float, float]:
    """Return the 95% interval of a statistic of image indices, drawing good and defective parts with replacement."""
    rng = np.random.default_rng(0)
    classes = [[np.flatnonzero(side & (parts == it)) for it in np.unique(parts[side])] for side in (labels, ~labels)]
    draws = (
        np.concatenate([shots[it] for shots in classes for it in rng.integers(len(shots), size=len(shots))])
        for _ in range(1000)
    )
    low, high = np.quantile([statistic(indices) for indices in draws], [0.025, 0.975])
    return float(low), float(high)


def write_tables(results: Sequence[dict[str, Any]], page: Path) -> Path:
    """Write a Markdown page and, if any run was timed, a plot beside it."""
    runs = DataFrame(results)
    runs[[column for column in _COLUMNS if column not in runs]] = np.nan
    runs.loc[runs.environment != results[0]["environment"], ["fit_s", "peak_mb", "latency_ms"]] = np.nan
    by_set = runs.groupby(["model", "dataset"], sort=False)[list(_COLUMNS)].mean()
    means = by_set.groupby("model", sort=False).mean()
    datasets = list(runs.dataset.unique())
    means.loc[by_set.groupby("model", sort=False).size() < len(datasets), list(_QUALITY)] = np.nan  # not comparable
    aurocs = by_set.image_auroc.unstack().loc[means.index, datasets]
    errors = {"Image error": datasets} | {
        f"Error, {group}": own.dataset.unique() for group, own in runs.explode("groups").groupby("groups", sort=False)
    }
    overview = [
        [model, *row, *(100 - row[it].mean(skipna=False) for it in errors.values()), *means.loc[model, _BRIEF]]
        for model, row in aurocs.iterrows()
    ]
    text = [
        f"# Benchmark: {page.stem.replace('_', ' ')}\n",
        "Written by `anomalib-inai benchmark`. Each figure is a mean over seeds. "
        "Only runs on the first of these machines give time and memory.\n",
        machines(runs.environment, runs.model),
        "## Overview\n\nImage AUROC on each set, then means over the sets.\n",
        markdown(["Model", *datasets, *errors, "Pixel AUROC", "AUPRO", "Latency, ms"], overview),
        "".join(
            f"- {model}: {note}\n" for model, note in dict(zip(runs.model, runs.note, strict=True)).items() if note
        ),
    ]
    if len(timed := means.dropna(subset=["latency_ms", "image_auroc"])):
        _plot(timed, page.with_suffix(".png"))
        text.append(f"![Mean image AUROC against latency]({page.stem}.png)\n")
    for dataset, group in runs.groupby("dataset", sort=False):
        reference = group[group.model == group.model.iloc[0]]
        rows = [
            [model, len(own), *by_set.loc[model, dataset], _against(own, reference)]
            for model, own in group.groupby("model", sort=False)
        ]
        header = ["Model", "Seeds", *_COLUMNS.values(), f"AUROC less {group.model.iloc[0]}'s, 95%"]
        text += [f"## {dataset}\n", markdown(header, rows)]
    with replacing(page) as staged:
        staged.write_text("\n".join(filter(None, text)), encoding="utf-8")
    return page


def _against(own: DataFrame, reference: DataFrame) -> str:
    labels, parts = np.array(own.labels.iloc[0], dtype=bool), np.array(own.parts.iloc[0])
    if (
        own.model.iloc[0] == reference.model.iloc[0]
        or own.labels.iloc[0] != reference.labels.iloc[0]
        or len(set(labels)) < 2
    ):
        return "-"
    ours, theirs = np.array(own.scores.tolist()), np.array(reference.scores.tolist())

    def difference(drawn: np.ndarray) -> float:
        first, second = (np.mean([auroc(seed[drawn], labels[drawn]) for seed in side]) for side in (ours, theirs))
        return float(first - second)

    return "{:+.1f} to {:+.1f}".format(*bootstrap(difference, labels, parts))


def _plot(means: DataFrame, path: Path) -> None:
    figure = Figure((7.5, 4.2), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel="Latency in OpenVINO, ms", ylabel="Mean image AUROC")
    axes.scatter(means.latency_ms, means.image_auroc)
    for model, row in means.iterrows():
        place = row.latency_ms, row.image_auroc
        axes.annotate(str(model), place, (6, -3), textcoords="offset points", parse_math=False)
    axes.margins(x=0.25)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(lambda value, _: f"{value:g}" if f"{value:g}"[0] in "25" else "")
    axes.grid(alpha=0.3, which="both")
    save(figure, path)
