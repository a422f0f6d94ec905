"""Working through the runs of a benchmark config."""

import json
import os
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from anomalib_inai.benchmark.plan import Run, read_plan
from anomalib_inai.console import say


def run_benchmark(
    config: Path, data_root: Path | None = None, out: Path | None = None, tables: Path | None = None
) -> int:
    """Do the runs that have no stored result yet, write the tables, and return how many runs failed."""
    runs, folder = read_plan(config, data_root), out or Path("results", config.stem)
    folder.mkdir(parents=True, exist_ok=True)
    failed = 0
    # Without huge pages, PatchCore's coreset search can spend most of its time on page faults.
    environment = {"THP_MEM_ALLOC_ENABLE": "1"} | dict(os.environ)
    for number, run in enumerate(runs, 1):
        title = f"[{number}/{len(runs)}] {run.model_name} on {run.dataset_name}, seed {run.seed}"
        if _stored(run, folder):
            say(f"{title}: stored")
            continue
        say(f"{title}: running")
        target = folder / run.file_name
        log = target.with_suffix(".log")
        with log.open("w") as stream:
            command = [sys.executable, "-m", "anomalib_inai.benchmark.measure", str(target)]
            done = subprocess.run(
                command, input=json.dumps(asdict(run)), text=True, stdout=stream, stderr=stream, env=environment
            )
        if result := _stored(run, folder):
            say(f"    image AUROC {result['image_auroc']:.1f}, fitted in {result['fit_s']:.0f} s")
            log.unlink()
        else:
            say(f"    failed with exit status {done.returncode}; see {log}")
            failed += 1
    if results := [
        result | {"note": run.note, "groups": run.groups} for run in runs if (result := _stored(run, folder))
    ]:
        from anomalib_inai.benchmark.tables import write_tables

        say(f"Tables: {write_tables(results, tables or folder / f'{config.stem}.md')}")
    return failed


def _stored(run: Run, folder: Path) -> dict[str, Any] | None:
    path = folder / run.file_name
    result = json.loads(path.read_bytes()) if path.exists() else {}
    return result if result.get("fingerprint") == run.fingerprint else None
