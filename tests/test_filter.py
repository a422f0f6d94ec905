import copy
import json
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch
from anomalib.data import InferenceBatch
from anomalib.models import Cflow, Padim
from anomalib.models.image.cflow.torch_model import CflowModel
from helpers import CONFIGS, SMALL, TINY_FLOW, acting_filter, anomalib, engine, fit, images, python, scores
from PIL import Image

import anomalib_inai
from anomalib_inai import FalseAlarmFilter, FilteredCflow, GaussianWhitening, InputError, InspectionFolder, Inspector
from anomalib_inai.data.painting import one_defect
from anomalib_inai.data.survey import look_at
from anomalib_inai.decision.calibration import Calibration
from anomalib_inai.decision.filter_samples import Examples, Seen
from anomalib_inai.decision.prior import BOX, DefectPrior
from anomalib_inai.fitting import filter_trial


def blob(x, y, height, radius=0.04):
    rows, columns = (torch.arange(64) + 0.5)[:, None] / 64, (torch.arange(64) + 0.5) / 64
    return height * torch.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (2 * radius**2))[None]


def taught(count=60, highest=2, **settings):
    """A filter that has seen false alarms of heights 1 to 2 near the top left corner."""
    rng, alarm = np.random.default_rng(0), FalseAlarmFilter(**settings)
    maps = torch.cat([blob(*rng.normal(0.2, 0.02, 2), height) for height in [*np.linspace(1, 2, count)[:-1], highest]])
    decision, good = (
        alarm.decision,
        Examples([Seen(it, None, part) for part, it in enumerate(maps)], [], [], (640, 640)),
    )
    decision.threshold.adopt(Calibration([1.7], [0], 1.0, 1.7, 0.05))
    alarm.outcome = decision.filter.learn(good, *[decision.threshold] * (settings.get("mode") == "paper"), 0)
    return alarm


def judged(alarm, maps):
    return alarm(InferenceBatch(anomaly_map=maps))


def test_usual_false_alarms_drop_near_the_level_in_order_and_all_else_stays():
    alarm = taught()
    maps = torch.cat(
        [blob(0.2, 0.2, 1.95), blob(0.7, 0.8, 1.95), blob(0.2, 0.2, 2.1), blob(0.2, 0.2, 1.95) + blob(0.7, 0.8, 1.8)]
    )
    result = judged(alarm, maps)
    assert result.pred_label.tolist() == [False, True, True, True]
    level, weaker = alarm.decision.filter.level.item(), judged(alarm, blob(0.2, 0.2, 1.8)).pred_score
    assert (
        alarm.calibration.normalize(level) < weaker < result.pred_score[0] < alarm.calibration.normalize(level + 0.05)
    )
    assert not result.pred_mask[3, 0, :32, :32].any()
    torch.testing.assert_close(result.pred_score, result.anomaly_map.amax((1, 2, 3)))


def test_one_dirty_good_image_does_not_let_the_filter_hide_strong_regions():
    alarm = taught(highest=9)
    maps = torch.cat([blob(0.2, 0.2, 1.9), blob(0.2, 0.2, 2.5)])
    assert judged(alarm, maps).pred_label.tolist() == [False, True]


def test_nothing_is_suppressed_where_the_region_limit_is_reached():
    maps = blob(0.2, 0.2, 1.95)
    maps[0, 32::3, ::3] = 1.6
    assert judged(taught(), maps).pred_mask[0, 0, :32].any()


def test_the_papers_updates():
    alarm, maps = taught(mode="paper"), blob(0.2, 0.2, 2.2)
    before, after = judged(taught(3, mode="paper"), maps), judged(alarm, maps)
    assert before.pred_mask.any() and not after.pred_mask.any()
    torch.testing.assert_close(after.anomaly_map, before.anomaly_map * (1 - 0.5 * before.pred_mask))
    torch.testing.assert_close(after.pred_score, before.pred_score - 3 * before.pred_mask.float().mean())


def test_mirroring_teaches_the_other_side_and_a_prior_protects_its_defects():
    assert judged(taught(), blob(0.8, 0.2, 1.95)).pred_label
    mirrored = taught(mirror=["horizontal"], shift=0.01)
    assert judged(mirrored, torch.cat([blob(0.8, 0.2, 1.95), blob(0.2, 0.8, 1.95)])).pred_label.tolist() == [
        False,
        True,
    ]
    assert len(mirrored.decision.filter.false_alarms) == len(mirrored.decision.filter.defects)
    place, size = {"mean": "128px", "std": "10px"}, ["40px", "60px"]
    knowing = taught(prior={"defects": [{"x": place, "y": place, "width": size, "height": size}]})
    assert judged(knowing, blob(0.2, 0.2, 1.95)).pred_label and not judged(taught(), blob(0.2, 0.2, 1.95)).pred_label


def test_with_too_few_false_alarms_it_changes_nothing_and_says_so():
    alarm = taught(5)
    assert judged(alarm, blob(0.2, 0.2, 1.95)).pred_label and "changes nothing" in alarm.outcome


@pytest.mark.parametrize("habit", [True, False])
def test_the_filter_acts_only_where_false_alarms_have_a_habit(habit):
    rng, alarm = np.random.default_rng(0), FalseAlarmFilter()

    def seen(place, height, part):
        raw = blob(*place, height)[0]
        return Seen(raw, None, part, int(raw.argmax()))

    places = rng.normal(0.2, 0.03, (90, 2)) if habit else rng.uniform(0.1, 0.9, (90, 2))
    good = [seen(place, rng.uniform(1, 2), part) for part, place in enumerate(places)]
    painted = [seen(rng.uniform(0.1, 0.9, 2), 5, part) for part in range(90)]
    outcome = filter_trial.try_filter(
        alarm.decision.filter, Examples(good, painted, [], (640, 640)), painted[:9], 0.5, 0
    )
    assert alarm.learnt == habit != ("stands down" in outcome.words) and "of 90 faint" in outcome.words.lower()
    assert np.quantile(outcome.good, 0.8) < 1.4 if habit else outcome.good == [float(it.map.max()) for it in good]
    assert outcome.checks == [float(it.map.max()) for it in painted[:9]]


def test_defects_are_painted_where_and_how_large_the_prior_says():
    prior = DefectPrior({"defects": [{"x": ["70%", "72%"], "width": ["160px", "170px"], "height": ["30px", "34px"]}]})
    rng = np.random.default_rng(0)
    frame, rows = np.repeat(rng.random((1, 200, 200), np.float32), 3, 0), []
    for _ in range(20):
        y, x = one_defect(frame, rng, np.array(True), prior.box((400, 400), rng))[1].nonzero()
        rows.append([x.mean(), np.ptp(x), np.ptp(y), y.mean()])
    assert np.median(rows, 0)[:3] == pytest.approx([142, 82, 16], abs=8) and np.ptp(rows, axis=0)[3] > 80


FOUR = {
    "Inai": SMALL | {"flow": TINY_FLOW},
    "GaussianWhitening": SMALL,
    "FilteredCflow": {
        "image_size": 64,
        "backbone": "resnet18",
        "layers": ["layer1"],
        "coupling_blocks": 1,
        "fiber_batch_size": 256,
        "lr": 0.003,
    },
    "FilteredFastflow": {"image_size": 64, "flow_steps": 1, "hidden_ratio": 0.5},
}
RELOAD = """
import json, sys, anomalib_inai
for path in sys.argv[2:]:
    inspector = anomalib_inai.Inspector(path)
    print(json.dumps([inspector(image).score for image in json.loads(sys.argv[1])]))
"""


@pytest.fixture(scope="module")
def filtered(parts, tmp_path_factory):
    root, models = tmp_path_factory.mktemp("filtered"), {}
    for name, settings in FOUR.items():
        torch.manual_seed(0)
        features = ["colour", "contrast", "fill"] if name == "Inai" else []
        alarm = FalseAlarmFilter(features=features)
        model = getattr(anomalib_inai, name)(**settings, post_processor=alarm)
        with acting_filter():
            models[name] = model, fit(model, parts / "good", root, max_epochs=1)
    return models


def test_all_four_models_keep_the_filter_in_a_new_process(filtered, parts):
    paths = sorted(map(str, (parts / "good").iterdir()))
    done = python(RELOAD, json.dumps(paths), *(checkpoint for _, checkpoint in filtered.values()), HF_HUB_OFFLINE="1")
    for line, (model, _) in zip(done.stdout.splitlines(), filtered.values(), strict=True):
        np.testing.assert_allclose(json.loads(line), scores(model, paths), atol=1e-5)


@pytest.mark.parametrize("name", FOUR)
def test_the_filter_runs_inside_the_export(name, filtered, parts, tested, tmp_path):
    (model, checkpoint), paths = filtered[name], [*sorted((parts / "good").iterdir()), *tested]
    kind = "onnx" if name == "GaussianWhitening" else "openvino"
    anomalib("export", "--model", f"anomalib_inai.{name}", "--ckpt_path", checkpoint, "--export_type", kind)
    (file,) = [path for path in tmp_path.rglob("model.*") if path.suffix != ".bin"]
    verdicts = list(map(Inspector(file, precision="f32"), paths))
    with torch.no_grad():
        clear = ((model.pipeline.detailed(images(paths))["region_probability"] - 0.5).abs() > 0.002).all(1).numpy()
    assert clear.mean() > 0.8
    np.testing.assert_allclose([it.score for it in verdicts], scores(model, paths), atol=1e-3)
    expected = model.suppressed_regions(images(paths))
    assert any(expected)
    for verdict, regions, compared in zip(verdicts, expected, clear, strict=True):
        assert not compared or [it["box"] for it in verdict.suppressed] == [it["box"] for it in regions]


def test_a_stock_flows_threshold_is_set_after_filtering_on_other_images(filtered, parts, tmp_path):
    model, checkpoint = filtered["FilteredFastflow"][0], filtered["GaussianWhitening"][1]
    paths = sorted((parts / "good").iterdir())
    unseen = [
        path
        for path, look in zip(paths, look_at(paths), strict=True)
        if look.digest not in model.post_processor.record.seen
    ]
    with torch.no_grad():
        raw = model.model(model.pre_processor(images(unseen))).anomaly_map.amax((1, 2, 3))
    lowered = np.sort(raw) - np.sort(model.post_processor.calibration.scores)
    assert len(unseen) == 19 and lowered.min() > -1e-4 and lowered.max() > 1e-4
    anomalib_inai.explain(checkpoint, paths[0], tmp_path)
    assert (tmp_path / "filter.png").stat().st_size > 10_000


def test_cflows_map_is_the_stock_one_of_a_batch_of_good_images(filtered, tested):
    flow, frames = copy.deepcopy(filtered["FilteredCflow"][0].model).eval(), images(tested[:3])[..., :64, :64]
    flow.refer_to([frames])
    ours, stock = flow(frames).anomaly_map, CflowModel.forward(flow, frames).anomaly_map.view(3, 1, 64, 64)
    torch.testing.assert_close(ours - ours.min(), stock, atol=1e-5, rtol=0)
    torch.testing.assert_close(flow(frames[1:2]).anomaly_map, ours[1:2], atol=1e-5, rtol=0)
    stripes = (torch.arange(64) // 2 % 2).float().expand(1, 3, 64, 64)  # wrong all over
    assert flow(stripes).anomaly_map.min() > ours.median() and issubclass(FilteredCflow, Cflow)


def test_a_cflow_of_format_1_keeps_the_maps_that_its_threshold_belongs_to(filtered, tested):
    checkpoint, frames = torch.load(filtered["FilteredCflow"][1]), images(tested[:2])[..., :64, :64]
    checkpoint["anomalib_inai"]["format"] = 1
    del checkpoint["state_dict"]["model.likeliest"]
    torch.save(checkpoint, "old.ckpt")
    flow = FilteredCflow.load_from_checkpoint("old.ckpt").model
    stock = torch.cat([CflowModel.forward(flow, frame[None]).anomaly_map for frame in frames])
    torch.testing.assert_close(flow(frames).anomaly_map, stock.view(2, 1, 64, 64), atol=1e-5, rtol=0)


class FilteredPadim(Padim):
    @staticmethod
    def configure_post_processor():
        return FalseAlarmFilter(false_alarm_rate=0.1)


def test_a_stock_model_needs_the_subclass_that_the_error_names(parts, tested, tmp_path):
    settings = {"layers": ["layer1"], "n_features": 16, "backbone": "resnet18.tv_in1k", "visualizer": False}
    settings["pre_processor"] = Padim.configure_pre_processor((64, 64))
    with pytest.raises(InputError, match="configure_post_processor"):
        fit(Padim(**settings, post_processor=FalseAlarmFilter()), parts / "good", tmp_path)
    with pytest.raises(InputError, match="would be dropped"):
        fit(Padim(**settings), parts / "good", tmp_path, callbacks=[FalseAlarmFilter()])
    model = FilteredPadim(**settings)
    reloaded = FilteredPadim.load_from_checkpoint(fit(model, parts / "good", tmp_path), visualizer=False)
    assert reloaded.post_processor.calibration.rate == pytest.approx(0.1)
    data = InspectionFolder(parts / "good", abnormal_dir=parts / "test/spot")
    first, second = (engine(tmp_path).predict(it, datamodule=data)[0] for it in (model, reloaded))
    assert first.pred_label.any() and torch.allclose(first.pred_score, second.pred_score)

    Image.new("RGB", (99, 99), (120, 110, 100)).save("blank.png")
    (batch,) = engine(tmp_path).predict(reloaded, data_path="blank.png")
    session = onnxruntime.InferenceSession(reloaded.to_onnx(tmp_path, input_size=(99, 99)))
    assert batch.pred_score == 1 and session.run(None, {"input": images(["blank.png"]).numpy()})[0] == 1


def test_the_filter_comes_from_yaml(parts):
    flags = ["--model.backbone", "resnet18", "--model.image_size", 64, "--trainer.max_epochs", 1]
    flags += ["--model.layers", "[layer1]", "--model.cells", 8, "--model.flow", json.dumps(TINY_FLOW)]
    prior = ["--model.post_processor.prior", CONFIGS / "filter/prior.yaml"]
    data = ["--data", "anomalib_inai.InspectionFolder", "--data.normal_dir", parts / "good"]
    anomalib("train", "--config", CONFIGS / "filter/inai.yaml", *flags, *prior, *data)
    restored = anomalib_inai.Inai.load_from_checkpoint("results/weights/lightning/model.ckpt").post_processor
    assert restored.filter_settings.prior["defects"][1]["name"] == "missing clip"


PRIOR = "defects:\n  - weight: 1e-3\n    x: [10%, 20%]\n    width: {mean: 40 px, std: 0px}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_prior_as_editors_save_it(encoding):
    Path("prior.yaml").write_text(PRIOR, encoding, newline="\r\n")
    drawn = DefectPrior("prior.yaml").sample(200, list(BOX), (100, 400), np.random.default_rng(0))
    assert 0.1 <= drawn[:, 0].min() < drawn[:, 0].max() <= 0.2 and np.allclose(drawn[:, 2], 0.1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("width", "widht", "unknown key 'widht'; allowed keys: name, weight"),
        ("10%", "0.1", r"defects\[0\].x has 0.1; allowed: a share"),
        ("10%", "30%", "lower end"),
        ("20%", "120%", "up to 100%"),
        ("width", "x", "duplicate key"),
        ("x:", "fill:", "add fill to the filter's features"),
    ],
)
def test_errors_in_a_prior_name_the_key(old, new, message):
    Path("prior.yaml").write_text(PRIOR.replace(old, new))
    with pytest.raises(InputError, match=message):
        GaussianWhitening(**SMALL, post_processor=FalseAlarmFilter("prior.yaml"))
