"""The picture of docs/filter.md: made-up parts with glints in one area, without and with the filter."""

import shutil

import numpy as np
from common import HERE, WORK, fit, from_config
from filter_sets import SHARE, SIDE, glints
from matplotlib.figure import Figure
from PIL import Image
from skimage import data

from anomalib_inai import InspectionFolder, Inspector
from anomalib_inai.data.textures import crop, paint

FOLDER, SHOWN, TESTED = WORK / "filter-picture", 4, 100


def part(rng: np.random.Generator, glint: bool, defect: bool = False) -> np.ndarray:
    image = crop(data.brick(), (SIDE, SIDE), rng)
    if defect:
        image = (0.6 * image + 0.4 * paint(image, "spot", rng)[0]).astype(np.uint8)
    if glint:
        glints(image, rng)
    return image


def main() -> None:
    rng = np.random.default_rng(0)
    shutil.rmtree(FOLDER, ignore_errors=True)
    (FOLDER / "good").mkdir(parents=True)
    for number in range(100):
        Image.fromarray(part(rng, rng.random() < SHARE)).save(FOLDER / "good" / f"{number}.png")
    shown = [part(rng, number < 2, number >= 2) for number in range(SHOWN)]
    tested = [[part(rng, rng.random() < SHARE, defect) for _ in range(TESTED)] for defect in (False, True)]
    figure = Figure((2.3 * SHOWN, 5.4), layout="constrained")
    for row, stage in zip(figure.subfigures(2), (None, {"class_path": "anomalib_inai.FalseAlarmFilter"}), strict=True):
        model = fit(from_config("fast", post_processor=stage), InspectionFolder(FOLDER / "good"))
        inspector = Inspector(model.to_onnx(FOLDER))
        alarms, found = (sum(inspector(it).verdict == "defect" for it in images) for images in tested)
        row.suptitle(
            f"{'With' if stage else 'Without'} the filter: {alarms} of {TESTED} good parts flagged, "
            f"{found} of {TESTED} faint spots found"
        )
        for number, (axes, image) in enumerate(zip(row.subplots(1, SHOWN), shown, strict=True)):
            verdict = inspector(image)
            axes.imshow(image)
            axes.contour(verdict.mask, [0.5], colors="red")
            for left, top, right, bottom in (it["box"] for it in verdict.suppressed):
                axes.plot(
                    [left, right, right, left, left],
                    [top, top, bottom, bottom, top],
                    "lime",
                    scalex=False,
                    scaley=False,
                )
            axes.set(
                xticks=[],
                yticks=[],
                xlabel=f"{'A glint' if number < 2 else 'A spot'}: {verdict.verdict} ({verdict.score:.2f})",
            )
    figure.savefig(HERE.parent / "docs" / "filter.png", dpi=80)


if __name__ == "__main__":
    main()
