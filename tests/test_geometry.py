import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy.ndimage import gaussian_filter

from anomalib_inai import GaussianWhitening
from anomalib_inai.core.maps import MapSpreader
from anomalib_inai.core.resize import resize, resize_matrix
from anomalib_inai.core.windows import Axis, Grid, Windows
from anomalib_inai.io.resizing import to_frame

sides = st.integers(1, 200)


@given(sides, sides, sides, sides)
def test_the_resize_matches_pillow_and_sums_to_one_in_bfloat16(height, width, rows, columns):
    picture = torch.rand(height, width)
    expected = np.asarray(Image.fromarray(picture.numpy()).resize((columns, rows), Image.Resampling.BILINEAR))
    np.testing.assert_allclose(resize(picture[None, None], (rows, columns))[0, 0], expected, atol=0.08)
    exact = np.asarray(Image.fromarray(np.eye(height, dtype="f")).resize((height, rows), Image.Resampling.BILINEAR))
    np.testing.assert_allclose(resize_matrix(height, rows).cumsum(1), exact.cumsum(1), atol=1 / 512 + 1e-5)
    assert (resize_matrix(height, rows).bfloat16().double().sum(1) == 1).all()


@given(sides, sides, sides, sides, st.sampled_from([(), (3,)]), st.sampled_from(["u1", ">u2", "f8"]))
def test_a_cameras_array_is_resized_like_a_tensor(height, width, rows, columns, channels, kind):
    pixels = np.random.default_rng(0).integers(0, 256, (height, width, *channels)).astype(kind)
    planes = torch.from_numpy(np.atleast_3d(pixels).astype("f") / 255).permute(2, 0, 1).expand(1, 3, -1, -1)
    np.testing.assert_allclose(to_frame(pixels, 255, (rows, columns)), resize(planes, (rows, columns))[0], atol=1e-5)


@given(st.integers(32, 150), st.integers(32, 150), st.integers(32, 64), st.sampled_from([0, 0.15, 0.5]))
def test_tiles_go_back_together_without_seams(height, width, tile, overlap):
    windows = Windows(Axis.tiled(height, tile, overlap), Axis.tiled(width, tile, overlap))
    frames = torch.rand(2, 1, height, width)
    spreader = MapSpreader(windows, Grid(*windows.size, 0.5), 0)
    torch.testing.assert_close(spreader(windows.cut(frames)[:, 0]), frames[:, 0], atol=1e-4, rtol=0)
    assert all(np.diff(windows.rows.starts) <= tile * (1 - overlap) + 1)


def test_a_crop_returns_to_its_place():
    windows, frames = Windows(Axis.centred(50, 40), Axis.centred(80, 40)), torch.rand(1, 1, 50, 80)
    expected = torch.zeros(1, 50, 80)
    expected[:, 5:45, 20:60] = frames[:, 0, 5:45, 20:60]
    torch.testing.assert_close(MapSpreader(windows, Grid(40, 40, 0.5), 0)(windows.cut(frames)[:, 0]), expected)


def test_a_member_is_scaled_by_the_scatter_of_its_good_peaks():
    spreader = MapSpreader(Windows(Axis.centred(4, 4), Axis.centred(4, 4)), Grid(4, 4, 0.5), 0)
    energy = torch.full((2000, 4, 4), 7.0)
    energy[:, 1, 2] += 50 + 5 * torch.randn(2000)
    spreader.fit(energy, 1.5, torch.ones(4, 4, dtype=torch.bool))
    maps = spreader(energy)
    assert maps.median() == 0 and abs(maps.amax((1, 2)).std() - 1.5) < 0.03
    spreader.fit(energy[:1], 1.5, torch.ones(4, 4, dtype=torch.bool))  # one image shows no scatter
    assert 1 < spreader(energy[:1]).max() < 10


def test_the_overall_term_is_a_capped_mean_of_what_is_inspected():
    spreader = MapSpreader(Windows(Axis.centred(8, 8), Axis.centred(8, 8)), Grid(8, 8, 0.5), 0, overall=0.5)
    inspected = torch.ones(8, 8, dtype=torch.bool)
    inspected[:4] = False
    spreader.fit(torch.rand(9, 8, 8), 1, inspected)
    energy = spreader.level.expand(3, 8, 8).clone()
    energy[0, 0, 0] += 1e4  # ignored
    energy[1, 7, 0] += 32 / spreader.gain
    energy[2, 7, 0] += 1e4
    torch.testing.assert_close(spreader(energy)[:, 5, 5], torch.tensor([0, 0.5, 1]))


def test_compression_keeps_usual_values_and_the_order_of_huge_ones():
    spreader = MapSpreader(Windows(Axis.centred(4, 4), Axis.centred(4, 4)), Grid(4, 4, 0.5), 0, compress=True)
    energy = torch.zeros(3, 4, 4)
    energy[:, 0, 0] = 100
    spreader.fit(energy, 1, torch.ones(4, 4, dtype=torch.bool))
    energy[:, 0, 0] = torch.tensor([10, 1e4, 1e6])
    small, large, huge = spreader(energy)[:, 0, 0] / spreader.gain
    assert abs(small - 10) < 0.1 and abs(huge - large - 100 * np.log(100)) < 1


def test_gathering_is_the_transpose_of_spreading():
    spreader = MapSpreader(Windows(Axis.tiled(70, 32, 0.2), Axis.tiled(120, 32, 0.2)), Grid(4, 5, 0.1), 0.05)
    values, region = torch.rand(spreader.windows.count, 4, 5), torch.rand(70, 120)
    torch.testing.assert_close((spreader(values)[0] * region).sum(), (spreader.gather(region) * values).sum())


def test_emphasis_acts_only_clearly_above_the_good_peaks():
    windows, energy = Windows(Axis.centred(4, 4), Axis.centred(4, 4)), torch.zeros(2000, 4, 4)
    energy[:, 1, 2] = 50 + 5 * torch.randn(2000)
    plain, emphatic = (MapSpreader(windows, Grid(4, 4, 0.5), 0, emphasis=it) for it in (0, 3))
    for spreader in (plain, emphatic):
        spreader.fit(energy, 2, torch.ones(4, 4, dtype=torch.bool))
    energy[:2, 1, 2] = torch.tensor([58, 50 + 5 * 3])
    usual, clear = (emphatic(energy[:2]) - plain(energy[:2]))[:, 1, 2]
    assert usual == 0 and abs(clear - 3 * 2) < 1
    energy[0, 1, 2], energy[0, 3, 0] = 5000, 2500
    peak, slope = emphatic(energy[:1])[0, [1, 3], [2, 0]]
    assert abs(peak - (2 * 17 + 3 * 2 * 5)) < 3 and abs(slope - 17) < 1  # seven deviations, and half of that energy


def test_smoothing_in_pixels_is_alike_along_both_sides():
    spreader = MapSpreader(Windows(Axis.centred(41, 41), Axis.centred(121, 121)), Grid(41, 121, 0.5), 4)
    energy = torch.zeros(1, 41, 121)
    energy[0, 20, 60] = 1
    np.testing.assert_allclose(spreader(energy)[0], gaussian_filter(energy[0], 4, mode="constant"), atol=1e-6)


def test_the_steadier_layer_gets_more_of_the_same_total_weight():
    detector = GaussianWhitening(32, encoders=[{"name": "resnet18", "smoothing": 0}]).model
    energies = [torch.zeros(2000, side, side) for side in (4, 2)]
    for energy, scatter in zip(energies, (1, 3), strict=True):
        energy[:, 0, 0] = 12 + scatter * torch.randn(2000)
    detector.scale(energies, torch.ones(32, 32, dtype=torch.bool))
    says = [it.spreader(energy).amax((1, 2)).std() for it, energy in zip(detector.members, energies, strict=True)]
    np.testing.assert_allclose(says, [1.5, 0.5], atol=0.05)
