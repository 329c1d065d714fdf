"""Reaches every button with a single key, in one of two ways.

Scanning: the ring moves on by itself, and a press chooses. Otherwise a press moves the ring, and waiting
chooses; so one press and a short wait accept, and nothing happens until the person has pressed.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractAnimation, QObject, QTimer, QVariantAnimation, Signal

from teum_app.settings import Settings
from teum_app.ui.buttons import BigButton, Button

SECOND_PRESS_SECONDS = 1.0
"""The least time left to press again once the tremor interval, in which a press is a bounce, is over."""


class Stepper(QObject):
    changed = Signal()
    moved = Signal()
    """The ring is on another button, which may be out of view."""

    def __init__(self, choices: Callable[[], Sequence[Button]], usual: BigButton) -> None:
        super().__init__(usual)
        self._usual = usual
        self._choices = choices
        self._settings = Settings()
        self._ringed: Button | None = None
        self.scanning = False
        self.choosing = False
        """Whether the click that is being handled came from waiting."""
        self.scan = QTimer(self, singleShot=True)
        self.scan.timeout.connect(self._scan_on)
        self.dwell = QVariantAnimation(self)
        self.dwell.setStartValue(0.0)
        self.dwell.setEndValue(1.0)
        self.dwell.valueChanged.connect(self._show_wait)
        self.dwell.finished.connect(self._choose)

    @property
    def waiting(self) -> bool:
        return self.dwell.state() == QAbstractAnimation.State.Running

    def start(self, settings: Settings, *, scanning: bool) -> None:
        """Begin anew, in a view with other choices."""
        self.stop()
        self._settings = settings
        self.scanning = scanning
        if scanning:
            self._ring(self._choices()[0])
            self.rest()

    def stop(self) -> None:
        self.scanning = False
        self.scan.stop()
        self.interrupt()

    def press(self) -> None:
        if self.scanning:
            self._current().click()
            return
        button = self._after(self._current()) if self.waiting else self._current()
        self.dwell.stop()
        self._ring(button)
        seconds = max(self._settings.scan_seconds, self._settings.tremor_seconds + SECOND_PRESS_SECONDS)
        self.dwell.setDuration(round(1000 * seconds))
        self.dwell.start()
        self.changed.emit()

    def interrupt(self) -> None:
        """The person has turned to the mouse or another key, so waiting no longer chooses."""
        self.dwell.stop()
        if not self.scanning:
            self._ring(None)
        self.changed.emit()

    def rest(self) -> None:
        """Stay on a button that was just chosen for long enough to choose it again."""
        if self.scanning:
            self.scan.start(round(1000 * (self._settings.tremor_seconds + self._settings.scan_seconds)))

    def _scan_on(self) -> None:
        self._ring(self._after(self._current()))
        self.scan.start(round(1000 * self._settings.scan_seconds))

    def _choose(self) -> None:
        button = self._current()
        self.interrupt()
        self.choosing = True
        button.click()
        self.choosing = False

    def _current(self) -> Button:
        focused = self._usual.window().focusWidget()
        return next((button for button in self._choices() if button is focused), self._usual)

    def _after(self, button: Button) -> Button:
        choices = self._choices()
        return choices[(choices.index(button) + 1) % len(choices)]

    def _ring(self, button: Button | None) -> None:
        if self._ringed:
            self._ringed.set_highlighted(False)
            self._ringed.set_progress(0)
        self._ringed = button
        if button:
            button.setFocus()
            button.set_highlighted(True)
            self.moved.emit()

    def _show_wait(self, fraction: float) -> None:
        if self._ringed and self.waiting:
            self._ringed.set_progress(fraction)
