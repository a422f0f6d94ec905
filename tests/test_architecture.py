"""The layers of the package, and what a new member has to do."""

import ast
import json
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import REPOSITORY, SMALL, fit, scores

from anomalib_inai import GaussianWhitening, InputError, Inspector, explain
from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.detector.members import Member

PACKAGE = REPOSITORY / "anomalib_inai"
LAYERS = """errors console concurrency settings io core decision saved data reports detector fitting export models
    inspection line benchmark demo cli __main__""".split()


def test_each_layer_imports_only_from_those_before_it():
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        own = LAYERS.index(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("anomalib_inai"):
                for name in (f"{node.module}.{alias.name}".split(".")[1] for alias in node.names):
                    assert LAYERS.index(name if name in LAYERS else "inspection") <= own, (path, name)


class Brightest(Member, kind="brightest"):
    """A toy: how far each channel lies above the highest value that good images have shown."""

    def __init__(self, settings, layers, windows):
        super().__init__("toy", layers[:1], MapSpreader(windows, layers[0].grid, settings.smoothing), settings.weight)
        self.register_buffer("highest", torch.zeros(layers[0].channels))

    def fit(self, lessons):
        self.highest.copy_(torch.stack([batch.amax((0, 1, 2)) for batch in lessons.features(self)]).amax(0))

    def forward(self, features, shrink=1):
        return (features - 0.7 * self.highest).relu().sum(-1) / shrink**2


def test_a_member_from_outside_is_fitted_saved_exported_and_explained(saved, parts, tested, tmp_path):
    model = GaussianWhitening(**SMALL, members=[{"kind": "brightest", "weight": 2}])
    checkpoint, expected = fit(model, parts / "good", tmp_path), scores(model, tested)
    assert np.abs(expected - scores(saved.model, tested)).max() > 0.02
    for path in (checkpoint, model.to_onnx(tmp_path)):
        np.testing.assert_allclose([it.score for it in map(Inspector(path), tested)], expected, atol=1e-4)
    explain(checkpoint, parts / "test/spot/001.png", "why")
    (toy,) = (it for it in json.loads(Path("why/explanation.json").read_text())["members"] if it["name"] == "toy")
    assert 0.05 < toy["share"] < 1 and Path("why", toy["sheet"]).exists()
    with pytest.raises(InputError, match="layout, brightest"):
        GaussianWhitening(**SMALL, members=[{"kind": "darkest"}])


def test_a_checkpoint_holds_its_calibration_once(saved):
    text = repr(torch.load(saved.ckpt))
    assert text.count(repr(saved.model.post_processor.calibration.scores)) == 1 and text.count("'threshold'") == 1
