"""The one image reader. It returns the upright picture or names the reason why it cannot; no torch."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from anomalib_inai.errors import InputError

EXTENSIONS = {".bmp", ".jfif", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}
UNSUPPORTED = {".avif", ".cr2", ".dng", ".exr", ".gif", ".heic", ".heif", ".jp2", ".jxl", ".nef", ".raw"}
MAX_PIXELS = 160_000_000
_SYSTEM_NAMES = {"__macosx", "@eadir", "$recycle.bin", "system volume information"}
_TIFF_MAGIC = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_FORMATS = ("PNG", "JPEG", "BMP", "WEBP", "TIFF", "PPM")


def is_hidden(name: str) -> bool:
    """Tell whether a file or folder name belongs to the operating system rather than the user."""
    return name.startswith(".") or name.lower() in _SYSTEM_NAMES


def find_images(folder: Path, skip: Callable[[Path], bool] = lambda _: False) -> list[Path]:
    """List the pictures below a folder, sorted. Known but unsupported formats are listed, so that they are refused."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")

    def fail(error: OSError) -> None:
        raise InputError(f"{error.filename} cannot be listed: {error.strerror}.")

    found, seen = [], set()
    for parent, folders, names in os.walk(folder, onerror=fail, followlinks=True):
        seen.add(Path(parent).resolve())
        below = (Path(parent, name) for name in folders if not is_hidden(name))
        folders[:] = [path.name for path in below if path.resolve() not in seen and not skip(path)]
        paths = (Path(parent, name) for name in names if not is_hidden(name))
        found += [path for path in paths if path.suffix.lower() in EXTENSIONS | UNSUPPORTED]
    return sorted(found)


def read_image(path: str | Path, white_level: float | None = None) -> np.ndarray:
    """Read a file as float32 RGB from 0 to 1, shaped (3, height, width)."""
    return to_unit_range(decode(path), white_level, str(path))


def read_mask(path: str | Path) -> np.ndarray:
    """Read a mask as booleans, cut at half of its maximum so that grey edges and JPEG noise keep the area."""
    pixels = decode(path, on_black=True)
    grey = pixels.max(axis=2) if pixels.ndim == 3 else pixels
    return grey > grey.max() / 2


def decode(path: str | Path, *, on_black: bool = False) -> np.ndarray:
    """Return the stored samples, upright, as (height, width) or (height, width, 3).

    Alpha is dropped; with ``on_black``, transparent pixels of an 8-bit file become black.
    """
    with _naming(path), Path(path).open("rb") as stream:
        deep = _decode_deep(stream)
        if deep is not None:
            return deep
        image = _open(stream)
        ImageOps.exif_transpose(image, in_place=True)
        if on_black and image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
        if image.mode == "I":  # a 16-bit PGM
            return np.asarray(image).astype(np.uint16)
        return np.asarray(image if image.mode in {"L", "RGB", "F"} else image.convert("RGB"))


def to_unit_range(pixels: np.ndarray, white_level: float | None, name: str) -> np.ndarray:
    """Scale grey, RGB or RGBA samples to float32 (3, height, width). The range never depends on the picture."""
    if pixels.ndim not in {2, 3} or pixels.size == 0 or (pixels.ndim == 3 and pixels.shape[2] > 4):
        raise InputError(f"{name}: shape {pixels.shape} is not (height, width) or (height, width, channels).")
    _require_size(pixels.shape[0], pixels.shape[1], f"{name}: ")
    colours = _without_alpha(pixels)
    white = 255.0 if pixels.dtype == np.uint8 else _deep_white(colours, white_level, name)
    planes = colours.transpose(2, 0, 1) if colours.ndim == 3 else colours
    return np.divide(planes, np.float32(white), out=np.empty((3, *pixels.shape[:2]), np.float32), dtype=np.float32)


def _deep_white(pixels: np.ndarray, white_level: float | None, name: str) -> float:
    low, high = float(pixels.min()), float(pixels.max())
    if not np.isfinite([low, high]).all():
        raise InputError(f"{name}: it holds values that are not finite.")
    if white_level is None:
        if pixels.dtype.kind == "u" and pixels.itemsize == 2 and not 0 < high < 4096:
            return 65535.0
        raise InputError(
            f"{name}: the range of its {pixels.dtype.name} values (up to {high:g}) is ambiguous. Train the model with "
            "white_level set to the value of full white: 1023 for 10 bits, 4095 for 12, 65535 for 16, "
            "1 for floats from 0 to 1."
        )
    if low < 0 or high > white_level:
        raise InputError(f"{name}: its values run from {low:g} to {high:g}, outside 0 to white_level={white_level:g}.")
    return white_level


@contextmanager
def _naming(path: str | Path) -> Iterator[None]:
    try:
        yield
    except Image.UnidentifiedImageError as error:
        raise InputError(f"{path}: not a PNG, JPEG, TIFF, BMP, WebP or PNM picture.") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: it has more than the limit of {MAX_PIXELS:,} pixels.") from error
    except Exception as error:  # each decoder has its own kinds
        raise InputError(f"{path}: {str(getattr(error, 'strerror', None) or error).rstrip('.')}.") from error


def _open(stream: io.BufferedReader) -> Image.Image:
    stream.seek(0)
    image = Image.open(stream, formats=_FORMATS)
    _require_size(image.height, image.width)
    # Phones store previews and depth maps after the photo (MPO); TIFF pages are counted without their thumbnails.
    if image.format not in {"MPO", "TIFF"}:
        _require_one_page(getattr(image, "n_frames", 1))
    return image


def _decode_deep(stream: io.BufferedReader) -> np.ndarray | None:
    """Decode PNG and TIFF with more than 8 bits, which Pillow would truncate."""
    header = stream.read(25)
    if header.startswith(b"\x89PNG") and header[24:] == b"\x10":
        import imagecodecs

        orientation = _open(stream).getexif().get(ExifTags.Base.Orientation, 1)
        stream.seek(0)
        return _upright(_without_alpha(imagecodecs.png_decode(stream.read())), orientation)
    if not header.startswith(_TIFF_MAGIC):
        return None
    import tifffile

    stream.seek(0)
    with tifffile.TiffFile(stream) as tiff:
        _require_one_page(sum(not getattr(page, "is_reduced", False) for page in tiff.pages))
        page = tiff.pages.first
        _require_size(page.imagelength, page.imagewidth)
        if page.bitspersample <= 8:
            return None
        if page.photometric not in {1, 2} or page.samplesperpixel > 4 or page.imagedepth > 1:
            raise InputError("a TIFF of more than 8 bits must be RGB, or greyscale with black at zero")
        pixels = np.moveaxis(page.asarray(), 0, -1) if page.axes.startswith("S") else page.asarray()
        return _upright(_without_alpha(pixels), int(page.tags.valueof("Orientation", 1)))


def _without_alpha(pixels: np.ndarray) -> np.ndarray:
    if pixels.ndim == 2:
        return pixels
    return pixels[..., :3] if pixels.shape[2] > 2 else pixels[..., 0]


def _upright(pixels: np.ndarray, orientation: int) -> np.ndarray:
    flips = {2: (1,), 3: (0, 1), 4: (0,), 6: (1,), 7: (0, 1), 8: (0,)}.get(orientation, ())
    return np.flip(pixels.swapaxes(0, 1) if orientation in {5, 6, 7, 8} else pixels, flips)


def _require_size(height: int, width: int, name: str = "") -> None:
    if height * width > MAX_PIXELS:
        raise InputError(f"{name}{width}x{height} is more than the limit of {MAX_PIXELS:,} pixels.")


def _require_one_page(pages: int) -> None:
    if pages != 1:
        raise InputError(f"it has {pages} pages or frames, and a verdict is for one picture; save each as its own file")
