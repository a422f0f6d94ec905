import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml
from anomalib.models import Padim
from helpers import SMALL, anomalib, engine
from PIL import Image

from anomalib_inai import InputError, InspectionFolder, MagneticTile
from anomalib_inai.data.split import split_good


def save(path, pixels=None):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    seed = list(str(path).encode())
    pixels = np.random.default_rng(seed).integers(0, 255, (8, 8)) if pixels is None else pixels
    Image.fromarray(pixels.astype("u1")).save(path)


def ready(data):
    data.setup("fit")
    return data


def test_copies_and_shots_stay_on_one_side():
    for part in range(20):
        for shot in range(2):
            save(f"good/part{part}_{shot}.png")
    Image.open("good/part0_0.png").convert("RGB").save("good/part77_copy.bmp")
    samples = ready(InspectionFolder("good", part_pattern=r"part(\d+)_")).train_data.samples
    assert samples.part.nunique() == 20
    for seed in range(5):
        split = split_good(samples, None, seed)
        for role in (split.fit, split.calibration):
            names = {Path(path).stem for path in role.image_path}
            assert {name.replace("_0", "_1") for name in names} <= names
            assert ("part77_copy" in names) == ("part0_0" in names)
    with pytest.raises(InputError, match="does not match part_pattern"):
        ready(InspectionFolder("good", part_pattern="tile"))


def test_masks_pair_by_name():
    save("good/0.png")
    areas = {"crack/1": 3, "crack/10": 5, "dent/1": 7, "dent/B": 9}
    for (name, area), ending in zip(areas.items(), ["_mask.png", ".bmp", ".png", "_MASK.PNG"], strict=True):
        save(f"bad/{name}.jpg")
        save(f"masks/{name}{ending}", 255 * (np.arange(64) < area).reshape(8, 8))
    data = ready(InspectionFolder("good", abnormal_dir="bad", mask_dir="masks")).test_data
    assert [data[index].gt_mask.sum() for index in range(4)] == list(areas.values())
    Path("masks/crack/10.bmp").unlink()
    with pytest.raises(InputError, match=r"10\.jpg has no mask"):
        ready(InspectionFolder("good", abnormal_dir="bad", mask_dir="masks"))
    with pytest.raises(InputError, match="also among the test images"):
        ready(InspectionFolder(".", abnormal_dir="bad"))


def test_all_unreadable_files_are_named_at_once():
    for name in ("good/fine.png", "bad/fine.png"):
        save(name)
    for name in ("good/a.png", "good/b.jpg", "bad/c.png", "good/._fine.png"):
        Path(name).write_text("no picture")
    with pytest.raises(InputError, match=r"(?s)3 file.*a\.png.*b\.jpg.*c\.png"):
        ready(InspectionFolder("good", abnormal_dir="bad"))


def test_a_stock_model_trains_on_an_inspection_folder(parts, tmp_path):
    data = InspectionFolder("good", parts, abnormal_dir="test/spot", normal_test_dir="test/good")
    model = Padim(
        "resnet18.tv_in1k",
        ["layer1"],
        n_features=16,
        pre_processor=Padim.configure_pre_processor((64, 64)),
        visualizer=False,
    )
    assert engine(tmp_path).train(model, datamodule=data)[0]["image_AUROC"] > 0.7


def test_a_config_as_windows_saves_it(parts):
    shutil.copytree(parts / "good", "Prüfteile 検査")
    model = {"class_path": "anomalib_inai.GaussianWhitening", "init_args": SMALL}
    text = yaml.safe_dump({"model": model}) + "    false_alarm_rate: 1e-1\n"
    text += "data:\n  class_path: anomalib_inai.InspectionFolder\n  init_args: {normal_dir: Prüfteile 検査}\n"
    Path("config.yaml").write_text(text, "utf-8-sig", newline="\r\n")
    assert anomalib("train", "--config", "config.yaml").model.post_processor.calibration.rate == pytest.approx(0.1)
    Path("config.yaml").write_text(text.replace("false_alarm", "false_alrm"), "utf-8")
    with pytest.raises(SystemExit):
        anomalib("train", "--config", "config.yaml")


def test_magnetic_tiles_split_by_tile(tmp_path):
    with pytest.raises(InputError, match=r"github\.com/abin24"):
        ready(MagneticTile(tmp_path))
    for tile in range(10):
        for shot in range(6):
            save(f"MT_Free/Imgs/exp{shot + 1}_num_{1000 * tile + 20 * shot}.jpg")
    for serial, value in ((5, 200), (900, 0)):
        save(f"MT_Crack/Imgs/exp1_num_{serial}.jpg")
        save(f"MT_Crack/Imgs/exp1_num_{serial}.png", np.tile([value, value // 4], (8, 4)))

    def tiles(data):
        good = data.samples[data.samples.label_index == 0]
        return {int(Path(path).stem.split("_")[-1]) // 1000 for path in good.image_path}

    data = ready(MagneticTile(tmp_path))
    assert (len(data.train_data), len(data.test_data), data.train_data.samples.part.nunique()) == (36, 25, 6)
    assert not tiles(data.train_data) & tiles(data.test_data)
    assert data.test_data[0].gt_mask.sum() == 32
    data = ready(MagneticTile(tmp_path, split_by="image"))
    assert tiles(data.train_data) & tiles(data.test_data)
