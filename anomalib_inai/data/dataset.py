"""A data set that reads through the plugin's image reader."""

from typing import Any

import numpy as np
import torch
from anomalib.data import ImageItem
from anomalib.data.datasets.base.image import AnomalibDataset
from anomalib.data.utils import LabelName
from pandas import DataFrame
from torchvision.transforms.v2 import Transform
from torchvision.tv_tensors import Image, Mask

from anomalib_inai.errors import InputError
from anomalib_inai.io.images import read_image, read_mask


class InspectionDataset(AnomalibDataset):
    """Images listed in anomalib's table of samples.

    An optional ``part`` column tells which rows show the same physical part. A row without ``label_index`` has no
    ground truth.
    """

    samples: Any = None  # a plain attribute; anomalib's property would ask the disk about every file

    def __init__(
        self, samples: DataFrame, augmentations: Transform | None = None, white_level: float | None = None
    ) -> None:
        super().__init__(augmentations)
        self.samples = samples.reset_index(drop=True)
        self.white_level = white_level

    def __getitem__(self, index: int) -> ImageItem:
        row = self.samples.iloc[index]
        image = Image(torch.from_numpy(read_image(row.image_path, self.white_level)))
        label = row.get("label_index", LabelName.UNKNOWN)
        known = label != LabelName.UNKNOWN
        mask = None
        if known and self.samples.attrs.get("task") == "segmentation":
            pixels = read_mask(row.mask_path) if label == LabelName.ABNORMAL else np.zeros(image.shape[1:], bool)
            if pixels.shape != image.shape[1:]:
                raise InputError(f"{row.mask_path}: this mask does not have the size of {row.image_path}.")
            mask = Mask(torch.from_numpy(pixels), dtype=torch.uint8)
        if self.augmentations is not None:
            image, mask = (self.augmentations(image), None) if mask is None else self.augmentations(image, mask)
        gt_label = torch.tensor(int(label)) if known else None
        return ImageItem(image=image, gt_mask=mask, gt_label=gt_label, image_path=row.image_path)
