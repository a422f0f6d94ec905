"""The defaults on real images. These skip without the data."""

import pytest
from anomalib.data import MVTecAD
from helpers import engine

from anomalib_inai import GaussianWhitening, Inai, MagneticTile


@pytest.mark.parametrize("kind", [Inai, GaussianWhitening])
def test_the_defaults_on_bottle(kind, real_data, tmp_path):
    data = MVTecAD(real_data / "mvtec_ad", "bottle")
    (metrics,) = engine(tmp_path).train(kind(visualizer=False), datamodule=data)
    assert metrics["image_AUROC"] >= 0.995 and metrics["pixel_AUROC"] >= 0.98


def test_the_magnetic_tiles_as_published(real_data):
    samples = MagneticTile(real_data / "magnetic_tile").list_samples("fit")
    assert samples.label_index.value_counts().to_dict() == {0: 952, 1: 388}
    assert samples[samples.label_index == 0].part.nunique() == 143
