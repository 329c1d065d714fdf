"""The probability of a space in every gap of scanned text."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teum import morphemes
from teum.backends import Backend, Floats, open_backend, open_bulk_backend
from teum.features import Column, Features, encode, ngram_keys
from teum.model import Model
from teum.ngram_table import Vectors
from teum.windows import Window

_BATCH_SYMBOLS = 4096
"""Enough that the cost of each call into NumPy and onnxruntime does not show."""
_BULK_SYMBOLS = 20_000
"""Work of this size is worth a GPU."""
_THREADED_SYMBOLS = 2 * _BATCH_SYMBOLS
_THREADS = 2
"""Tagging runs on one core, and cannot feed more."""
_MOST_WAITING = 16
"""Batches that are tagged ahead of the network."""


class Prediction(NamedTuple):
    probabilities: Floats
    """Of a space before each symbol; 0 at the ends of a line, and in a line without Korean."""
    morpheme_starts: NDArray[np.bool_]


class _Batch(NamedTuple):
    features: Features
    ngrams: Vectors
    trusted: NDArray[np.bool_]
    """The gaps that these windows decide."""
    decided: NDArray[np.intp]
    """Where those gaps are in the text."""


class Predictor:
    def __init__(self, model: Model, device: str) -> None:
        self._model = model
        self._device = device
        self._backend = open_backend(model, device)

    @cached_property
    def _bulk_backend(self) -> Backend:
        return open_bulk_backend(self._model, self._backend) if self._device == "auto" else self._backend

    def predict(self, symbols: str, typed: NDArray[np.bool_]) -> Prediction:
        """`symbols` starts and ends with a line break."""
        prediction = Prediction(np.zeros(len(symbols), np.float32), np.zeros(len(symbols), np.bool_))
        backend = self._bulk_backend if len(symbols) >= _BULK_SYMBOLS else self._backend
        batches = (self._encode(windows, symbols, typed) for windows in self._by_length(symbols))
        run = _run_beside if len(symbols) >= _THREADED_SYMBOLS else _run_here
        for batch, logits in run(backend, batches):
            prediction.probabilities[batch.decided] = 0.5 + 0.5 * np.tanh(
                (logits[batch.trusted] + self._model.bias) / (2 * self._model.temperature)
            )
            tags = batch.features[..., Column.TAG][batch.trusted]
            prediction.morpheme_starts[batch.decided] = tags & morphemes.FIRST
        return prediction

    def _by_length(self, symbols: str) -> Iterator[list[Window]]:
        """Windows of equal length need no padding, so a line's result does not depend on its neighbours."""
        waiting = defaultdict(list)
        for window in self._model.windowing.cut(symbols):
            length = window.end - window.start
            waiting[length].append(window)
            if len(waiting[length]) * length >= _BATCH_SYMBOLS:
                yield waiting.pop(length)
        yield from waiting.values()

    def _encode(self, windows: list[Window], symbols: str, typed: NDArray[np.bool_]) -> _Batch:
        bounds = np.fromiter(chain.from_iterable(windows), np.intp).reshape(len(windows), -1)
        places = bounds[:, :1] + np.arange(windows[0].end - windows[0].start)
        trusted = (places >= bounds[:, 2:3]) & (places < bounds[:, 3:])
        # A line break after each window keeps morphemes and n-grams from reaching into the next.
        joined = "\n".join([symbols[start:end] for start, end, _, _ in windows]) + "\n"
        shape = (len(windows), places.shape[1] + 1, -1)
        features = encode(joined).reshape(shape)[:, :-1]
        features[..., Column.TYPED] = typed[places]
        ngrams = self._model.ngrams.lookup(ngram_keys(joined))
        return _Batch(features, ngrams.reshape(shape)[:, :-1], trusted, places[trusted])


def _run_here(backend: Backend, batches: Iterable[_Batch]) -> Iterator[tuple[_Batch, Floats]]:
    return ((batch, backend.logits(batch.features, batch.ngrams)) for batch in batches)


def _run_beside(backend: Backend, batches: Iterable[_Batch]) -> Iterator[tuple[_Batch, Floats]]:
    """Tagging holds Python's lock and the network does not, so only the network goes to other threads."""
    running: deque[tuple[_Batch, Future[Floats]]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for batch in batches:
            running.append((batch, pool.submit(backend.logits, batch.features, batch.ngrams)))
            if len(running) > _MOST_WAITING:
                oldest, logits = running.popleft()
                yield oldest, logits.result()
        yield from ((batch, logits.result()) for batch, logits in running)
