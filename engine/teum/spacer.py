"""The library's front door."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from teum.backends import Floats
from teum.constants import MAX_CHARACTERS, SHIPPED_MODEL
from teum.errors import TextTooLongError
from teum.model import Model
from teum.predictor import Predictor
from teum.suggestion import Gap, Suggestion, apply_gaps
from teum.symbols import LINE_BREAK, Scan, code_points, is_syllable, scan
from teum.words import PersonalWords

_GROUP_CHARACTERS = 1_000_000
"""How far `space_many` reads ahead: enough to fill batches with lines of equal length."""
_DOUBTFUL = 0.9
"""A gap is a close call when the choice made for it is less likely than this."""
_SURE = 0.97
"""A text is sure when all its gaps together are at least this likely to be right."""


class _Decisions(NamedTuple):
    """About each symbol of a group of texts."""

    positions: NDArray[np.intp]
    """Within its own text."""
    probabilities: Floats
    added: NDArray[np.bool_]
    removed: NDArray[np.bool_]
    open_gaps: NDArray[np.bool_]
    """The gap before it was Teum's to decide."""
    bounds: NDArray[np.intp]
    """The first symbol of each text, and the end of the last."""


class Spacer:
    """Adds the spaces to Korean text. One spacer may be used from several threads."""

    def __init__(
        self,
        *,
        words: Iterable[str] = (),
        respace: bool = False,
        device: str = "auto",
        model: str | PathLike[str] | None = None,
    ) -> None:
        self._words = PersonalWords(words)
        self._respace = respace
        self._predictor = Predictor(Model.load(SHIPPED_MODEL if model is None else Path(model)), device)

    def space(self, text: str) -> str:
        return next(self.space_many([text]))

    def suggest(self, text: str) -> Suggestion:
        return next(self.suggest_many([text]))

    def space_many(self, texts: Iterable[str]) -> Iterator[str]:
        for group in _groups(texts):
            decisions = self._decide(group)
            added = _per_text(decisions, decisions.added, decisions.positions)
            removed = _per_text(decisions, decisions.removed, decisions.positions - 1)
            yield from map(apply_gaps, group, added, removed)

    def suggest_many(self, texts: Iterable[str]) -> Iterator[Suggestion]:
        for group in _groups(texts):
            decisions = self._decide(group)
            _, probabilities, added, removed, open_gaps, bounds = decisions
            confidence = np.where(open_gaps, np.maximum(probabilities, 1 - probabilities), 1.0)
            sure = np.multiply.reduceat(confidence, bounds[:-1]) >= _SURE
            yield from map(
                Suggestion,
                group,
                _gaps(decisions, added),
                sure.tolist(),
                _gaps(decisions, confidence < _DOUBTFUL),
                map(tuple, _per_text(decisions, removed, decisions.positions - 1)),
            )

    def _decide(self, texts: list[str]) -> _Decisions:
        joined = LINE_BREAK.join(["", *texts, ""])
        scanned = scan(joined)
        prediction = self._predictor.predict(scanned.symbols, scanned.typed)
        self._words.impose(joined, scanned, prediction, self._predictor)
        probabilities = prediction.probabilities
        starts = np.array(list(accumulate((len(text) + 1 for text in texts), initial=1)))
        bounds = np.searchsorted(scanned.positions, starts)
        positions = scanned.positions.copy()
        positions[1:] -= np.repeat(starts[:-1], bounds[1:] - bounds[:-1])
        added = _worth_adding(scanned, probabilities)
        removable = _removable(joined, scanned) if self._respace else np.zeros_like(added)
        removed = removable & (probabilities < 0.5)
        return _Decisions(positions, probabilities, added, removed, ~scanned.typed | removed, bounds)


def _groups(texts: Iterable[str]) -> Iterator[list[str]]:
    if isinstance(texts, str):
        raise TypeError("Give a list of texts, or use space() for one string.")
    group: list[str] = []
    size = 0
    try:
        for text in texts:
            _check(text)
            group.append(text)
            size += len(text) + 1
            if size >= _GROUP_CHARACTERS:
                yield group
                group, size = [], 0
    except Exception:
        # The texts before a bad one still get their results.
        if group:
            yield group
        raise
    if group:
        yield group


def _check(text: object) -> None:
    if not isinstance(text, str):
        raise TypeError(f"The text must be a str, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise TextTooLongError(f"The text has {len(text):,} characters. The limit is {MAX_CHARACTERS:,}.")


def _worth_adding(scanned: Scan, probabilities: Floats) -> NDArray[np.bool_]:
    """Every likely space, but for a lone close call in a line that its writer has spaced."""
    likely = ~scanned.typed & (probabilities > 0.5)
    if not scanned.typed.any():
        return likely
    lines = np.cumsum(code_points(scanned.symbols) == ord(LINE_BREAK))
    is_spaced = (np.bincount(lines, scanned.typed) >= 2) & (np.bincount(lines, likely) == 1)
    return np.asarray(likely & ~(is_spaced[lines] & (probabilities < _DOUBTFUL)))


def _removable(text: str, scanned: Scan) -> NDArray[np.bool_]:
    """Only one plain space between two syllables may go, so that no links or numbers run together."""
    syllables = is_syllable(code_points(scanned.symbols))
    removable = scanned.typed & syllables & np.roll(syllables, 1)
    removable[removable] = [
        text[at - 1] == " " and text[at - 2].isalpha() for at in scanned.positions[removable]
    ]
    return removable


def _per_text(
    decisions: _Decisions, chosen: NDArray[np.bool_], values: NDArray[np.generic]
) -> list[list[Any]]:
    places = np.flatnonzero(chosen)
    picked = values[places].tolist()
    return [picked[start:end] for start, end in pairwise(np.searchsorted(places, decisions.bounds).tolist())]


def _gaps(decisions: _Decisions, chosen: NDArray[np.bool_]) -> Iterator[tuple[Gap, ...]]:
    positions = _per_text(decisions, chosen, decisions.positions)
    probabilities = _per_text(decisions, chosen, decisions.probabilities)
    return (tuple(map(Gap, *pair)) for pair in zip(positions, probabilities, strict=True))
