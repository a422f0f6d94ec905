"""What the false-alarm filter gains, on maps that each model is trained once to give."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from anomalib.data import InferenceBatch
from common import WORK, data_root, datamodule, fit, report
from lightning import seed_everything
from scipy import ndimage
from sklearn.metrics import f1_score, roc_auc_score
from torch.nn.functional import interpolate

from anomalib_inai import FalseAlarmFilter, FilteredCflow, FilteredFastflow, Inai
from anomalib_inai.benchmark.tables import auroc, bootstrap
from anomalib_inai.core.maps import typical
from anomalib_inai.data.frames import Frames
from anomalib_inai.data.split import split_good
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.decision.filters import GoodMaps
from anomalib_inai.models.hooks import good_images

SIDE = 128
RATES = (0.05, 0.1)
RULES = ("none", "minimum area", "paper", "ours")
FLOWS = {"max_epochs": 10, "precision": "bf16-mixed"}
MODELS = {
    "Cflow": (lambda: FilteredCflow(backbone="resnet18", fiber_batch_size=1024, lr=1e-3), FLOWS),
    "Fastflow": (FilteredFastflow, FLOWS),
    "Inai": (Inai, {}),
}


def shrunk(maps: torch.Tensor) -> torch.Tensor:
    return interpolate(maps[:, None].float(), SIDE, mode="bilinear")[:, 0]


def kept_maps(name: str, root: Path, dataset: str) -> dict[str, Any]:
    """Return the raw maps and the parts of each role, training the model if they are not in work/ yet."""
    path = WORK / f"maps-{name}-{dataset}.pt"
    if not path.exists():
        seed_everything(0)
        data, (make, trainer) = datamodule(root, dataset), MODELS[name]
        data.train_batch_size = 8
        model = make()
        images = good_images(model, data.train_dataloader(), data, WORK)
        split = split_good(images.screening.kept, None, 0.2, 0)
        if name == "Inai":  # it would learn from all; the stock flows draw this same split themselves
            data.train_data = data.train_data.subsample(split.fit.index.tolist())
        fit(model, data, **trainer)
        test = Frames(data.test_data, model.input_size, None)
        stored: dict[str, Any] = {
            "masks": torch.cat([shrunk(test[index].gt_mask[None]) > 0.5 for index in range(len(test))])
        }
        for role, frames in {
            **{role: images.plain.subset(samples.index) for role, samples in split._asdict().items()},
            "test": test,
        }.items():
            samples = frames.source.samples
            with torch.no_grad():
                maps = torch.cat([shrunk(model.model.eval()(it).anomaly_map[:, 0]) for it in frames.batches()])
            stored[role] = maps, torch.tensor(list(samples.get("part", samples.index)))
        torch.save(stored | {"labels": torch.tensor(test.source.samples.label_index.tolist()).bool()}, path)
    return torch.load(path)


def without_small_regions(maps: torch.Tensor, tuning: torch.Tensor) -> torch.Tensor:
    """The usual rule of thumb: cut where our filter does, and drop regions no larger than the median false alarm."""
    level = tuning.amax((1, 2)).median()

    def areas(raw: torch.Tensor) -> tuple[np.ndarray, np.ndarray]:
        labels = ndimage.label(raw > level, np.ones((3, 3)))[0]
        return labels, np.bincount(labels.ravel())

    smallest = np.median(np.concatenate([areas(raw)[1][1:] for raw in tuning]))
    small = np.stack([(sizes <= smallest)[labels] for labels, sizes in map(areas, maps)])
    return torch.where(torch.from_numpy(small), maps.clamp(max=level), maps)


def lessons(maps: torch.Tensor, parts: torch.Tensor) -> GoodMaps:
    return GoodMaps(maps, [None] * len(maps), parts.numpy(), (SIDE, SIDE))


def apply(rule: str, stored: dict[str, Any]) -> tuple[np.ndarray, torch.Tensor]:
    """Return the test images' normalised scores and maps. Every rule sets its threshold from good images alone."""
    alarm = FalseAlarmFilter(mode="paper" if rule == "paper" else "safe")
    test, (good, parts) = stored["test"][0], stored["fit" if rule == "paper" else "calibration"]
    if rule == "minimum area":
        test, good = (without_small_regions(maps, stored["tuning"][0]) for maps in (test, good))
    decision = alarm.decision
    if rule == "ours":
        decision.filter.learn(lessons(*stored["tuning"]), 0)
    peaks = decision.refine(good, None)[0].amax((1, 2))
    highest = Calibration(
        peaks.tolist(), parts.tolist(), float(peaks.median() - typical(good).median()), float(peaks.max()), None
    )
    decision.threshold.adopt(highest if rule == "paper" else highest.at(None))
    if rule == "paper":
        decision.filter.learn(lessons(good, parts), decision.threshold, 0)
    results = [alarm(InferenceBatch(anomaly_map=maps)) for maps in test.split(32)]
    return torch.cat([it.pred_score for it in results]).numpy(), torch.cat([it.anomaly_map[:, 0] for it in results])


def recall(scores: np.ndarray, labels: np.ndarray, rate: float) -> float:
    """Percent of defects found when at most ``rate`` of the good test images are flagged."""
    good = np.sort(scores[~labels])[::-1]
    return 100 * float((scores[labels] > good[int(rate * len(good))]).mean())


def pixel_metrics(maps: torch.Tensor, masks: torch.Tensor) -> list[float]:
    bins = (maps.flatten() * 8191).long()
    counts = torch.cat([bins[side].bincount(minlength=8192) for side in (~masks.flatten(), masks.flatten())])
    area = roc_auc_score(np.repeat([0, 1], 8192), np.tile(np.arange(8192), 2), sample_weight=counts)
    return [100 * area, float(200 * ((maps > 0.5) & masks).sum() / ((maps > 0.5).sum() + masks.sum()))]


def main() -> None:
    root, rows = data_root(__doc__), []
    gains: dict[str, list[float]] = {rule: [] for rule in RULES[1:]}
    for dataset in ("screw", "magnetic tile"):
        for name in MODELS:
            stored = kept_maps(name, root, dataset)
            labels, parts = stored["labels"].numpy(), stored["test"][1].numpy()
            plain = apply("none", stored)[0]
            for rule in RULES:
                scores, maps = apply(rule, stored)

                def gain(drawn: Any, scores: Any = scores, plain: Any = plain, labels: Any = labels) -> float:
                    return np.mean(
                        [
                            recall(scores[drawn], labels[drawn], it) - recall(plain[drawn], labels[drawn], it)
                            for it in RATES
                        ]
                    )

                change = "-"
                if rule != "none":
                    gains[rule].append(gain(slice(None)))
                    change = "{:+.1f} ({:+.1f} to {:+.1f})".format(gains[rule][-1], *bootstrap(gain, labels, parts))
                image = [auroc(scores, labels), 100 * f1_score(labels, scores > 0.5)]
                recalls = [recall(scores, labels, rate) for rate in RATES]
                rows.append([dataset, name, rule, *image, *pixel_metrics(maps, stored["masks"]), *recalls, change])
    header = [
        "Data",
        "Model",
        "Filter",
        "Image AUROC",
        "Image F1",
        "Pixel AUROC",
        "Pixel F1",
        "Recall at 5%",
        "Recall at 10%",
    ]
    caption = (
        "In percent, with the default prior. F1 is at each rule's own threshold. The gain is the mean change of the "
        "two recalls, with its 95% interval from a paired bootstrap over parts."
    )
    means = [[rule, f"{np.mean(values):+.1f}"] for rule, values in gains.items()]
    report(
        __file__,
        "The false-alarm filter",
        (caption, [*header, "Gain"], rows),
        ("Means of the six.", ["Filter", "Gain"], means),
    )


if __name__ == "__main__":
    main()
