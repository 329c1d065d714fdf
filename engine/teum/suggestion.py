"""What the spacer proposes for one text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Gap(NamedTuple):
    position: int
    """Index into the original, in code points, of the character that a space here would precede."""
    probability: float
    """That a space belongs here."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    original: str
    gaps: tuple[Gap, ...] = ()
    """The added spaces, from left to right."""
    sure: bool = True
    """Whether the whole text is very likely right."""
    doubts: tuple[Gap, ...] = ()
    """The close calls, with or without an added space, from left to right."""
    removed: tuple[int, ...] = ()
    """Indexes into the original of the typed spaces that `respace` takes out."""

    @property
    def text(self) -> str:
        return apply_gaps(self.original, [gap.position for gap in self.gaps], self.removed)


def apply_gaps(original: str, added: Iterable[int], removed: Iterable[int] = ()) -> str:
    """Put a space before each index in `added`, and drop the space at each index in `removed`."""
    dropped = set(removed)
    characters = [*original, ""]
    for index in set(added) - dropped:
        characters[index] = " " + characters[index]
    for index in dropped:
        characters[index] = characters[index].removeprefix(" ")
    return "".join(characters)
