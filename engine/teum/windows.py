"""Cuts lines into the overlapping windows that the network reads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

_KOREAN_LINE = re.compile(r"^[^\n가-힣]*+[가-힣].*", re.MULTILINE)


class Window(NamedTuple):
    start: int
    end: int
    trusted_start: int
    trusted_end: int
    """The window decides the gaps before the symbols from `trusted_start` up to `trusted_end`."""


@dataclass(frozen=True)
class Windowing:
    length: int = 256
    overlap: int = 64
    lead_in: int = 32
    """How much of the overlap the earlier window decides."""

    def cut(self, symbols: str) -> Iterator[Window]:
        """Windows over each line that has Korean in it, with the line breaks on both sides of the line."""
        for line in _KOREAN_LINE.finditer(symbols):
            start, end = line.start() - 1, line.end() + 1
            trusted_start = start + 2
            while end - start > self.length:
                following = start + self.length - self.overlap
                yield Window(start, start + self.length, trusted_start, following + self.lead_in)
                start, trusted_start = following, following + self.lead_in
            yield Window(start, end, trusted_start, end - 1)
