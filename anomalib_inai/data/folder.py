"""The datamodule for a user's own images."""

from collections import defaultdict
from pathlib import Path

from pandas import DataFrame, concat
from torchvision.transforms.v2 import Transform

from anomalib_inai.data.datamodule import Paths, TableDataModule
from anomalib_inai.data.survey import look_at, part_namer, surveyed
from anomalib_inai.errors import InputError
from anomalib_inai.io.listing import find_images


class InspectionFolder(TableDataModule):
    """A folder of good images, with optional test images and masks. Folders are searched recursively.

    Args:
        normal_dir: Good images. All of them go to the model, for fitting and calibration.
        root: The folder that the other paths are relative to.
        abnormal_dir: Defective images, for testing only.
        normal_test_dir: Good images, for testing only.
        mask_dir: One mask for each defective image, named ``<name>`` or ``<name>_mask`` with any extension.
        part_pattern: A regular expression searched in each good image's path below ``normal_dir``. Images with the
            same first group (or the same match) are shots of one part.
        name: The name of the results folder.
        feedback: One or more CSV files of parts that a person has judged; see ``docs/feedback.md``.
    """

    def __init__(
        self,
        normal_dir: Paths,
        root: str | Path | None = None,
        abnormal_dir: Paths | None = None,
        normal_test_dir: Paths | None = None,
        mask_dir: Paths | None = None,
        part_pattern: str | None = None,
        name: str = "parts",
        train_batch_size: int = 32,
        eval_batch_size: int = 8,
        num_workers: int = 0,
        train_augmentations: Transform | None = None,
        feedback: Paths | None = None,
    ) -> None:
        super().__init__(
            feedback,
            train_batch_size=train_batch_size,
            eval_batch_size=eval_batch_size,
            num_workers=num_workers,
            train_augmentations=train_augmentations,
            seed=0,
        )
        self.root, self._name = Path(root or ""), name
        self.normal_dir, self.abnormal_dir = normal_dir, abnormal_dir
        self.normal_test_dir, self.mask_dir = normal_test_dir, mask_dir
        self.part_pattern = part_pattern

    @property
    def name(self) -> str:
        return self._name

    def list_samples(self, stage: str | None) -> DataFrame:
        good, tested = self._files("normal_dir"), self._files("normal_test_dir")
        defects, masks = self._files("abnormal_dir"), self._files("mask_dir")
        defects = {path: name for path, name in defects.items() if path not in masks}
        if shared := good.keys() & {*tested, *defects, *masks}:
            raise InputError(f"{min(shared)} is in normal_dir and also among the test images or masks.")
        paired = _pair(defects, masks) if masks else {}
        part_of = part_namer(self.part_pattern)
        rows = [(str(path), "", 0, "good", part_of(path, name), "train") for path, name in good.items()]
        rows += [(str(path), "", 0, "good", str(path), "test") for path in tested]
        rows += [(str(path), str(paired.get(path, "")), 1, path.parent.name, str(path), "test") for path in defects]
        samples = DataFrame(rows, columns=["image_path", "mask_path", "label_index", "label", "part", "split"])
        samples["named"] = bool(self.part_pattern)  # then no guess from the pixels is added
        samples.attrs["task"] = "segmentation" if paired else "classification"
        if stage not in {None, "fit"}:
            return samples
        looks = look_at([*samples.image_path, *paired.values()])
        # Test images are only checked for readability; they take no part in grouping the good ones.
        return concat([surveyed(samples[: len(good)], looks[: len(good)]), samples[len(good) :]])

    def _files(self, setting: str) -> dict[Path, Path]:
        """Map each file of a setting's folders to its path below that folder."""
        given = getattr(self, setting)
        files: dict[Path, Path] = {}
        for name in [given] if isinstance(given, str | Path) else given or []:
            folder = (self.root / name).expanduser().resolve()
            if not folder.is_dir() or not (found := find_images(folder)):
                raise InputError(f"{setting}: {folder} {'has no images' if folder.is_dir() else 'is not a folder'}.")
            files |= {path: path.relative_to(folder) for path in found}
        return files


def _pair(defects: dict[Path, Path], masks: dict[Path, Path]) -> dict[Path, Path]:
    """Find each defect's mask by name; equal names are told apart by their sub-folders."""
    by_stem = defaultdict(list)
    for path in masks:
        for stem in {path.stem.casefold(), path.stem.casefold().removesuffix("_mask")}:
            by_stem[stem].append(path)
    owners: dict[Path, Path] = {}
    for path, name in defects.items():
        found = by_stem[path.stem.casefold()]
        if len(found) > 1:
            found = [mask for mask in found if masks[mask].parent == name.parent] or found
        if len(found) > 1:
            found = [mask for mask in found if mask.parent.name == path.parent.name] or found
        if len(found) != 1:
            problem = f"several masks: {', '.join(map(str, found))}" if found else "no mask of that name in mask_dir"
            raise InputError(f"{path} has {problem}.")
        if owners.setdefault(found[0], path) != path:
            raise InputError(f"{found[0]} would be the mask of both {owners[found[0]]} and {path}.")
    return {path: mask for mask, path in owners.items()}
