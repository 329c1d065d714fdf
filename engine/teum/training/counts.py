"""How the training text spaces each n-gram.

A network that could look up its own training lines would trust the lookup and learn little else. So the
counts that it sees in training leave out the lines at hand, and are as patchy as they will be on new text.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teum.features import NO_NGRAM, Keys, Vocabulary, ngram_keys
from teum.symbols import LINE_BREAK, code_points, scan
from teum.training.corpus import Kind, Source

GAPS = 5
"""A tally has the spaces in the n-gram's own gap and the two on each side, and then its occurrences."""
_PRESENT = 1 << GAPS
_PATTERNS = 2 * _PRESENT
_TALLY_OF_PATTERN = np.unpackbits(
    np.arange(_PATTERNS, dtype=np.uint8)[:, None], axis=1, count=GAPS + 1, bitorder="little"
).astype(np.int32)
_WORTH = np.array([3, 2, 2, 0.6, 1.2, 6], np.float32)
"""Of one occurrence in each kind of text, when room is short."""
_LINES_AT_ONCE = 100_000

Tallies = NDArray[np.int32]


class _Occurrences(NamedTuple):
    kind: Kind
    keys: Keys
    patterns: NDArray[np.uint8]
    """One bit for each column of a tally."""


class Counts:
    def __init__(self, sources: list[Source], most: int) -> None:
        """Keeps the n-grams that tell most: the frequent ones, and those around gaps that go either way."""
        found = [
            _occurrences(source.kind, source.lines[start : start + _LINES_AT_ONCE])
            for source in (sources if most else [])
            for start in range(0, len(source.lines), _LINES_AT_ONCE)
        ]
        keys, worth, values = _candidates(found)
        bar = np.sort(values)[-most] if len(values) > most > 0 else 0
        kept = values > bar
        keys, first = np.unique(np.append(keys[kept], np.uint32(NO_NGRAM)), return_index=True)
        self.vocabulary = Vocabulary(keys)
        # With no more than this, an n-gram would not have been kept.
        self._least_worth = np.append(worth[kept] * bar / values[kept], 0)[first].astype(np.float32)
        self.tallies = np.zeros((len(keys), len(Kind), GAPS + 1), np.int32)
        for occurrences in found:
            rows, tallies = _tally(self.vocabulary, occurrences)
            self.tallies[rows, occurrences.kind] += tallies

    def without(self, lines: dict[Kind, set[str]], keys: Keys) -> Tallies:
        """The tallies that these n-grams would have, had the training text lacked those lines."""
        rows = self.vocabulary.rows(keys)
        wanted, places = np.unique(rows, return_inverse=True)
        among = Vocabulary(self.vocabulary.keys[wanted])
        tallies = self.tallies[wanted]
        for kind, left_out in lines.items():
            own_rows, own = _tally(among, _occurrences(kind, left_out))
            tallies[own_rows, kind] -= own
        tallies[worth_of(tallies) <= self._least_worth[wanted]] = 0
        return tallies.take(places, axis=0)


def worth_of(tallies: Tallies) -> NDArray[np.float32]:
    return tallies[..., GAPS].astype(np.float32) @ _WORTH


def _occurrences(kind: Kind, lines: Iterable[str]) -> _Occurrences:
    symbols, _, spaces = scan(LINE_BREAK.join(["", *lines, ""]))
    breaks = code_points(symbols) == ord(LINE_BREAK)
    # A word also ends where its line does.
    ends = np.pad(spaces | breaks | np.roll(breaks, 1), GAPS // 2, constant_values=True).view(np.uint8)
    patterns = np.full(len(symbols), _PRESENT, np.uint8)
    for gap in range(GAPS):
        patterns |= ends[gap : gap + len(symbols)] << gap
    return _Occurrences(kind, ngram_keys(symbols), patterns)


def _tally(vocabulary: Vocabulary, found: _Occurrences) -> tuple[NDArray[np.int32], Tallies]:
    """The rows of the known n-grams that occur, and a tally for each."""
    pairs, times = np.unique(
        found.keys.astype(np.int64) * _PATTERNS + found.patterns[:, None], return_counts=True
    )
    keys, starts = np.unique((pairs // _PATTERNS).astype(np.uint32), return_index=True)
    tallies = np.add.reduceat(_TALLY_OF_PATTERN[pairs % _PATTERNS] * times[:, None].astype(np.int32), starts)
    rows = vocabulary.rows(keys)
    return rows[rows != NO_NGRAM], tallies[rows != NO_NGRAM].astype(np.int32)


def _candidates(found: list[_Occurrences]) -> tuple[Keys, NDArray[np.float32], NDArray[np.float32]]:
    """Every n-gram, the worth of its occurrences, and that times the doubt that it may settle."""
    if not found:
        return np.zeros(0, np.uint32), np.zeros(0, np.float32), np.zeros(0, np.float32)
    doubts = _doubts(found)
    before, after = np.roll(doubts, 1), np.roll(doubts, -1)
    # A pair is always kept. A longer n-gram matters for the gaps that are inside it.
    needs = [
        np.full_like(doubts, 100),
        0.1 + np.maximum(doubts, after),
        0.015 + 0.5 * doubts + 0.075 * (before + after),
    ]
    worth = np.concatenate([np.full(len(part.keys), _WORTH[part.kind]) for part in found])
    columns = []
    for order, need in enumerate(needs):
        keys = np.concatenate([part.keys[:, order] for part in found])
        unique = distinct(keys)
        rows = Vocabulary(unique).rows(keys)
        columns.append((unique, *(np.bincount(rows, x).astype(np.float32) for x in (worth, worth * need))))
    keys, worth, values = map(np.concatenate, zip(*columns, strict=True))
    return keys, worth, values


def _doubts(found: list[_Occurrences]) -> NDArray[np.float32]:
    """For each gap, from 0 if edited text always treats its pair of symbols alike, to 1 for a toss-up."""
    pairs = np.concatenate([part.keys[:, 0] for part in found])
    rows = Vocabulary(distinct(pairs)).rows(pairs)
    edited = np.concatenate([np.full(len(part.keys), part.kind is not Kind.UNEDITED) for part in found])
    spaced = np.concatenate([part.patterns >> GAPS // 2 & 1 for part in found])
    shares = (np.bincount(rows, edited & spaced) + 0.5) / (np.bincount(rows, edited) + 1)
    return np.asarray(4 * shares * (1 - shares), np.float32)[rows]


def distinct(keys: Keys) -> Keys:
    # Asking for the counts makes NumPy sort, which for this many keys is far faster than its hash table.
    return np.unique(keys, return_counts=True)[0]
