"""What the benchmark scripts share: arguments, data sets, fitted models that are kept, and the result pages."""

import argparse
import json
import logging
import multiprocessing
import os
import tempfile
import warnings
from collections.abc import Callable, Collection
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")

from anomalib_inai.benchmark.tables import machines, markdown
from anomalib_inai.benchmark.timing import environment
from anomalib_inai.concurrency import CORES
from anomalib_inai.io.files import read_yaml, replacing

HERE = Path(__file__).parent
WORK = HERE / "work"
CONFIGS = HERE.parent / "configs"
QUIET = {"enable_progress_bar": False, "enable_model_summary": False}

_measured_on: list[tuple[dict[str, Any], str]] = []

warnings.simplefilter("ignore")
logging.disable(logging.WARNING)


def data_root(description: str | None) -> Path:
    """Read the scripts' one argument."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--data-root", type=Path, default=Path("datasets"), help="holds mvtec_ad, magnetic_tile and folders"
    )
    return parser.parse_args().data_root


def datamodule(root: Path, name: str) -> Any:
    """Return a data set of accuracy.yaml, set up and never downloaded."""
    from anomalib.data import AnomalibDataModule

    from anomalib_inai.benchmark.measure import build

    data = build(AnomalibDataModule, read_yaml(HERE / "accuracy.yaml", data_root=str(root))["datasets"][name])
    data.prepare_data = lambda: None
    data.setup()
    return data


def from_config(name: str, **changes: Any) -> Any:
    """Construct the model of a file in configs/."""
    from anomalib.models import AnomalibModule

    from anomalib_inai.benchmark.measure import build

    model = read_yaml(CONFIGS / f"{name}.yaml")["model"]
    return build(AnomalibModule, model | {"init_args": model["init_args"] | changes})


def fit(model: Any, data: Any, **trainer: Any) -> Any:
    """Fit, leaving no files."""
    from anomalib.engine import Engine

    WORK.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        Engine(default_root_dir=folder, **QUIET, **trainer).fit(model, datamodule=data)
    return model


def kept(config: str, root: Path, dataset: str, **changes: Any) -> tuple[Any, Path]:
    """Return a config's model fitted to a data set, and its folder in work/. Delete that to fit again."""
    from anomalib.engine import Engine

    from anomalib_inai.inspection.backends import load_model

    folder = WORK / "-".join([config, dataset, *map(str, changes.values())]).replace("/", "-").replace(" ", "-")
    if not (found := list(folder.glob("*/*/**/v*/weights/lightning/model.ckpt"))):
        engine = Engine(default_root_dir=folder, **QUIET)
        engine.fit(from_config(config, **changes), datamodule=datamodule(root, dataset))
        found = [Path(engine.best_model_path)]
    return load_model(found[0])[0], folder


def exported(model: Any, folder: Path, name: str = "model", **options: Any) -> Path:
    """Return the model's OpenVINO file in a folder, exporting it if it is not there."""
    path = folder / "weights" / "openvino" / f"{name}.xml"
    return path if path.exists() else model.to_openvino(folder, name, **options)


def kept_result(path: Path, what: str, measure: Callable[[], Any]) -> Any:
    """Return a result from a JSON file, measuring it the first time. The page says where ``what`` was measured."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)  # a measurement may work in the folder above
        text = json.dumps([measure(), environment()])
        with replacing(path) as staged:
            staged.write_text(text)
        print(path.stem, flush=True)
    result, machine = json.loads(path.read_text())
    _measured_on.append((machine, what))
    return result


def set_by_set(figures: Callable[[Path, str], Any], root: Path, names: Collection[str]) -> dict[str, Any]:
    """Return each data set's figures, which ``figures`` must keep. Each set is measured on a core of its own."""
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    with ProcessPoolExecutor(min(CORES, 4), multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        list(pool.map(figures, [root] * len(names), names))
    return {name: figures(root, name) for name in names}  # read here, so that the page names the machines


def report(script: str, title: str, *tables: tuple[str, list[str], list[list[Any]]]) -> None:
    """Print captioned tables, and write them to docs/results/<script>.md."""
    where = machines(*zip(*_measured_on or [(environment(), "Measured on")], strict=True))
    name = Path(script).stem
    text = f"# {title}\n\nWritten by `python benchmarks/{name}.py`.\n\n{where}"
    text += "".join(f"\n{caption}\n\n{markdown(header, rows)}" for caption, header, rows in tables)
    (HERE.parent / "docs" / "results" / f"{name}.md").write_text(text, encoding="utf-8")
    print(text)
