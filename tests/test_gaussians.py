import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.covariance import EmpiricalCovariance

from anomalib_inai.core.gaussians import LocalGaussians


def fitted(data, cells, rank=2, floor=0.0, batch=100):
    model = LocalGaussians(data.shape[1], cells, rank, floor)
    model.fit(lambda: data.split(batch), len(data), seed=0)
    return model


@given(st.integers(0, 1000), st.integers(1, 12), st.integers(1, 300), st.sampled_from([0, 1000]))
def test_one_gaussian_matches_scikit_learn(seed, channels, batch, offset):
    rng = np.random.default_rng(seed)
    mixing = np.eye(channels) + 0.2 * rng.uniform(size=(channels, channels))
    data, new = ((rng.normal(size=(rows, channels)) @ mixing + offset).astype("f") for rows in (300, 20))
    expected = EmpiricalCovariance().fit(data.astype("d")).mahalanobis(new.astype("d"))
    distances = fitted(torch.from_numpy(data), 1, batch=batch)(torch.from_numpy(new))
    np.testing.assert_allclose(distances, expected, rtol=2e-3, atol=1e-3)


def test_the_floor_keeps_a_dead_channel_finite():
    data = torch.randn(500, 4) * torch.tensor([1, 1, 1, 0])
    assert fitted(data, 1, floor=0.01)(torch.tensor([0.0, 0, 0, 1])).item() == pytest.approx(1 / 0.0075, rel=0.15)


@pytest.fixture
def clusters():
    stretches = torch.tensor([[6.0, 1, 1, 1, 1], [1, 1, 6, 1, 1]])
    return [torch.randn(3000, 5) * stretch + 40 * side for side, stretch in zip((-1, 1), stretches, strict=True)]


def test_local_gaussians_match_dense_covariances(clusters):
    """Each cell is the pooled covariance, widened along the cell's leading generalised eigenvector."""
    from scipy.linalg import eigh

    own = [np.cov(cluster.T, bias=True) for cluster in clusters]
    pooled, new = np.mean(own, 0), torch.cat([cluster[:50] + torch.randn(50, 5) for cluster in clusters])
    distances = []
    for cluster, covariance in zip(clusters, own, strict=True):
        values, vectors = eigh(covariance, pooled)
        lead = pooled @ vectors[:, -1]
        precision = np.linalg.inv(pooled + (values[-1] - 1) * np.outer(lead, lead))
        residual = (new - cluster.mean(0)).numpy()
        distances.append(np.einsum("ni,ij,nj->n", residual, precision, residual))
    np.testing.assert_allclose(fitted(torch.cat(clusters), 2, rank=1)(new), np.min(distances, 0), rtol=0.01, atol=0.01)


def test_components_of_the_main_cell_sum_to_its_distance(clusters):
    model, new = fitted(torch.cat(clusters), 2), torch.cat([clusters[0][:9], clusters[1][:9]])
    squares = model.components(new, (torch.arange(18) > 6).float()).square().sum(-1)
    torch.testing.assert_close(squares[9:], model(new)[9:], atol=0.01, rtol=0.01)
    assert (squares[:9] > 100).all()


def test_more_cells_than_data_still_fit():
    data = torch.randn(30, 4)
    assert fitted(data, 64, floor=0.01)(data).mean().item() == pytest.approx(4, abs=0.5)
