"""How long a flow trains, and at what rate."""

from dataclasses import dataclass

import torch
from lightning import Trainer

from anomalib_inai.settings import Settings, ranged

MIN_STEPS = 24
"""An epoch repeats a small set until it has this many steps."""

_UNSET_EPOCHS = 1000  # what Lightning puts in place of a missing max_epochs
_MOST_EPOCHS = 12
_WARM_UP_STEPS = 20
_HALVING_STEPS, _LOWEST_SHARE = 400, 0.15  # at the full rate, noise in the loss would decide when to stop
_WORTH_AN_EPOCH = 0.12  # bits per dimension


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


@dataclass
class Schedule:
    """Trains while the tuning images gain from it, and then for one more epoch in which the rate falls to zero."""

    best: float | None = None
    epochs: int = _MOST_EPOCHS
    finished: bool = False

    @staticmethod
    def automatic(trainer: Trainer) -> bool:
        """Whether the user left the length open."""
        return trainer.max_epochs == _UNSET_EPOCHS

    def bind(self, trainer: Trainer) -> None:
        """Stop a run that resumes after its last epoch."""
        if self.automatic(trainer) and self.finished:
            trainer.should_stop = True

    def factor(self, trainer: Trainer, step: int) -> float:
        """Return the share of the learning rate for a step of the current epoch."""
        last = trainer.current_epoch + 1 == (self.epochs if self.automatic(trainer) else trainer.max_epochs)
        done = trainer.global_step
        share = min((done + 1) / _WARM_UP_STEPS, max(0.5 ** (done / _HALVING_STEPS), _LOWEST_SHARE))
        return share * (1 - last * step / trainer.num_training_batches)

    def observe(self, trainer: Trainer, loss: float) -> None:
        """Take an epoch's loss on the tuning images."""
        done = trainer.current_epoch + 1
        if self.best is not None and self.best - loss < _WORTH_AN_EPOCH:
            self.epochs = min(self.epochs, done + 1)
        self.best = loss if self.best is None else min(self.best, loss)
        self.finished = done >= self.epochs
        self.bind(trainer)
