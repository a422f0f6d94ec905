"""Loading any anomalib data set through the plugin's reader, one image at a time resized to the model's frame."""

import copy
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from anomalib.data import ImageBatch, ImageItem, PredictDataset
from anomalib.data.datasets.base.image import AnomalibDataset
from anomalib.data.utils import read_image as stock_read_image
from pandas import DataFrame
from torch.nn.functional import interpolate
from torch.utils.data import DataLoader, Dataset

from anomalib_inai.concurrency import CORES, ahead
from anomalib_inai.core.resize import resize
from anomalib_inai.data.dataset import InspectionDataset
from anomalib_inai.errors import InputError
from anomalib_inai.io.images import read_image
from anomalib_inai.io.listing import is_hidden

_BATCH_PIXELS, _USUAL_BATCH = 32 * 512 * 512, 4


def visible(samples: DataFrame) -> DataFrame:
    """Drop the hidden files that anomalib's data sets list."""
    hidden = np.array([is_hidden(Path(path).name) for path in samples.image_path], dtype=bool)
    return samples[~hidden].reset_index(drop=True)


def usual_size(samples: DataFrame, augmentations: Any) -> tuple[float, float]:
    """Return a height and width with the median area and shape of surveyed images, as a model is given them."""
    heights, widths = samples.height, samples.width
    if augmentations:  # they may crop or resize
        heights, widths = augmentations(torch.zeros(3, int(heights.median()), int(widths.median()))).shape[-2:]
    area, shape = np.median(heights * widths), np.median(heights / widths)
    return float(np.sqrt(area * shape)), float(np.sqrt(area / shape))


class Frames(Dataset):
    """The items of a data set at ``size``, so that collating never stretches one image to the size of another.

    A data set with its own way of loading keeps it, but is stopped at a file that anomalib's reader gets wrong.
    """

    def __init__(self, source: Any, size: tuple[int, int] | None, white_level: float | None) -> None:
        if isinstance(source, PredictDataset):
            paths = DataFrame({"image_path": [str(path) for path in source.image_filenames]})
            source = InspectionDataset(visible(paths), source.transform, white_level)
        elif type(source).__getitem__ in {AnomalibDataset.__getitem__, InspectionDataset.__getitem__}:
            source = InspectionDataset(visible(source.samples), source.augmentations, white_level)
        self.source, self.size, self.white_level = source, size, white_level

    def __len__(self) -> int:
        return len(self.source)

    def __getitem__(self, index: int) -> ImageItem:
        item = self.source[index]
        if not isinstance(self.source, InspectionDataset) and item.image_path:
            self._require_read_rightly(item.image_path)
        if self.size is None:
            return item
        item = copy.copy(item)
        item.image = resize(item.image[None], self.size)[0]
        if item.gt_mask is not None:
            item.gt_mask = interpolate(item.gt_mask[None, None].to(torch.uint8), self.size, mode="nearest-exact")[0, 0]
        return item

    def subset(self, indices: Sequence[int]) -> "Frames":
        """Return some of the frames of a table of samples."""
        source = InspectionDataset(self.source.samples.loc[indices], self.source.augmentations)
        return Frames(source, self.size, self.white_level)

    def batch_size(self, wanted: int = _USUAL_BATCH) -> int:
        """Lower a batch size for large frames."""
        return max(1, min(wanted, _BATCH_PIXELS // int(np.prod(self.size or 1))))

    def loader(self, batch_size: int, workers: int, *, shuffle: bool = False) -> DataLoader:
        """Return a loader for Lightning, with no more workers than the machine can feed."""
        size, workers = self.batch_size(batch_size), min(workers, CORES // 4)
        return DataLoader(self, size, shuffle=shuffle, num_workers=workers, collate_fn=ImageBatch.collate)

    def batches(self, indices: Sequence[int] | None = None, size: int = _USUAL_BATCH) -> Iterator[torch.Tensor]:
        """Yield (N, 3, H, W) images in order, decoded ahead. Random augmentations get one thread, so they repeat."""
        indices, size = range(len(self)) if indices is None else indices, self.batch_size(size)
        images = map(self.image, indices) if self.source.augmentations else ahead(self.image, indices)
        for start in range(0, len(indices), size):
            yield torch.stack([next(images) for _ in indices[start : start + size]])

    def image(self, index: int) -> torch.Tensor:
        """Return one (3, H, W) frame."""
        return self[index].image.as_subclass(torch.Tensor)

    def _require_read_rightly(self, path: str) -> None:
        ours, stock = torch.from_numpy(read_image(path, self.white_level)), stock_read_image(path, as_tensor=True)
        if ours.shape != stock.shape or (ours - stock).abs().max() > 0.01:
            raise InputError(
                f"{path}: {type(self.source).__name__} misreads this file's bit depth or rotation. Use "
                "anomalib_inai.InspectionFolder or `anomalib-inai inspect`, or save it as an upright 8-bit PNG."
            )
