"""RegisterHotKey for the hotkeys, and a keyboard hook for the moments when more must be held back.

A registered key's release still reaches the focused program, where a web page may take Enter's for "send",
and so do the repeats of a chord whose modifiers came up first. The hook stops both. It is installed only
while a hotkey is down or a popup is up, since it delays every key on the machine.
"""

from collections.abc import Callable, Sequence
from ctypes.wintypes import DWORD
from functools import partial

import win32api
import win32con

from teum_app.desktop.protocols import DesktopError, HeldKey
from teum_app.desktop.waiting import POLL_INTERVAL
from teum_app.desktop.windows import native
from teum_app.desktop.windows.keyboard import is_down
from teum_app.desktop.windows.keys import Chord, parse
from teum_app.desktop.windows.message_thread import MessageThread

_MOD_NOREPEAT = 0x4000
_RELEASE_TIMER = 1
_HELD = {win32con.VK_RETURN: HeldKey.ENTER, win32con.VK_ESCAPE: HeldKey.ESCAPE}


class WindowsHotkeys:
    """All state belongs to the message thread."""

    def __init__(self) -> None:
        self._registered: dict[int, tuple[int, Callable[[], None]]] = {}
        """The key and the callback for each identifier."""
        self._bound: list[int] = []
        self._held: list[int] = []
        self._on_key: Callable[[HeldKey], None] | None = None
        self._down: dict[int, Callable[[], None] | None] = {}
        """Keys that Windows knows to be down, with what to call when they come up."""
        self._swallowed: set[int] = set()
        """Keys whose press the hook hid from Windows."""
        self._hook = None
        self._hook_procedure = native.HookProcedure(self._on_hook)
        self._thread = MessageThread(
            "keyboard thread", {win32con.WM_HOTKEY: self._on_hotkey, win32con.WM_TIMER: self._on_timer}
        )

    def bind(self, keys: Sequence[str], on_press: Callable[[], None]) -> list[str]:
        def bind() -> list[str]:
            self._unregister(self._bound)
            chords = {name: parse(name) for name in keys}
            had = {c for c in set(chords.values()) if c and self._register(c, on_press, self._bound)}
            return [name for name, chord in chords.items() if chord not in had]

        return self._thread.call(bind)

    def hold(self, on_key: Callable[[HeldKey], None]) -> None:
        def hold() -> None:
            self._unregister(self._held)
            self._on_key = on_key
            for key in _HELD:
                # Windows skips the hook when it answers late, and in front of an elevated window.
                self._register(Chord(0, key), partial(self._report, key), self._held)
            self._renew_hook()
            if not self._hook and len(self._held) < len(_HELD):
                self.release()
                raise DesktopError("Enter and Esc cannot be held back")

        self._thread.call(hold)
        # A popup is about to ask for the focus.
        native.earn_foreground()

    def release(self) -> None:
        def release() -> None:
            self._unregister(self._held)
            self._on_key = None
            self._update_hook()

        self._thread.call(release)

    def close(self) -> None:
        self._thread.close()

    def _register(self, chord: Chord, callback: Callable[[], None], group: list[int]) -> bool:
        identifier = chord.modifiers << 8 | chord.key
        modifiers = chord.modifiers | _MOD_NOREPEAT
        if not native.RegisterHotKey(self._thread.window, identifier, modifiers, chord.key):
            return False
        self._registered[identifier] = chord.key, callback
        group.append(identifier)
        return True

    def _unregister(self, group: list[int]) -> None:
        while group:
            identifier = group.pop()
            native.UnregisterHotKey(self._thread.window, identifier)
            del self._registered[identifier]

    def _report(self, key: int) -> None:
        if self._on_key:
            self._on_key(_HELD[key])

    def _on_hotkey(self, identifier: int) -> None:
        if identifier in self._registered:
            key, callback = self._registered[identifier]
            self._swallowed.discard(key)
            self._await_release(key, callback)
            self._renew_hook()

    def _await_release(self, key: int, callback: Callable[[], None] | None) -> None:
        self._down.setdefault(key, callback)
        # The key may be up again before the hook is in place, so the hook cannot tell of its release.
        native.SetTimer(self._thread.window, _RELEASE_TIMER, int(POLL_INTERVAL * 1000), None)
        self._update_hook()

    def _on_timer(self, _: int) -> None:
        callbacks = [self._down.pop(key) for key in list(self._down) if not is_down(key)]
        if not self._down:
            native.KillTimer(self._thread.window, _RELEASE_TIMER)
        self._update_hook()
        for callback in filter(None, callbacks):
            callback()

    def _update_hook(self) -> None:
        needed = self._on_key or self._down or self._swallowed
        if needed and not self._hook:
            module = win32api.GetModuleHandle(None)
            self._hook = native.SetWindowsHookEx(win32con.WH_KEYBOARD_LL, self._hook_procedure, module, 0)
        elif self._hook and not needed:
            native.UnhookWindowsHookEx(self._hook)
            self._hook = None

    def _renew_hook(self) -> None:
        """Windows removes a hook that once answered late, and does not say so."""
        old, self._hook = self._hook, None
        self._update_hook()
        if old:
            native.UnhookWindowsHookEx(old)

    def _on_hook(self, code: int, message: int, event: int) -> int:
        if code == win32con.HC_ACTION:
            key = DWORD.from_address(event).value  # the first field of KBDLLHOOKSTRUCT
            pressed = message in (win32con.WM_KEYDOWN, win32con.WM_SYSKEYDOWN)
            if self._swallows_press(key) if pressed else self._swallows_release(key):
                return 1
        return int(native.CallNextHookEx(None, code, message, event))

    def _swallows_press(self, key: int) -> bool:
        # Inside the hook, is_down gives the state before this event, so it tells a repeat from a press.
        if key in self._swallowed or (key in self._down and is_down(key)):
            return True
        if not (self._on_key and key in _HELD):
            return False
        if is_down(key):
            # It was pressed before the popup opened, so it is no answer. Its release must get through.
            self._await_release(key, None)
        else:
            self._swallowed.add(key)
        return True

    def _swallows_release(self, key: int) -> bool:
        if key not in self._swallowed:
            return False
        self._swallowed.remove(key)
        # The whole keyboard waits for the hook, so the rest is done after it returns.
        self._thread.submit(self._update_hook)
        self._thread.submit(partial(self._report, key))
        return True
