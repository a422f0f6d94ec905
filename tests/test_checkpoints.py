"""Saving, reloading and resuming, through the stock command."""

import json
import pickle
import shutil
from pathlib import Path

import lightning
import numpy as np
import pytest
import torch
import yaml
from helpers import CONFIGS, SMALL, TINY_FLOW, anomalib, command, engine, fit, python, scores

import anomalib_inai
from anomalib_inai import GaussianWhitening, Inai, InputError, InspectionFolder, Inspector

FORMATS = Path(__file__).parent / "formats"


class Interrupt(lightning.Callback):
    def on_train_batch_start(self, trainer, *_):
        if trainer.current_epoch == 1:
            raise RuntimeError("power cut")


@pytest.fixture
def config(parts, tmp_path):
    settings = {
        "model": {"class_path": "anomalib_inai.Inai", "init_args": SMALL | {"flow": TINY_FLOW, "image_size": [48, 64]}},
        "data": {"class_path": "anomalib_inai.InspectionFolder", "init_args": {"normal_dir": str(parts / "good")}},
        "trainer": {"max_epochs": 2, "enable_progress_bar": False},
    }
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(settings))
    return tmp_path / "config.yaml"


def test_predict_uses_the_checkpoints_settings_not_the_flags(config, tested, tmp_path):
    trained = anomalib("train", "--config", config).model
    checkpoint = tmp_path / "results/weights/lightning/model.ckpt"
    run = anomalib("predict", "--model", "anomalib_inai.Inai", "--data", tested[0].parent, "--ckpt_path", checkpoint)
    assert run.model.input_size == (48, 64)
    batches = run.engine.predict(Inai(**SMALL), data_path=tested[0].parent, ckpt_path=checkpoint)
    assert batches[0].anomaly_map.shape[-2:] == (48, 64)
    got = [float(batch.pred_score) for batch in batches]
    np.testing.assert_allclose(got, scores(trained, [batch.image_path[0] for batch in batches]), atol=1e-5)
    with pytest.raises(InputError, match="holds a Inai"):
        GaussianWhitening.load_from_checkpoint(checkpoint)


def test_a_second_train_renews_model_ckpt_and_a_diverging_one_does_not(config, tmp_path):
    folder = tmp_path / "results/weights/lightning"
    anomalib("train", "--config", config)
    first = (folder / "model.ckpt").read_bytes()
    with pytest.raises(InputError, match=r"diverged.*learning_rate"):
        anomalib("train", "--config", config, "--model.learning_rate", 1e6)
    assert (folder / "model.ckpt").read_bytes() == first
    anomalib("train", "--config", config, "--model.seed", 1)
    assert (folder / "model-v1.ckpt").read_bytes() == first
    assert Inai.load_from_checkpoint(folder / "model.ckpt").post_processor.settings.seed == 1


def test_an_interrupted_run_resumes_on_its_images_and_tests_the_new_model(parts, tested, tmp_path):
    shutil.copytree(parts / "good", tmp_path / "good")
    data = {
        "normal_dir": tmp_path / "good",
        "normal_test_dir": parts / "test/good",
        "abnormal_dir": parts / "test/spot",
    }
    first = Inai(**SMALL, flow=TINY_FLOW, seed=3, tolerance=False)
    with pytest.raises(RuntimeError, match="power cut"):
        engine(tmp_path / "a", callbacks=[Interrupt()]).train(first, datamodule=InspectionFolder(**data))
    (unfinished,) = (tmp_path / "a").rglob("*.ckpt")
    with pytest.raises(InputError, match="interrupted run"):
        Inspector(unfinished)

    resumed, trainer = Inai(), engine(tmp_path / "b")
    (metrics,) = trainer.train(resumed, datamodule=InspectionFolder(**data), ckpt_path=unfinished)
    assert metrics["image_AUROC"] > 0.9 and trainer.trainer.current_epoch >= 3
    assert resumed.post_processor.settings.seed == 3
    np.testing.assert_allclose(
        scores(Inai.load_from_checkpoint(trainer.best_model_path), tested), scores(resumed, tested)
    )

    no_epoch_left = Inai()
    engine(tmp_path / "c", max_epochs=1).fit(no_epoch_left, datamodule=InspectionFolder(**data), ckpt_path=unfinished)
    assert no_epoch_left.post_processor.calibration.rate == pytest.approx(3 / 61)

    (tmp_path / "good" / "000.png").unlink()
    with pytest.raises(InputError, match="other images"):
        engine(tmp_path / "d").fit(Inai(), datamodule=InspectionFolder(**data), ckpt_path=unfinished)


class Payload:
    def __reduce__(self):
        return Path.touch, (Path("ran").absolute(),)


@pytest.mark.parametrize("subcommand", ["export", "train", "validate", "test"])
def test_loading_runs_no_code(subcommand, saved, parts, tmp_path):
    torch.save(torch.load(saved.ckpt) | {"extra": Payload()}, tmp_path / "bad.ckpt")
    data = ["--data", "anomalib_inai.InspectionFolder", "--data.normal_dir", parts / "good"]
    extra = ["--export_type", "onnx"] if subcommand == "export" else data
    model = ["--model", "anomalib_inai.GaussianWhitening", "--model.backbone", "resnet18", "--model.image_size", 64]
    with pytest.raises(InputError, match="could run code"):
        anomalib(subcommand, *model, "--ckpt_path", tmp_path / "bad.ckpt", *extra)
    assert not (tmp_path / "ran").exists()


def test_damaged_foreign_and_newer_files_are_refused_by_name(saved, tested, tmp_path, capsys):
    def refusal(path):
        assert command("inspect", path, tested[0], "--out", tmp_path / "out") == 2
        message = capsys.readouterr().err
        assert Path(path).stem in message and "Traceback" not in message
        return message

    for source in (saved.ckpt, saved.onnx):
        (cut := tmp_path / f"cut{source.suffix}").write_bytes(source.read_bytes()[:200_000])
        assert "truncated" in refusal(cut)
    shutil.copy(saved.xml, "half.xml")
    Path("half.bin").write_bytes(saved.xml.with_suffix(".bin").read_bytes()[:-9] + b"different")
    assert "damaged" in refusal("half.xml")
    torch.save({"state_dict": {}}, "foreign.ckpt")
    assert "not written by" in refusal("foreign.ckpt")
    assert "not a checkpoint" in refusal(tested[0])
    assert "pickled" in refusal(saved.model.to_torch(tmp_path))
    Path("old.ckpt").write_bytes(pickle.dumps(Payload()))
    assert "pickled" in refusal("old.ckpt") and not Path("ran").exists()

    checkpoint = torch.load(saved.ckpt)
    checkpoint["anomalib_inai"]["format"] = 9
    torch.save(checkpoint, "newer.ckpt")
    Path("newer.onnx").write_bytes(saved.onnx.read_bytes().replace(b'{"format": 2', b'{"format": 9'))
    for path in ("newer.ckpt", "newer.onnx"):
        assert "format version 9" in refusal(path)


def test_a_checkpoint_reloads_with_no_network(saved, tested, tmp_path):
    code = "import sys, anomalib_inai; print(anomalib_inai.Inspector(sys.argv[1])(sys.argv[2]).score)"
    done = python(code, saved.ckpt, tested[0], HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path))
    assert float(done.stdout) == pytest.approx(scores(saved.model, tested[:1])[0], abs=1e-5)


def test_weights_that_cannot_be_downloaded_name_the_way_out(parts, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(InputError, match=r"cannot be downloaded.*weights_dir"):
        fit(GaussianWhitening(**SMALL), parts / "good", tmp_path)


@pytest.mark.parametrize(
    "path", sorted(FORMATS.glob("*/model.*[tlx]")), ids=lambda path: f"{path.parent.name}{path.suffix}"
)
def test_files_of_every_released_format_give_their_results(path):
    inspector = Inspector(path, precision="f32")
    for name, expected in json.loads((path.parent / "expected.json").read_text()).items():
        it = inspector(path.parent / name)
        got = {
            "score": it.score,
            "verdict": it.verdict,
            "map_mean": it.anomaly_map.mean(),
            "suppressed": len(it.suppressed),
        }
        assert {key: got[key] for key in expected} == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize(
    "path",
    [path for path in sorted(CONFIGS.rglob("*.yaml")) if "\nmodel:" in path.read_text()],
    ids=lambda path: path.stem,
)
def test_each_model_config_builds(path):
    from anomalib.models import AnomalibModule

    from anomalib_inai.benchmark.measure import build

    model = yaml.safe_load(path.read_text())["model"]
    assert type(build(AnomalibModule, model)) is getattr(anomalib_inai, model["class_path"].split(".")[1])


def test_the_config_that_training_saved_serves_every_subcommand(config, tested, tmp_path):
    anomalib("train", "--config", config, "--trainer.max_epochs", 1)
    saved = ["--config", "results/config.yaml", "--ckpt_path", "results/weights/lightning/model.ckpt"]
    anomalib("predict", *saved, "--data", tested[0].parent)
    anomalib("predict", *saved)
    anomalib("export", *saved, "--export_type", "torch")
    anomalib("test", *saved)
    assert anomalib("train", *saved[:2]).model.input_size == (48, 64)
    assert Path("results/weights/torch/model.pt").exists() and Path("results/weights/lightning/model-v1.ckpt").exists()
