"""Writing files so that a kill or a full disk leaves the earlier version whole, and reading settings."""

import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from anomalib_inai.errors import InputError


class WriteError(OSError):
    """A file cannot be written. The message names it and the cause."""


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside ``target``; once it is written, it takes the target's place in one step."""
    staged = target.with_name(f".partial-{uuid.uuid4().hex[:8]}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        staged.touch()  # libraries that write it do not all say why they cannot
        yield staged
        with staged.open("rb+") as stream:
            os.fsync(stream.fileno())
        staged.replace(target)
    except WriteError:
        raise
    except OSError as error:
        raise WriteError(f"Cannot write {target}: {error.strerror or error}. Any earlier file is unchanged.") from error
    finally:
        with suppress(OSError):
            staged.unlink()


def sha256(path: Path) -> str:
    """Return a file's SHA-256 in hexadecimal."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def stamp(path: Path) -> str | None:
    """Return what changes whenever a file does, beginning with the time of its last write; ``None`` if it is gone."""
    try:
        status = path.stat() if path.exists() else path.lstat()
    except OSError:
        return None
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"


def read_yaml(path: str | Path, **variables: str) -> Any:
    """Read YAML into plain values. ``variables`` replace top-level keys before ``${key}`` is filled in."""
    from omegaconf import OmegaConf

    try:
        with Path(path).open("rb") as stream:
            config = OmegaConf.load(stream)
        return OmegaConf.to_container(OmegaConf.merge(config, variables) if variables else config, resolve=True)
    except Exception as error:
        raise InputError(f"{path} cannot be read as YAML: {error}") from error
