"""Keeps a spacer loaded, and replaces one that has failed. It lives on the engine thread."""

from collections.abc import Callable
from typing import Protocol

from teum import DeviceError, Suggestion
from teum_app import log
from teum_app.flow.presenter import Event, Notice
from teum_app.settings import Settings
from teum_app.spacer_host.serving import WARM_UP_TEXT


class Suggests(Protocol):
    def suggest(self, text: str) -> Suggestion: ...

    def close(self) -> None:
        """From any thread, and more than once. It breaks off a suggestion that is under way."""


class MakeSpacer(Protocol):
    def __call__(self, *, words: list[str], respace: bool, device: str) -> Suggests: ...


class Closed(Exception):
    """The app is ending, and nobody waits for the suggestion."""


class Engine:
    def __init__(self, make_spacer: MakeSpacer, notify: Callable[[Notice], None]) -> None:
        self._make_spacer = make_spacer
        self._notify = notify
        self._spacer: Suggests | None = None
        self._options: tuple[tuple[str, ...], bool, str] | None = None
        self._missing_device: str | None = None
        self._is_closed = False

    def warm_up(self, settings: Settings) -> None:
        if self._options != _options_of(settings):
            self.suggest(WARM_UP_TEXT, settings)

    def suggest(self, text: str, settings: Settings) -> Suggestion:
        """A failure gets a second try with a newly loaded spacer. If that fails too, it is raised."""
        try:
            return self._attempt(text, settings)
        except Closed:
            raise
        except DeviceError:
            self._missing_device = settings.device
            self._notify(Notice(Event.DEVICE_MISSING))
        except Exception as error:
            log.unexpected(error)
        return self._attempt(text, settings)

    def close(self) -> None:
        """From any thread, so that a hung spacer does not hold up the end of the app."""
        self._is_closed = True
        self._drop_spacer()

    def _attempt(self, text: str, settings: Settings) -> Suggestion:
        try:
            spacer = self._spacer_for(settings)
            if not self._is_closed:
                return spacer.suggest(text)
        except Exception:
            if not self._is_closed:
                self._drop_spacer()
                raise
        self._drop_spacer()
        raise Closed

    def _spacer_for(self, settings: Settings) -> Suggests:
        spacer = self._spacer
        if spacer is None or self._options != _options_of(settings):
            self._drop_spacer()  # Two models at once are too much for an old PC.
            self._options = _options_of(settings)
            device = "cpu" if settings.device == self._missing_device else settings.device
            spacer = self._make_spacer(words=list(settings.words), respace=settings.respace, device=device)
            self._spacer = spacer
        return spacer

    def _drop_spacer(self) -> None:
        spacer, self._spacer = self._spacer, None
        if spacer is not None:
            spacer.close()


def _options_of(settings: Settings) -> tuple[tuple[str, ...], bool, str]:
    return settings.words, settings.respace, settings.device
