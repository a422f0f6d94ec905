"""What the plugin's datamodules share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path

from anomalib.data import AnomalibDataModule
from anomalib.data.utils import ValSplitMode
from pandas import DataFrame

from anomalib_inai.console import say
from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.data.feedback import read_feedback
from anomalib_inai.data.survey import look_at

Paths = str | Path | Sequence[str | Path]


class TableDataModule(AnomalibDataModule):
    """A datamodule whose table of samples already says what is for training and what for testing.

    Like anomalib's public data sets, it offers the test images as validation data; the plugin's models never ask.

    Attributes:
        judged: Once it is set up, the parts of its ``feedback``, which are neither training nor test images.
    """

    def __init__(self, feedback: Paths | None, **loading: object) -> None:
        super().__init__(val_split_mode=ValSplitMode.SAME_AS_TEST, **loading)
        self.feedback = feedback
        self.judged: DataFrame | None = None

    @abstractmethod
    def list_samples(self, stage: str | None) -> DataFrame:
        """Return ``image_path``, ``mask_path``, ``label_index``, ``label``, ``part`` and ``split`` for each image."""

    def _setup(self, _stage: str | None = None) -> None:
        samples = self.list_samples(_stage)
        if self.feedback:
            self.judged = read_feedback([self.feedback] if isinstance(self.feedback, str | Path) else self.feedback)
            samples = unjudged(samples, self.judged.digest)
        self.train_data = InspectionDataset(samples[samples.split == "train"])
        self.test_data = InspectionDataset(samples[samples.split == "test"])

    def _create_test_split(self) -> None:
        """Keep the table's split; anomalib would move random training images into the test set."""


def unjudged(samples: DataFrame, judged: Iterable[str]) -> DataFrame:
    """Drop the pictures with the digests of judged ones, under whatever name."""
    digests = samples.reindex(columns=["digest"]).digest.astype(object)  # a survey may have decoded some already
    unknown = digests.isna()
    digests[unknown] = [look.digest for look in look_at(list(samples.image_path[unknown]))]
    shared = digests.isin(judged)
    for split, count in samples.split[shared].value_counts().items():
        fate = "are left out of the metrics" if split == "test" else "count as feedback only"
        say(f"{count} {split} image(s) are also in the feedback, and {fate}.")
    return samples[~shared]
