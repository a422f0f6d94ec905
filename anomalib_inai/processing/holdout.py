"""The good images of one fit, in their three roles."""

from typing import Any

from torch.utils.data import DataLoader

from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.data.frames import Frames, visible
from anomalib_inai.data.split import Split, split_good
from anomalib_inai.data.survey import surveyed
from anomalib_inai.errors import InputError


class Holdout:
    """Splits the training images of a loader, and loads each role.

    Args:
        loader: The good images. Their augmentations apply to the fit images only.
        calibrator: Gives the rate, the seed and the size of each role.
        pre_processor: Gives the frame, if it is the plugin's.
        datamodule: Gives the augmentations of test images, which held-out images get too.
    """

    def __init__(self, loader: DataLoader, calibrator: Any, pre_processor: Any, datamodule: Any) -> None:
        data: Any = loader.dataset
        samples = visible(data.samples)
        if "label_index" in samples and (samples.label_index == 1).any():
            raise InputError("The training data has images that are labelled as defects; give good images only.")
        samples = surveyed(samples)
        samples.attrs["task"] = "classification"
        rate, share, seed = calibrator.false_alarm_rate, calibrator.tuning_share, calibrator.seed
        self.split = split_good(samples, rate, share, seed) if calibrator.holdout else Split(samples, samples, samples)
        test_data = getattr(datamodule, "test_data", None)
        plain = getattr(test_data, "augmentations", None)
        frame = getattr(pre_processor, "size", None), getattr(pre_processor, "white_level", None)
        self.fit = Frames(InspectionDataset(self.split.fit, data.augmentations), *frame)
        self.plain_fit, self.tuning, self.calibration = (
            Frames(InspectionDataset(role, plain), *frame)
            for role in (self.split.fit, self.split.tuning, self.split.calibration)
        )
        self.fit_loader = self.fit.loader(loader.batch_size or 1, loader.num_workers, shuffle=True)
