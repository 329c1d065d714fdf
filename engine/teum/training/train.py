"""The training loop."""

import pickle
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import nn
from tqdm import tqdm

from teum.errors import CorpusError
from teum.features import LINE_BREAK_ROW, Column, Vocabulary
from teum.model import Model
from teum.ngram_table import NgramTable
from teum.training.batches import Batch, Ngrams, choose_vocabulary, draw_batches, sample_symbols
from teum.training.corpus import Source, Spacing, load_sources
from teum.training.counts import Counts
from teum.training.devices import find_device
from teum.training.export import export
from teum.training.network import Network
from teum.training.ngrams import NgramVectors, tabulate
from teum.training.precision import has_fast_bfloat16
from teum.training.presets import PRESETS, load_network

STEPS_PER_CHECKPOINT = 400
_RATE_WHEN_ADAPTING = 0.5
"""The full learning rate would undo much of what the starting model knows."""


@dataclass(frozen=True)
class Plan:
    """What decides a run's result, besides its text."""

    preset: str
    characters: int
    seed: int
    start_from: str | None = None


class _Run:
    """A network in training, with all that a checkpoint must hold."""

    def __init__(self, plan: Plan, network: Network, learned: Vocabulary, device: torch.device) -> None:
        self.plan, self.preset, self.learned, self.device = plan, PRESETS[plan.preset], learned, device
        self.network = network.to(device)
        self.vectors = NgramVectors(len(learned)).to(device)
        self.optimizers = self.preset.optimizers(self.network, self.vectors)
        for table in (self.vectors.learned, *self.network.modules()):
            # Sparse gradients only pay on a CPU, and not every GPU has them.
            if isinstance(table, nn.Embedding) and device.type != "cpu":
                table.sparse = False
        self.spent = 0

    def step(self, batch: Batch) -> float:
        batch = Batch(*(tensor.to(self.device) for tensor in batch))
        with torch.autocast(self.device.type, torch.bfloat16, enabled=has_fast_bfloat16(self.device)):
            outputs = self.network.outputs(batch.features, self.vectors(batch))
        loss = self.network.loss(outputs.float(), batch)
        torch.autograd.backward(loss)
        share = self.preset.schedule(self.spent / self.plan.characters)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = (
                    optimizer.defaults["lr"] * share * (_RATE_WHEN_ADAPTING if self.plan.start_from else 1)
                )
            optimizer.step()
            optimizer.zero_grad()
        self.spent += int((batch.features[..., Column.SYMBOL] != LINE_BREAK_ROW).sum())
        return loss.item()

    def save(self, path: Path) -> None:
        states = [part.state_dict() for part in self._parts()]
        vocabulary = torch.from_numpy(self.learned.keys)
        draft = path.with_suffix(".draft")
        torch.save(
            {"plan": asdict(self.plan), "spent": self.spent, "vocabulary": vocabulary, "states": states},
            draft,
        )
        draft.replace(path)

    def restore(self, checkpoint: dict[str, Any]) -> None:
        self.spent = checkpoint["spent"]
        for part, state in zip(self._parts(), checkpoint["states"], strict=True):
            part.load_state_dict(state)

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.network, self.vectors, *self.optimizers]


def train(folder: Path, output: Path, plan: Plan, device: str = "auto") -> Path:
    """Train, or go on from the checkpoint in `output`, and return the model's path."""
    torch_device = find_device(device)
    checkpoint = output / "checkpoint.pt"
    sources = load_sources(folder)
    _write_held_out(sources, output / "held-out")
    start = _starting_model(plan)
    with torch.sparse.check_sparse_tensor_invariants(enable=False):  # type: ignore[no-untyped-call]
        run = (
            _resume(checkpoint, plan, torch_device)
            if checkpoint.exists()
            else _begin(sources, plan, start, torch_device)
        )
        counts = Counts(sources, run.preset.counted_ngrams)
        ngrams = Ngrams(run.learned, counts, start.ngrams if start else NgramTable.empty())
        _spend_budget(run, sources, ngrams, checkpoint)
    model = output / "model.npz"
    held_out = [
        line
        for source in sources
        if source.spacing is Spacing.EDITED and source.chatty
        for line in source.held_out
    ]
    export(run.network, plan.preset, tabulate(run.vectors.cpu(), ngrams), held_out, model)
    return model


def _spend_budget(run: _Run, sources: list[Source], ngrams: Ngrams, checkpoint: Path) -> None:
    plan, preset = run.plan, run.preset
    with tqdm(total=plan.characters, initial=run.spent, unit="char", unit_scale=True, disable=None) as bar:
        while run.spent < plan.characters:
            # Each stretch has its own seed, so a run that was interrupted ends like one that was not.
            seed = plan.seed * 1_000_003 + run.spent
            torch.manual_seed(seed)
            batches = draw_batches(
                sources, ngrams, preset.shape, seed, packed=preset.packed, hide=preset.learned_ngrams > 0
            )
            for batch in islice(batches, STEPS_PER_CHECKPOINT):
                bar.set_postfix(loss=run.step(batch), refresh=False)
                bar.update(min(run.spent, plan.characters) - bar.n)
                if run.spent >= plan.characters:
                    break
            run.save(checkpoint)


def _starting_model(plan: Plan) -> Model | None:
    if plan.start_from is None:
        return None
    start = Model.load(Path(plan.start_from))
    if start.preset != plan.preset:
        raise CorpusError(f"{start.path} has the preset {start.preset}, not {plan.preset}.")
    return start


def _begin(sources: list[Source], plan: Plan, start: Model | None, device: torch.device) -> _Run:
    torch.manual_seed(plan.seed)
    preset = PRESETS[plan.preset]
    samples = sample_symbols(sources, plan.characters, plan.seed)
    network = load_network(start) if start else preset.network()
    learned = NgramTable.empty().vocabulary
    if preset.learned_ngrams:
        learned = choose_vocabulary(samples, preset.learned_ngrams)
    if not start:
        network.pretrain(samples)
    return _Run(plan, network, learned, device)


def _resume(path: Path, plan: Plan, device: torch.device) -> _Run:
    try:
        checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    except (EOFError, pickle.UnpicklingError, RuntimeError) as error:
        raise CorpusError(f"The checkpoint {path} is damaged. Delete it to start again.") from error
    if changes := [
        f"{name} {value}" for name, value in checkpoint["plan"].items() if value != getattr(plan, name)
    ]:
        raise CorpusError(
            f"{path.parent} holds a run with {', '.join(changes)}. Give the same, or another folder."
        )
    run = _Run(plan, PRESETS[plan.preset].network(), Vocabulary(checkpoint["vocabulary"].numpy()), device)
    if _shapes(checkpoint["states"][1]) != _shapes(run.vectors.state_dict()):
        raise CorpusError(f"The checkpoint {path} is from another release of Teum. Delete it to start again.")
    run.restore(checkpoint)
    return run


def _shapes(state: dict[str, torch.Tensor]) -> dict[str, torch.Size]:
    return {name: weight.shape for name, weight in state.items()}


def _write_held_out(sources: list[Source], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for source in sources:
        if source.held_out:
            (folder / f"{source.name}.txt").write_text("\n".join(source.held_out) + "\n", "utf-8")
