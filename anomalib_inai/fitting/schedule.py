"""How long a flow trains, and at what rate."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from anomalib_inai.errors import InputError
from anomalib_inai.settings import Settings, ranged

_FEWEST_STEPS = 24  # an epoch repeats a small set until it has this many
_ENOUGH_STEPS, _MOST_EPOCHS = 200, 3  # from a whitened start, longer training finds no more defects
_WARM_UP_STEPS = 20
_HALVING_STEPS, _LOWEST_SHARE = 400, 0.15
_DIVERGED = 1e6  # bits per dimension; a flow on raw features starts at thousands


@dataclass(frozen=True)
class TrainingSettings(Settings):
    """The arguments of ``Inai`` that say how its flows train."""

    learning_rate: float = ranged(2e-3, 1e-12, 1e12)
    epsilon: float = ranged(1e-8, 0, 1)
    batch_size: int = ranged(4, 1, 1024)
    anneal: bool = True

    def optimizer(self, members: torch.nn.Module) -> torch.optim.Optimizer:
        """Return Adam with the paper's betas and weight decay."""
        trained = [parameter for parameter in members.parameters() if parameter.requires_grad]
        return torch.optim.Adam(trained, self.learning_rate, (0.9, 0.99), self.epsilon, weight_decay=1e-5, fused=True)


class Schedule:
    """The training of one set of flows on some rows of the cache.

    Args:
        epochs: The user's number, if any.
    """

    def __init__(self, settings: TrainingSettings, rows: Sequence[int], epochs: int | None) -> None:
        repeats = math.ceil(_FEWEST_STEPS * settings.batch_size / len(rows)) if settings.anneal else 1
        self.settings, self.rows = settings, list(rows) * repeats
        self.epochs = epochs or min(max(round(_ENOUGH_STEPS * settings.batch_size / len(self.rows)), 1), _MOST_EPOCHS)

    def set_rate(self, optimizer: torch.optim.Optimizer, steps_done: int, epochs_done: float) -> None:
        """Warm the rate up, let it decay, and lower it to zero in the last epoch."""
        if self.settings.anneal:
            share = min((steps_done + 1) / _WARM_UP_STEPS, max(0.5 ** (steps_done / _HALVING_STEPS), _LOWEST_SHARE))
            optimizer.param_groups[0]["lr"] = self.settings.learning_rate * share * min(1, self.epochs - epochs_done)

    def checked(self, loss: Tensor) -> Tensor:
        """Refuse a loss that has diverged."""
        if not loss.abs() < _DIVERGED:
            raise InputError(
                f"The loss diverged. Lower learning_rate (now {self.settings.learning_rate:g}). An earlier model.ckpt "
                "is unchanged."
            )
        return loss

    @torch.enable_grad()
    def run(self, members: torch.nn.Module, loss: Callable[[list[int]], Tensor]) -> None:
        """Train members that only serve the calibration, as Lightning trains the model's own."""
        optimizer, rows = self.settings.optimizer(members.train()), torch.tensor(self.rows)
        epochs = [rows[torch.randperm(len(rows))].split(self.settings.batch_size) for _ in range(self.epochs)]
        for step, batch in enumerate(batch for epoch in epochs for batch in epoch):
            self.set_rate(optimizer, step, step / len(epochs[0]))
            self.checked(loss(batch.tolist())).backward()
            optimizer.step()
            optimizer.zero_grad()
        members.eval()
