"""Wayland tells no program about another's windows, so the focus is what AT-SPI says it is."""

import os

from teum_app.desktop.atspi import Accessibility, describe
from teum_app.desktop.linux.programs import program_name
from teum_app.desktop.protocols import Target
from teum_app.desktop.waiting import until

FOCUS_RETURN = 1.0
"""Seconds for a program to get the focus back from the popup or the desktop's shortcut handler."""


class WaylandFocus:
    def __init__(self, accessibility: Accessibility | None) -> None:
        self._accessibility = accessibility

    def target(self) -> Target | None:
        if self._accessibility is None:
            return None
        application = until(self._accessibility.active, FOCUS_RETURN)
        if application is None:
            return None
        if application.pid == os.getpid():
            others = (other for other in self._accessibility.applications() if other.pid != os.getpid())
            application = next(others, None)
            node = application and self._accessibility.last_focused(application)
        else:
            node = self._accessibility.focused(application)
        if application is None or node is None:
            return None
        return Target(node, program_name(application.pid), *describe(node))

    def activate(self, target: Target) -> bool:
        """Only the compositor moves the focus. It goes back to the target by itself when the popup hides."""
        return self.target() == target

    def is_elsewhere(self) -> bool:
        """Only the programs themselves could tell."""
        return False

    def on_screen_keyboard(self) -> tuple[int, int, int, int] | None:
        return None
