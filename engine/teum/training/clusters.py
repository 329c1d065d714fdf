"""Replaces many vectors by a few that are close to them."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

_GROWTH = 0.4
"""The share of the clusters, those with the largest error, that is split in one round."""
_POWER_ITERATIONS = 3


def cluster(
    vectors: NDArray[np.int8], weights: NDArray[np.float32], most: int
) -> tuple[NDArray[np.int8], NDArray[np.intp]]:
    """Up to `most` centres, and the one for each vector. A heavier vector gets a closer centre."""
    as_bytes = vectors.view(f"V{vectors.shape[1]}")[:, 0]
    _, first, copies = np.unique(as_bytes, return_index=True, return_inverse=True)
    if len(first) <= most:
        return vectors[first], copies
    points = torch.from_numpy(vectors[first]).float()
    masses = torch.from_numpy(np.bincount(copies, weights)).float()[:, None]
    members = torch.zeros(len(points), dtype=torch.long)
    while True:
        centres = _sums(points * masses, members) / _sums(masses, members)
        if len(centres) == most:
            return centres.round().to(torch.int8).numpy(), members.numpy()[copies]
        members = _split(points - centres[members], masses, members, most - len(centres))


def _split(offsets: Tensor, masses: Tensor, members: Tensor, room: int) -> Tensor:
    """Cuts the worst clusters in two, each across the direction in which it is longest."""
    errors = _sums(masses * offsets.square().sum(1, keepdim=True), members)[:, 0]
    worst = errors.topk(min(room, 1 + int(len(errors) * _GROWTH))).indices
    chosen = torch.isin(members, worst).nonzero()[:, 0]
    offsets, masses, owners = offsets[chosen], masses[chosen], members[chosen]
    along = offsets @ torch.arange(2, 2 + offsets.shape[1]).sqrt()[:, None]
    for _ in range(_POWER_ITERATIONS):
        directions = torch.nn.functional.normalize(_sums(offsets * along * masses, owners))
        along = (offsets * directions[owners]).sum(1, keepdim=True)
    halves = (2 * members).index_add(0, chosen, (along[:, 0] > 0).long())
    return (torch.bincount(halves) > 0).cumsum(0)[halves] - 1


def _sums(values: Tensor, members: Tensor) -> Tensor:
    return values.new_zeros(int(members.max()) + 1, values.shape[1]).index_add(0, members, values)
