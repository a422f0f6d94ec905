"""Messages and progress for the person at the terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")


def say(message: str) -> None:
    """Tell the user something, whatever the log level."""
    print(message, file=sys.stderr, flush=True)


def progress(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """Show a progress bar while iterating."""
    return track(items, description, total, console=Console(stderr=True), refresh_per_second=2, update_period=0.5)
