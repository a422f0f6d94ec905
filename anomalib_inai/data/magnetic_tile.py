"""The magnetic tile set of Huang, Qiu and Yuan, "Surface defect saliency of magnetic tile" (2020)."""

from pathlib import Path
from typing import Literal

import numpy as np
from pandas import DataFrame
from torchvision.transforms.v2 import Transform

from anomalib_inai.data.datamodule import Paths, TableDataModule
from anomalib_inai.errors import InputError, require_choice, require_range
from anomalib_inai.io.images import read_mask
from anomalib_inai.io.listing import find_images

SOURCE = "https://github.com/abin24/Magnetic-tile-defect-datasets."
_NEXT_TILE = 250  # shots of one tile have serial numbers closer than this


class MagneticTile(TableDataModule):
    """Magnetic tiles in their public layout, ``MT_<kind>/Imgs/<name>.jpg`` with the mask in ``<name>.png``.

    Args:
        root: The folder that holds ``MT_Free`` and the defect folders.
        split_by: ``tile`` keeps the six exposures of a tile on one side. ``image`` is the literature's random split,
            which puts near-copies of the good test images into training.
        test_share: The share of the good tiles (or images) that is kept for testing.
        seed: Seed of that split.
        feedback: As in :class:`InspectionFolder`.
    """

    def __init__(
        self,
        root: str | Path = "datasets/magnetic_tile",
        split_by: Literal["tile", "image"] = "tile",
        test_share: float = 0.4,
        seed: int = 0,
        train_batch_size: int = 32,
        eval_batch_size: int = 8,
        num_workers: int = 0,
        train_augmentations: Transform | None = None,
        feedback: Paths | None = None,
    ) -> None:
        require_choice("split_by", split_by, ("tile", "image"))
        require_range("test_share", test_share, 0.01, 0.99)
        super().__init__(
            feedback,
            train_batch_size=train_batch_size,
            eval_batch_size=eval_batch_size,
            num_workers=num_workers,
            train_augmentations=train_augmentations,
            seed=seed,
        )
        self.root, self.split_by, self.test_share = Path(root), split_by, test_share

    def list_samples(self, stage: str | None) -> DataFrame:
        if not (self.root / "MT_Free" / "Imgs").is_dir():
            raise InputError(
                f"{self.root} has no MT_Free/Imgs. Download the set from {SOURCE} (the final dot is part of the name) "
                "and set root to the folder that holds MT_Free."
            )
        rows, tile = [], 0
        for folder in sorted(self.root.glob("MT_*/Imgs")):
            kind, previous = folder.parent.name.removeprefix("MT_"), -np.inf
            shots = sorted((_serial(path), path) for path in find_images(folder) if path.suffix.lower() == ".jpg")
            for serial, path in shots:
                tile, previous = tile + int(serial - previous > _NEXT_TILE), serial
                if kind == "Free":
                    rows.append((str(path), "", 0, "good", tile))
                elif read_mask(path.with_suffix(".png")).any():  # a few defects have empty masks
                    rows.append((str(path), str(path.with_suffix(".png")), 1, kind, tile))
        samples = DataFrame(rows, columns=["image_path", "mask_path", "label_index", "label", "part"])
        good = samples.label_index == 0
        unit = samples.part if self.split_by == "tile" else samples.index.to_series()
        units = np.random.default_rng(self.seed).permutation(np.unique(unit[good]))
        tested = ~good | unit.isin(units[: round(len(units) * self.test_share)])
        samples["named"] = True
        samples["split"] = np.where(tested, "test", "train")
        samples.attrs["task"] = "segmentation"
        return samples


def _serial(path: Path) -> int:
    number = path.stem.rpartition("num_")[2]
    if not number.isdecimal():
        raise InputError(f"{path} is not named like the set's images (exp1_num_1234.jpg), so its tile is unknown.")
    return int(number)
