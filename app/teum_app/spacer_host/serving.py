"""Answers the app's requests, which come pickled over standard input, one at a time."""

import os
import pickle
from typing import IO, Any, NamedTuple, NoReturn

import teum
from teum_app import log
from teum_app.spacer_host import containment

WARM_UP_TEXT = "오늘날씨가좋다"
"""The first inference is the slowest, so it is part of loading."""


class Request(NamedTuple):
    content: Any
    """First the spacer's keywords, and from then on a text."""
    seconds: float
    """How long the app will wait for the answer."""


class Failure(NamedTuple):
    """An error without its message, which may quote the text."""

    kind: type[Exception]
    description: str


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> NoReturn:
    try:
        containment.contain_self()
        host = _Host()
        while True:
            host.answer_next()
    finally:
        # The app has hung up. An error that got out would open a message box in the bundle.
        os._exit(0)


class _Host:
    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._answers = os.fdopen(os.dup(1), "wb")
        # What a library prints goes where standard error goes, which is nowhere.
        os.dup2(2, 1)
        self._spacer: teum.Spacer | None = None

    def answer_next(self) -> None:
        """A call of its own, so that no text lingers while the process waits."""
        request: Request = pickle.load(self._requests)
        with containment.time_limit(request.seconds):
            answer = self._answer(request.content)
        send(self._answers, answer)

    def _answer(self, content: Any) -> teum.Suggestion | Failure:
        try:
            if self._spacer is None:
                self._spacer = teum.Spacer(**content)
                content = WARM_UP_TEXT
            return self._spacer.suggest(content)
        except Exception as error:
            # Unpickling a library's own error would load that library into the app.
            kind = type(error) if isinstance(error, teum.TeumError) else RuntimeError
            return Failure(kind, log.describe(error))
