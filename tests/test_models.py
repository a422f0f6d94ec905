"""Both models through anomalib's engine."""

import shutil
from collections import defaultdict

import numpy as np
import pytest
import timm
import torch
from anomalib.data import Folder, MVTecAD
from anomalib.models import get_model, list_models
from helpers import SMALL, TINY_FLOW, engine, fit, images, scores
from PIL import Image
from safetensors.torch import save_file
from torchvision.transforms.v2 import RandomInvert

from anomalib_inai import Calibrator, FalseAlarmFilter, GaussianWhitening, Inai, InputError, InspectionFolder, Inspector
from anomalib_inai.detector.encoders import Encoder, resolved
from anomalib_inai.detector.settings import EncoderSpec
from anomalib_inai.fitting.features import Features
from anomalib_inai.io import images as image_files


def small(kind, **changes):
    return kind(**SMALL | ({"flow": TINY_FLOW} if kind is Inai else {}) | changes)


@pytest.mark.parametrize(("name", "kind"), [("inai", Inai), ("gaussian_whitening", GaussianWhitening)])
def test_anomalib_knows_the_models_and_builds_them_without_weights(name, kind, monkeypatch):
    monkeypatch.setattr("anomalib_inai.detector.encoders.pretrained", None)
    assert name in list_models()
    assert type(get_model(name)) is kind
    for module in ("anomalib_inai", "anomalib_inai.models"):
        assert type(get_model({"class_path": f"{module}.{kind.__name__}", "init_args": SMALL})) is kind


@pytest.mark.parametrize(
    ("name", "layer"),
    [
        ("resnet18.tv_in1k", "layer2"),
        ("efficientnet_b0.ra_in1k", "blocks.2"),
        ("vit_small_patch14_reg4_dinov2", "blocks.1"),
    ],
)
def test_encoders_give_timms_features(name, layer):
    encoder, picture = Encoder(resolved(EncoderSpec(name, [layer])), (70, 98)), torch.rand(2, 3, 70, 98)
    encoder.load_weights(None)
    options = {"img_size": (70, 98)} if "vit" in name else {}
    network = timm.create_model(name, pretrained=True, **options).eval()
    mean, deviation = (torch.tensor(network.pretrained_cfg[key])[:, None, None] for key in ("mean", "std"))
    index = 1 if "vit" in name else 2
    expected = network.forward_intermediates((picture - mean) / deviation, [index], norm=True, intermediates_only=True)
    torch.testing.assert_close(encoder(picture)[0], expected[0].permute(0, 2, 3, 1), atol=2e-3, rtol=1e-3)


def test_a_branch_gives_the_features_of_an_encoder_of_its_own():
    specs = [{"layers": ["layer1"]}, {"layers": ["layer2", "layer3"], "merge": True}]
    both, *apart = (
        Encoder(resolved(EncoderSpec("resnet18", **it)), (70, 98))
        for it in (specs[0] | {"branches": specs[1:]}, *specs)
    )
    for encoder in (both, *apart):
        encoder.load_weights(None)
    picture = torch.rand(2, 3, 70, 98)
    torch.testing.assert_close(both(picture), [encoder(picture)[0] for encoder in apart])


@pytest.mark.parametrize("kind", [Inai, GaussianWhitening])
def test_train_finds_painted_defects_and_leaves_only_a_checkpoint(kind, parts, tmp_path, capsys):
    kinds = ["test/scratch", "test/spot", "test/stain"]
    data = InspectionFolder("good", parts, abnormal_dir=kinds, normal_test_dir="test/good", mask_dir="masks")
    trainer = engine(tmp_path)
    (metrics,) = trainer.train(small(kind, image_size=96, keep="*"), datamodule=data)
    assert metrics["image_AUROC"] > 0.95 and metrics["pixel_AUROC"] > 0.97
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["model.ckpt"]
    assert "in force: 4.9% (95% upper bound 10.1%), from 60 good parts" in capsys.readouterr().err
    assert len(data.train_data) == 60 and trainer.trainer.limit_val_batches == 1
    assert trainer.trainer.current_epoch == 3 if kind is Inai else trainer.trainer.global_step == 0


def test_max_epochs_overrides_the_length_and_the_flow_learns(parts, tmp_path):
    model, trainer = small(Inai, flow=TINY_FLOW | {"noise": 0}), engine(tmp_path, max_epochs=2)
    trainer.fit(model, datamodule=InspectionFolder(parts / "good"))
    assert trainer.trainer.current_epoch == 2
    head, features = (
        model.model.members[0].eval(),
        model.model.encode(model.pre_processor(images([parts / "test/good/000.png"])))[0],
    )
    untrained = small(Inai).model.members[0].flow.bits_per_dimension(head.whitening(features))
    assert head.loss(features) < untrained - 0.02
    with pytest.raises(InputError, match="new Engine"):
        trainer.fit(small(Inai), datamodule=InspectionFolder(parts / "good"))


@pytest.mark.parametrize("kind", [Inai, GaussianWhitening])
def test_no_test_image_is_read_and_no_member_scores_a_part_that_taught_it(kind, parts, tmp_path, monkeypatch):
    """MVTecAD offers its test images for validation. Spy on the files, and on the rows that each member reads."""
    root = tmp_path / "mvtec" / "bottle"
    shutil.copytree(parts / "good", root / "train" / "good")
    shutil.copytree(parts / "test", root / "test")
    shutil.copytree(parts / "masks", root / "ground_truth")
    shutil.copy(root / "train/good/000.png", root / "train/good/copy.png")
    model = small(
        kind,
        backbone=None,
        layers=None,
        encoders=[{"name": "resnet18", "layers": ["layer1"], "cells": 8, "probe": True}],
    )
    opened, taught, scored, scoring = set(), defaultdict(set), defaultdict(set), []
    open_file, read, energies = image_files._opened, Features.read, Features.energies

    def reading(self, member, rows, cache=None):
        owners = self._painted[1][rows] if cache else [self.shots[row].image for row in rows]
        (scored if scoring else taught)[member] |= set(self.images.screening.samples.digest[owners])
        return read(self, member, rows, cache)

    def scoring_energies(*arguments):
        scoring.append(True)
        return energies(*arguments), scoring.pop()

    monkeypatch.setattr(image_files, "_opened", lambda path: opened.add(path.parent) or open_file(path))
    monkeypatch.setattr(Features, "read", reading)
    monkeypatch.setattr(Features, "energies", lambda *arguments: scoring_energies(*arguments)[0])
    fit(model, MVTecAD(root.parent, "bottle", num_workers=0), tmp_path, max_epochs=1)
    assert opened == {root / "train/good"}
    for member in model.model.members:  # their scores of their own parts only measure what a fold's members lack
        del scored[member]
    assert len(scored) == 4 * len(model.model.members) == (8 if kind is Inai else 4)
    assert all(len(scored[member]) == 15 and len(taught[member] | scored[member]) == 60 for member in scored)
    assert not any(taught[member] & scored[member] for member in scored) and len(set.union(*scored.values())) == 60


@pytest.mark.parametrize(("passes", "augmented"), [(1, 60), (3, 120)])
def test_passes_encode_the_images_again_with_their_augmentations(passes, augmented, parts, tmp_path, monkeypatch):
    seen, forward = [], Encoder.forward
    model = small(GaussianWhitening, passes=passes, tolerance=False)
    monkeypatch.setattr(Encoder, "forward", lambda self, x: (seen.extend(x), forward(self, x))[1])
    fit(model, InspectionFolder(parts / "good", train_augmentations=RandomInvert(1)), tmp_path)
    inverted = 1 - model.pre_processor(images(sorted((parts / "good").iterdir())))
    assert sum((it - inverted).abs().amax((1, 2, 3)).min() < 1e-4 for it in seen) == augmented
    assert len(model.post_processor.calibration.scores) + len(model.post_processor.calibration.set_aside) == 60


def test_without_a_holdout_the_highest_training_score_is_the_threshold(parts, tmp_path):
    model = small(Inai, post_processor=FalseAlarmFilter(mode="paper", holdout=False, thresholds=[0.3, 0.4]))
    inspector = Inspector(fit(model, parts / "good", tmp_path, max_epochs=1))
    verdicts = list(map(inspector, (parts / "good").iterdir()))
    assert inspector.calibration.rate is None and len(model.post_processor.record.seen) == 60
    assert max(it.raw_score for it in verdicts) == pytest.approx(inspector.calibration.threshold, abs=1e-4)
    assert model.post_processor.learnt and inspector(parts / "test/spot/001.png").verdict == "defect"


def test_the_default_closed_form_finds_defects(parts, tested, tmp_path):
    """The demo does the same for Inai."""
    model, good_parts = GaussianWhitening(image_size=(96, 128), visualizer=False), tmp_path / "good"
    shutil.copytree(parts / "good", good_parts, ignore=shutil.ignore_patterns("0[2-5]*"))
    fit(model, good_parts, tmp_path)
    flagged, good = scores(model, tested) > 0.5, np.array([path.parent.name == "good" for path in tested])
    assert flagged[~good].all() and flagged[good].sum() <= 2


def test_an_unseeded_folder_gives_each_run_the_same_split(parts, tmp_path):
    first, second = (Folder("x", parts / "good", num_workers=0) for _ in range(2))
    model = small(GaussianWhitening)
    fit(model, first, tmp_path)
    engine(tmp_path).test(model, datamodule=second)
    assert not set(first.train_data.samples.image_path) & set(second.test_data.samples.image_path)


def test_one_gaussians_component_maps_sum_to_its_raw_map(parts, tested, tmp_path):
    encoders = [{"name": "resnet18", "layers": ["layer2"], "cells": 1, "smoothing": 0}]
    model = GaussianWhitening(64, encoders=encoders, scale_maps=False)
    fit(model, parts / "good", tmp_path)
    (components,) = model.component_maps(images(tested[:3])).values()
    assert components.shape == (3, 128, 8, 8)
    raw = model.model(model.pre_processor(images(tested[:3]))).anomaly_map[:, 0]
    torch.testing.assert_close(model.model.members[0].spreader(components.square().sum(1)), raw)


def test_a_score_ignores_the_other_images_of_its_batch(saved, tested, tmp_path):
    (tmp_path / "mixed").mkdir()
    for number, (path, size) in enumerate(zip(tested, [(128, 96), (50, 300), (500, 410)], strict=False)):
        Image.open(path).resize(size).save(tmp_path / "mixed" / f"{number}.png")
    data = InspectionFolder(tested[-1].parent, abnormal_dir=tmp_path / "mixed")
    (batch,) = engine(tmp_path).predict(saved.model, datamodule=data)
    np.testing.assert_allclose(batch.pred_score, scores(saved.model, batch.image_path), atol=1e-5)
    assert (batch.pred_label == batch.pred_mask.flatten(1).any(1)).all()
    torch.testing.assert_close(batch.pred_score, batch.anomaly_map.as_subclass(torch.Tensor).amax((1, 2)))


def test_weights_come_from_a_local_folder(saved, parts, tested, tmp_path):
    with pytest.raises(InputError, match=r"resnet18\.tv_in1k\.safetensors.*weights_dir"):
        fit(small(GaussianWhitening, weights_dir=tmp_path), parts / "good", tmp_path)
    save_file(timm.create_model("resnet18.tv_in1k", True).state_dict(), tmp_path / "resnet18.tv_in1k.safetensors")
    model = small(GaussianWhitening, weights_dir=tmp_path)
    fit(model, parts / "good", tmp_path)
    np.testing.assert_allclose(scores(model, tested), scores(saved.model, tested), atol=1e-4)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"backbone": "resnet19"}, "Valid: resnet18.tv_in1k"),
        ({"layers": ["layer5"]}, "layer1, layer2, layer3, layer4"),
        ({"false_alarm_rate": 0}, "false_alarm_rate"),
        ({"false_alarm_rate": 5}, "between 0 and 1"),
        ({"tolerance": {"position": 3}}, "such as 3% or 3px"),
        ({"tolerance": {"brightness": "95%"}}, "limit is 90%"),
        ({"flow": {"block": 2}}, "unknown key 'block'"),
        ({"image_size": 100_000}, "image_size"),
        ({"image_size": 4096}, "tile_size"),
        ({"backbone": None, "layers": None, "encoders": [{"name": "resnet18", "branches": [{"scale": 2}]}]}, "'scale'"),
        ({"crop_size": 65}, "larger than image_size"),
        ({"cells": 4096, "layers": ["layer4"]}, "cells is 4096"),
        ({"false_alarm_rate": 0.1, "post_processor": Calibrator(0.2)}, "give one"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(InputError, match=message):
        small(Inai, **settings)


def test_bad_data_is_named(parts, tmp_path):
    (few := tmp_path / "few").mkdir()
    with pytest.raises(InputError, match="has no images"):
        fit(small(Inai), few, tmp_path)
    for path in sorted((parts / "good").iterdir())[:4]:
        shutil.copy(path, few)
    for data in (few, Folder("x", few)):
        with pytest.raises(InputError, match="at least 5"):
            fit(small(Inai), data, tmp_path)
    with pytest.raises(InputError, match="at least 99 different parts"):
        fit(small(Inai, false_alarm_rate=0.01), parts / "good", tmp_path)
    Image.new("L", (90, 90), 200).save(few / "flat.png")
    with pytest.raises(InputError, match=r"less 1 image.*set aside, has good images of 4"):
        fit(small(GaussianWhitening), few, tmp_path)
    with pytest.raises(InputError, match=r"flat\.png is blank"):
        fit(small(GaussianWhitening, keep="flat.png", tolerance=False), few, tmp_path)


def test_an_unfitted_model_neither_predicts_nor_exports(tested, tmp_path):
    with pytest.raises(InputError, match="not fitted"):
        engine(tmp_path).predict(small(Inai), data_path=tested[0])
    with pytest.raises(InputError, match="not fitted"):
        engine(tmp_path).export(small(Inai), "onnx")


def test_two_models_do_not_share_a_post_processor():
    given = Calibrator()
    first, second = small(Inai, post_processor=given, seed=5), small(GaussianWhitening, post_processor=given)
    assert first.post_processor is not second.post_processor
    assert [it.settings.seed for it in (given, first.post_processor, second.post_processor)] == [0, 5, 0]


@pytest.mark.parametrize(
    ("tests", "names"),
    [
        ({"abnormal_dir": "test/spot", "mask_dir": "masks"}, {"pixel_AUROC", "pixel_F1Score"}),
        ({"normal_test_dir": "test/good"}, set()),
    ],
)
def test_one_class_of_test_images_gives_no_image_auroc(tests, names, saved, parts, tmp_path, capsys):
    results = engine(tmp_path).test(saved.model, datamodule=InspectionFolder("good", parts, **tests))
    assert {name for result in results for name in result} == names
    assert "no image AUROC" in capsys.readouterr().err


def test_the_default_weights_are_asked_for_by_commit(monkeypatch):
    asked = []
    monkeypatch.setattr("timm.models._hub.hf_hub_download", lambda *_, revision=None, **__: asked.append(revision))
    for encoder in GaussianWhitening().model.encoders:
        with pytest.raises(InputError):
            encoder.load_weights(None)
    assert len(set(asked)) == 2 and all(len(revision) == 40 for revision in asked)
