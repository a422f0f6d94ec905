"""From the files, folders and arrays that a user gives to named, labelled images."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from anomalib_inai.errors import InputError
from anomalib_inai.inspection.inspector import Picture
from anomalib_inai.io.listing import list_files
from anomalib_inai.reports.results import written_in


class Label(NamedTuple):
    """What an image's folders say about it."""

    kind: str | None = None
    defective: bool | None = None


class Job(NamedTuple):
    """One image to inspect, and its place in the run."""

    number: int
    image: Picture
    name: str
    label: Label


class Sources:
    """Expands folders, each once, and keeps the list of the files that are no pictures."""

    def __init__(self, good_folders: Sequence[str]) -> None:
        self.good_folders = {good_folders} if isinstance(good_folders, str) else set(good_folders)
        self.skipped: list[Path] = []
        self._count = 0

    def jobs(self, given: Collection[Picture]) -> list[Job]:
        """Return the next jobs."""
        paths = [Path(it).absolute() for it in given if isinstance(it, str | Path)] if self.good_folders else []
        # Folders above all that was given, as in /data/good/line-2/test, say nothing about one image against another.
        places = [(it if it.is_dir() else it.parent).parts for it in paths]
        above = max(0, sum(len(set(names)) == 1 for names in zip(*places, strict=False)) - 1)
        seen: set[Path] = set()  # a generator that names a folder again asks for what lies there by then
        images = [image for it in given for image in self._images(it, seen)]
        folders = [Path(it).absolute().parent.parts[above:] if isinstance(it, str | Path) else None for it in images]
        jobs = []
        for number, (image, names) in enumerate(zip(images, folders, strict=True), self._count):
            name = f"frame-{number:06d}" if names is None else str(image)
            jobs.append(Job(number, image, name, self._label(names)))
        self._count += len(jobs)
        return jobs

    def require_good_folders(self, jobs: Sequence[Job]) -> None:
        """Refuse a good folder that none of all the jobs lies in, which is most likely misspelt."""
        found = {name for job in jobs if job.label.kind for name in job.label.kind.split("/")}
        if missing := self.good_folders - found:
            raise InputError(
                f"No image lies in a folder named {min(missing)!r}, which was given as a good folder. It must be one "
                "of the inspected folders, or lie inside one."
            )

    def _images(self, given: Picture, seen: set[Path]) -> Sequence[Picture]:
        if not isinstance(given, str | Path) or not Path(given).is_dir():
            return [given]
        if Path(given).resolve() in seen:
            return []
        known = len(seen)
        listing = list_files(Path(given), seen, written_in)
        self.skipped += listing.others
        found = sorted([*listing.pictures, *listing.doubtful])
        if not found and not (known and any(Path(given).resolve() in it.parents for it in seen)):
            raise InputError(f"{given} has no images.")
        return found

    def _label(self, folders: Sequence[str] | None) -> Label:
        if not folders or not self.good_folders:
            return Label()
        named = folders if folders[0] in self.good_folders or len(folders) == 1 else folders[1:]
        return Label("/".join(named), self.good_folders.isdisjoint(folders))
