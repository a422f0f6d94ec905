"""The one image reader. It returns the upright picture or names the reason why it cannot; no torch."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from anomalib_inai.errors import InputError
from anomalib_inai.io.resizing import to_frame

MAX_PIXELS = 160_000_000
CAMERA_RAW = ".3fr .arw .cr2 .cr3 .crw .dng .erf .iiq .mrw .nef .nrw .orf .pef .raf .raw .rw2 .sr2 .srw .x3f".split()
TIFF_MAGIC = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_FORMATS = ("PNG", "JPEG", "BMP", "WEBP", "TIFF", "PPM")
_TWELVE_BITS = 4096  # a 16-bit file that stays below this is more likely from a 10- or 12-bit camera than dark


class Samples(NamedTuple):
    """A picture's stored values, upright, as (height, width) or (height, width, 3), and its white, or 0 if unknown."""

    pixels: np.ndarray
    white: float = 0


def read_image(path: str | Path, white_level: float | None = None) -> np.ndarray:
    """Read a file as float32 RGB from 0 to 1, shaped (3, height, width)."""
    pixels, white = with_white(read_samples(path), white_level, str(path))
    return to_frame(pixels, white, pixels.shape[:2])


def read_mask(path: str | Path) -> np.ndarray:
    """Read a mask as booleans, cut at half of its maximum so that grey edges and JPEG noise keep the area."""
    pixels = read_samples(path, on_black=True).pixels
    grey = pixels.max(axis=2) if pixels.ndim == 3 else pixels
    return grey > grey.max() / 2


def decode(path: str | Path) -> np.ndarray:
    """Return the pixels of :func:`read_samples`."""
    return read_samples(path).pixels


def read_samples(path: str | Path, content: bytes | None = None, *, on_black: bool = False) -> Samples:
    """Decode a file, or ``content`` of that name.

    Alpha is dropped; with ``on_black``, transparent pixels of an 8-bit file become black.
    """
    with _naming(path), _opened(Path(path)) if content is None else io.BytesIO(content) as stream:
        if Path(path).suffix.lower() in CAMERA_RAW:  # many are TIFFs whose only readable page is a preview
            raise InputError("it is a camera's raw file; convert it to PNG or TIFF")
        start = stream.read(25)
        if start.startswith(TIFF_MAGIC) and (samples := _tiff(stream)):
            return samples
        stream.seek(0)
        image: Any = Image.open(stream, formats=(*_FORMATS, "TGA") if str(path).lower().endswith(".tga") else _FORMATS)
        _require_size(image.height, image.width)
        # Phones store previews and depth maps after the photo (MPO); TIFF pages are counted without their thumbnails.
        if image.format not in {"MPO", "TIFF"}:
            _require_one_page(getattr(image, "n_frames", 1))
        if image.format == "PNG" and start[24] == 16:
            return _deep_png(image, stream)
        if image.format == "PPM" and image.mode in {"L", "I", "RGB"} and (samples := _deep_pnm(image, stream)):
            return samples
        if image.format == "BMP" and (samples := _colour_bmp(image, stream)):
            return samples
        ImageOps.exif_transpose(image, in_place=True)
        if on_black and image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
        return Samples(np.asarray(image if image.mode in {"L", "RGB", "F"} else image.convert("RGB")))


def with_white(samples: Samples, white_level: float | None, name: str) -> Samples:
    """Check grey, RGB or RGBA samples, drop alpha, and settle the value of white. It never depends on the picture."""
    pixels = samples.pixels
    if pixels.ndim not in {2, 3} or pixels.size == 0 or (pixels.ndim == 3 and pixels.shape[2] > 4):
        raise InputError(f"{name}: shape {pixels.shape} is not (height, width) or (height, width, channels).")
    if pixels.dtype.kind not in "buif":
        raise InputError(f"{name}: it holds {pixels.dtype.name} values, not numbers.")
    _require_size(pixels.shape[0], pixels.shape[1], f"{name}: ")
    colours = _without_alpha(pixels)
    return Samples(
        colours, 255 if pixels.dtype == np.uint8 else _deep_white(colours, samples.white or white_level, name)
    )


def _deep_white(pixels: np.ndarray, white_level: float | None, name: str) -> float:
    low, high = float(pixels.min()), float(pixels.max())
    if not np.isfinite([low, high]).all():
        raise InputError(f"{name}: it holds values that are not finite.")
    if white_level is None:
        if pixels.dtype.kind == "u" and pixels.itemsize == 2 and not 0 < high < _TWELVE_BITS:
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
        raise InputError(f"{path}: not a PNG, JPEG, TIFF, BMP, WebP, TGA or PNM picture.") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: it has more than the limit of {MAX_PIXELS:,} pixels.") from error
    except Exception as error:  # each decoder has its own kinds
        raise InputError(f"{path}: {str(getattr(error, 'strerror', None) or error).rstrip('.')}.") from error


def _opened(path: Path) -> BinaryIO:
    if path.is_symlink() and not path.exists():
        raise InputError(f"it is a link to {path.readlink()}, which does not exist")
    if path.exists() and not path.is_file():
        raise InputError("it is not a regular file")
    return path.open("rb")


def _deep_png(image: Image.Image, stream: BinaryIO) -> Samples:
    """Pillow would cut 16-bit colour to 8 bits."""
    orientation, pixels = image.getexif().get(ExifTags.Base.Orientation, 1), _unchanged(stream)
    return Samples(_upright(pixels, orientation))


def _deep_pnm(image: Any, stream: BinaryIO) -> Samples | None:
    """Decode a PGM or PPM of more than 8 bits, which Pillow would rescale or cut."""
    tile = image.tile[0]
    white = tile.args[-1] if tile.codec_name != "raw" else 65535 if image.mode == "I" else 255
    if tile.codec_name != "ppm_plain":  # a camera may append one frame to another
        size = image.height * image.width * len(image.getbands()) * (1 + (white > 255))
        _require_one_page(max(1, stream.seek(0, io.SEEK_END) // (tile.offset + size)))
    if white <= 255:
        return None
    return Samples(_unchanged(stream), white if white < 65535 else 0)


def _colour_bmp(image: Any, stream: BinaryIO) -> Samples | None:
    """Decode a whole 24-bit BMP, as cameras save it, in a fraction of Pillow's time."""
    tile = image.tile[0]
    layout, stride, direction = tile.args
    if layout != "BGR" or stream.seek(0, io.SEEK_END) < tile.offset + stride * image.height:
        return None
    stream.seek(0)
    rows = np.ndarray((image.height, image.width, 3), np.uint8, stream.read(), tile.offset, (stride, 3, 1))
    pixels = cv2.cvtColor(rows, cv2.COLOR_BGR2RGB)
    return Samples(cv2.flip(pixels, 0, pixels) if direction < 0 else pixels)


def _unchanged(stream: BinaryIO) -> np.ndarray:
    """Decode with OpenCV, which keeps every bit."""
    stream.seek(0)
    pixels = cv2.imdecode(np.frombuffer(stream.read(), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise InputError("the file is truncated")
    return pixels[..., 2::-1] if pixels.ndim == 3 else pixels


def _tiff(stream: BinaryIO) -> Samples | None:
    """Decode a TIFF's one picture, or return ``None`` if Pillow, which knows more colour spaces, reads it rightly."""
    import tifffile

    stream.seek(0)
    with tifffile.TiffFile(stream) as tiff:
        pages = [it.aspage() for top in tiff.pages for it in (top, *(top.aspage().pages or ()))]
        pages = [it for it in pages if not it.is_reduced and not it.is_mask]
        if not pages:
            raise InputError("it holds only a thumbnail")
        _require_one_page(len(pages))
        page, first = pages[0], pages[0].offset == tiff.pages.first.offset
        _require_size(page.imagelength, page.imagewidth)
        if first:  # ImageJ and microscopes store whole stacks behind one directory
            _require_one_page(max(tiff.series[0].size // page.size, page.imagedepth))
        bits, unsigned = page.bitspersample, page.sampleformat == tifffile.SAMPLEFORMAT.UINT
        if bits <= 8 and not unsigned:
            raise InputError("its 8-bit values are signed, so black is ambiguous; save it unsigned")
        if bits <= 8 and first and not (tiff.is_bigtiff and tiff.byteorder == ">"):
            return None
        plain = page.photometric in {1, 2} or (page.photometric == 6 and page.compression == 7)  # or JPEG's YCbCr
        if not plain or page.samplesperpixel > 4 or page.imagedepth > 1:
            raise InputError("a TIFF of this depth or layout must be RGB, or greyscale with black at zero")
        pixels = np.moveaxis(page.asarray(), 0, -1) if page.axes.startswith("S") else page.asarray()
        pixels = _upright(_without_alpha(pixels), int(page.tags.valueof("Orientation", 1)))
        if unsigned and bits not in {8, 16, 32, 64}:
            return Samples(pixels.astype(np.uint16) if bits < 8 else pixels, 2**bits - 1)
        return Samples(pixels)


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
