"""The hot folder and the server, as new processes, and the log that they share."""

import csv
import hashlib
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from helpers import REPOSITORY, command, python, table

from anomalib_inai import Inspector, calibrate
from anomalib_inai.io.files import sha256
from anomalib_inai.line import monitor, serving, watching
from anomalib_inai.line.seen import Seen
from anomalib_inai.line.station import station

TOKEN = "a-secret-of-some-length"


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def records(folder="out"):
    path = Path(folder, "verdicts.jsonl")
    return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]] if path.exists() else []


@contextmanager
def started(*arguments, **environment):
    call = [sys.executable, "-m", "anomalib_inai", *map(str, arguments), "--out", "out"]
    with Path("console.txt").open("w") as console:
        process = subprocess.Popen(call, stderr=console, env=os.environ | environment)
    try:
        eventually(lambda: "Ctrl-C stops" in Path("console.txt").read_text() or process.poll() is not None)
        assert process.poll() is None, Path("console.txt").read_text()
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def served(*arguments, **environment):
    with started("serve", *arguments, "--port", 0, **environment) as process:
        address = Path("console.txt").read_text().partition("Listening on ")[2].partition(". ")[0]
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
            yield client, process


def test_many_clients_get_the_verdicts_that_are_in_the_log(saved, tested):
    expected = dict(zip(tested, map(Inspector(saved.xml), tested), strict=True))
    with served(saved.xml) as (client, process):

        def ask(path):
            answer = client.post("/inspect", content=path.read_bytes(), params={"name": f"={path}"}).json()
            assert answer in records()
            return answer

        answers = list(ThreadPoolExecutor(8).map(ask, tested * 3))
        for path, answer in zip(tested * 3, answers, strict=True):
            assert (answer["verdict"], answer["image_sha256"]) == (expected[path].verdict, sha256(path))
            assert answer["score"] == pytest.approx(expected[path].score, abs=1e-4)
        broken = client.post("/inspect", content=tested[0].read_bytes()[:999], params={"name": str(tested[0])})
        assert broken.status_code == 422 and "truncated" in broken.json()["reason"]  # the name was not opened
        counts = client.get("/health").json()["models"]["model"]["counts"]
        assert counts["error"] == 1 and counts["defect"] == 3 * sum(it.verdict == "defect" for it in expected.values())
        eventually(lambda: "55 images" in Path("out/report.html").read_text())
        process.send_signal(signal.SIGTERM)
        process.wait(60)
    assert "has stopped" in Path("out/report.html").read_text() and "Traceback" not in Path("console.txt").read_text()
    assert [it["number"] for it in records()] == list(range(55)) and table(Path("out"))[0]["path"].startswith("./=")


def test_the_server_refuses_what_it_should(saved, tested):
    with served(saved.onnx) as (client, _):
        image, port = tested[0].read_bytes(), client.base_url.port
        for status, options in {
            403: {"content": image, "headers": {"Origin": "null"}},
            404: {"content": image, "params": {"model": "../other"}},
            415: {"files": {"image": image}},
        }.items():
            answer = client.post("/inspect", **options)
            assert (answer.status_code, answer.json()["verdict"]) == (status, "error")
        assert client.get("/health", headers={"Host": "rebound.test"}).status_code == 403
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("POST", "/inspect", headers={"Content-Length": str(serving.MOST_BYTES + 1)})
            assert connection.getresponse().status == 413
        with socket.create_connection(("127.0.0.1", port), 30) as endless, suppress(ConnectionError):
            endless.sendall(b"POST /inspect HTTP/1.1\r\nName: " + b"x" * 100_000)
            assert endless.recv(99).startswith(b"HTTP/1.1 4")

        stalled = [socket.create_connection(("127.0.0.1", port)) for _ in range(serving.MOST_WAITING)]
        for connection in stalled:
            connection.sendall(b"POST /inspect HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nhalf")
        eventually(lambda: client.get("/health").json()["waiting"] == len(stalled))
        busy = client.post("/inspect", content=image)
        assert (busy.status_code, busy.json()) == (503, {"verdict": "error", "reason": "busy"}) and not records()
        for connection in stalled:
            connection.close()
        eventually(lambda: client.post("/inspect", content=image).status_code == 200)


def test_another_address_needs_a_token(saved, capsys, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(socket, "create_server", None)
    assert command("serve", saved.onnx, "--out", "out", "--host", "0.0.0.0") == 2
    assert "ANOMALIB_INAI_TOKEN" in capsys.readouterr().err


def test_named_models_are_replaced_without_losing_a_frame(saved, tested):
    for name in ("model.xml", "model.bin"):
        shutil.copy(saved.xml.with_name(name), name)
    calibrate(saved.xml, "new.xml", false_alarm_rate=0.3)
    with served("cap=model.xml", f"lid={saved.onnx}", ANOMALIB_INAI_TOKEN=TOKEN) as (client, _):
        assert client.get("/health", headers={"Authorization": "Bearer wrong"}).status_code == 401
        client.headers["Authorization"] = f"Bearer {TOKEN}"

        def ask(model="cap"):
            return client.post("/inspect", content=tested[0].read_bytes(), params={"model": model}).raise_for_status()

        first = ask().json()
        assert ask("lid").json()["model_sha256"] == sha256(saved.onnx) != first["model_sha256"]
        assert client.post("/inspect", content=b"").status_code == 400

        Path("model.bin").write_bytes(b"half a copy")
        assert "model.bin" in eventually(lambda: client.get("/health").json()["models"]["cap"]["problem"])
        assert ask().json()["score"] == first["score"]
        for suffix in (".xml", ".bin"):
            shutil.copy(f"new{suffix}", f"model{suffix}")
        eventually(lambda: ask().json()["model_sha256"] == sha256(Path("new.xml")))
        assert ask().json()["score"] > first["score"]
        assert client.get("/health").json()["models"]["cap"]["problem"] is None
        eventually(lambda: Path("out/report-lid.html").exists())


def test_a_hot_folder_judges_each_file_once_across_a_kill(saved, tested):
    Path("hot/night").mkdir(parents=True)
    files = {Path(f"hot/{number:03d}.png").absolute(): tested[number % len(tested)] for number in range(150)}
    for target, source in files.items():
        shutil.copy(source, target)
    with started("inspect", saved.xml, "hot", "--watch"):
        eventually(lambda: len(records()) > 10)
    with Path("out/verdicts.jsonl").open("ab") as log:
        log.write(b'{"number": 999, "path": "cut sh')
    for index in Path("out").glob(".seen.db*"):  # as if a power cut had taken it
        index.unlink()
    with started("inspect", saved.xml, "hot", "--watch"):
        eventually(lambda: len(records()) >= len(files))
        files[late := Path("hot/night/late.png").absolute()] = tested[-1]
        shutil.copy(tested[-1], late)
        eventually(lambda: len(records()) >= len(files))
    assert sorted((it["path"], it["image_sha256"]) for it in records()) == sorted(
        (str(target), sha256(source)) for target, source in files.items()
    )
    assert all(target.read_bytes() == source.read_bytes() for target, source in files.items())
    assert [row["path"] for row in table(Path("out"))][:150] == [it["path"] for it in records()][:150]
    assert command("inspect", saved.xml, tested[0], "--out", "out") == 2


@pytest.fixture
def hot(saved, tmp_path, monkeypatch):
    """Lets so many seconds pass over a hot folder that holds its own results, and returns the new verdicts."""
    clock, folder = [time.monotonic()], tmp_path / "hot"
    monkeypatch.setattr(watching, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    with station({"model": saved.onnx}, folder / "out", 10) as books, closing(Seen(folder / "out/.seen.db")) as seen:
        watcher = watching.HotFolder([folder], books, seen)

        def after(seconds):
            before = len(records("hot/out"))
            for _ in range(seconds):
                clock[0] += 1.01
                watcher.step([])
            return [(Path(it["path"]).name, it["verdict"]) for it in records("hot/out")[before:]]

        yield after


def test_a_half_written_file_is_waited_for_and_a_broken_one_is_an_error(hot, tested):
    content = tested[-1].read_bytes()
    for name in ("slow.png", "broken.png"):
        Path("hot", name).write_bytes(content[:2000])
    Path("hot/renamed.png.tmp").write_bytes(content)
    Path("hot/notes.txt").write_text("shift 1\n")
    assert hot(5) == []
    Path("hot/slow.png").write_bytes(content)
    Path("hot/renamed.png.tmp").rename("hot/renamed.png")
    assert sorted(hot(3)) == [("renamed.png", "defect"), ("slow.png", "defect")]
    assert hot(20) == [("broken.png", "error")]


def test_a_name_is_judged_again_only_for_another_part(hot, tested):
    shutil.copy(tested[-1], "hot/latest.png")
    assert len(hot(3)) == 1
    os.utime("hot/latest.png", (1e9, 1e9))
    assert hot(3) == []
    shutil.copy2(tested[-2], "hot/latest.png")
    assert len(hot(3)) == 1
    Path("hot/latest.png").unlink()
    assert hot(3) == []
    shutil.copy2(tested[-2], "hot/latest.png")
    assert len(hot(3)) == 1


def test_the_log_and_the_pictures_stay_within_their_bounds_over_restarts(saved, tested, monkeypatch):
    monkeypatch.setattr(monitor, "SHOWN", 5)
    for _ in range(2):
        with station({"model": saved.onnx}, Path("out"), 0.05) as books:
            Path("out/pictures/mine.jpg").touch()
            for _ in range(60):
                books.record(books.judge("model", tested[-1], "two\nlines"))
    files = sorted(Path("out/earlier").iterdir()) + sorted(Path("out").glob("verdicts.*"))
    assert 35_000 < sum(it.stat().st_size for it in files) < 52_000
    numbers = [json.loads(line)["number"] for it in files if it.suffix == ".jsonl" for line in it.open()]
    assert numbers == list(range(numbers[0], 120)) and len(table(Path("out"))) == len(records())
    assert all(row["path"] == "two\nlines" for row in csv.DictReader(files[-4].open(encoding="utf-8-sig")))
    wanted = {f"{number}{it}.jpg" for number in range(115, 120) for it in ("", "-close")}
    assert {it.name for it in Path("out/pictures").iterdir()} == wanted | {"mine.jpg"}


def test_rolling_drift_comes_and_goes(saved, parts):
    from anomalib_inai.io.images import decode

    frames = [decode(it) for it in sorted((parts / "test/good").iterdir())]
    with station({"model": saved.onnx}, Path("out"), 10) as books:

        def drift_after(gain):
            for frame in frames * 14:
                books.record(books.judge("model", (frame * gain).astype("uint8"), "frame"))
            return books.health()["model"]["drift"] or ""

        assert ["darker" in drift_after(gain) for gain in (1, 0.7, 1)] == [False, True, False]
    assert records()[0]["image_sha256"] == hashlib.sha256(frames[0]).hexdigest()


SMALL_INSTALL = """
import sys
sys.modules |= dict.fromkeys("torch anomalib scipy pandas matplotlib imagecodecs onnx onnxruntime".split())
import anomalib_inai.line.serving, anomalib_inai.line.watching
from anomalib_inai.cli import main
sys.exit(main(sys.argv[1:]))
"""


def test_the_small_install_runs_exports_and_says_what_else_needs(saved, parts):
    assert python(SMALL_INSTALL, "calibrate", saved.xml, "--out", "new.xml", "--review-rate", 0.3).returncode == 0
    assert python(SMALL_INSTALL, "inspect", "new.xml", parts / "test", "--out", "out").returncode == 1
    for arguments, advice in {
        ("inspect", saved.ckpt, parts / "test"): "pip install .`",
        ("inspect", saved.onnx, parts / "test"): "pip install onnx onnxruntime",
        ("calibrate", saved.xml, "--images", parts / "test"): "pip install pandas scipy matplotlib",
    }.items():
        done = python(SMALL_INSTALL, *arguments, "--out", "other.xml")
        assert done.returncode == 2 and advice in done.stderr and "Traceback" not in done.stderr, done.stderr


def test_the_small_installs_take_the_versions_of_the_full_one():
    full = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"]
    lines = {line for it in (REPOSITORY / "requirements").iterdir() for line in it.read_text().splitlines()}
    assert set() < {line for line in lines if line[0] not in "#-"} < set(full)
