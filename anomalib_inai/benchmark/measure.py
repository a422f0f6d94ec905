"""One benchmark run. It is started as its own process, so that its memory and any crash are its own."""

import copy
import json
import resource
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import lightning
import numpy as np
import torch
from anomalib.data import AnomalibDataModule, ImageBatch
from anomalib.engine import Engine
from anomalib.metrics import AUPR, AUPRO, AUROC
from anomalib.models import AnomalibModule
from jsonargparse import ArgumentParser
from torch.nn.functional import interpolate

from anomalib_inai.benchmark.plan import Run
from anomalib_inai.benchmark.timing import compiled_graph, environment, interleaved
from anomalib_inai.io.files import replacing
from anomalib_inai.io.images import read_image
from anomalib_inai.models.calibrator import Calibrator

MAP_SIZE = (256, 256)  # pixel metrics of all models are taken on one grid


class Collector(lightning.Callback):
    """Keeps what the metrics need from each predicted batch."""

    def __init__(self) -> None:
        self.batches: list[ImageBatch] = []

    def on_predict_batch_end(self, trainer: Any, pl_module: Any, outputs: ImageBatch, *_: Any, **__: Any) -> None:
        def on_grid(maps: torch.Tensor | None) -> Any:
            return None if maps is None else interpolate(maps[:, None].float().cpu(), MAP_SIZE, mode="bilinear")[:, 0]

        masks = on_grid(outputs.gt_mask)
        kept = ImageBatch(
            image=torch.zeros(len(outputs), 3, 1, 1),
            gt_label=outputs.gt_label.cpu(),
            gt_mask=None if masks is None else masks > 0.5,
            pred_score=outputs.pred_score.float().cpu(),
            anomaly_map=on_grid(outputs.anomaly_map),
            image_path=outputs.image_path,
        )
        self.batches.append(kept)


def build(base: type, config: dict[str, Any]) -> Any:
    """Construct a class from ``class_path`` and ``init_args``, as anomalib's command does."""
    parser = ArgumentParser(exit_on_error=False)
    parser.add_subclass_arguments(base, "it", fail_untyped=False)
    return parser.instantiate_classes(parser.parse_object({"it": copy.deepcopy(config)})).it  # it edits nested ones


def measure(run: Run, folder: Path) -> dict[str, Any]:
    """Fit, predict and export. Peers lose their post-processor, which would clip scores and read test labels."""
    lightning.seed_everything(run.seed, verbose=False)
    model = build(AnomalibModule, run.model)
    calibrated = isinstance(model.post_processor, Calibrator)
    if not calibrated:
        model.post_processor = None
    elif "seed" not in run.model["init_args"]:
        model.post_processor.settings = replace(model.post_processor.settings, seed=run.seed)
    model.evaluator = model.visualizer = None
    data = _datamodule(run)
    quiet = {"default_root_dir": folder, "enable_progress_bar": False, "enable_model_summary": False}

    start = time.perf_counter()
    Engine(**quiet | {"limit_val_batches": 0} | run.trainer).fit(model, datamodule=data)
    result: dict[str, Any] = {
        "fit_s": time.perf_counter() - start,
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        "model_mb": sum(tensor.nbytes for tensor in model.state_dict().values()) / 2**20,
        "train_images": len(data.train_data),
    }
    collector = Collector()
    engine = Engine(callbacks=[collector], **quiet)
    engine.predict(model, datamodule=data, return_predictions=False)
    result |= _metrics(collector.batches, data, calibrated)
    if run.export:
        graph = compiled_graph(Path(engine.export(model, "openvino", export_root=folder)))
        image = read_image(data.test_data.samples.image_path[0])[None]
        result["latency_ms"] = float(np.median(interleaved({"graph": lambda: graph(image)}, 30)["graph"]))
    return result


def _datamodule(run: Run) -> AnomalibDataModule:
    data = build(AnomalibDataModule, run.data)
    data.seed = data.seed or 0
    data.prepare_data = lambda: None  # anomalib would download a missing set
    data.setup(lightning.pytorch.trainer.states.TrainerFn.FITTING)
    if run.train_images:
        total = len(data.train_data)
        count = int(run.train_images) if run.train_images > 1 else round(total * run.train_images)
        data.train_data = data.train_data.subsample(np.random.default_rng(0).permutation(total)[:count].tolist())
    return data


def _metrics(batches: list[ImageBatch], data: AnomalibDataModule, calibrated: bool) -> dict[str, Any]:
    scores = torch.cat([batch.pred_score.flatten() for batch in batches]).numpy()
    defective = torch.cat([batch.gt_label for batch in batches]).numpy()
    samples = data.test_data.samples.set_index("image_path").loc[[p for batch in batches for p in batch.image_path]]
    metrics = {"image_auroc": AUROC(["pred_score", "gt_label"]), "image_ap": AUPR(["pred_score", "gt_label"])}
    has_masks = batches[0].gt_mask is not None and batches[0].anomaly_map is not None
    if has_masks:
        metrics |= {"pixel_auroc": AUROC(["anomaly_map", "gt_mask"]), "aupro": AUPRO(["anomaly_map", "gt_mask"])}
    # torchmetrics squashes a batch that leaves 0..1 through a sigmoid, which ties large raw scores.
    for name in ("pred_score", "anomaly_map") if not calibrated else ():
        if values := [getattr(batch, name) for batch in batches if getattr(batch, name) is not None]:
            low, high = min(value.min() for value in values), max(value.max() for value in values)
            for batch, value in zip(batches, values, strict=True):
                setattr(batch, name, (value - low) / (high - low))
    result: dict[str, Any] = {}
    for name, metric in metrics.items():
        for batch in batches:
            metric.update(batch)
        result[name] = 100 * float(metric.compute())
        metric.reset()
    if calibrated:
        flagged = scores > 0.5
        result |= {"recall": 100 * flagged[defective].mean(), "false_alarms": 100 * flagged[~defective].mean()}
    if calibrated and has_masks:
        both = sum(int(((batch.anomaly_map > 0.5) & batch.gt_mask).sum()) for batch in batches)
        either = sum(int(((batch.anomaly_map > 0.5) | batch.gt_mask).sum()) for batch in batches)
        result["jaccard"] = 100 * both / max(either, 1)
    return result | {
        "scores": [float(f"{score:.6g}") for score in scores],
        "labels": defective.astype(int).tolist(),
        "parts": (samples["part"].factorize()[0] if "part" in samples else np.arange(len(scores))).tolist(),
    }


def main() -> None:
    """Read a run from standard input, and write its result to the path in the first argument."""
    run = Run(**json.load(sys.stdin))
    with tempfile.TemporaryDirectory(dir=Path(sys.argv[1]).parent, prefix=".run-") as folder:
        result = measure(run, Path(folder))
    names = {"model": run.model_name, "dataset": run.dataset_name, "seed": run.seed, "fingerprint": run.fingerprint}
    with replacing(Path(sys.argv[1])) as staged:
        staged.write_text(json.dumps(names | {"environment": environment()} | result, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
