"""What the false-alarm filter costs and gains, on maps that each model is trained once to give."""

import itertools
from typing import Any

import cv2
import numpy as np
import torch
from common import HERE, data_root, report
from filter_sets import EPOCHS, SHARE, SIDE, TESTED, TRAINING, ZONE, kept_maps
from scipy import ndimage

from anomalib_inai import FalseAlarmFilter
from anomalib_inai.benchmark.tables import auroc
from anomalib_inai.core.maps import typical
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.fitting.filter_trial import ROUGH, SMOOTH, try_filter
from anomalib_inai.io.files import read_yaml

MODELS = ("Cflow", "Fastflow", "Inai")
HABITS = [("capsule", "glints"), ("transistor", "cable")]
BESIDE_STOCK = ("screw", "capsule")
RECALLS = (0.5, 0.6, 0.7, 0.8, 0.9)


def peaks(maps: torch.Tensor) -> np.ndarray:
    return maps.amax((1, 2)).numpy()


def stacked(samples: Any) -> torch.Tensor:
    return torch.stack([it.map for it in samples])


def safe(stored: dict[str, Any]) -> tuple[np.ndarray, bool]:
    """Return the test images' scores, and whether the filter acts."""
    alarm = FalseAlarmFilter()
    try_filter(alarm.decision.filter, stored["examples"], [], stored["core"], 0)
    return peaks(alarm.decision.refine(stored["maps"], None)[0]), alarm.learnt


def paper(stored: dict[str, Any]) -> tuple[np.ndarray, str]:
    """Return the scores, and how many of the flagged pixels of good and of defective images it clears."""
    decision, examples = FalseAlarmFilter(mode="paper").decision, stored["examples"]._replace(painted=[])
    good = stacked(examples.good)
    scale = float(np.median(peaks(good)) - typical(good).median())
    decision.threshold.adopt(
        Calibration(peaks(good).tolist(), [it.part for it in examples.good], scale, 0, None).at(None)
    )
    before = decision(stored["maps"])["pred_mask"]
    decision.filter.learn(examples, decision.threshold, 0)
    after, labels = decision(stored["maps"]), stored["labels"]
    cleared = (
        1 - after["pred_mask"][it].sum() / before[it].sum().clamp(min=1) if before[it].any() else 0
        for it in (~labels, labels)
    )
    return after["pred_score"].numpy(), " / ".join(f"{100 * it:.0f}" for it in cleared)


def area_rule(stored: dict[str, Any]) -> np.ndarray:
    """Cut where our filter does, and drop the regions below the area that best shows the painted defects."""
    good, painted = stacked(stored["examples"].good), stacked(stored["examples"].painted)
    level = float(np.median(peaks(good)))

    def scores(maps: torch.Tensor, least: float) -> np.ndarray:
        labelled = [ndimage.label(it > level, np.ones((3, 3)))[0] for it in maps]
        small = np.stack([(np.bincount(it.ravel()) < least)[it] & (it > 0) for it in labelled])
        return peaks(torch.where(torch.from_numpy(small), level + 0.05 * (maps - level), maps))

    both, labels = torch.cat([good, painted]), np.arange(len(good) + len(painted)) >= len(good)
    return scores(stored["maps"], max(2.0 ** np.arange(1, 10), key=lambda it: auroc(scores(both, it), labels)))


def ignore_mask(stored: dict[str, Any], nuisance: str) -> np.ndarray:
    """Ignore all of the area that the nuisance can reach, with a margin."""
    left, top, right, bottom = (
        np.array(ZONE if nuisance == "glints" else (0.1, 0, 0.9, 1)) * 64 + [-4, -4, 4, 4]
    ).astype(int)
    ignored = cv2.rectangle(np.zeros((64, 64), np.uint8), (left, top), (right, bottom), 1, -1) > 0
    return peaks(stored["maps"].masked_fill(torch.from_numpy(ignored), -torch.inf))


def false_alarms(scores: np.ndarray, labels: np.ndarray) -> float:
    """Return the percent of good images that is flagged, as a mean over some recalls."""
    levels = np.quantile(scores[labels], 1 - np.array(RECALLS), method="lower")
    return 100 * float((scores[~labels, None] >= levels).mean())


def main() -> None:
    root = data_root(__doc__)

    def maps(name: str, dataset: str, nuisance: str | None = None) -> dict[str, Any]:
        return kept_maps(name, root, dataset, nuisance) | {"core": SMOOTH if name == "Inai" else ROUGH}

    def plain(stored: dict[str, Any]) -> float:
        return auroc(peaks(stored["maps"]), stored["labels"])

    def harm(stored: dict[str, Any]) -> str:
        scores, acts = safe(stored)
        return f"{plain(stored):.1f}, " + (
            f"{auroc(scores, stored['labels']) - plain(stored):+.1f}" if acts else "stands down"
        )

    habits = []
    for dataset, nuisance in HABITS:
        for name in MODELS:
            stored = maps(name, dataset, nuisance)
            (by_paper, cleared), labels = paper(stored), stored["labels"]
            rules = peaks(stored["maps"]), area_rule(stored), ignore_mask(stored, nuisance), by_paper, safe(stored)[0]
            habits.append(
                [f"{dataset}, {nuisance}", name, *(false_alarms(it, labels) for it in rules), harm(stored), cleared]
            )
    sets = [[it, *(harm(maps(name, it)) for name in MODELS)] for it in read_yaml(HERE / "accuracy.yaml")["datasets"]]
    stock = []
    for dataset, name in itertools.product(BESIDE_STOCK, MODELS[:2]):
        theirs = maps(f"stock {name}", dataset)
        in_order = theirs | {"maps": theirs.get("sorted", theirs["maps"])}
        stock.append([dataset, name, plain(in_order), plain(theirs), plain(maps(name, dataset))])
    report(
        __file__,
        "The false-alarm filter",
        (
            f"All images are {SIDE}x{SIDE} px. Each model learns from up to {TRAINING} good ones, the flows on "
            f"ResNet18 for {EPOCHS} epochs, and is tested on up to {TESTED} of each class. One seed, and no prior.\n\n"
            "The sets as they are: image AUROC without the filter, and what the safe filter does to it.",
            ["Set", *MODELS],
            sets,
        ),
        (
            f"With **painted** nuisance in {SHARE:.0%} of all images: the percent of good test images that is flagged "
            f"at equal recall, as a mean over recalls from {RECALLS[0]:.0%} to {RECALLS[-1]:.0%}. The last column has "
            "the percent of the flagged pixels that the paper's mode clears, on good and on defective images.",
            ["Case", "Model", "None", "Area rule", "Ignore mask", "Paper", "Safe", "AUROC, and safe", "Paper clears"],
            habits,
        ),
        (
            "Unfiltered image AUROC beside anomalib's model, which also learns from our calibration images.",
            ["Set", "Model", "Stock, batches sorted by class", "Stock, mixed batches", "Ours"],
            stock,
        ),
    )


if __name__ == "__main__":
    main()
