"""The Muon optimiser (Jordan et al., 2024), in the precision that is fast on the device.

torch's own always works in bfloat16, which a processor without it emulates at a tenth of the speed.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

from teum.training.precision import has_fast_bfloat16

_MOMENTUM = 0.95
_QUINTIC = (3.4445, -4.775, 2.0315)
"""Five rounds of this odd polynomial take every singular value that matters to about 1."""
_ROUNDS = 5
_STEP_SIZE = 0.2
"""The root mean square of a step, as AdamW's is, so that the two take like rates."""


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(direction, alpha=group["lr"] * _STEP_SIZE * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / matrix.square().sum().sqrt().clamp(min=1e-7)
    matrix = matrix.to(torch.bfloat16 if has_fast_bfloat16(matrix.device) else torch.float32)
    for _ in range(_ROUNDS):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear)
    return matrix
