"""A vector for each of millions of n-grams, stored in about four bytes apiece."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from teum.features import NO_NGRAM, Keys, Vocabulary

NGRAM_WIDTH = 16
NGRAM_STEP = 1 / 32
"""The vectors are bytes, in steps of this size."""
SHARED_VECTORS = 2**16 - 1
"""A file numbers this many vectors. The one code that is left over stands for the next unnumbered one."""

Vectors = NDArray[np.int8]


@dataclass(frozen=True)
class NgramTable:
    vocabulary: Vocabulary
    rows: NDArray[np.int32]
    """For each n-gram, where its vector is."""
    vectors: Vectors

    @classmethod
    def empty(cls) -> Self:
        vocabulary = Vocabulary(np.array([NO_NGRAM], np.uint32))
        return cls(vocabulary, np.zeros(1, np.int32), np.zeros((1, NGRAM_WIDTH), np.int8))

    @classmethod
    def unpack(cls, arrays: Mapping[str, Any]) -> Self:
        vocabulary = Vocabulary(np.cumsum(arrays["key_steps"], dtype=np.uint32))
        rows = arrays["codes"].astype(np.int32)
        unnumbered = np.flatnonzero(rows == SHARED_VECTORS)
        vectors = arrays["vectors"]
        rows[unnumbered] = np.arange(len(vectors) - len(unnumbered), len(vectors))
        return cls(vocabulary, rows, vectors)

    def pack(self) -> dict[str, NDArray[Any]]:
        uses = np.bincount(self.rows)
        most_used = np.argsort(-uses, kind="stable")[: min(np.count_nonzero(uses), SHARED_VECTORS)]
        code_of_row = np.full(len(uses), SHARED_VECTORS, np.uint16)
        code_of_row[most_used] = np.arange(len(most_used))
        codes = code_of_row[self.rows]
        steps = np.diff(self.vocabulary.keys, prepend=np.uint32(0))
        return {
            "key_steps": steps.astype(np.min_scalar_type(steps.max())),
            "codes": codes,
            "vectors": self.vectors[np.concatenate([most_used, self.rows[codes == SHARED_VECTORS]])],
        }

    def lookup(self, keys: Keys) -> Vectors:
        return self.vectors.take(self.rows.take(self.vocabulary.rows(keys)), axis=0)
