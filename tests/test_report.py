"""The report in a real browser."""

import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL, TINY_FLOW, command, fit, table
from playwright.sync_api import sync_playwright
from sklearn.metrics import roc_auc_score

from anomalib_inai import Inai, InspectionFolder, Inspector, calibrate, inspect
from anomalib_inai.io.images import read_mask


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
    for _ in range(40):
        page.keyboard.press("ArrowLeft")
    assert check(0.3) != first
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    check(0.5)

    assert f"{100 * roc_auc_score(~good, scores):.1f}" in page.inner_text("#auroc")
    shown = page.locator("#parts .path").all_inner_texts()
    assert shown[0] == rows[scores.argmax()]["path"] and shown.index("in/good/broken.png") == (scores > 0.5).sum()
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


def test_marks_survive_a_reload_and_their_file_trains_a_model(page, saved, parts, tmp_path):
    shutil.copytree(parts / "test", 'week "1", größe')
    page.goto(inspect(saved.onnx, 'week "1", größe', "shift-1").report.absolute().as_uri())
    assert page.title().startswith("shift-1: ")
    page.fill("#find", "SPOT/001")
    page.click("#parts button")
    spot, view = read_mask(parts / "masks/spot/001.png"), page.locator(".view").first.bounding_box()
    rows, columns = spot.nonzero()
    box = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    corners = box.reshape(2, 2) * view["width"] / 128 + [view["x"], view["y"]]
    page.mouse.move(*corners[0])
    page.mouse.down()
    page.mouse.move(*corners[1])
    page.mouse.up()
    page.go_back()
    assert page.input_value("#find") == "SPOT/001" and not page.is_visible("#viewer")
    page.fill("#find", "good/")
    page.locator("#parts button").first.click()
    for key in "ggd":
        page.keyboard.press(key)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("u")
    page.reload()
    assert page.inner_text("#viewer-position") == "3 of 9"
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as("downloads/labels.csv")

    data = InspectionFolder(parts / "good", feedback="downloads/labels.csv")
    model = Inai(**SMALL, flow=TINY_FLOW)
    fit(model, data, tmp_path, max_epochs=1)
    (defect,) = data.judged[data.judged.defective].itertuples()
    assert len(data.judged) == 3 and Path(defect.image_path).match("spot/001.png")
    np.testing.assert_allclose(defect.boxes[0], box, atol=1)
    assert model.model.members[-1].name == "feedback"


@pytest.mark.parametrize("threshold", [0.3, 0.9])
def test_the_copied_command_gives_the_previewed_verdicts(threshold, page, saved, parts, tmp_path):
    model = shutil.copy(saved.onnx, tmp_path / "it's $(a) model.onnx")
    page.goto(inspect(model, parts / "test", "out").report.absolute().as_uri())
    page.fill("#threshold", str(threshold))
    page.click("#changed")
    page.reload()
    changed, words = set(page.locator("#parts .path").all_inner_texts()), shlex.split(page.inner_text("#command"))
    assert words[2] == str(model) and command(*words[1:]) == 0
    inspector = Inspector(words[6])
    assert changed == {it["path"] for it in table(tmp_path / "out") if inspector(it["path"]).verdict != it["verdict"]}
    assert changed and f"about {inspector.calibration.rate:.1%}" in page.inner_text("#what-if")


def test_the_page_alone_shows_the_rejects_and_prints_them_all(page, saved, parts):
    report = inspect(saved.onnx, [parts / "test/good/000.png", *[parts / "test/spot/001.png"] * 30], "out").report
    page.goto(report.rename("mailed.html").absolute().as_uri())
    page.set_viewport_size({"width": 768, "height": 1024})
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    page.click("#next")
    page.wait_for_selector(".absent")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.wait_for_function("[...document.images].filter(image => image.naturalWidth).length == 30")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.inner_text("#position") == "25 to 31 of 31"
