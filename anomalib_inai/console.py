"""Messages and progress for the person at the terminal."""

import os
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from anomalib_inai.errors import InputError

Item = TypeVar("Item")


def say(message: str) -> None:
    """Tell the user something, whatever the log level."""
    print(message, file=sys.stderr, flush=True)


def progress(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """Show a progress bar while iterating."""
    from rich.console import Console
    from rich.progress import track

    return track(items, description, total, console=Console(stderr=True), refresh_per_second=2, update_period=0.5)


def shell_word(path: Path, stand_in: str = "MODEL") -> str:
    """Return a path as one word of a command that the user may copy."""
    if os.name != "nt":
        return shlex.quote(str(path))
    unsafe = set("$`%!\u201c\u201d\u201e") & set(str(path))  # no quotes hide them from both of Windows' shells
    return f'"{stand_in + path.suffix if unsafe else path}"'


def in_anomalib_command() -> bool:
    """Tell whether this process is the ``anomalib`` command."""
    return bool(sys.argv) and Path(sys.argv[0]).stem == "anomalib"


def drop_tracebacks() -> None:
    """Let an error that the user can correct end the process with its message alone."""
    usual = sys.excepthook

    def report(kind: type[BaseException], error: BaseException, traceback: Any) -> None:
        if isinstance(error, InputError):
            say(f"anomalib-inai: {error}")
        elif InputError.latest and InputError.latest.splitlines()[0] in str(error):
            say(f"anomalib-inai: {InputError.latest}")
        else:
            usual(kind, error, traceback)

    sys.excepthook = report
