"""Files as cameras and people save them, through the commands."""

import os
import shutil
import struct
import zlib
from pathlib import Path

import imagecodecs
import numpy as np
import pytest
import tifffile
from anomalib.data import Folder
from helpers import SMALL, anomalib, command, engine, fit, python, table
from PIL import Image

from anomalib_inai import GaussianWhitening, InputError, Inspector
from anomalib_inai.io.images import decode, read_image, read_mask

TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_90",
    7: "TRANSVERSE",
    8: "ROTATE_270",
}


def turned(image, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return image.transpose(Image.Transpose[TURNS[orientation]]), exif


def deep(image):
    return np.asarray(image).astype(np.uint16) * 257


def write_forms(colour, folder):
    """Save many forms, and return for each the clean picture that it shows."""
    grey, palette = colour.convert("L"), colour.quantize()
    folder.mkdir()
    (folder / "grey16.png").write_bytes(imagecodecs.png_encode(deep(grey)))
    (folder / "grey16_alpha.png").write_bytes(imagecodecs.png_encode(deep(grey.convert("LA"))))
    (folder / "colour16.png").write_bytes(imagecodecs.png_encode(deep(colour)))
    tifffile.imwrite(folder / "grey16.tif", deep(grey), byteorder=">", compression="lzw")
    tifffile.imwrite(
        folder / "colour16.tiff", deep(colour).transpose(2, 0, 1), photometric="rgb", planarconfig="separate"
    )
    Image.fromarray(deep(grey)).save(folder / "grey16.pgm")
    grey.save(folder / "grey.png")
    grey.convert("LA").save(folder / "grey_alpha.png")
    palette.save(folder / "palette.png")
    colour.convert("RGBA").save(folder / "alpha.png")
    colour.convert("CMYK").save(folder / "cmyk.tif")
    colour.convert("CMYK").save(folder / "cmyk.jpg", quality=100, subsampling=0)
    for name in ("plain.bmp", "plain.webp", "UPPER.PNG", "größe 検査 1.png"):
        colour.save(folder / name, lossless=True)
    for orientation in TURNS:
        image, exif = turned(colour, orientation)
        for suffix in ("png", "tif", "JPG"):
            image.save(
                folder / f"turned{orientation}.{suffix}",
                exif=exif,
                **({"quality": 100, "subsampling": 0} if suffix == "JPG" else {}),
            )
        tifffile.imwrite(folder / f"turned{orientation}_16.tif", deep(image), extratags=[(274, "H", 1, orientation)])
    image, exif = turned(colour, 6)
    image.save(folder / "phone.jpg", "MPO", exif=exif, save_all=True, append_images=[grey], quality=100, subsampling=0)
    clean = {path.name: grey if "grey" in path.name else colour for path in folder.iterdir()}
    for junk in ("._plain.bmp", ".DS_Store", "Thumbs.db", "__MACOSX/x.png", ".thumbnails/x.png"):
        (folder / junk).parent.mkdir(exist_ok=True)
        (folder / junk).write_bytes(b"junk")
    return clean | {"palette.png": palette.convert("RGB")}


def test_each_form_scores_like_the_clean_file(saved, parts, tmp_path):
    clean = write_forms(Image.open(parts / "test/spot/001.png"), tmp_path / "Bilder ü 写真")
    assert command("inspect", saved.onnx, tmp_path / "Bilder ü 写真", "--out", "out") == 1
    rows, inspector = table(tmp_path / "out"), Inspector(saved.onnx)
    assert sorted(Path(row["path"]).name for row in rows) == sorted(clean)
    for row in rows:
        name = Path(row["path"]).name
        lossy = name.lower().endswith("jpg")
        assert float(row["score"]) == pytest.approx(
            inspector(np.asarray(clean[name])).score, abs=0.01 if lossy else 1e-5
        ), name
        if lossy:
            assert np.abs(decode(row["path"]) - np.asarray(clean[name], int)).max() < 8


def test_anomalibs_own_loaders_give_our_models_the_right_pixels(saved, parts, tmp_path):
    clean, inspector = write_forms(Image.open(parts / "test/spot/001.png"), tmp_path / "forms"), Inspector(saved.onnx)
    for junk in ("größe 検査 1.png", "__MACOSX/x.png", ".thumbnails/x.png"):
        (tmp_path / "forms" / junk).unlink()
    data = Folder("x", parts / "good", abnormal_dir=tmp_path / "forms", val_split_mode="none", num_workers=0)
    for source in ({"data_path": tmp_path / "forms"}, {"datamodule": data}):
        items = [item for batch in engine(tmp_path).predict(saved.model, **source) for item in batch]
        checked = [item for item in items if "forms" in item.image_path]
        assert len(checked) > 30
        for item in checked:
            assert item.pred_score.item() == pytest.approx(
                inspector(np.asarray(clean[Path(item.image_path).name])).score, abs=0.01
            )


def test_a_data_set_with_its_own_loading_is_stopped_at_a_misread_file(saved, tested, tmp_path):
    from anomalib.data import FolderDataset

    class Own(FolderDataset):
        def __getitem__(self, index):
            return super().__getitem__(index)

    Image.fromarray(deep(Image.open(tested[0]).convert("L"))).save("deep.png")
    with pytest.raises(InputError, match=r"deep\.png.*InspectionFolder"):
        engine(tmp_path).predict(saved.model, dataset=Own("x", tmp_path))


def test_what_cannot_be_inspected_is_an_error_row_with_its_cause(saved, tested, tmp_path):
    image, folder = Image.open(tested[0]), tmp_path / "in"
    folder.mkdir()
    image.save(folder / "whole.jpg")
    (folder / "cut.jpg").write_bytes((folder / "whole.jpg").read_bytes()[:1500])
    (folder / "empty.png").touch()
    (folder / "phone.heic").write_bytes(b"\0\0\0\x18ftypheic")
    image.save(folder / "pages.tif", save_all=True, append_images=[image])
    image.save(folder / "moving.png", save_all=True, append_images=[image.rotate(9)])
    tifffile.imwrite(folder / "twelve.tif", deep(image) >> 4)
    tifffile.imwrite(folder / "float.tif", np.asarray(image, "f") / 255, photometric="rgb")
    tifffile.imwrite(folder / "nan.tif", np.full((9, 9), np.nan, "f"))
    Image.new("RGB", (99, 99)).save(folder / "black.png")
    Image.new("RGB", (99, 99), "orange").save(folder / "flat.png")
    assert command("inspect", saved.xml, folder, "gone.png", "--out", "out") == 2
    reasons = {Path(row["path"]).stem: row["reason"] for row in table(tmp_path / "out") if row["verdict"] == "error"}
    causes = {"cut": "truncated", "empty": "not a PNG", "phone": "not a PNG", "pages": "2 pages", "moving": "2 pages"}
    causes |= {
        "twelve": "white_level",
        "float": "white_level",
        "nan": "not finite",
        "black": "blank",
        "flat": "blank",
        "gone": "No such file",
    }
    assert reasons.keys() == causes.keys()
    assert all(cause in reasons[name] for name, cause in causes.items()), reasons


@pytest.mark.parametrize("width", [5, 6, 7, 8])
def test_a_bmp_is_read_with_any_padding_and_row_order_but_not_cut_short(width):
    pixels = np.random.default_rng(0).integers(0, 256, (9, width, 3), np.uint8)
    Image.fromarray(pixels).save("up.bmp")
    content = Path("up.bmp").read_bytes()
    Path("down.bmp").write_bytes(content[:22] + struct.pack("<i", -9) + content[26:])
    Path("cut.bmp").write_bytes(content[:-9])
    np.testing.assert_array_equal(decode("up.bmp"), pixels)
    np.testing.assert_array_equal(decode("down.bmp"), pixels[::-1])
    with pytest.raises(InputError, match=r"cut\.bmp.*truncated"):
        decode("cut.bmp")


def test_the_white_level_travels_with_the_model(saved, parts, tested, tmp_path):
    (tmp_path / "good").mkdir()
    for path in (parts / "good").iterdir():
        tifffile.imwrite(tmp_path / "good" / f"{path.stem}.tif", np.asarray(Image.open(path)).astype(np.uint16) * 16)
    with pytest.raises(InputError, match="white_level"):
        fit(GaussianWhitening(**SMALL), tmp_path / "good", tmp_path)
    checkpoint = fit(GaussianWhitening(**SMALL, white_level=255 * 16), tmp_path / "good", tmp_path)
    anomalib("export", "--model", "anomalib_inai.GaussianWhitening", "--ckpt_path", checkpoint, "--export_type", "onnx")
    for model in (checkpoint, next(tmp_path.rglob("model.onnx"))):
        inspector, pixels = Inspector(model), np.asarray(Image.open(tested[-1]))
        tifffile.imwrite("float.tif", pixels.astype("f") * 16, photometric="rgb")
        for form in (pixels.astype(np.uint16) * 16, "float.tif"):
            assert inspector(form).score == pytest.approx(inspector(pixels).score, abs=1e-5)
        assert "white_level=4080" in inspector(deep(pixels)).reason


@pytest.mark.parametrize("name", ["grey_edges.png", "lossy.jpg", "ones.png", "deep.png", "layer.png"])
def test_masks_keep_their_area(name):
    from scipy.ndimage import gaussian_filter

    mask = np.hypot(*np.indices((90, 90)) - 44.5) < 20
    forms = {"grey_edges.png": gaussian_filter(mask * 255.0, 1.5).astype("u1"), "lossy.jpg": mask.astype("u1") * 255}
    forms |= {"ones.png": mask.astype("u1"), "deep.png": mask.astype("u2") * 65535}
    forms["layer.png"] = np.dstack([np.full((90, 90, 3), 255), mask * 255]).astype("u1")
    Image.fromarray(forms[name]).save(name)
    assert read_mask(name).sum() == pytest.approx(mask.sum(), rel=0.02)


CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
from anomalib_inai.cli import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.parametrize("side", [13_000, 60_000])
def test_an_oversized_image_is_refused_under_a_memory_cap(saved, tested, side, tmp_path):
    png = bytearray(tested[0].read_bytes())
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    Path("huge.png").write_bytes(png)
    tifffile.imwrite("huge.tif", shape=(side, side), dtype="u2", bigtiff=True)
    threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    assert python(CAPPED, "inspect", saved.onnx, "huge.png", "huge.tif", "--out", "out", **threads).returncode == 2
    assert ["160,000,000 pixels" in row["reason"] for row in table(tmp_path / "out")] == [True, True]


def write_rare_forms(picture, folder):
    """Save forms that state their own white or hide their picture; all show ``picture``, or its green if named so."""
    folder.mkdir()
    green, small = picture[..., 1], np.ascontiguousarray(picture[::8, ::8])

    def scaled(pixels, white):
        return np.round(pixels / 255 * white).astype("u2")

    def pnm(name, magic, pixels, white):
        head = f"{magic}\n# camera\n{pixels.shape[1]} {pixels.shape[0]}\n{white}\n".encode()
        values = scaled(pixels, white)
        body = " ".join(map(str, values.ravel())).encode() + b"\n" if magic < "P4" else values.astype(">u2").tobytes()
        (folder / name).write_bytes(head + body)

    pnm("green4095.pgm", "P5", green, 4095)
    pnm("green_text.pgm", "P2", green, 1023)
    pnm("colour4095.pnm", "P6", picture, 4095)
    for bits in (10, 14):
        tifffile.imwrite(folder / f"green{bits}.tif", scaled(green, 2**bits - 1), bitspersample=bits)
    tifffile.imwrite(folder / "big_endian.tif", picture, bigtiff=True, byteorder=">")
    for name, options in (("thumbnail_first.tif", {}), ("sub_directory.tif", {"subifds": 1})):
        with tifffile.TiffWriter(folder / name) as tiff:
            tiff.write(small, subfiletype=1, metadata=None, **options)
            tiff.write(picture, metadata=None)
    for name in ("no_extension", "named.txt", ".hidden.png", "short.jpe"):
        Image.fromarray(picture).save(folder / name, "PNG")
    Image.fromarray(picture).save(folder / "targa.tga")


@pytest.mark.parametrize("white_level", [None, 4095])
def test_files_that_state_their_white_or_hide_their_picture(parts, white_level, tmp_path):
    picture = decode(parts / "test/spot/001.png")
    write_rare_forms(picture, tmp_path / "rare")
    for path in (tmp_path / "rare").iterdir():
        clean = picture[..., [1, 1, 1]] if "green" in path.name else picture
        np.testing.assert_allclose(
            read_image(path, white_level), clean.transpose(2, 0, 1) / 255, atol=5e-4, err_msg=path.name
        )


def test_a_16_bit_colour_ppm_keeps_its_bits():
    pixels = np.random.default_rng(0).integers(0, 4096, (5, 7, 3))
    Path("deep.ppm").write_bytes(b"P6 7 5 65535\n" + pixels.astype(">u2").tobytes())
    np.testing.assert_allclose(read_image("deep.ppm", 4095), pixels.transpose(2, 0, 1) / 4095, atol=1e-6)


def test_whatever_may_be_a_picture_gets_a_row_and_the_rest_is_counted(saved, parts, tmp_path, capsys):
    picture, folder = decode(parts / "test/spot/001.png"), tmp_path / "in"
    write_rare_forms(picture, folder)
    readable = {path.name for path in folder.iterdir()}
    (folder / "photo.CR3").write_bytes(b"\0\0\0\x18ftypcrx ")
    tifffile.imwrite(folder / "preview.NEF", picture)
    picture.tofile(folder / "dump.dat")
    (folder / "camera").symlink_to(tmp_path / "unplugged")
    tifffile.imwrite(folder / "signed.tif", (picture[..., 1] - 128.0).astype("i1"))
    tifffile.imwrite(
        folder / "stack.tif", picture.transpose(2, 0, 1), imagej=True, truncate=True, metadata={"axes": "TYX"}
    )
    tifffile.imwrite(folder / "only_thumbnail.tif", picture, subfiletype=1)
    (folder / "frames.pgm").write_bytes((folder / "green4095.pgm").read_bytes() * 2)
    os.mkfifo(folder / "pipe.png")
    others = {"notes.txt": "ü".encode("utf-16"), "README": b"Line 2\n", "Thumbs.db": b"\xd0\0", "._a.png": b"\0\5"}
    for name, content in others.items():
        (folder / name).write_bytes(content)
    assert command("inspect", saved.onnx, folder, "--out", "out") == 2
    reasons = {Path(row["path"]).name: row["reason"] for row in table(tmp_path / "out")}
    causes = {"photo.CR3": "raw", "preview.NEF": "raw", "dump.dat": "not a PNG", "camera": "unplugged"}
    causes |= {"signed.tif": "signed", "stack.tif": "3 pages", "only_thumbnail.tif": "thumbnail"}
    causes |= {"frames.pgm": "2 pages", "pipe.png": "regular"}
    assert {name for name, reason in reasons.items() if not reason} == readable == reasons.keys() - causes.keys()
    assert all(cause in reasons[name] for name, cause in causes.items()), reasons
    assert "Skipped 4 other" in capsys.readouterr().out


def test_a_link_to_a_sibling_folder_counts_no_image_twice(saved, parts, tmp_path):
    shutil.copytree(parts / "test/spot", "in/monday")
    for link in ("in/latest", "in/today"):
        Path(link).symlink_to("monday")
    for given in (["in"], ["in/monday", "in/latest"], ["in/monday", "in"]):
        command("inspect", saved.onnx, *given, "--out", "out")
        assert [Path(row["path"]).parent.name for row in table(tmp_path / "out")] == ["monday"] * 3
        shutil.rmtree("out")
