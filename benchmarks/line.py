"""Do the verdicts stay right with dirty folders, few parts, video frames, two products and a changing line?"""

from pathlib import Path
from typing import Any

import numpy as np
from common import HERE, data_root, kept_result, report, set_by_set
from line_runs import CHANGED, result
from line_sets import CHANGES, SETS
from remembering import remember_features
from sklearn.metrics import roc_auc_score

PROMISE, STORED = 5, HERE / "results" / "line"
DRAWS = {
    "GaussianWhitening": {"changed": 1, "clean": 20, "dirty": 2, "intolerant": 1, "video": 1, "products": 1},
    "Inai": {"changed": 1, "clean": 1, "dirty": 1, "intolerant": 1, "video": 1, "products": 1},
}
"""For each set. A clean draw that has a changed one is that fit."""

SLOW, THEIR_SETS = {("Inai", it) for it in ("video", "products", "intolerant")}, ("bottle",)


def runs(root: Path, kind: str, case: str, name: str) -> list[dict[str, Any]]:
    if (kind, case) in SLOW and name not in THEIR_SETS:
        return []
    changed = DRAWS[kind]["changed"] * (case == "clean")
    return [result(root, "changed" if it < changed else case, kind, name, it) for it in range(DRAWS[kind][case])]


def flagged(scores: list[float], threshold: float = 0.5) -> float:
    return 100 * float(np.mean(np.array(scores) > threshold))


def mean(results: list[dict[str, Any]], key: str, first: int | None = None) -> float:
    return float(np.mean([flagged(it[key][:first]) for it in results]))


def under_twice(results: list[dict[str, Any]], *keys: str) -> float:
    return 100 * float(np.mean([flagged(it[key]) < 2 * PROMISE for it in results for key in keys]))


def auroc(results: list[dict[str, Any]]) -> float:
    pairs = [([0] * len(it["tests"]) + [1] * len(it["defects"]), it["tests"] + it["defects"]) for it in results]
    return 100 * float(np.mean([roc_auc_score(*pair) for pair in pairs]))


def rates(found: dict[str, list[dict[str, Any]]]) -> dict[str, float]:
    clean = found["clean"]
    return {
        "New parts flagged": mean(clean, "new"),
        "Models under 10%": under_twice(clean, "new"),
        "Good test images flagged": mean(clean, "tests"),
        "Recall": mean(clean, "defects"),
        "Recall at a true 5%": np.mean([flagged(it["defects"], np.quantile(it["new"], 0.95)) for it in clean]),
        "Set aside": np.mean([100 * len(it["aside"]) / it["images"] for it in clean]),
    }


def mixed(found: dict[str, list[dict[str, Any]]]) -> dict[str, float]:
    video, products = found["video"], found["products"]
    return {
        "Video: parts counted": np.mean([it["parts"] for it in video]),
        "Video: flagged": mean(video, "new"),
        "Video: under 10%": under_twice(video, "new"),
        "This product flagged": mean(products, "new"),
        "The next one flagged": mean(products, "second"),
        "Products under 10%": under_twice(products, "new", "second"),
    }


def dirty(found: dict[str, list[dict[str, Any]]]) -> dict[str, float]:
    return {
        "Recall, clean": mean(found["clean"][: len(found["dirty"])], "defects"),
        "Recall, dirty": mean(found["dirty"], "defects"),
        "Images set aside": np.mean([len(it["aside"]) for it in found["dirty"]]),
        "Dark frames that pass": 100 - mean(found["dirty"], "dark"),
        "Noise and other products that pass": 100 - mean(found["changed"], "strangers"),
    }


def rises(results: list[dict[str, Any]], side: str) -> dict[str, float]:
    return {change: mean(results, f"{side}, {change}") - mean(results, side, CHANGED) for change in CHANGES}


def accuracy(found: dict[str, list[dict[str, Any]]]) -> dict[str, float]:
    return {"AUROC": auroc(found["changed"]), "AUROC, `tolerance: false`": auroc(found["intolerant"])}


TABLES = {
    "Clean folders of 60 parts, at a promised 5%.": rates,
    "Three video frames of each of 60 parts; and 30 parts each of this set and the next, in one folder.": mixed,
    "With 3 defects and 2 dark frames added to the 60 good images.": dirty,
    "Rise in the share of new good parts flagged, in points.": lambda found: rises(found["changed"], "new"),
    "The same with `tolerance: false`.": lambda found: rises(found["intolerant"], "new"),
    "Change of recall, in points.": lambda found: rises(found["changed"], "defects"),
    "Image AUROC on unchanged test images.": accuracy,
}


def figures(root: Path, name: str) -> dict[str, list[dict[str, float] | None]]:
    """Return each model's row of each table for one set; ``None`` where it has no run."""

    def measure() -> dict[str, list[dict[str, float] | None]]:
        remember_features()
        rows = {}
        for kind, cases in DRAWS.items():
            found = {case: runs(root, kind, case, name) for case in cases}
            each = ({key: round(value, 3) for key, value in columns(found).items()} for columns in TABLES.values())
            rows[kind] = [it if np.isfinite([*it.values()]).all() else None for it in each]
        return rows

    return kept_result(STORED / f"{name.replace(' ', '_')}.json", name, measure)


def main() -> None:
    found, tables = set_by_set(figures, data_root(__doc__), SETS), []
    for table, caption in enumerate(TABLES):
        rows = []
        for kind in DRAWS:
            each = {name: row for name in SETS if (row := found[name][kind][table])}
            header, done = [*each[THEIR_SETS[0]]], {name: [*row.values()] for name, row in each.items()}
            rows += [[kind, name, *values] for name, values in done.items()]
            rows += [[kind, "**mean**", *np.mean([*done.values()], 0)]] * (len(done) > 1)
        tables.append((caption, ["Model", "Set", *header], rows))
    report(__file__, "On a line", *tables)


if __name__ == "__main__":
    main()
