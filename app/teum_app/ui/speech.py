"""Reads a message aloud with the system's Korean voice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

RATE = -0.2
"""A little slower than the voice's own pace, so that the pauses between words are heard."""
_UNUSED_ENGINES = ("mock", "sapi")
"""Where SAPI cannot start, Qt's engine for it crashes the process. `winrt` has Windows' own voices."""
_NO_MARKUP = str.maketrans("<>&", "   ")
"""Windows' voices take a text for XML, and would skip or obey `<공지>`."""


class Speaker(QObject):
    changed = Signal()

    def __init__(
        self, engines: Sequence[str] | None = None, language: QLocale.Language = QLocale.Language.Korean
    ) -> None:
        super().__init__()
        self._engines = engines
        self._language = language
        self.voice: QTextToSpeech | None = None

    @property
    def speaking(self) -> bool:
        return self.voice is not None and self.voice.state() == self.voice.State.Speaking

    def prepare(self) -> None:
        """Can take seconds. Without a voice each call looks again, since one may have been installed."""
        self.voice = self.voice or self._find_voice()

    def say(self, text: str) -> bool:
        """False where there is no voice."""
        self.prepare()
        if self.voice:
            self.voice.say(text.translate(_NO_MARKUP))
        return self.voice is not None

    def stop(self) -> None:
        if self.voice:
            self.voice.stop()

    def _find_voice(self) -> "QTextToSpeech | None":
        try:
            # Late, because it loads Qt's multimedia libraries, which are large and may be absent.
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        real = [engine for engine in QTextToSpeech.availableEngines() if engine not in _UNUSED_ENGINES]
        for engine in real if self._engines is None else self._engines:
            voice = QTextToSpeech(engine)
            for locale in voice.availableLocales():
                if locale.language() == self._language:
                    voice.setParent(self)
                    voice.setLocale(locale)
                    voice.setRate(RATE)
                    voice.stateChanged.connect(self.changed)
                    return voice
        return None
