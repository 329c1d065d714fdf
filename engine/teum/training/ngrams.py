"""The vector of each n-gram: what its counts say, plus a learned part if it is frequent."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from teum.features import NO_NGRAM, Vocabulary
from teum.ngram_table import NGRAM_STEP, NGRAM_WIDTH, SHARED_VECTORS, NgramTable
from teum.training.batches import Batch, Ngrams
from teum.training.clusters import cluster
from teum.training.corpus import Kind
from teum.training.counts import GAPS, Counts, distinct, worth_of

_READER_WIDTH = 64
_UNSEEN = 0.3
"""Added to the counts of spaces and of closed gaps, so that one occurrence is no certainty."""
_LARGEST = 127 * NGRAM_STEP
_ROWS_AT_ONCE = 200_000


class NgramVectors(nn.Module):
    """It adds nothing until it is trained, so a starting model begins as it was."""

    def __init__(self, learned_rows: int) -> None:
        super().__init__()
        self.learned = nn.Embedding(learned_rows, NGRAM_WIDTH, padding_idx=NO_NGRAM, sparse=True)
        nn.init.zeros_(self.learned.weight)
        # Without biases, an n-gram that was never seen reads as zeros.
        self.first = nn.Linear(len(Kind) * (GAPS + 1), _READER_WIDTH, bias=False)
        self.last = nn.Linear(_READER_WIDTH, NGRAM_WIDTH, bias=False)
        nn.init.zeros_(self.last.weight)

    def forward(self, batch: Batch) -> Tensor:
        vectors: Tensor = self.learned(batch.learned_rows) + self.read(batch.tallies)
        return (vectors + batch.inherited * NGRAM_STEP).clamp(-_LARGEST, _LARGEST).flatten(-2)

    def read(self, tallies: Tensor) -> Tensor:
        spaces, occurrences = torch.split(tallies.float(), GAPS, -1)
        odds = (spaces + _UNSEEN) / (occurrences - spaces + _UNSEEN)
        evidence = 0.25 * torch.cat([odds, 1 + occurrences], -1).log().flatten(-2)
        vectors: Tensor = self.last(self.first(evidence).relu())
        return vectors


@torch.no_grad()
def tabulate(network: NgramVectors, ngrams: Ngrams) -> NgramTable:
    """Each learned n-gram keeps its own vector. The others share theirs with the most alike."""
    learned, counts, inherited = ngrams
    keys = distinct(np.concatenate([learned.keys, counts.vocabulary.keys]))
    learned_rows, counted_rows = learned.rows(keys), counts.vocabulary.rows(keys)
    vectors = _counted_vectors(network, counts)[counted_rows]
    vectors += network.learned.weight[learned_rows].numpy() + inherited.lookup(keys) * np.float32(NGRAM_STEP)
    steps = np.rint(vectors.clip(-_LARGEST, _LARGEST) / NGRAM_STEP).astype(np.int8)
    is_own = (learned_rows != NO_NGRAM) | (keys == NO_NGRAM)
    shared, members = cluster(steps[~is_own], worth_of(counts.tallies)[counted_rows[~is_own]], SHARED_VECTORS)
    rows = len(shared) + np.cumsum(is_own) - 1
    rows[~is_own] = members
    keys, first = np.unique(np.concatenate([keys, inherited.vocabulary.keys]), return_index=True)
    rows = np.concatenate([len(inherited.vectors) + rows, inherited.rows])[first].astype(np.int32)
    return NgramTable(Vocabulary(keys), rows, np.concatenate([inherited.vectors, shared, steps[is_own]]))


def _counted_vectors(network: NgramVectors, counts: Counts) -> NDArray[np.float32]:
    vectors = np.zeros((len(counts.tallies), NGRAM_WIDTH), np.float32)
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        vectors[part] = network.read(torch.from_numpy(counts.tallies[part])).numpy()
    return vectors
