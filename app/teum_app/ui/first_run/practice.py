"""The practice sentence, which the flow takes for another program's text box.

So the practice is the real thing: the person's own key, mode, popup and undo. At other times the key steps
through the window's buttons, as it does in the popup.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from teum_app.desktop.protocols import (
    Clipboard,
    Contents,
    Desktop,
    Finding,
    Focus,
    HeldKey,
    Hotkeys,
    Keyboard,
    Kind,
    Shortcut,
    Target,
)
from teum_app.ui.tremor import tremor

SENTENCE = "아버지가방에들어가신다"


class Practice(QObject):
    """A TextBox. The flow calls it from its own thread, and the signals carry that to the window."""

    pressed = Signal()
    """The button that stands in for the hotkey."""
    changed = Signal()
    wanted = Signal()
    """The flow gives the focus back."""
    stepped = Signal()
    """The hotkey was pressed, and is meant for the window's buttons."""

    writable = True

    def __init__(self) -> None:
        super().__init__()
        self.active = False
        self.in_front = False
        """The window has the focus, or had it a moment ago."""
        self._is_elsewhere: Callable[[], bool] = lambda: False
        self._pressed_at = -math.inf
        self._took_last_press = False
        self.target = Target(identity=self, program="teum", kind=Kind.PLAIN_BOX, box=self)
        self.reset()

    def around(self, desktop: Desktop) -> Desktop:
        """The same desktop, on which the practice sentence has the focus while `active`."""
        keyboard, focus = _Keyboard(desktop.keyboard, self), _Focus(desktop.focus, self)
        hotkeys = _Hotkeys(desktop.hotkeys, self)
        self._is_elsewhere = desktop.focus.is_elsewhere
        return _Desktop(hotkeys, keyboard, focus, desktop.clipboard, desktop.examine, desktop.close)

    def takes_press(self) -> bool:
        """Whether the window keeps this press of the hotkey from the flow. Any thread may ask."""
        awaits_spacing = self.active and self._contents.text == SENTENCE
        takes = self.in_front and not awaits_spacing and not self._is_elsewhere()
        now = tremor.clock()
        # A press may close the window or space the sentence. Its bounce must not go to the other side.
        if (takes or self._took_last_press) and now - self._pressed_at < tremor.seconds:
            return True
        self._pressed_at, self._took_last_press = now, takes
        if takes:
            self.stepped.emit()
        return takes

    def reset(self) -> None:
        self._contents = Contents(SENTENCE, len(SENTENCE), len(SENTENCE))
        self.changed.emit()

    def read(self) -> Contents:
        return self._contents

    def select(self, start: int, end: int) -> None:
        self._contents = Contents(self._contents.text, start, end)

    def replace(self, start: int, end: int, text: str) -> None:
        old, caret = self._contents.text, start + len(text)
        self._contents = Contents(old[:start] + text + old[end:], caret, caret)
        self.changed.emit()


@dataclass(frozen=True)
class _Desktop:
    hotkeys: Hotkeys
    keyboard: Keyboard
    focus: Focus
    clipboard: Clipboard
    examine: Callable[[], list[Finding]]
    close: Callable[[], None]


@dataclass(frozen=True)
class _Hotkeys:
    real: Hotkeys
    practice: Practice

    def bind(self, keys: Sequence[str], on_press: Callable[[], None]) -> list[str]:
        return self.real.bind(keys, lambda: None if self.practice.takes_press() else on_press())

    def hold(self, on_key: Callable[[HeldKey], None]) -> None:
        self.real.hold(on_key)

    def release(self) -> None:
        self.real.release()


@dataclass(frozen=True)
class _Focus:
    real: Focus
    practice: Practice

    def target(self) -> Target | None:
        return self.practice.target if self.practice.active else self.real.target()

    def activate(self, target: Target) -> bool:
        if target != self.practice.target:
            return self.real.activate(target)
        self.practice.wanted.emit()
        return self.practice.active

    def is_elsewhere(self) -> bool:
        return self.real.is_elsewhere()

    def on_screen_keyboard(self) -> tuple[int, int, int, int] | None:
        return self.real.on_screen_keyboard()


@dataclass(frozen=True)
class _Keyboard:
    real: Keyboard
    practice: Practice

    @property
    def can_send(self) -> bool:
        return self.real.can_send

    def wait_for_release(self, timeout: float) -> bool:
        return self.real.wait_for_release(timeout)

    def commit_composition(self, target: Target) -> None:
        if target != self.practice.target:
            self.real.commit_composition(target)

    def send(self, shortcut: Shortcut) -> None:
        self.real.send(shortcut)
