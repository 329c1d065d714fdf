"""Which control has the focus, and what kind it is."""

import os
from contextlib import suppress
from typing import Any, NamedTuple, cast

import AppKit
import ApplicationServices as AX

from teum_app.desktop import web
from teum_app.desktop.macos.accessibility import Element, MacBox, require_trust
from teum_app.desktop.protocols import DEADLINE, DesktopError, Kind, Target, Unresponsive
from teum_app.desktop.waiting import until

_TERMINALS = {"alacritty", "ghostty", "hyper", "iterm2", "kitty", "tabby", "terminal", "wezterm-gui"}
_OFFICE_PROGRAMS = {
    "keynote",
    "microsoft excel",
    "microsoft powerpoint",
    "microsoft word",
    "numbers",
    "pages",
}
_TEXT_ROLES = {"AXComboBox", "AXTextArea", "AXTextField"}
_OPAQUE_ROLES = {"AXGroup", "AXLayoutArea", "AXScrollArea", "AXUnknown", "AXWebArea", "AXWindow"}
"""These may hold selected text, which only a copy shows."""


class Control(NamedTuple):
    process: int
    element: Element | None


class MacFocus:
    def __init__(self) -> None:
        # A timeout on the system-wide element holds for every element.
        AX.AXUIElementSetMessagingTimeout(AX.AXUIElementCreateSystemWide(), DEADLINE)
        self._workspace = AppKit.NSWorkspace.sharedWorkspace()
        self._last_program: Any = None
        self._note_frontmost()
        self._observer = self._workspace.notificationCenter().addObserverForName_object_queue_usingBlock_(
            AppKit.NSWorkspaceDidActivateApplicationNotification, None, None, lambda _: self._note_frontmost()
        )

    def target(self) -> Target | None:
        require_trust()
        self._note_frontmost()
        program = self._last_program
        if program is None or program.isTerminated():
            return None
        process = program.processIdentifier()
        name = str(program.executableURL().lastPathComponent()).lower()
        application = Element(AX.AXUIElementCreateApplication(process))
        element = application.child("AXFocusedUIElement")
        if element is None:
            # Electron programs describe their windows only from now on.
            with suppress(DesktopError):
                application.set("AXManualAccessibility", True)
        return _describe(Control(process, element), name)

    def activate(self, target: Target) -> bool:
        process, element = cast(Control, target.identity)
        application = Element(AX.AXUIElementCreateApplication(process))
        try:
            if element and element != application.child("AXFocusedUIElement"):
                window = element.child("AXWindow")
                if window:
                    window.set("AXMain", True)
            if not application.get("AXFrontmost"):
                application.set("AXFrontmost", True)
            return bool(until(lambda: application.get("AXFrontmost"), DEADLINE))
        except Unresponsive:
            raise
        except DesktopError:
            return False

    def is_elsewhere(self) -> bool:
        program = self._workspace.frontmostApplication()
        return program is not None and program.processIdentifier() != os.getpid()

    def on_screen_keyboard(self) -> None:
        """The Accessibility Keyboard floats above every window, so the popup cannot cover it."""

    def close(self) -> None:
        self._workspace.notificationCenter().removeObserver_(self._observer)

    def _note_frontmost(self) -> None:
        program = self._workspace.frontmostApplication()
        if program is not None and program.processIdentifier() != os.getpid():
            self._last_program = program


def _describe(control: Control, program: str) -> Target:
    element = control.element
    if program in _TERMINALS:
        return Target(control, program, Kind.TERMINAL)
    if element is None:
        # A program that names no control may be showing a password box, so it gets no keys.
        return Target(control, program, Kind.NOT_TEXT)
    if element.get("AXSubrole") == "AXSecureTextField":
        return Target(control, program, Kind.PASSWORD)
    if web.TERMINAL_CLASS in (element.get("AXDOMClassList") or ()):
        return Target(control, program, Kind.TERMINAL)
    role = element.get("AXRole")
    if role not in _TEXT_ROLES:
        is_opaque = role in _OPAQUE_ROLES and program != "finder"
        return Target(control, program, Kind.DOCUMENT if is_opaque else Kind.NOT_TEXT)

    # Web engines accept a new AXSelectedText and then ignore it, so their boxes are typed into.
    is_web = element.get("AXDOMIdentifier") is not None
    box = MacBox(element, writable=not is_web and element.can_set("AXSelectedText"))
    is_editable = box.writable or element.can_set("AXValue")
    is_document = program in _OFFICE_PROGRAMS or (role == "AXTextArea" and _shows_a_file(element))
    kind = Kind.PLAIN_BOX if is_editable and not is_document else Kind.DOCUMENT
    return Target(control, program, kind, box, takes_typing=is_editable)


def _shows_a_file(element: Element) -> bool:
    window = element.child("AXWindow")
    return window is not None and str(window.get("AXDocument")).startswith("file:")
