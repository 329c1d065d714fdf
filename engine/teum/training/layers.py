"""The shipped network's layer, which trains in floating point and runs on bytes.

Every scale is fixed when training ends, and sums of whole numbers do not depend on their order. So a line
gets the same result in any batch, on any processor, and from both back ends.
"""

from collections.abc import Callable
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

_ZERO = 128
"""The byte that stands for an input of 0."""
_LARGEST_WEIGHT = 63
"""Processors without VNNI add two products in 16 bits, which larger weights would overflow."""
_SAMPLED_ONE_IN = 8
"""Rows that set the range of the inputs. The rare value that a sample misses is better clipped."""
_GIST_STEP = 1 / 16


def neighbours(messages: Tensor, places: Tensor, offsets: tuple[int, ...]) -> Tensor:
    """The positions at `offsets` from each place.

    One outside the place's own message is the index past the end, which reads as zeros.
    """
    reach = max(offsets)
    near = places[:, None] + places.new_tensor(offsets)
    padded = functional.pad(messages, (reach, reach), value=-1)
    return torch.where(padded[near + reach] == messages[places][:, None], near, messages.shape[0])


class ByteLinear(nn.Linear):
    """A linear layer over positions. Given `neighbours`, it is a convolution."""

    input_range: Tensor
    input_step: Tensor
    weight_steps: Tensor
    whole_weights: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.register_buffer("input_range", torch.ones(()))

    def train(self, mode: bool = True) -> Self:
        if not mode:
            weights = self.weight.detach().T
            steps = _short(weights.abs().amax(0).clamp(min=1e-6) / _LARGEST_WEIGHT)
            self.register_buffer("weight_steps", steps, persistent=False)
            self.register_buffer("whole_weights", (weights / steps).round().to(torch.int8), persistent=False)
            self.register_buffer("input_step", _short(self.input_range / _ZERO), persistent=False)
        return super().train(mode)

    def narrowed(self, states: Tensor) -> Tensor:
        """The input as the layer works on it. What is used many times need be narrowed only once."""
        return states if self.training or states.dtype == torch.uint8 else _to_bytes(states, self.input_step)

    def forward(self, input: Tensor, neighbours: Tensor | None = None, *, everywhere: bool = False) -> Tensor:
        """`everywhere` says that `neighbours` has a row for every position, which trains faster."""
        if self.training:
            self.input_range.lerp_(input.detach()[::_SAMPLED_ONE_IN].abs().max().float(), 0.1)
            if neighbours is not None:
                input = (_gather_all if everywhere else _gather)(input, neighbours).view(-1, self.in_features)
            return super().forward(input)
        as_bytes = self.narrowed(input)
        if neighbours is not None:
            as_bytes = _gather(as_bytes, neighbours, _ZERO).reshape(-1, self.in_features)
        return _byte_product(as_bytes, self.whole_weights, self.input_step, self.weight_steps, self.bias)


class Gist(nn.Module):
    """Tells each position what its whole message is like: news closes up compounds that talk leaves apart."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.last = ByteLinear(width + 1, width // 2), ByteLinear(width // 2, width)
        nn.init.zeros_(self.last.weight)

    def forward(self, states: Tensor, messages: Tensor) -> Tensor:
        """In training a row holds many messages. In use it holds one, and at its end the next line break."""
        if self.training:
            flat = states.flatten(0, 1).relu().float()
            sizes = torch.bincount(messages)[:, None].float()
            sums = flat.new_zeros(len(sizes), flat.shape[1]).index_add(0, messages, flat)
            return states + self._read(sums, sizes).index_select(0, messages).view_as(states)
        # Sums of whole numbers are exact, and so the same in any batch.
        as_bytes = _to_bytes(states.relu(), states.new_tensor(_GIST_STEP))[:, :-1]
        sizes = torch.ones_like(as_bytes[:, :, :1]).float().sum(1)
        return states + self._read((as_bytes.float().sum(1) - _ZERO * sizes) * _GIST_STEP, sizes)[:, None]

    def _read(self, sums: Tensor, sizes: Tensor) -> Tensor:
        means_and_size = torch.cat([sums / (sizes + 4), 4 * sizes / (sizes + 24) - 2], 1)
        gists: Tensor = self.last(self.first(means_and_size).relu())
        return gists


def _short(scales: Tensor) -> Tensor:
    """With so few digits, the product of an input's step and a weight's step is exact."""
    return scales.bfloat16().float()


def _gather(rows: Tensor, neighbours: Tensor, outside: int = 0) -> Tensor:
    padded = torch.cat([rows, torch.full((1, rows.shape[1]), outside, dtype=rows.dtype, device=rows.device)])
    return padded.index_select(0, neighbours.flatten())


class _GatherAll(torch.autograd.Function):
    """For every position at once. Each is its neighbour's neighbour, so the gradient is gathered too."""

    @staticmethod
    def forward(context: Any, states: Tensor, neighbours: Tensor) -> Tensor:
        context.neighbours = neighbours
        return _gather(states, neighbours).view(len(states), -1)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        (gradient,), readers = gradients, context.neighbours.flip(1)
        size, taps = readers.shape
        inside = readers < size
        rows = (readers * taps + torch.arange(taps, device=readers.device)) * inside
        summed = functional.embedding_bag(
            rows, gradient.reshape(size * taps, -1), mode="sum", per_sample_weights=inside.to(gradient.dtype)
        )
        return summed, None


def _zero_point(graph: Any, value: int, kind: torch.dtype) -> Any:
    return graph.op("Constant", value_t=torch.tensor(value, dtype=kind))


class _ToBytes(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, states: Tensor, step: Tensor) -> Tensor:
        return ((states / step).round() + _ZERO).clamp(0, 255).to(torch.uint8)

    @staticmethod
    def symbolic(graph: Any, states: Any, step: Any) -> Any:
        return graph.op("QuantizeLinear", states, step, _zero_point(graph, _ZERO, torch.uint8))


class _ByteProduct(torch.autograd.Function):
    @staticmethod
    def forward(
        _: Any, as_bytes: Tensor, weights: Tensor, step: Tensor, steps: Tensor, bias: Tensor
    ) -> Tensor:
        # The sums stay below 2**24, where 32-bit floats hold whole numbers exactly.
        return (as_bytes.float() - _ZERO) @ weights.float() * (step * steps) + bias

    @staticmethod
    def symbolic(graph: Any, as_bytes: Any, weights: Any, step: Any, steps: Any, bias: Any) -> Any:
        zeros = _zero_point(graph, _ZERO, torch.uint8), _zero_point(graph, 0, torch.int8)
        product = graph.op(
            "com.microsoft::MatMulIntegerToFloat", as_bytes, weights, step, steps, *zeros, bias
        )
        return product.setType(bias.type().with_sizes([None, bias.type().sizes()[0]]))


_gather_all: Callable[[Tensor, Tensor], Tensor] = _GatherAll.apply
_to_bytes: Callable[[Tensor, Tensor], Tensor] = _ToBytes.apply
_byte_product: Callable[..., Tensor] = _ByteProduct.apply
