"""Encoded features on disk, so that each image is encoded once and memory stays flat."""

import io
import itertools
import math
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
from lightning.pytorch.strategies import Strategy
from torch import Tensor

from anomalib_inai.errors import InputError


class FeatureCache:
    """One record for each window, holding every layer's features.

    The file has no name once it is open, so the system removes it even if the process is killed. It is read, not
    mapped, because mapped pages count as the process's memory.
    """

    def __init__(
        self, folder: Path, shapes: Sequence[tuple[int, ...]], rows: int, dtype: torch.dtype, shared_by: Strategy | None
    ) -> None:
        self.folder, self.shapes, self.dtype = folder, shapes, dtype
        *self._offsets, self._record = itertools.accumulate(
            (math.prod(it) * dtype.itemsize for it in shapes), initial=0
        )
        self.size = rows * self._record
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            if (free := shutil.disk_usage(folder).free) < self.size:
                raise OSError(f"only {free / 2**20:,.0f} MiB are free")
            if shared_by is None or getattr(shared_by, "world_size", 1) == 1:
                self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
            else:
                self._file = _shared_file(folder, shared_by)

    def write(self, row: int, features: Sequence[Tensor]) -> None:
        """Store each layer's (N, h, w, C) features from ``row`` on."""
        records = torch.cat([it.to(self.dtype).flatten(1) for it in features], 1).cpu()
        with self._explained():
            self._file.seek(row * self._record)
            self._file.write(records.view(torch.uint8).numpy().data)
            self._file.flush()

    def read(self, layer: int, rows: Sequence[int]) -> Tensor:
        """Return one layer's features of some rows."""
        features = torch.empty(len(rows), *self.shapes[layer], dtype=self.dtype)
        for row, target in zip(rows, features.view(torch.uint8).numpy(), strict=True):
            self._file.seek(row * self._record + self._offsets[layer])
            if self._file.readinto(target.data) != target.nbytes:
                raise InputError(f"The feature cache in {self.folder} was cut short. Set cache_dir to another disk.")
        return features

    def close(self) -> None:
        """Give the space back."""
        self._file.raw.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(
                f"The feature cache needs {self.size / 2**20:,.0f} MiB in {self.folder}: {error.strerror or error}. "
                "Free some space, or set cache_dir to another disk."
            ) from error


def _shared_file(folder: Path, strategy: Strategy) -> io.BufferedRandom:
    """Open one file in all processes, which must therefore see the same folder."""
    name = ""
    if strategy.is_global_zero:
        descriptor, name = tempfile.mkstemp(dir=folder, prefix=".features-")
        os.close(descriptor)
    path = Path(strategy.broadcast(name))
    file = path.open("rb+")
    strategy.barrier()
    if strategy.is_global_zero:
        path.unlink()
    return file
