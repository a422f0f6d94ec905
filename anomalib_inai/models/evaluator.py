"""anomalib's metrics, less those that the test images cannot give."""

from typing import Any

from anomalib.metrics import Evaluator
from anomalib.models import AnomalibModule
from lightning import Trainer

from anomalib_inai.console import say


class _Evaluator(Evaluator):
    """With one class alone, the stock evaluator reports an AUROC of 0."""

    def on_test_start(self, *_: Any) -> None:
        self._labels: set[bool] = set()

    def on_test_batch_end(self, trainer: Trainer, module: Any, outputs: Any, batch: Any, *rest: Any) -> None:
        super().on_test_batch_end(trainer, module, outputs, batch, *rest)
        self._labels.update(batch.gt_label.bool().tolist())

    def on_test_epoch_end(self, trainer: Trainer, pl_module: Any) -> None:
        if len(self._labels) == 2 or trainer.world_size > 1:
            super().on_test_epoch_end(trainer, pl_module)
            return
        defects = True in self._labels
        say(f"The test images are all {'defective' if defects else 'good'}, so there is no image AUROC or F1 score.")
        for metric in self.test_metrics:
            if defects and metric.name.startswith("pixel") and metric.update_count:
                self.log(metric.name, metric)
            else:
                metric.reset()


def evaluator() -> Evaluator:
    """Return an evaluator with anomalib's usual metrics."""
    return _Evaluator(test_metrics=list(AnomalibModule.configure_evaluator().test_metrics))
