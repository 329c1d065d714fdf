"""Which control has the focus, and what kind it is."""

import ctypes
import os
from contextlib import suppress

import pywintypes
import win32con
import win32gui

from teum_app.desktop.protocols import DEADLINE, Kind, Target, TextBox, Unresponsive
from teum_app.desktop.waiting import until
from teum_app.desktop.windows import native
from teum_app.desktop.windows.automation import Automation
from teum_app.desktop.windows.edit import EditBox, RichEditBox
from teum_app.desktop.windows.message_thread import MessageThread
from teum_app.desktop.windows.processes import is_elevated, process_of, program_name
from teum_app.desktop.windows.programs import ON_SCREEN_KEYBOARD_CLASS, Identity, Names, window_of

_WINEVENT_OUTOFCONTEXT = 0
_WM_GETOBJECT = 0x3D
_CHROMIUM_PAGE_CLASS = "Chrome_RenderWidgetHostHWND"
_CHROMIUM_SCREEN_READER_OBJECT = 1
_STAND_IN_FOR_FROZEN = "ghost"
_BROWSER_CLASSES = ("chrome_", "mozilla")


def focused_window() -> int:
    """A console, and a window that is just gaining the focus, report no control."""
    info = native.GuiThreadInfo(size=ctypes.sizeof(native.GuiThreadInfo))
    native.GetGUIThreadInfo(0, info)
    return int(info.focus or win32gui.GetForegroundWindow())


def _frame_of(window: int) -> int:
    return int(native.GetAncestor(window, win32con.GA_ROOT) or 0)


def _names(window: int, program: str = "") -> Names:
    frame, control = ((win32gui.GetClassName(each) or "").lower() for each in (_frame_of(window), window))
    return Names(program, frame, control)


def _bring_back(window: int) -> bool:
    if focused_window() == window:
        return True
    frame = _frame_of(window)
    # A window that the person put away stays there.
    if not win32gui.IsWindowVisible(frame) or win32gui.IsIconic(frame):
        return False
    native.earn_foreground()
    native.SetForegroundWindow(frame)
    # The program itself then gives the focus to the control that had it.
    return until(lambda: focused_window() == window, DEADLINE)


def _wake_chromium(window: int) -> None:
    """Chrome, Edge and Electron describe their page once they have been asked as a screen reader asks."""
    with suppress(pywintypes.error):
        if page := win32gui.FindWindowEx(window, 0, _CHROMIUM_PAGE_CLASS, None):
            native.send_message(page, _WM_GETOBJECT, 0, _CHROMIUM_SCREEN_READER_OBJECT)


class WindowsFocus:
    def __init__(self, automation: Automation) -> None:
        self._automation = automation
        self._last = 0
        self._event_procedure = native.EventProcedure(lambda *_: self._remember())
        self._thread = MessageThread("focus thread", {})
        self._thread.call(self._listen)

    def target(self) -> Target | None:
        self._remember()
        window = self._last
        if not win32gui.IsWindow(window):
            return None
        with native.translated_errors():
            names = _names(window, program_name(process_of(window)))
            if names.frame == _STAND_IN_FOR_FROZEN:
                raise Unresponsive("The focused program is not responding")
            if names.kind is Kind.TERMINAL:
                return Target(Identity(window), names.program, Kind.TERMINAL)
            if is_elevated(window):
                return Target(Identity(window), names.program, Kind.ELEVATED)
        if names.is_edit:
            return Target(Identity(window), names.program, *self._describe_edit(window, names))
        if names.kind:
            return Target(Identity(window), names.program, names.kind)
        # UI Automation knows only the focus of the foreground window.
        if not _bring_back(window):
            return None
        _wake_chromium(window)
        element = self._automation.focused(window, names.control.startswith(_BROWSER_CLASSES))
        if focused_window() != window:
            return None
        identity = Identity(window, element.identifier)
        return Target(identity, names.program, element.kind, element.box, element.box is not None)

    def activate(self, target: Target) -> bool:
        return _bring_back(window_of(target))

    def is_elsewhere(self) -> bool:
        self._remember()
        return bool(self._last) and focused_window() == self._last

    def on_screen_keyboard(self) -> tuple[int, int, int, int] | None:
        with suppress(pywintypes.error):
            window = win32gui.FindWindow(ON_SCREEN_KEYBOARD_CLASS, None)
            if win32gui.IsWindowVisible(window) and not win32gui.IsIconic(window):
                # These are physical pixels, since Qt has made the process aware of each monitor's scale.
                left, top, right, bottom = win32gui.GetWindowRect(window)
                return left, top, right - left, bottom - top
        return None

    def close(self) -> None:
        self._thread.close()

    def _describe_edit(self, window: int, names: Names) -> tuple[Kind, TextBox | None]:
        box = RichEditBox(window) if names.is_rich_edit else EditBox(window)
        if box.is_password():
            return Kind.PASSWORD, None
        if not box.is_addressable():
            return Kind.DOCUMENT, None
        return names.kind or (Kind.PLAIN_BOX if box.writable else Kind.DOCUMENT), box

    def _listen(self) -> None:
        for event in (win32con.EVENT_SYSTEM_FOREGROUND, win32con.EVENT_OBJECT_FOCUS):
            native.SetWinEventHook(event, event, None, self._event_procedure, 0, 0, _WINEVENT_OUTOFCONTEXT)
        self._remember()

    def _remember(self) -> None:
        window = focused_window()
        with suppress(pywintypes.error):  # there is none, or it has just closed
            if process_of(window) != os.getpid() and not _names(window).is_passing:
                self._last = window
