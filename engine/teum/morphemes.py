"""Morpheme tags for each symbol, from mecab-ko."""

import threading
from functools import cache

import mecab_ko
import numpy as np
from numpy.typing import NDArray

from teum.symbols import LINE_BREAK, code_points

PARTS_OF_SPEECH = 256
CONTEXTS = 4096
COSTS = 32
FIRST, LAST = 1, 2
"""Flags of a symbol's place in its morpheme. A tag is `part of speech * 4 + flags`."""

# Each morpheme prints as: bytes, part of speech, left context, right context, word cost.
_KNOWN = r"%pl\\s%h\\s%phl\\s%phr\\s%c\\s"
_UNKNOWN = r"%pl\\s255\\s%phl\\s%phr\\s%c\\s"
_END = r"1\\s0\\s0\\s0\\s0\\s"
_lock = threading.Lock()


@cache
def _tagger() -> mecab_ko.Tagger:
    # Without -M, one unknown word swallows a long run of unspaced text.
    return mecab_ko.Tagger(f'-M 2 -O "" -F "{_KNOWN}" -U "{_UNKNOWN}" -E "{_END}"')


def tag(symbols: str) -> NDArray[np.int64]:
    """One row a symbol: tag, left context, right context, cost class. Lines must be short."""
    with _lock:
        printed = "".join(map(_tagger().parse, symbols.split(LINE_BREAK)))
    morphemes = np.fromstring(printed, dtype=np.int64, sep=" ").reshape(-1, 5)
    codes = code_points(symbols)
    widths = 1 + (codes > 0x7F) + (codes > 0x7FF)
    symbol_ends = np.cumsum(widths)
    morpheme_ends = np.cumsum(morphemes[:, 0])
    # An entry whose part of speech the dictionary does not list has the id 65535.
    morphemes[:, 1] = np.minimum(morphemes[:, 1], PARTS_OF_SPEECH - 1) * 4
    morphemes[:, 4] = np.minimum(np.maximum(morphemes[:, 4] // 400 + 10, 0), COSTS - 1)
    owners = np.searchsorted(morpheme_ends, symbol_ends)
    rows = morphemes.take(owners, axis=0)
    bytes_left = morpheme_ends.take(owners) - symbol_ends
    rows[:, 1] += FIRST * (bytes_left + widths == rows[:, 0]) + LAST * (bytes_left == 0)
    return rows[:, 1:]
