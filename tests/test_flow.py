import math
from types import SimpleNamespace

import pytest
import torch
from torch.autograd.functional import jacobian
from torch.distributions import Normal

from anomalib_inai.core.flow import Flow, FlowSpec, Mixing
from anomalib_inai.core.windows import Axis, Grid, Windows
from anomalib_inai.detector.members import FlowMember, Layer
from anomalib_inai.detector.settings import EncoderSpec

VARIANTS = [{}, {"coupling": "one_sided"}, {"norm": "actnorm"}, {"norm": "none"}, {"mixing": "learned"}]


def disturbed(**variant):
    flow = Flow(6, (2, 3), FlowSpec(blocks=3, width=5, **variant))
    with torch.no_grad():
        for parameter in flow.parameters():
            parameter += 0.15 * torch.randn_like(parameter) * parameter.requires_grad
    return flow.double()


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_flow_inverts(variant):
    flow, x = disturbed(**variant), torch.randn(4, 2, 3, 6, dtype=torch.float64)
    z, forth = flow(x, jac=True)
    again, back = flow(z, rev=True, jac=True)
    assert (z - x).abs().max() > 0.1
    torch.testing.assert_close(again, x)
    torch.testing.assert_close(back, -forth)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_log_determinant_and_loss_match_autograd(variant):
    flow, x = disturbed(**variant), torch.randn(1, 2, 3, 6, dtype=torch.float64)
    expected = torch.linalg.slogdet(jacobian(lambda v: flow(v)[0], x).reshape(36, 36)).logabsdet
    z, log_det = flow(x, jac=True)
    assert log_det.item() == pytest.approx(expected.item(), abs=1e-4)
    bits = -(Normal(0, 1).log_prob(z).sum() + expected) / 36 / math.log(2)
    assert flow.bits_per_dimension(x).item() == pytest.approx(bits.item(), abs=1e-4)


def test_the_rotation_is_fixed_and_special_orthogonal():
    for _ in range(8):
        matrix = Mixing([(7, 1, 1)], learned=False).matrix
        assert not matrix.requires_grad
        assert torch.det(matrix).item() == pytest.approx(1, abs=1e-4)
        torch.testing.assert_close(matrix @ matrix.T, torch.eye(7))


def flow_member():
    layer = Layer(0, "", Grid(2, 3, 0.5), 6, EncoderSpec("", cells=0, floor=0))
    return FlowMember(layer, Windows(Axis.centred(2, 2), Axis.centred(3, 3)), FlowSpec())


def test_a_new_flow_scores_as_its_whitening_does():
    features = torch.randn(50, 2, 3, 6) @ torch.randn(6, 6) + 5
    member = flow_member()
    member.start(SimpleNamespace(features=lambda _: [features]))
    torch.testing.assert_close(member(features), member.whitening(features).square().sum(-1) / 2, atol=1e-3, rtol=1e-3)
    assert member(features).mean().item() == pytest.approx(3, abs=0.01)


def test_only_training_dequantises():
    member, features = flow_member(), torch.zeros(1, 2, 3, 6)
    member.whitening.matrix *= 1e5
    assert member.train().loss(features) > member.eval().loss(features) + 0.05
    assert member.loss(features) == member.loss(features)


def test_glows_actnorm_starts_from_the_data():
    flow, x = Flow(6, (2, 3), FlowSpec(blocks=1, norm="actnorm")), 4 * torch.randn(400, 2, 3, 6) + 3
    flow.start_from(x)
    assert flow(x)[0].square().mean().item() == pytest.approx(1, abs=0.01)
