"""InAI on ResNet18: test AUROC against the epoch, and each choice that the paper leaves open. Needs a C++ compiler.

The best epoch is the paper's protocol, and looks at test labels. No model of ours is chosen that way.
"""

import json
import math
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from common import CONFIGS, HERE, data_root, datamodule, from_config, report
from matplotlib.figure import Figure

from anomalib_inai.benchmark.tables import auroc
from anomalib_inai.core import flow
from anomalib_inai.core.precision import mixed_precision
from anomalib_inai.core.whitening import moments
from anomalib_inai.data.frames import Frames
from anomalib_inai.detector.detector import fuse
from anomalib_inai.fitting.schedule import TrainingSettings
from anomalib_inai.io.files import read_yaml

CONFIG, STORED = "paper/inai_resnet18", HERE / "results" / "paper_curves"
ROW = {"bottle": (100, 10), "transistor": (99.8, 25), "capsule": (96.0, 50), "screw": (98.6, 75)}  # AUROC, our epochs
Subnet = flow.Subnet


class Separate(torch.nn.Module):
    """One subnet for the scale and one for the shift, as in eq. 12."""

    def __init__(self, inputs: int, outputs: int, **shape: Any) -> None:
        super().__init__()
        self.halves = torch.nn.ModuleList(Subnet(inputs, outputs // 2, **shape) for _ in range(2))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.cat([it(x) for it in self.halves], 1)


LITERAL: dict[str, Any] = {"flow": {"whiten": False, "noise": 0}}
CHOICES: dict[str, dict[str, Any]] = {
    "The start": {},
    "No whitening, and the paper's noise": LITERAL,
    "The paper's noise alone": {"flow": {"noise": 0}},
    "Subnets with a gain of 1": {"flow": {"gain": 1}},
    "Subnets of 3x3 convolutions, half as wide": {"flow": {"kernel": 3, "width": 16}},
    "Separate subnets for scale and shift": {"patch": {"Subnet": Separate}},
    "ActNorm2D starts from softplus(0)": {"patch": {"_SOFTPLUS_OF_ONE": 0.0}},
    "The loss summed over dimensions": {"loss_scale": 256 * 14 * 14},
}
START, CHOICE_EPOCHS = {"kernel": 1, "width": 32}, 20
LONG = LITERAL | {"init_args": {"batch_size": 32, "learning_rate": 3e-3}}
LONG_EPOCHS = 90


@torch.no_grad()
def encoded(model: Any, data: Any) -> list[torch.Tensor]:
    batches = Frames(data, model.input_size, None).batches()
    return [
        torch.cat(it) for it in zip(*(model.model.encode(model.model.windows.cut(it)) for it in batches), strict=True)
    ]


def epochs(root: Path, dataset: str, layers: list[str], choice: dict[str, Any]) -> Iterator[list[float]]:
    """Yield the training loss, and the test AUROC of the fused map and of each layer's, after each epoch."""
    given = read_yaml(CONFIGS / f"{CONFIG}.yaml")["model"]["init_args"]
    changes = {"encoders": [given["encoders"][0] | {"layers": layers}], "flow": given["flow"] | choice.get("flow", {})}
    with ExitStack() as stack:
        for name, value in choice.get("patch", {}).items():
            stack.enter_context(patch.object(flow, name, value))
        model = from_config(CONFIG, **changes, **choice.get("init_args", {}))
    data, members, settings = datamodule(root, dataset), model.model.members, TrainingSettings.among(model.hparams)
    model.model.encoders[0].eval().load_weights(None)
    training, test = encoded(model, data.train_data), encoded(model, data.test_data)
    for member, features in zip(members, training, strict=True):
        if member.whitening is not None:
            member.whitening.set(*moments(features.split(32)), member.reads[0].spec.floor)
    torch.manual_seed(0)
    torch.compiler.reset()
    for step in (step for member in members for step in member.flow.steps):
        step.to(memory_format=torch.channels_last).compile(dynamic=False)
    optimizer, labels = settings.optimizer(members), data.test_data.samples.label_index.to_numpy() == 1
    while True:
        losses, order = [], torch.randperm(len(training[0]))
        for batch in order[: len(order) // 8 * 8].split(settings.batch_size):  # one shape to compile
            for rows in batch.split(8):  # these stay in the processor's cache
                with mixed_precision(rows.device):
                    loss = torch.stack(
                        [it.train().loss(own[rows]) for it, own in zip(members, training, strict=True)]
                    ).mean()
                (loss * choice.get("loss_scale", 1) * len(rows) / len(batch)).backward()
                losses.append(loss.item())
            optimizer.step()
            optimizer.zero_grad()
        with torch.no_grad(), torch.compiler.set_stance("force_eager"):
            energies = [torch.cat([*map(it.eval(), own.split(8))]) for it, own in zip(members, test, strict=True)]
            maps = [fuse(members, energies), *(fuse([it], [own]) for it, own in zip(members, energies, strict=True))]
        yield [
            round(float(it), 2) for it in (np.mean(losses), *(auroc(it.amax((1, 2)).numpy(), labels) for it in maps))
        ]


def curve(name: str, count: int, *run: Any) -> np.ndarray:
    """Return so many epochs, training only if they are not stored."""
    if not (
        path := STORED / f"{'_'.join(filter(None, ''.join(it if it.isalnum() else ' ' for it in name).split()))}.json"
    ).exists():
        rows = []
        for number, row in zip(range(1, count + 1), epochs(*run), strict=False):
            print(name, number, row, flush=True)
            rows.append(row)
        STORED.mkdir(exist_ok=True)
        path.write_text(json.dumps(rows, separators=(",", ":")) + "\n")
    return np.array(json.loads(path.read_text()))


def summary(rows: np.ndarray) -> list[Any]:
    return [
        len(rows),
        f"{rows[-1, 0]:.2f}",
        rows[-math.ceil(len(rows) / 10) :, 1].mean(),
        rows[-1, 1],
        rows[:, 1].max(),
    ]


def main() -> None:
    root = data_root(__doc__)
    torch._dynamo.config.recompile_limit = 64
    choices = {
        name: curve(name, CHOICE_EPOCHS, root, "screw", ["layer3"], it | {"flow": START | it.get("flow", {})})
        for name, it in CHOICES.items()
    }
    row = {name: curve(name, count, root, name, ["layer2", "layer3"], {}) for name, (_, count) in ROW.items()}
    choices["As published, and longer"] = curve("As published", LONG_EPOCHS, root, "screw", ["layer3"], LONG)

    figure = Figure((11, 4), layout="constrained")
    shown = {name: choices[name] for name in [*CHOICES][:3] + [*choices][-1:]}
    for axes, curves, title in zip(figure.subplots(1, 2), (row, shown), ("Both layers", "Screw, layer3"), strict=True):
        for name, rows in curves.items():
            axes.plot(np.arange(len(rows)) + 1, rows[:, 1], label=name, linewidth=1)
        axes.set(title=title, xlabel="Epoch", ylabel="Test image AUROC", xscale="log")
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.15), ncols=2)
    figure.savefig(HERE.parent / "docs" / "results" / "paper_curves.png", dpi=80)
    columns = ["Epochs", "Last loss, bits", "AUROC, last tenth", "Last epoch", "Best epoch (the paper's protocol)"]
    report(
        __file__,
        "InAI on ResNet18",
        (
            f"`configs/{CONFIG}.yaml`, one seed. Image AUROC on the test images.\n\n![The curves](paper_curves.png)",
            ["Set", *columns, "Paper", "Best of layer2", "Best of layer3"],
            [[name, *summary(rows), float(ROW[name][0]), *rows[:, 2:].max(0)] for name, rows in row.items()],
        ),
        (
            "One change at a time, on screw with `layer3` alone, for which the paper has 94.7 (Table A.12). The start "
            "is our config with subnets of 1x1, 3x3 and 1x1 convolutions and 32 channels. The losses "
            "of different whitenings and noises cannot be compared.",
            ["Choice", *columns],
            [[name, *summary(rows)] for name, rows in choices.items()],
        ),
    )


if __name__ == "__main__":
    main()
