import pytest
import torch

from teum.training.layers import ByteLinear, neighbours

MESSAGES = torch.tensor([1, 1, 1, 2, 3, 3, 3, 3, 3])
OUTSIDE = len(MESSAGES)


def test_neighbours_stay_within_their_message():
    near = neighbours(MESSAGES, torch.tensor([0, 3, 6, 8]), (-2, 0, 2))
    assert near.tolist() == [[OUTSIDE, 0, 2], [OUTSIDE, 3, OUTSIDE], [4, 6, 8], [6, 8, OUTSIDE]]


@pytest.mark.parametrize("offsets", [(-1, 0, 1), (-3, -1, 0, 1, 3)])
def test_a_convolution_has_the_gradient_of_plain_indexing(offsets):
    torch.manual_seed(0)
    layer = ByteLinear(4 * len(offsets), 5)
    states = torch.randn(len(MESSAGES), 4, requires_grad=True)
    near = neighbours(MESSAGES, torch.arange(len(MESSAGES)), offsets)
    plain = layer(torch.cat([states, torch.zeros(1, 4)])[near].flatten(1))
    ours, expected = (
        torch.autograd.grad(out.square().sum(), states)
        for out in (layer(states, near, everywhere=True), plain)
    )
    torch.testing.assert_close(ours, expected)


def test_bytes_come_close_to_floats_and_cannot_overflow_an_old_processor():
    torch.manual_seed(0)
    layer, states = ByteLinear(64, 32), 7 * torch.randn(4000, 64)
    for _ in range(50):
        in_floats = layer(states)
    assert 0 < (layer.eval()(states) - in_floats).norm() / in_floats.norm() < 0.02
    assert 2 * 255 * layer.whole_weights.abs().max().item() < 2**15
