"""A benchmark config, expanded into runs."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from anomalib_inai.errors import require_choice, require_keys
from anomalib_inai.files import read_yaml

_KEYS = ("data_root", "results", "seeds", "export_on", "datasets", "models")
_MODEL_KEYS = ("class_path", "init_args", "config", "trainer", "seeds", "datasets", "train_images", "note")


@dataclass(frozen=True)
class Run:
    """One model on one data set with one seed."""

    model_name: str
    dataset_name: str
    seed: int
    model: dict[str, Any]
    data: dict[str, Any]
    trainer: dict[str, Any] = field(default_factory=dict)
    train_images: float | None = None
    export: bool = True
    note: str = ""

    @property
    def file_name(self) -> str:
        """The name of the result file."""
        name = f"{self.model_name}--{self.dataset_name}--{self.seed}"
        return "".join(letter if letter.isalnum() or letter in "-_%+" else "_" for letter in name) + ".json"

    @property
    def fingerprint(self) -> str:
        """A digest of the settings that decide the result, wherever the data lies."""
        data = {**self.data, "init_args": {**self.data.get("init_args", {}), "root": None}}
        settings = {**asdict(self), "data": data, "note": None}
        return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:16]


def read_plan(path: Path, data_root: Path | None = None) -> tuple[list[Run], Path]:
    """Return the runs of a config, and its results folder. Paths to configs and results are relative to the file."""
    plan = read_yaml(path, **({"data_root": str(data_root)} if data_root else {}))
    require_keys(str(path), plan, _KEYS, required=("datasets", "models"))
    runs = []
    for name, entry in plan["models"].items():
        where = f"{path}: models.{name}"
        require_keys(where, entry, _MODEL_KEYS, required=() if "config" in (entry or {}) else ("class_path",))
        base = read_yaml(path.parent / entry["config"]) if "config" in entry else {"model": {}}
        model = {
            "class_path": entry.get("class_path") or base["model"]["class_path"],
            "init_args": base["model"].get("init_args", {}) | entry.get("init_args", {}),
        }
        trainer = base.get("trainer", {}) | entry.get("trainer", {})
        seeds = entry.get("seeds", plan.get("seeds", [0]))
        for dataset in entry.get("datasets", plan["datasets"]):
            require_choice(f"{where}.datasets", dataset, plan["datasets"])
            data = plan["datasets"][dataset]
            require_keys(f"{path}: datasets.{dataset}", data, ("class_path", "init_args"), required=("class_path",))
            for seed in seeds:
                export = "export_on" not in plan or (dataset in plan["export_on"] and seed == seeds[0])
                extras = entry.get("train_images"), export, entry.get("note", "")
                runs.append(Run(str(name), str(dataset), seed, model, data, trainer, *extras))
    return runs, path.parent / plan.get("results", f"results/{path.stem}")
