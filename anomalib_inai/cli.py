"""The ``anomalib-inai`` command. Each subcommand imports what it needs, so that the rest starts at once."""

import argparse
import io
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from anomalib_inai.errors import InputError, what_to_install

_FAILED, _INTERRUPTED = 2, 130
_TOKEN = "ANOMALIB_INAI_TOKEN"
_MODEL = "a checkpoint, an ONNX file or an OpenVINO .xml"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="anomalib-inai", description="What the anomalib command lacks. Train, test and export with that one."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    demo = commands.add_parser("demo", help="fit, export and inspect on made-up images")
    demo.add_argument("--out", type=Path, default=Path("demo"), metavar="DIR", help="default: demo")
    demo.add_argument("--weights-dir", type=Path, metavar="DIR", help="local encoder weights, for no download")

    inspect = commands.add_parser(
        "inspect",
        help="give verdicts on images, with a report",
        epilog="Exit status: 0 all good, 1 defects or parts for review, 2 errors.",
    )
    inspect.add_argument("model", type=Path, metavar="MODEL", help=_MODEL)
    inspect.add_argument("images", type=Path, nargs="+", metavar="IMAGES", help="files or folders")
    inspect.add_argument("--watch", action="store_true", help="keep following the folders, until Ctrl-C")
    inspect.add_argument("--masks", action="store_true", help="write each image's mask at its own size")
    inspect.add_argument(
        "--good-folders",
        nargs="+",
        default=(),
        metavar="NAME",
        help="labels: images in or below folders of these names are good; other folders are kinds of defect",
    )

    serve = commands.add_parser("serve", help="give verdicts over HTTP: POST /inspect, GET /health")
    serve.add_argument("models", nargs="+", metavar="MODEL", help=f"{_MODEL}; several as NAME=FILE")
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    serve.add_argument("--host", default="127.0.0.1", metavar="ADDRESS", help="any but the default needs a token")
    serve.add_argument("--token", default=os.environ.get(_TOKEN), help=f"what clients must send; better set {_TOKEN}")

    for running in (inspect, serve):
        running.add_argument("--out", type=Path, required=True, metavar="DIR", help="for verdicts and the report")
        running.add_argument("--device", default="cpu", help="cpu (default), cuda, or an OpenVINO device such as gpu")
        running.add_argument("--precision", choices=["f32"], help="compute in float32, not bfloat16 or float16")
        running.add_argument(
            "--log-size", type=float, default=2000, metavar="MB", help="of a running log; default: 2000"
        )

    explain = commands.add_parser("explain", help="show why a part was rejected")
    explain.add_argument("model", type=Path, metavar="MODEL", help="a checkpoint")
    explain.add_argument("image", type=Path, metavar="IMAGE")
    explain.add_argument("--out", type=Path, required=True, metavar="DIR")
    explain.add_argument("--mask", type=Path, metavar="FILE", help="the ground truth")
    explain.add_argument("--good", type=Path, metavar="DIR", help="good images; default: those it was trained on")
    explain.add_argument("--components", type=int, default=9, metavar="N", help="on each sheet; default: 9")

    calibrate = commands.add_parser("calibrate", help="write a copy of a model with another threshold")
    calibrate.add_argument("model", type=Path, metavar="MODEL", help=_MODEL)
    calibrate.add_argument("--out", type=Path, required=True, metavar="NEW", help="a new file of the same kind")
    calibrate.add_argument("--false-alarm-rate", type=float, metavar="RATE", help="such as 0.02")
    calibrate.add_argument("--threshold", type=float, metavar="SCORE", help="in place of a rate; the model's is 0.5")
    calibrate.add_argument("--review-rate", type=float, metavar="RATE", help="a higher rate, for review; 0 for none")
    calibrate.add_argument("--images", type=Path, metavar="DIR", help="new good images, in place of the stored scores")
    calibrate.add_argument("--part-pattern", metavar="REGEX", help="which of them show the same part")
    calibrate.add_argument("--ignore-mask", type=Path, metavar="FILE", help="white where nothing is to be inspected")
    calibrate.add_argument("--keep", nargs="+", default=(), metavar="NAME", help="images that are never set aside")
    calibrate.add_argument("--min-size", metavar="SIZE", help="shorter marks pass, such as 12px or 0.5mm; 0 for none")
    calibrate.add_argument("--mm-per-pixel", type=float, metavar="MM", help="the camera's scale")
    calibrate.add_argument("--force", action="store_true", help="write the model even if it would find few defects")

    benchmark = commands.add_parser("benchmark", help="run models over data sets, and write tables")
    benchmark.add_argument("config", type=Path, metavar="CONFIG")
    benchmark.add_argument("--data-root", type=Path, metavar="DIR", help="replaces data_root in the config")
    benchmark.add_argument("--out", type=Path, metavar="DIR", help="default: results/<name of the config>")
    benchmark.add_argument("--tables", type=Path, metavar="FILE", help="the Markdown page; default: in --out")

    commands.add_parser("configs", help="print the folder of the ready-made configs")
    return parser


def _keep_running(command: str, **options: Any) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service manager's Ctrl-C
    if command == "serve":
        from anomalib_inai.line.serving import serve

        serve(**options)
    else:
        from anomalib_inai.line.watching import watch

        if options.pop("masks") or options.pop("good_folders"):
            raise InputError("--watch takes neither --masks nor --good-folders.")
        watch(folders=options.pop("images"), **options)
    return _INTERRUPTED


def _run(command: str, **options: Any) -> int:
    import anomalib_inai

    if command == "serve" or options.pop("watch", False):
        return _keep_running(command, **options)
    if command == "inspect":
        del options["log_size"]
        summary = anomalib_inai.inspect(**options)
        print(summary.describe())
        return summary.exit_status
    if command == "explain":
        report = anomalib_inai.explain(**options)
        print(f"{report['why']}\n{Path(str(options['out']), report['picture'])}\n")
        for member in report["members"]:
            leading = ", ".join(f"{it['index']} ({it['share']:.0%})" for it in member["components"][:3])
            print(f"{member['share']:4.0%}  {member['name']}\n      components {leading}")
            print(f"      {Path(str(options['out']), member['sheet'])}")
    elif command == "calibrate":
        print(f"{anomalib_inai.calibrate(**options).describe()}\nSaved {options['out']}")
    elif command == "benchmark":
        from anomalib_inai.benchmark.runner import run_benchmark

        return 1 if run_benchmark(**options) else 0
    elif command == "demo":
        from anomalib_inai.demo import run_demo

        run_demo(**options)
    else:
        package = Path(__file__).parent  # an editable install has them beside the package
        print(package / "configs" if (package / "configs").is_dir() else package.parent / "configs")
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. Any failure exits with 2, since 1 means that defects were found."""
    options = vars(_parser().parse_args(arguments))
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected on Windows, it cannot spell every file's name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", category=FutureWarning)
            warnings.filterwarnings("ignore", "Image size")  # Pillow's limit, which lies below ours
            return _run(**options)
    except (InputError, OSError) as error:
        print(f"anomalib-inai: {error}", file=sys.stderr)
    except ModuleNotFoundError as error:
        print(f"anomalib-inai: {what_to_install(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception:
        sys.excepthook(*sys.exc_info())
    return _FAILED
