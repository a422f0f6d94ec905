"""Learning from parts that a person has judged."""

import re
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from anomalib.models import Padim
from helpers import SMALL, TINY_FLOW, acting_filter, engine, fit, images, scores
from PIL import Image
from skimage import data as textures
from sklearn.metrics import roc_auc_score

from anomalib_inai import Calibrator, FalseAlarmFilter, GaussianWhitening, Inai, InputError, InspectionFolder
from anomalib_inai.data.feedback import marked_area, read_feedback
from anomalib_inai.data.textures import crop
from anomalib_inai.io.images import read_mask

MODEL = SMALL | {"image_size": (96, 128), "keep": "*"}
DUST, RUST = (20, 20, 20), (135, 110, 92)


def bricks(folder, count, colours, seed):
    """Write bricks with one dot of each colour, and return the files with the box of the last dot."""
    rng, made = np.random.default_rng(seed), {}
    Path(folder).mkdir(exist_ok=True)
    for number in range(count):
        picture, box = crop(textures.brick(), (96, 128), rng), None
        for colour in colours:
            x, y = rng.integers(16, (112, 80)).tolist()
            cv2.circle(picture, (x, y), 4 if colour == DUST else 3, colour, -1)
            box = x - 4, y - 4, x + 5, y + 5
        Image.fromarray(picture).save(path := Path(folder, f"{number}.png"))
        made[path] = box
    return made


def labels(rows, name="labels.csv"):
    lines = ["path,label,left,top,right,bottom,mask", *(",".join(map(str, row)) for row in rows)]
    Path(name).write_text("\n".join(lines))
    return name


def counts(text, kind):
    return [*map(int, re.search(rf"{kind}: (\d+) of \d+ before, (\d+) now", text).groups())]


def test_marked_defects_teach_a_faint_kind_and_other_kinds_are_still_found(parts, tmp_path, capsys):
    bricks("good", 24, [DUST], 0)
    marked = bricks("marked", 12, [DUST, RUST], 1)
    good, faint = list(bricks("new", 12, [DUST], 2)), list(bricks("faint", 12, [DUST, RUST], 3))
    rows = [(path, "defect", *box) for path, box in marked.items()]
    plain, taught = Inai(**MODEL, flow=TINY_FLOW), Inai(**MODEL, flow=TINY_FLOW)
    fit(plain, tmp_path / "good", tmp_path, max_epochs=1)
    checkpoint = fit(taught, InspectionFolder("good", feedback=labels(rows)), tmp_path, max_epochs=1)
    before, after = counts(capsys.readouterr().err, "defects found")
    errors = [1 - roc_auc_score([0] * 12 + [1] * 12, scores(it, good + faint)) for it in (plain, taught)]
    assert errors[1] < errors[0] / 2 and after > before
    assert (scores(taught, good) > 0.5).sum() <= 2 and (scores(taught, (parts / "test/stain").iterdir()) > 0.5).all()
    np.testing.assert_array_equal(scores(Inai.load_from_checkpoint(checkpoint), faint), scores(taught, faint))
    with pytest.raises(InputError, match="other images or feedback"):
        more = InspectionFolder("good", feedback=labels([*rows, (faint[0], "defect")]))
        engine(tmp_path).fit(Inai(), datamodule=more, ckpt_path=checkpoint)


def test_marked_good_parts_teach_and_never_calibrate(saved, parts, tmp_path, capsys):
    dusty, new, spot = bricks("dusty", 12, [DUST], 1), bricks("new", 20, [DUST], 2), parts / "test/stain/002.png"
    rows = [*((it, "good") for it in dusty), (spot, "defect")]
    model = GaussianWhitening(**SMALL | {"cells": 32})
    checkpoint = fit(model, InspectionFolder(parts / "good", feedback=labels(rows)), tmp_path)
    model = GaussianWhitening.load_from_checkpoint(checkpoint)
    said, calibration = capsys.readouterr().err, model.post_processor.calibration
    before, after = counts(said, "good parts passed")
    assert before <= 2 and after >= 4 and "left out 1 defect" in said
    assert (scores(saved.model, new) > 0.5).sum() >= 18 and (scores(model, new) > 0.5).sum() <= 13
    assert len(set(calibration.parts)) + len(calibration.set_aside) == 60 and scores(model, [spot]) > 0.5
    tests = InspectionFolder("good", parts, normal_test_dir="test/good", abnormal_dir="test/stain")
    tester = engine(tmp_path)
    tester.test(GaussianWhitening(**SMALL), datamodule=tests, ckpt_path=checkpoint)
    assert len(tester.trainer.test_dataloaders.dataset) == 11 and len(tests.test_data) == 12
    assert "1 test image(s) are also in the feedback" in capsys.readouterr().err


def test_bare_labels_and_masks_reach_a_tiled_model_and_its_filter(parts, tmp_path, capsys):
    rows = [(it, "defect") for it in (parts / "test/spot").iterdir()]
    rows += [(it, "defect", *[""] * 4, parts / "masks/stain" / it.name) for it in (parts / "test/stain").iterdir()]
    model = Inai(**MODEL, tile_size=96, flow=TINY_FLOW, tolerance=False, post_processor=FalseAlarmFilter())
    with acting_filter():
        fit(model, InspectionFolder(parts / "good", feedback=labels(rows)), tmp_path, max_epochs=1)
    assert "from 6 marked defects" in capsys.readouterr().err
    detector, picture = model.model, images([parts / "test/spot/001.png"])
    heat = detector.members[-1].spreader(detector.members[-1](detector.encode(detector.windows.cut(picture))[-1]))
    assert read_mask(parts / "masks/spot/001.png").flat[heat.argmax()]


class CalibratedPadim(Padim):
    configure_post_processor = staticmethod(Calibrator)


def test_a_stock_model_says_that_it_left_the_marked_defects_out(parts, tmp_path, capsys):
    small = {"layers": ["layer1"], "n_features": 8, "pre_processor": Padim.configure_pre_processor((64, 64))}
    data = InspectionFolder(parts / "good", feedback=labels((it, "defect") for it in (parts / "test/spot").iterdir()))
    fit(CalibratedPadim(**small, pre_trained=False), data, tmp_path)
    assert "left out 3 marked defect(s)" in capsys.readouterr().err


@pytest.mark.parametrize("stage", ["fit", "test"])
def test_a_judged_picture_leaves_the_test_and_the_good_images_under_any_name(stage, parts, capsys):
    rows = [
        (shutil.copy(parts / it, f"{n}.png"), "defect") for n, it in enumerate(["test/spot/001.png", "good/000.png"])
    ]
    data = InspectionFolder("good", parts, abnormal_dir="test/spot", feedback=labels(rows))
    data.setup(stage)
    assert (len(data.train_data), len(data.test_data)) == (59, 2)
    assert "1 test image(s) are also in the feedback, and are left out of the metrics" in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        'path,label,left,top,right,bottom\n"ä, b/0.png",Defect,10,20,30,40\n',
        "\ufeffsep=;\r\nNote;Label;Path;Left;Top;Right;Bottom\r\nx;defect ;ä, b\\0.png;10.0;20;30;40\r\n;;;;;;\r\n",
        "Week 3\n\npath\tlabel\tleft\ttop\tright\tbottom\nä, b/0.png\tDEFECT\t10\t20\t30\t30\n"
        "ä, b/0.png\tdefect\t10\t30\t30\t40",
    ],
)
def test_the_file_works_as_a_spreadsheet_saves_it(text):
    Path("marks").mkdir()
    bricks("marks/ä, b", 1, [], 0)
    Path("marks/labels.csv").write_bytes(text.encode())
    (part,) = read_feedback(["marks/labels.csv"]).itertuples()
    expected = np.zeros((48, 64), bool)
    expected[10:20, 5:15] = True
    assert part.defective and np.array_equal(marked_area(part, (48, 64)), expected)


def test_every_faulty_row_is_named():
    first, second = bricks("in", 2, [], 0)
    Image.new("L", (5, 5), 255).save("small.png")
    faults = {
        ("gone.png", "good"): "no file 'gone.png'",
        (first, "scrap"): "allowed values: good, defect",
        (shutil.copy(first, "copy.png"), "defect"): "other label in labels.csv, row 2",
        (second, "defect", 100, 0, 129, 9): "outside the image's 128x96",
        (second, "defect", 1, 2): "four whole numbers",
        (second, "defect", "", "", "", "", "small.png"): "small.png is all black, or does not have",
    }
    with pytest.raises(InputError) as error:
        read_feedback([labels([(first, "good"), *faults])])
    for number, (line, message) in enumerate(zip(str(error.value).splitlines()[1:], faults.values(), strict=True), 3):
        assert line.startswith(f"labels.csv, row {number}: ") and message in line
    for content, message in ((b"file,verdict", "columns path and label"), (b"path,label\n\xe4.png,good", "CSV UTF-8")):
        Path("labels.csv").write_bytes(content)
        with pytest.raises(InputError, match=message):
            read_feedback(["labels.csv"])
