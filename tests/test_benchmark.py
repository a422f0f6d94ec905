import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml
from anomalib.models import AnomalibModule
from helpers import CONFIGS, REPOSITORY, SMALL, command
from sklearn.metrics import roc_auc_score

from anomalib_inai.benchmark.measure import build
from anomalib_inai.benchmark.plan import read_plan
from anomalib_inai.benchmark.tables import auroc, bootstrap
from anomalib_inai.errors import InputError


def test_the_benchmark_goes_on_after_a_failure_and_resumes(parts, capsys):
    folders = {"normal_dir": "good", "abnormal_dir": "test/spot", "normal_test_dir": "test/good", "mask_dir": "masks"}
    plan = {
        "data_root": "nowhere",
        "datasets": {
            "bricks": {"class_path": "anomalib_inai.InspectionFolder", "init_args": {"root": "${data_root}"} | folders}
        },
        "groups": {"walls": ["bricks"]},
        "models": {
            "broken": {"class_path": "anomalib_inai.Inai", "init_args": {"backbone": "none"}},
            "ours": {"class_path": "anomalib_inai.GaussianWhitening", "init_args": SMALL},
        },
    }
    Path("plan.yaml").write_text(yaml.safe_dump(plan))
    assert command("benchmark", "plan.yaml", "--data-root", parts) == 1
    assert "not a known encoder" in Path("results/plan/broken--bricks--0.log").read_text()
    result = json.loads(Path("results/plan/ours--bricks--0.json").read_text())
    assert result["image_auroc"] == pytest.approx(100 * roc_auc_score(result["labels"], result["scores"]), abs=0.01)
    assert result["recall"] == 100 and result["aupro"] > 90 and result["latency_ms"] > 0
    page = Path("results/plan/plan.md").read_text()
    assert "| Error, walls |" in page and "| ours | 100.0 | 0.0 | 0.0 |" in page
    assert Path("results/plan/plan.png").exists()

    del plan["models"]["broken"]
    Path("plan.yaml").write_text(yaml.safe_dump(plan))
    assert command("benchmark", "plan.yaml", "--data-root", shutil.copytree(parts, "moved")) == 0
    assert "stored" in capsys.readouterr().err


def test_building_a_model_leaves_its_settings_as_the_plan_has_them():
    (run,) = (it for it in read_plan(REPOSITORY / "benchmarks/accuracy.yaml") if "frame" in it.model_name)
    run.model["init_args"] |= {"backbone": "resnet18", "pre_trained": False}
    before = run.fingerprint
    assert build(AnomalibModule, run.model).pre_processor.transform.transforms[0].size == [736, 544]
    assert run.fingerprint == before


def test_the_bootstrap_counts_parts_not_shots():
    rng, labels = np.random.default_rng(0), np.arange(60) < 30
    scores = rng.normal(size=60) + labels
    assert auroc(scores, labels) == pytest.approx(100 * roc_auc_score(labels, scores))
    scores, labels = scores.repeat(6), labels.repeat(6)
    by_part, by_shot = (
        np.ptp(bootstrap(lambda drawn: auroc(scores[drawn], labels[drawn]), labels, np.arange(360) // shots))
        for shots in (6, 1)
    )
    assert by_part / by_shot == pytest.approx(6**0.5, rel=0.2)


def test_every_benchmark_config_names_runs_with_their_own_files():
    paths = [*CONFIGS.rglob("*.yaml"), *(REPOSITORY / "benchmarks").glob("*.yaml")]
    plans = [read_plan(path) for path in paths if "\nmodels:" in path.read_text()]
    assert len(plans) > 10
    assert all(runs and len({run.file_name for run in runs}) == len(runs) for runs in plans)


def test_an_empty_value_in_a_plan_is_named_before_any_run(tmp_path):
    (path := tmp_path / "plan.yaml").write_text("datasets: {parts: {class_path: }}\nmodels: {ours: {class_path: a.B}}")
    with pytest.raises(InputError, match=r"datasets\.parts lacks the key 'class_path' or its value"):
        read_plan(path)
