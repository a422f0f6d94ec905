"""InAI's normalizing flow (Campos-Romero et al. 2024, section 4.2), and the variants of its appendix C."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import torch
from FrEIA.framework import SequenceINN
from FrEIA.modules import AffineCouplingOneSided, GLOWCouplingBlock, InvertibleModule
from torch import Tensor, nn
from torch.nn.functional import conv2d, softplus

from anomalib_inai.settings import Settings, one_of, ranged

Shapes = list[tuple[int, ...]]
Step = tuple[tuple[Tensor], Tensor]

_COUPLINGS = {"two_sided": GLOWCouplingBlock, "one_sided": AffineCouplingOneSided}
_SOFTPLUS_OF_ONE = math.log(math.e - 1)


@dataclass(frozen=True)
class FlowSpec(Settings):
    """The shape of a flow. The fields are described in ``docs/models.md``."""

    prefix = "flow."
    blocks: int = ranged(2, 1, 32)
    width: int = ranged(128, 1, 1024)
    kernel: int = one_of(1, 1, 3)
    gain: float = ranged(1.0, 1e-3, 10)
    clamp: float = ranged(1.9, 0.01, 10)
    whiten: bool = True
    dequantize: bool = True
    noise: float = ranged(1.0, 0, 10)
    coupling: str = one_of("two_sided", *_COUPLINGS)
    norm: str = one_of("actnorm2d", "actnorm2d", "actnorm", "none")
    mixing: str = one_of("rotation", "rotation", "learned")


class Subnet(nn.Module):
    """Three convolutions with a residual middle. The last starts at zero, so a new coupling is the identity."""

    def __init__(self, inputs: int, outputs: int, width: int, gain: float, kernel: int = 1) -> None:
        super().__init__()
        self.gain = gain
        self.first = nn.Conv2d(inputs, width, kernel, padding=kernel // 2)
        self.middle = nn.Conv2d(width, width, 3, padding=1)
        self.last = nn.Conv2d(width, outputs, kernel, padding=kernel // 2)
        for parameter in self.last.parameters():
            nn.init.zeros_(parameter)

    def forward(self, x: Tensor) -> Tensor:
        hidden = self.first(x).relu()
        return self.last((hidden + self.middle(hidden)).relu() * self.gain)


class ActNorm(InvertibleModule):
    """y = softplus(s) x + t (eq. 9): for each channel and position (ActNorm2D), or for each channel (Glow)."""

    def __init__(self, dims_in: Shapes, spatial: bool) -> None:
        super().__init__(dims_in)
        shape = dims_in[0] if spatial else (dims_in[0][0], 1, 1)
        self.spatial = spatial
        self.scale = nn.Parameter(torch.full(shape, _SOFTPLUS_OF_ONE))
        self.shift = nn.Parameter(torch.zeros(shape))

    def standardize(self, x: Tensor) -> None:
        """Glow's start: give this batch zero mean and unit variance in each channel."""
        deviation, mean = torch.std_mean(x, (0, 2, 3))
        scale = 1 / deviation.clamp(min=1e-3)
        self.scale.copy_((scale + torch.log(-torch.expm1(-scale)))[:, None, None])
        self.shift.copy_((-mean * scale)[:, None, None])

    def forward(self, x: Sequence[Tensor], rev: bool = False, jac: bool = True) -> Step:
        scale = softplus(self.scale)
        log_det = scale.log().expand(x[0].shape[1:]).sum()
        return (((x[0] - self.shift) / scale,), -log_det) if rev else ((x[0] * scale + self.shift,), log_det)

    def output_dims(self, input_dims: Shapes) -> Shapes:
        return input_dims


class Mixing(InvertibleModule):
    """A 1x1 convolution by a random rotation with determinant +1: fixed (InAI), or a start for learning (Glow)."""

    def __init__(self, dims_in: Shapes, learned: bool) -> None:
        super().__init__(dims_in)
        rotation, upper = torch.linalg.qr(torch.randn(dims_in[0][0], dims_in[0][0]))
        rotation = rotation * upper.diagonal().sign()
        rotation[:, 0] *= torch.linalg.slogdet(rotation).sign
        self.learned = learned
        self.matrix = nn.Parameter(rotation.contiguous(), requires_grad=learned)

    def forward(self, x: Sequence[Tensor], rev: bool = False, jac: bool = True) -> Step:
        log_det = self.matrix.new_zeros(())
        if self.learned and jac:
            log_det = torch.linalg.slogdet(self.matrix).logabsdet * math.prod(x[0].shape[2:])
        matrix = self.matrix.inverse() if rev else self.matrix
        return (conv2d(x[0], matrix[:, :, None, None]),), -log_det if rev else log_det

    def output_dims(self, input_dims: Shapes) -> Shapes:
        return input_dims


class Flow(nn.Module):
    """Blocks of coupling (eq. 12), ActNorm2D and rotation over (N, H, W, C) features."""

    def __init__(self, channels: int, grid: tuple[int, int], spec: FlowSpec) -> None:
        super().__init__()
        self.spec = spec
        self.steps = SequenceINN(channels, *grid)
        subnet = partial(Subnet, width=spec.width, gain=spec.gain, kernel=spec.kernel)
        for _ in range(spec.blocks):
            # FrEIA's default clamp is a lambda, which the Torch export cannot pickle.
            coupling = _COUPLINGS[spec.coupling]
            self.steps.append(coupling, subnet_constructor=subnet, clamp=spec.clamp, clamp_activation="TANH")
            if spec.norm != "none":
                self.steps.append(ActNorm, spatial=spec.norm == "actnorm2d")
            self.steps.append(Mixing, learned=spec.mixing == "learned")

    def forward(self, x: Tensor, rev: bool = False, jac: bool = False) -> tuple[Tensor, Tensor]:
        """Return the latent (or with ``rev`` the features), and with ``jac`` each image's log-determinant."""
        z, log_det = self.steps(x.permute(0, 3, 1, 2), rev=rev, jac=jac)
        return z.permute(0, 2, 3, 1), log_det

    @torch.no_grad()
    def start_from(self, x: Tensor) -> None:
        """Initialise the steps that depend on data; the paper's own do not."""
        values = (x.permute(0, 3, 1, 2).float(),)
        for step in self.steps if self.spec.norm == "actnorm" else ():
            if isinstance(step, ActNorm):
                step.standardize(values[0])
            values, _ = step(values, jac=False)

    def bits_per_dimension(self, x: Tensor) -> Tensor:
        """Return each image's negative log-likelihood under a standard normal latent (eq. 17)."""
        z, log_det = self(x, jac=True)
        nats = (z.float().square().sum((1, 2, 3)) / 2 - log_det) / x[0].numel() + math.log(2 * math.pi) / 2
        return nats / math.log(2)
