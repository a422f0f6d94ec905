"""What the plugin's datamodules share."""

from abc import abstractmethod

from anomalib.data import AnomalibDataModule
from anomalib.data.utils import ValSplitMode
from pandas import DataFrame

from anomalib_inai.data.dataset import InspectionDataset


class TableDataModule(AnomalibDataModule):
    """A datamodule whose table of samples already says what is for training and what for testing.

    Like anomalib's public data sets, it offers the test images as validation data; the plugin's models never ask.
    """

    def __init__(self, **loading: object) -> None:
        super().__init__(val_split_mode=ValSplitMode.SAME_AS_TEST, **loading)

    @abstractmethod
    def list_samples(self, stage: str | None) -> DataFrame:
        """Return ``image_path``, ``mask_path``, ``label_index``, ``label``, ``part`` and ``split`` for each image."""

    def _setup(self, _stage: str | None = None) -> None:
        samples = self.list_samples(_stage)
        self.train_data = InspectionDataset(samples[samples.split == "train"])
        self.test_data = InspectionDataset(samples[samples.split == "test"])

    def _create_test_split(self) -> None:
        """Keep the table's split; anomalib would move random training images into the test set."""
