"""What marked defects do for the other defects, and how well the lengths of marks are measured."""

import contextlib
import io
import tempfile
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from common import HERE, WORK, data_root, datamodule, fit, kept_result, report, set_by_set
from line_runs import scores
from pandas import DataFrame
from remembering import remember_features, remember_members
from scipy.spatial.distance import pdist

from anomalib_inai import Inai, InspectionFolder
from anomalib_inai.benchmark.tables import auroc
from anomalib_inai.decision.regions import flagged
from anomalib_inai.io.images import Samples, read_mask, read_samples
from anomalib_inai.io.resizing import to_frame

SETS, DRAWS = ("magnetic tile", "capsule", "screw", "tire"), 3
CASES = {
    "30 masks": {"count": 30, "form": "mask"},
    "30 boxes": {"count": 30, "form": "box"},
    "30 bare labels": {"count": 30, "form": "label"},
    "10 masks": {"count": 10, "form": "mask"},
    "10 bare labels": {"count": 10, "form": "label"},
    "30 bare labels, 2 of them wrong": {"count": 28, "form": "label", "wrong": 2},
    "30 masks, one kind left out": {"count": 30, "form": "mask", "one_kind_out": True},
}


def tests_of(data: Any) -> DataFrame:
    tests = data.test_data.samples.reset_index(drop=True)
    return tests if "part" in tests else tests.assign(part=tests.index)


def drawn(tests: DataFrame, number: int, count: int, wrong: int = 0, one_kind_out: bool = False, **_: Any) -> Any:
    """Return the images to mark as defects, and those to judge by: of other parts, and of the kind that is left out."""
    rng, defective = np.random.default_rng(number), tests.label_index == 1
    kind = rng.permutation(sorted(set(tests.label[defective])))[0] if one_kind_out else None

    def some(pool: DataFrame, many: int) -> DataFrame:  # part by part, so that few parts are used up
        places = {part: place for place, part in enumerate(rng.permutation(pool.part.unique()))}
        return pool.iloc[np.argsort(pool.part.map(places), kind="stable")[:many]]

    marked = tests.loc[
        [*some(tests[defective & (tests.label != kind)], count).index, *some(tests[~defective], wrong).index]
    ]
    return marked, ~tests.part.isin(marked.part) & (~defective | (tests.label == kind) | (kind is None))


def fitted(data: Any, marked: DataFrame | None = None, form: str = "") -> Any:
    with tempfile.TemporaryDirectory(dir=WORK) as folder, contextlib.redirect_stderr(io.StringIO()):
        labels = None if marked is None else Path(folder, "labels.csv")
        if labels:
            table = DataFrame({"path": [Path(it).absolute() for it in marked.image_path], "label": "defect"})
            if form == "mask":
                table["mask"] = [Path(it).absolute() for it in marked.mask_path]
            if form == "box":
                boxes = np.array([cv2.boundingRect(read_mask(it).astype(np.uint8)) for it in marked.mask_path])
                table[["left", "top", "right", "bottom"]] = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]])
            table.to_csv(labels, index=False)
        good, train = Path(folder, "good"), data.train_data.samples
        good.mkdir()
        for path, part in zip(train.image_path, train.get("part", train.index), strict=True):
            (good / f"{part}-{Path(path).name}").symlink_to(Path(path).absolute())
        return fit(Inai(visualizer=False), InspectionFolder(good, part_pattern=r"^\d+", feedback=labels))


@torch.no_grad()
def lengths(model: Any, tests: DataFrame) -> list[tuple[float, float]]:
    """Return the measured and the true length of each strongest region that lies on a real defect."""
    pairs = []
    for row in tests[tests.label_index == 1].itertuples():
        pixels, truth = read_samples(row.image_path).pixels, read_mask(row.mask_path)
        frame = torch.from_numpy(to_frame(pixels, 255, model.input_size)).to(model.device)
        heat = model(frame[None]).anomaly_map[0, 0].cpu().numpy()
        if regions := flagged(heat, heat > 0.5, Samples(pixels, 255)):
            left, top, right, bottom = regions[0]["box"]
            pieces = cv2.connectedComponents(truth.astype(np.uint8))[1]
            if (mark := truth & np.isin(pieces, pieces[top:bottom, left:right])).any():
                hull = cv2.convexHull(cv2.findNonZero(mark.astype(np.uint8))).reshape(-1, 2)
                pairs.append((regions[0]["length"], float(pdist(hull).max(initial=0)) + 1))
    return pairs


def untaught(data: Any) -> dict[str, Any]:
    tests, model = tests_of(data), fitted(data)
    return {"scores": scores(model, [*map(Path, tests.image_path)]), "lengths": lengths(model, tests)}


def taught(data: Any, name: str, case: str, number: int) -> list[float]:
    def measure() -> list[float]:
        tests = tests_of(data)
        model = fitted(data, drawn(tests, number, **CASES[case])[0], CASES[case]["form"])
        return scores(model, [*map(Path, tests.image_path)])

    return kept_result(WORK / "feedback" / f"{name}-{case}-{number}.json", "Inai", measure)


def on_one_set(root: Path, name: str) -> tuple[dict[str, list[float]], list[Any]]:
    """Return each case's mean error before and after, with the share of good parts flagged, and a row of lengths."""
    remember_features()
    remember_members()
    data = datamodule(root, name)
    tests, errors = tests_of(data), {}
    labels = tests.label_index.to_numpy() == 1
    plain = kept_result(WORK / "feedback" / f"{name}.json", "Inai", lambda: untaught(data))
    for case, options in CASES.items():
        rows = []
        for number in range(DRAWS):
            others = drawn(tests, number, **options)[1]
            both = [np.array(it)[others] for it in (plain["scores"], taught(data, name, case, number))]
            rows.append(
                [
                    *(100 - auroc(it, labels[others]) for it in both),
                    *(100 * np.mean(it[~labels[others]] > 0.5) for it in both),
                ]
            )
        errors[case] = np.mean(rows, 0).round(3).tolist()
    measured, true = np.reshape(plain["lengths"], (-1, 2)).T
    return errors, [name, len(true), f"{np.corrcoef(measured, true)[0, 1]:.2f}", f"{np.median(measured / true):.2f}"]


def figures(root: Path, name: str) -> Any:
    path = HERE / "results" / "feedback" / f"{name.replace(' ', '_')}.json"
    return kept_result(path, name, lambda: on_one_set(root, name))


def main() -> None:
    errors, measured = zip(*set_by_set(figures, data_root(__doc__), SETS).values(), strict=True)
    rows = []
    for case in CASES:
        table = np.array([it[case] for it in errors])
        before, after, *alarms = table.mean(0)
        rows.append([case, *(f"{it[0]:.1f} → {it[1]:.1f}" for it in table), 100 * (1 - after / before), *alarms])
    report(
        __file__,
        "Feedback",
        (
            f"Image error of `Inai` on the parts that were not marked, before → after; the mean of {DRAWS} draws. With "
            "one kind left out, only that kind is judged.",
            ["Feedback", *SETS, "Error removed, %", "Good parts flagged before, %", "After, %"],
            rows,
        ),
        (
            "The length of the strongest region against that of the true mask, without feedback.",
            ["Set", "Marks", "Correlation", "Median ratio"],
            list(measured),
        ),
    )


if __name__ == "__main__":
    main()
