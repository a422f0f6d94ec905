import os
import subprocess
import sys
from pathlib import Path

from helpers import command, python, table


def test_the_installed_command_runs_the_demo(tmp_path):
    done = subprocess.run([Path(sys.executable).parent / "anomalib-inai", "demo"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    rows = table(tmp_path / "demo" / "inspection")
    flagged = {
        side: [row["verdict"] == "defect" for row in rows if (f"{os.sep}good" in row["path"]) == side]
        for side in (True, False)
    }
    assert all(flagged[False]) and sum(flagged[True]) <= 3
    assert "ms for each 192x192 image" in done.stdout and Path("demo/inspection/report.html").exists()


def test_the_demo_leaves_a_users_folder_alone():
    Path("mine.txt").touch()
    assert command("demo", "--out", ".") == 2
    assert [path.name for path in Path().iterdir()] == ["mine.txt"]


def test_the_configs_are_found(capsys):
    command("configs")
    assert Path(capsys.readouterr().out.strip(), "paper", "inai_wrn50.yaml").is_file()


def test_importing_the_package_switches_telemetry_off():
    variable = "os.environ['OPENVINO_TELEMETRY_OPTOUT']"
    code = f"import os; del {variable}; import anomalib_inai; print({variable})"
    assert python(code).stdout == "1\n"
