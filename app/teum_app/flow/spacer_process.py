"""A spacer in a child process. Its crash, or a hang past the deadline, is an ordinary error here."""

import pickle
import subprocess
import sys
from contextlib import ExitStack, suppress
from typing import IO, Any, cast

from teum import Suggestion
from teum_app.flow.clock import Clock
from teum_app.log import SafeToLog
from teum_app.spacer_host import BUNDLE_ARGUMENT, containment
from teum_app.spacer_host.serving import Failure, Request, send

LOAD_SECONDS = 120.0
"""At login, an old PC reads the libraries and the model from a busy hard disk, past a virus scanner."""
ANSWER_SECONDS = 10.0
"""A message takes milliseconds, but a child that has long been idle may have to be paged in first."""
SECONDS_A_CHARACTER = 0.001
"""On top of that, for a PC that is some fifty times slower than a new one."""


class SpacerLost(SafeToLog):
    """The child crashed, was killed or missed its deadline."""


class SpacerProcess:
    """Takes the keywords of `teum.Spacer`. Make and use it on one thread; any thread may close it."""

    def __init__(self, *, clock: Clock | None = None, **options: Any) -> None:
        self._clock = clock or Clock()
        self._unsent_options: dict[str, Any] | None = options
        self._is_late = False
        # multiprocessing would start a third process to track resources, and import the app's main module.
        self._child = subprocess.Popen(
            _command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=containment.CREATION_FLAGS,
        )
        self._requests = cast(IO[bytes], self._child.stdin)
        self._answers = cast(IO[bytes], self._child.stdout)
        with ExitStack() as cleanup:
            cleanup.callback(self._end_child)
            cleanup.enter_context(containment.containing(self._child.pid))
            self._cleanup = cleanup.pop_all()

    def suggest(self, text: str) -> Suggestion:
        """The first call waits for the spacer to load. After an error, close this one and make another."""
        if self._unsent_options is not None:
            self._ask(Request(self._unsent_options, LOAD_SECONDS))
            self._unsent_options = None
        return self._ask(Request(text, ANSWER_SECONDS + len(text) * SECONDS_A_CHARACTER))

    def close(self) -> None:
        self._cleanup.close()

    def _ask(self, request: Request) -> Suggestion:
        cancel_deadline = self._clock.later(request.seconds, self._give_up)
        try:
            send(self._requests, request)
            answer: Suggestion | Failure = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end_child()
            cause = "missed its deadline" if self._is_late else f"ended with code {self._child.returncode}"
            raise SpacerLost(f"The spacer's process {cause}.") from None
        finally:
            cancel_deadline()
        if isinstance(answer, Failure):
            raise answer.kind from SafeToLog(answer.description)
        return answer

    def _give_up(self) -> None:
        """Its death breaks the pipes, which wakes the thread that waits on them."""
        self._is_late = True
        self._child.kill()

    def _end_child(self) -> None:
        self._child.kill()
        self._child.wait()
        self._answers.close()
        with suppress(OSError):  # It may hold a request that could not be sent.
            self._requests.close()


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, BUNDLE_ARGUMENT]
    return [sys.executable, "-P", "-m", "teum_app.spacer_host"]
