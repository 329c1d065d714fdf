"""Each network with the way it is trained."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from torch import nn
from torch.optim import Optimizer

from teum.model import Model
from teum.training import papers
from teum.training.muon import Muon
from teum.training.network import Network, TeumNetwork
from teum.training.ngrams import NgramVectors
from teum.windows import Windowing


@dataclass(frozen=True)
class Preset:
    network: Callable[[], Network]
    optimizers: Callable[[Network, NgramVectors], list[Optimizer]]
    schedule: Callable[[float], float]
    """From the share of the budget that is spent to the share of the learning rate."""
    shape: tuple[int, int]
    """Rows and symbols a row in one batch."""
    windowing: Windowing
    packed: bool = True
    learned_ngrams: int = 0
    """A network that reads n-grams is trained with some evidence hidden."""
    counted_ngrams: int = 0


def _teum_optimizers(network: Network, ngrams: NgramVectors) -> list[Optimizer]:
    tables = [ngrams.learned.weight]
    matrices: list[torch.Tensor] = []
    rest: list[torch.Tensor] = [ngrams.first.weight, ngrams.last.weight]
    for name, module in network.named_modules():
        for parameter in module.parameters(recurse=False):
            if isinstance(module, nn.Embedding):
                (tables if module.sparse else rest).append(parameter)
            else:
                (matrices if parameter.ndim == 2 and not name.endswith("head") else rest).append(parameter)
    return [
        # The initial sum keeps the first steps of a rare row in proportion to its error.
        torch.optim.Adagrad(tables, lr=0.2, initial_accumulator_value=0.01),
        Muon(matrices, lr=2e-3, weight_decay=0.15),
        torch.optim.AdamW(rest, lr=3e-3, weight_decay=0.01),
    ]


def _adam(rate: float) -> Callable[[Network, NgramVectors], list[Optimizer]]:
    return lambda network, _: [torch.optim.Adam(network.parameters(), lr=rate)]


def _choi(*, syllables: bool, tags: bool) -> Preset:
    network = partial(papers.ChoiNetwork, syllables=syllables, tags=tags)
    return Preset(
        network, _adam(1e-3), lambda spent: 1 - 0.999 * spent, (32, papers.LENGTH), Windowing(100, 30, 15)
    )


PRESETS = {
    "teum": Preset(
        TeumNetwork,
        _teum_optimizers,
        lambda spent: min(0.05 + spent / 0.01, 1, (1 - spent) / 0.8),
        (1, 10240),
        Windowing(),
        # As many as a file of 25 MB has room for.
        learned_ngrams=110_000,
        counted_ngrams=4_000_000,
    ),
    "choi": _choi(syllables=True, tags=True),
    "choi-syllables": _choi(syllables=True, tags=False),
    "choi-morphemes": _choi(syllables=False, tags=True),
    "cho": Preset(
        papers.ChoNetwork, _adam(5e-4), lambda _: 1, (128, papers.LENGTH), Windowing(100, 30, 1), packed=False
    ),
}


def load_network(model: Model) -> Network:
    network = PRESETS[model.preset].network()
    network.load_state_dict({name: torch.from_numpy(weight) for name, weight in model.weights().items()})
    return network
