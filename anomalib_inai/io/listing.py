"""Which files of a folder are pictures. Names decide nothing alone: a skipped picture would pass as good. No torch."""

import os
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from anomalib_inai.errors import InputError
from anomalib_inai.io.images import CAMERA_RAW, TIFF_MAGIC

_PICTURES = """.avif .bmp .dcm .dib .exr .fits .gif .hdr .heic .heif .j2k .jfif .jp2 .jpe .jpeg .jpg .jxl .pbm .pfm .pgm
    .png .pnm .ppm .psd .svg .tga .tif .tiff .webp""".split()
_OTHERS = """.7z .ckpt .csv .db .dll .doc .docx .exe .gz .htm .html .ini .json .jsonl .lnk .log .md .ods .odt .onnx
    .parquet .pdf .ppt .pptx .pt .pyc .safetensors .sqlite .tar .tsv .txt .whl .xls .xlsx .xml .yaml .yml
    .zip""".split()
_SYSTEM_NAMES = {"__macosx", "@eadir", "$recycle.bin", "system volume information"}
_MAGIC = (b"\x89PNG", b"\xff\xd8\xff", *TIFF_MAGIC)  # known even where the rest of the file is damaged
_TEXT = bytes([*b"\t\n\f\r", *range(32, 127), *range(128, 256)])


@dataclass
class Listing:
    """The files below a folder, sorted.

    Attributes:
        pictures: Those named or made like one, and those that cannot be opened, such as a dangling link.
        doubtful: Hidden pictures, and binary files of an unknown kind, such as a camera's dump or a video.
        others: Text, documents, and the operating system's files and folders.
    """

    pictures: list[Path] = field(default_factory=list)
    doubtful: list[Path] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)


def is_hidden(name: str) -> bool:
    """Tell whether a file or folder name belongs to the operating system rather than the user."""
    return name.startswith(".") or name.lower() in _SYSTEM_NAMES


def find_images(folder: Path) -> list[Path]:
    """List the pictures below a folder, sorted. Unsupported formats are listed, so that they are refused."""
    return list_files(folder).pictures


def list_files(
    folder: Path, seen: set[Path] | None = None, ours: Callable[[Path], Collection[Path]] = lambda _: ()
) -> Listing:
    """Sort the files below a folder. A folder that is reached twice is listed once, by its own path before any link.

    Args:
        folder: Where to look.
        seen: Folders that were listed before; it grows.
        ours: Gives the files in and below a folder that are to be left out.
    """
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    listing, waiting, seen = Listing(), deque([folder]), set() if seen is None else seen
    left_out: set[Path] = set()
    while waiting:
        if (real := (parent := waiting.popleft()).resolve()) in seen:
            continue
        seen.add(real)
        try:
            paths = sorted(parent.iterdir())
        except OSError as error:
            raise InputError(f"{parent} cannot be listed: {error.strerror}.") from error
        left_out.update(ours(parent))
        for path in (it for it in paths if it not in left_out):
            if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where it may not look
                _shelf(path, listing).append(path)
            elif is_hidden(path.name):
                listing.others.append(path)
            else:
                (waiting.append if path.is_symlink() else waiting.appendleft)(path)
    return Listing(sorted(listing.pictures), sorted(listing.doubtful), sorted(listing.others))


def may_be_picture(path: Path) -> bool:
    """Tell whether a file needs a verdict."""
    return _shelf(path, listing := Listing()) is not listing.others


def _shelf(path: Path, listing: Listing) -> list[Path]:
    suffix, hidden = path.suffix.lower(), is_hidden(path.name)
    if suffix in _PICTURES + CAMERA_RAW and not hidden:
        return listing.pictures
    try:
        if path.exists() and not path.is_file():  # opening a pipe would hang
            return listing.others
        with path.open("rb") as stream:
            start = stream.read(512)
            pictured = start.startswith(_MAGIC) or _identified(stream)
    except OSError:
        return listing.others if hidden or suffix in _OTHERS else listing.pictures
    if pictured:
        return listing.doubtful if hidden else listing.pictures
    text = not start.translate(None, _TEXT) and (start.isascii() or b"\n" in start)
    weights = suffix == ".bin" and path.with_suffix(".xml").exists() and _is_openvino(path.with_suffix(".xml"))
    return listing.others if hidden or text or weights or suffix in _OTHERS else listing.doubtful


def _identified(stream: object) -> bool:
    try:
        Image.open(stream, formats=("BMP", "GIF", "JPEG2000", "PPM", "WEBP"))  # type: ignore[arg-type]
    except Image.DecompressionBombError:
        pass
    except Exception:  # each reader of headers has its own kinds
        return False
    return True


def _is_openvino(path: Path) -> bool:
    with path.open("rb") as stream:
        return b"<net " in stream.read(64)
