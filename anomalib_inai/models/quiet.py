"""Keeping the libraries' remarks on our models off the console, where nobody could act on them."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from anomalib_inai.console import in_anomalib_command

_EXPECTED = (
    "`max_epochs` was not set",  # Inai sets its own
    r"Found \d+ module\(s\) in eval mode",  # the frozen encoders
    "Total length of `DataLoader` across ranks is zero",  # a folder of good images has no test images
    r"`isinstance\(treespec, LeafSpec\)`",
    "The '.*_dataloader' does not have many workers",  # our loaders use threads
    "Checkpoint directory .* exists and is not empty",  # an earlier model is kept
    "`LightningModule.configure_optimizers` returned `None`",
)


def quieten() -> None:
    """Drop the warnings that our models are known to cause and, in the ``anomalib`` command, the running commentary."""
    for message in _EXPECTED:
        warnings.filterwarnings("ignore", message)
    for name in (None, "lightning.pytorch", "lightning.pytorch.utilities.rank_zero") if in_anomalib_command() else ():
        logging.getLogger(name).setLevel(logging.WARNING)


@contextmanager
def silenced() -> Iterator[None]:
    """Let only errors through. The exporters log each node."""
    before = logging.root.manager.disable
    logging.disable(max(before, logging.WARNING))
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(before)
