"""Elements of other programs, through the Accessibility API."""

from dataclasses import dataclass
from typing import Any

import ApplicationServices as AX

from teum_app.desktop import web
from teum_app.desktop.offsets import from_utf16, to_utf16
from teum_app.desktop.protocols import Contents, DesktopError, PermissionMissing, Unresponsive


def is_trusted() -> bool:
    return bool(AX.AXIsProcessTrusted())


def require_trust() -> None:
    """Without the permission, macOS also shows its own dialog, which leads to the setting."""
    if not AX.AXIsProcessTrustedWithOptions({AX.kAXTrustedCheckOptionPrompt: True}):
        raise PermissionMissing("Teum is not allowed under Privacy & Security, Accessibility")


@dataclass(frozen=True)
class Element:
    reference: Any

    def get(self, attribute: str) -> Any:
        """None where the element has no such attribute."""
        error, value = AX.AXUIElementCopyAttributeValue(self.reference, attribute, None)
        if error in (AX.kAXErrorNoValue, AX.kAXErrorAttributeUnsupported, AX.kAXErrorNotImplemented):
            return None
        _check(error)
        return value

    def child(self, attribute: str) -> "Element | None":
        reference = self.get(attribute)
        return None if reference is None else Element(reference)

    def can_set(self, attribute: str) -> bool:
        error, is_settable = AX.AXUIElementIsAttributeSettable(self.reference, attribute, None)
        return not error and bool(is_settable)

    def set(self, attribute: str, value: object) -> None:
        _check(AX.AXUIElementSetAttributeValue(self.reference, attribute, value))


class MacBox:
    def __init__(self, element: Element, *, writable: bool) -> None:
        self._element = element
        self.writable = writable

    def read(self) -> Contents:
        text, selection = self._text(), self._element.get("AXSelectedTextRange")
        if selection is None:
            raise DesktopError("The box does not tell its selection")
        _, (start, length) = AX.AXValueGetValue(selection, AX.kAXValueCFRangeType, None)
        return Contents(text, from_utf16(text, start), from_utf16(text, start + length))

    def select(self, start: int, end: int) -> None:
        text = self._text()
        first, last = to_utf16(text, start), to_utf16(text, end)
        self._element.set(
            "AXSelectedTextRange", AX.AXValueCreate(AX.kAXValueCFRangeType, (first, last - first))
        )

    def replace(self, start: int, end: int, text: str) -> None:
        self.select(start, end)
        contents = self.read()
        if (contents.start, contents.end) != (start, end):
            raise DesktopError("The box ignored the selection")
        self._element.set("AXSelectedText", text)

    def _text(self) -> str:
        text = self._element.get("AXValue")
        if not isinstance(text, str):
            raise DesktopError("The box does not tell its text")
        return str(text) if self.writable else web.as_typed(str(text))


def _check(error: int) -> None:
    if error == AX.kAXErrorAPIDisabled:
        raise PermissionMissing("The Accessibility permission was withdrawn")
    if error == AX.kAXErrorCannotComplete:
        raise Unresponsive("The program did not answer")
    if error:
        raise DesktopError(f"Accessibility error {error}")
