"""The numbers that the network reads, made the same way in training and in use."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from teum import morphemes
from teum.symbols import FINALS, LINE_BREAK, NON_SYLLABLES, VOWELS, code_points

SYLLABLES = 11172
SYMBOLS = SYLLABLES + len(NON_SYLLABLES)
NGRAM_ORDERS = (2, 3, 4)
NO_NGRAM = 0
"""The key of an n-gram that crosses a line's end, and the row of every unknown one."""

Features = NDArray[np.int64]
Keys = NDArray[np.uint32]


class Column(IntEnum):
    SYMBOL = 0
    TYPED = 1
    TAG = 2
    LEFT_CONTEXT = 3
    RIGHT_CONTEXT = 4
    COST = 5


_SYMBOL_ROWS = np.zeros(0x10000, np.uint16)
_SYMBOL_ROWS[ord("가") : ord("힣") + 1] = np.arange(SYLLABLES)
_SYMBOL_ROWS[code_points(NON_SYLLABLES)] = np.arange(SYLLABLES, SYMBOLS)
LINE_BREAK_ROW = int(_SYMBOL_ROWS[ord(LINE_BREAK)])
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
HEARD_FINALS = dict(zip("ㅆㄷㅈㅊㅌㅎㄲㅋㄺㅍㅄㄵㄶㄻㄼㅀ", "ㅅㅅㅅㅅㅅㅅㄱㄱㄱㅂㅂㄴㄴㅁㄹㄹ", strict=True))
"""The keys in a model file depend on this table and the next."""
_ALIKE_VOWELS = dict(zip("ㅐㅒㅖㅙㅞㅢ", "ㅔㅔㅔㅚㅚㅣ", strict=True))


def _as_heard() -> NDArray[np.uint32]:
    """For each code point, one that stands for all that sound like it, so that 햇는대 finds 했는데."""

    def merged(letters: Sequence[str], sounds: dict[str, str]) -> NDArray[np.intp]:
        return np.array([letters.index(sounds.get(letter, letter)) for letter in letters])

    vowels, finals = merged(VOWELS, _ALIKE_VOWELS), merged(FINALS, HEARD_FINALS)
    codes = np.arange(0x10000, dtype=np.uint32)
    syllables = codes[ord("가") : ord("힣") + 1].reshape(-1, len(VOWELS), len(FINALS))
    syllables[:] = syllables[:, vowels][:, :, finals]
    return codes


_AS_HEARD = _as_heard()


def symbol_rows(symbols: str) -> NDArray[np.uint16]:
    return _SYMBOL_ROWS[code_points(symbols)]


def encode(symbols: str) -> Features:
    """One row a symbol, with the columns of `Column`. No space is marked as typed yet."""
    features = np.zeros((len(symbols), len(Column)), np.int64)
    features[:, Column.SYMBOL] = symbol_rows(symbols)
    features[:, Column.TAG :] = morphemes.tag(symbols)
    return features


def ngram_keys(symbols: str) -> Keys:
    """One row a symbol, with a hash of the n-gram of each order around the gap before it."""
    codes = code_points(symbols)
    keys = np.full((len(codes), len(NGRAM_ORDERS)), NO_NGRAM, np.uint32)
    in_line, heard = codes != ord(LINE_BREAK), _AS_HEARD.take(codes)
    hashes, whole = heard * _HASH_MULTIPLIER, in_line
    for column, order in enumerate(NGRAM_ORDERS):
        hashes = (hashes[:-1] ^ heard[order - 1 :]) * _HASH_MULTIPLIER
        whole = whole[:-1] & in_line[order - 1 :]
        # A pair goes by its spelling, which is all that tells 게 from 개.
        hashed = hashes if order > 2 else (codes[:-1] * _HASH_MULTIPLIER ^ codes[1:]) * _HASH_MULTIPLIER
        keys[order // 2 : order // 2 + len(hashes), column] = (hashed >> np.uint64(32)) * whole
    return keys


class Vocabulary:
    """Finds the rows of n-grams, five times as fast as a binary search through all of them."""

    _BUCKET_SHIFT = np.uint32(15)

    def __init__(self, keys: Keys) -> None:
        """`keys` are sorted, and start with NO_NGRAM."""
        self.keys = keys
        # Hashes are spread evenly, so their first bits tell the row to within a few.
        sizes = np.bincount(keys >> self._BUCKET_SHIFT, minlength=1 << (32 - int(self._BUCKET_SHIFT)))
        self._first_rows = (np.cumsum(sizes) - sizes).astype(np.int32)
        self._strides = [np.int32(1 << bit) for bit in reversed(range(int(sizes.max() - 1).bit_length()))]

    def __len__(self) -> int:
        return len(self.keys)

    def rows(self, keys: Keys) -> NDArray[np.int32]:
        rows = self._first_rows.take(keys >> self._BUCKET_SHIFT)
        for stride in self._strides:
            rows += stride * (self.keys.take(rows + stride, mode="clip") <= keys)
        np.minimum(rows, len(self.keys) - 1, out=rows)
        rows *= self.keys.take(rows) == keys
        return rows
