"""The report in a real browser."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import command, table
from playwright.sync_api import sync_playwright
from sklearn.metrics import roc_auc_score

from anomalib_inai import Inspector, calibrate


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_context(offline=True).new_page()
        browser.close()


def test_the_slider_moves_counts_and_rates_by_keyboard(page, saved, parts, tmp_path):
    shutil.copytree(parts / "test", "in")
    odd = ["<b>x.png", "=1+1.png", "größe 検査.png", "<!--<script>.png"]
    for name in odd:
        shutil.copy("in/spot/001.png", Path("in/spot", name))
    Path("in/good/broken.png").touch()
    assert command("inspect", saved.onnx, "in", "--out", "out", "--good-folders", "good") == 2
    rows = [row for row in table(tmp_path / "out") if row["score"]]
    scores, good = np.array([float(row["score"]) for row in rows]), np.array(["in/good" in row["path"] for row in rows])
    problems, requests = [], []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "out/report.html").as_uri())

    def check(threshold):
        counts = [int(page.inner_text(f"#count-{name}")) for name in ("good", "defect", "error")]
        assert counts == [(scores <= threshold).sum(), (scores > threshold).sum(), 1]
        assert f"{(scores[good] > threshold).sum()} of 9" in page.inner_text("#kinds tr:first-child")
        return counts

    first = check(0.5)
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    for _ in range(20):
        page.keyboard.press("ArrowLeft")
    assert check(0.4) != first
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    check(0.5)

    assert f"{100 * roc_auc_score(~good, scores):.1f}" in page.inner_text("#auroc")
    shown = page.locator("#parts .path").all_inner_texts()
    assert shown[0] == "in/good/broken.png" and shown[1] == rows[scores.argmax()]["path"]
    assert {f"in/spot/{name}" for name in odd} <= set(shown) and page.locator("b").count() == 0
    page.wait_for_function("[...document.images].every(image => image.naturalWidth == 512)")
    assert not problems and all(url.startswith("file:") for url in requests)


def test_sub_folders_of_a_good_folder_are_good_and_parts_for_review_are_not_missed(page, saved, parts, tmp_path):
    calibrate(saved.onnx, "new.onnx", review_rate=0.9)
    held = next(it for it in map(Inspector("new.onnx"), (parts / "good").iterdir()) if it.verdict == "review")
    shutil.copytree(parts / "test/good", "good/line/good/cam1")
    Path("good/line/faint").mkdir()
    shutil.copy(held.path, "good/line/faint")
    command("inspect", "new.onnx", "good/line", "--out", "out", "--good-folders", "good")
    page.goto((tmp_path / "out/report.html").as_uri())
    good, faint = (row.split("\t") for row in page.locator("#kinds tr").all_inner_texts())
    assert good[:2] == ["good/cam1", "false alarms"] and good[2].endswith("of 9")
    assert faint[:3] == ["faint", "missed", "0 of 1"] and faint[-1] == "1"
