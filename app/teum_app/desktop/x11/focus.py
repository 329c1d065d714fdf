"""The active window from the window manager, and the control inside it from AT-SPI."""

from dataclasses import dataclass

from teum_app.desktop.atspi import Accessibility, Node, describe
from teum_app.desktop.linux.programs import guess_kind
from teum_app.desktop.protocols import Kind, Target
from teum_app.desktop.x11.hotkeys import X11Hotkeys
from teum_app.desktop.x11.windows import TopLevel, Windows


@dataclass(frozen=True)
class _Control:
    window: TopLevel
    node: Node | None


class X11Focus:
    def __init__(self, windows: Windows, hotkeys: X11Hotkeys, accessibility: Accessibility | None) -> None:
        self._windows = windows
        self._hotkeys = hotkeys
        self._accessibility = accessibility

    def target(self) -> Target | None:
        window = self._windows.last()
        if window is None:
            return None
        self._windows.wait_for(window)
        node = self._control_in(window)
        kind, box = describe(node) if node else (Kind.DOCUMENT, None)
        if kind is Kind.DOCUMENT and box is None:
            kind = guess_kind(window.program, window.pid)
        return Target(_Control(window, node), window.program, kind, box)

    def activate(self, target: Target) -> bool:
        return isinstance(target.identity, _Control) and self._windows.activate(target.identity.window)

    def is_elsewhere(self) -> bool:
        return self._windows.active() is not None

    def on_screen_keyboard(self) -> tuple[int, int, int, int] | None:
        return self._windows.on_screen_keyboard()

    def _control_in(self, window: TopLevel) -> Node | None:
        if self._accessibility is None:
            return None

        def has_focus() -> bool:
            return self._windows.active() == window and not self._hotkeys.has_keyboard

        for application in self._accessibility.applications():
            if application.pid == window.pid:
                had_focus = has_focus()
                node = self._accessibility.focused(application) if had_focus else None
                if node is None and not (had_focus and has_focus()):
                    node = self._accessibility.last_focused(application)
                if node:
                    return node
        return None
