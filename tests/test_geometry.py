import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.resize import resize, resize_matrix
from anomalib_inai.core.windows import Axis, Windows

sides = st.integers(1, 200)


@given(sides, sides, sides, sides)
def test_the_resize_matches_pillow_and_sums_to_one_in_bfloat16(height, width, rows, columns):
    picture = torch.rand(height, width)
    expected = np.asarray(Image.fromarray(picture.numpy()).resize((columns, rows), Image.Resampling.BILINEAR))
    np.testing.assert_allclose(resize(picture[None, None], (rows, columns))[0, 0], expected, atol=0.08)
    exact = np.asarray(Image.fromarray(np.eye(height, dtype="f")).resize((height, rows), Image.Resampling.BILINEAR))
    np.testing.assert_allclose(resize_matrix(height, rows).cumsum(1), exact.cumsum(1), atol=1 / 512 + 1e-5)
    assert (resize_matrix(height, rows).bfloat16().double().sum(1) == 1).all()


@given(st.integers(32, 150), st.integers(32, 150), st.integers(32, 64), st.sampled_from([0, 0.15, 0.5]))
def test_tiles_go_back_together_without_seams(height, width, tile, overlap):
    windows = Windows(Axis.tiled(height, tile, overlap), Axis.tiled(width, tile, overlap))
    frames = torch.rand(2, 1, height, width)
    spreader = MapSpreader(windows, windows.size, 0.5, 0)
    torch.testing.assert_close(spreader(windows.cut(frames)[:, 0]), frames[:, 0], atol=1e-4, rtol=0)
    assert all(np.diff(windows.rows.starts) <= tile * (1 - overlap) + 1)


def test_a_crop_returns_to_its_place():
    windows, frames = Windows(Axis.centred(50, 40), Axis.centred(80, 40)), torch.rand(1, 1, 50, 80)
    expected = torch.zeros(1, 50, 80)
    expected[:, 5:45, 20:60] = frames[:, 0, 5:45, 20:60]
    torch.testing.assert_close(MapSpreader(windows, (40, 40), 0.5, 0)(windows.cut(frames)[:, 0]), expected)


def test_gathering_is_the_transpose_of_spreading():
    spreader = MapSpreader(Windows(Axis.tiled(70, 32, 0.2), Axis.tiled(120, 32, 0.2)), (4, 5), 0.1, 0.05)
    values, region = torch.rand(spreader.windows.count, 4, 5), torch.rand(70, 120)
    torch.testing.assert_close((spreader(values)[0] * region).sum(), (spreader.gather(region) * values).sum())
