"""Sends keys with pynput."""

import math
from time import monotonic

import Quartz
from pynput.keyboard import Controller, Key, KeyCode

from teum_app.desktop.macos.accessibility import is_trusted, require_trust
from teum_app.desktop.macos.keys import ANY_MODIFIER, key_code
from teum_app.desktop.protocols import Shortcut, Target
from teum_app.desktop.waiting import until

DOUBLE_TAP_TIME = 1.0
"""Two taps of Control within about this many seconds are a shortcut for Dictation, which starts listening."""

_KEYS = {
    Shortcut.COPY: ([Key.cmd], "C"),
    Shortcut.PASTE: ([Key.cmd], "V"),
    Shortcut.SPACE: ([], "Space"),
    Shortcut.BACKSPACE: ([], "Backspace"),
    Shortcut.EXTEND_LEFT: ([Key.shift], "Left"),
    Shortcut.RIGHT: ([], "Right"),
}


class MacKeyboard:
    def __init__(self) -> None:
        self._controller = Controller()
        self._tapped_at = -math.inf

    @property
    def can_send(self) -> bool:
        return is_trusted()

    def wait_for_release(self, timeout: float) -> bool:
        state = Quartz.kCGEventSourceStateCombinedSessionState
        return until(lambda: not Quartz.CGEventSourceFlagsState(state) & ANY_MODIFIER, timeout)

    def commit_composition(self, target: Target) -> None:
        if monotonic() - self._tapped_at >= DOUBLE_TAP_TIME:
            self._controller.tap(Key.ctrl)
            self._tapped_at = monotonic()

    def send(self, shortcut: Shortcut) -> None:
        # Without the permission, macOS drops the keys and says nothing.
        require_trust()
        modifiers, name = _KEYS[shortcut]
        with self._controller.pressed(*modifiers):
            self._controller.tap(KeyCode.from_vk(key_code(name)))
