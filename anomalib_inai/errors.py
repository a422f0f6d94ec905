"""The error for input that a user can correct, and checks that raise it."""

from collections.abc import Collection, Iterable

_EXTRAS = {
    "An OpenVINO model": "openvino",
    "An ONNX model": "onnx onnxruntime",
}


class InputError(ValueError):
    """A file or setting cannot be used. The message names it and the cause."""

    latest = ""
    """The last message. The ``anomalib`` command's parser keeps only that of an error."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        InputError.latest = message


def require_choice(setting: str, value: object, allowed: Collection[object]) -> None:
    """Refuse a value that is not one of the allowed ones."""
    if value not in list(allowed):
        raise InputError(f"{setting} is {value!r}; allowed values: {', '.join(map(str, allowed))}.")


def require_range(setting: str, value: object, low: float, high: float, *, whole: bool = False) -> None:
    """Refuse anything but a number from ``low`` to ``high``."""
    number = isinstance(value, int) or (isinstance(value, float) and not whole)
    if not number or isinstance(value, bool) or not low <= value <= high:  # type: ignore[operator]
        kind = "whole number" if whole else "number"
        raise InputError(f"{setting} is {value!r}; it must be a {kind} from {low:g} to {high:g}.")


def require_keys(where: str, given: object, allowed: Collection[str], required: Iterable[str] = ()) -> None:
    """Refuse anything but a mapping with known keys."""
    if not isinstance(given, dict):
        raise InputError(f"{where} must be a mapping with the keys {', '.join(allowed)}, not {given!r}.")
    for key in given:
        if key not in allowed:
            raise InputError(f"{where} has the unknown key {key!r}; allowed keys: {', '.join(allowed)}.")
    for key in required:
        if given.get(key) is None:
            raise InputError(f"{where} lacks the key {key!r}{' or its value' * (key in given)}.")


def what_to_install(error: ModuleNotFoundError) -> str:
    """Tell the user of a small install what a job lacks."""
    module = (error.name or "").partition(".")[0]
    job, packages = next((it for it in _EXTRAS.items() if module in it[1].split()), ("This", "."))
    where = " in the project's folder" * (packages == ".")
    return f"{job} needs {module}. Run `pip install {packages}`{where}."
