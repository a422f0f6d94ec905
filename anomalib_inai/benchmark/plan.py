"""A benchmark config, expanded into runs."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from anomalib_inai.errors import require_choice, require_keys, require_range
from anomalib_inai.io.files import read_yaml

_KEYS = ("extends", "data_root", "seeds", "export_on", "datasets", "groups", "models")
_MODEL_KEYS = ("class_path", "init_args", "config", "trainer", "data_args", "seeds", "datasets", "train_images", "note")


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
    groups: Sequence[str] = ()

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
        del settings["groups"]
        return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:16]


def read_plan(path: Path, data_root: Path | None = None) -> list[Run]:
    """Return the runs of a config. The files that it names are relative to it; ``extends`` gives all keys it lacks."""
    variables = {"data_root": str(data_root)} if data_root else {}
    plan = read_yaml(path, **variables)
    require_keys(str(path), plan, _KEYS)
    if "extends" in plan:
        inherited = {"data_root": plan["data_root"]} if "data_root" in plan else {}
        plan = read_yaml(path.parent / plan["extends"], **inherited) | plan
    require_keys(str(path), plan, _KEYS, required=("datasets", "models"))
    groups, runs = plan.get("groups", {}), []
    for group, datasets in groups.items():
        for dataset in datasets:
            require_choice(f"{path}: groups.{group}", dataset, plan["datasets"])
    for name, entry in plan["models"].items():
        where = f"{path}: models.{name}"
        require_keys(where, entry, _MODEL_KEYS, required=() if "config" in (entry or {}) else ("class_path",))
        base = read_yaml(path.parent / entry["config"]) if "config" in entry else {"model": {}}
        model = {
            "class_path": entry.get("class_path") or base["model"]["class_path"],
            "init_args": _merged(base["model"].get("init_args", {}), entry.get("init_args", {})),
        }
        trainer = base.get("trainer", {}) | entry.get("trainer", {})
        seeds = entry.get("seeds", plan.get("seeds", [0]))
        for seed in seeds:
            require_range(f"{where}: a seed", seed, 0, 2**32 - 1, whole=True)
        require_range(f"{where}.train_images", entry.get("train_images", 1), 1e-6, 1e9)
        for dataset in entry.get("datasets", plan["datasets"]):
            require_choice(f"{where}.datasets", dataset, plan["datasets"])
            data = plan["datasets"][dataset]
            require_keys(f"{path}: datasets.{dataset}", data, ("class_path", "init_args"), required=("class_path",))
            data = _merged(data, {"init_args": entry.get("data_args", {})})
            for seed in seeds:
                export = "export_on" not in plan or (dataset in plan["export_on"] and seed == seeds[0])
                own = [str(group) for group in groups if dataset in groups[group]]
                extras = entry.get("train_images"), export, entry.get("note", ""), own
                runs.append(Run(str(name), str(dataset), seed, model, data, trainer, *extras))
    return runs


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
