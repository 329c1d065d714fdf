"""Controls without a window of their own, through UI Automation: browsers, Electron, Qt and Store apps."""

import sys
from bisect import bisect_left
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from teum_app.desktop import web
from teum_app.desktop.offsets import to_utf16
from teum_app.desktop.protocols import DEADLINE, Contents, DesktopError, Kind, Unresponsive
from teum_app.desktop.waiting import until
from teum_app.desktop.windows.worker import Worker

T = TypeVar("T")

WAKING_TIME = 1.5
"""Seconds that a browser may need to describe its page, which it begins only when first asked."""
CONNECTING_TIME = 20.0
"""Seconds for comtypes to write its wrappers on a slow PC, which it does on the first start."""

UIA_E_TIMEOUT = 0x80131505
TEXT_PATTERN = 10014
HAS_VALUE, VALUE, IS_READ_ONLY = 30043, 30045, 30046
COMBO_BOX, EDIT, TEXT, CUSTOM, GROUP, DOCUMENT, WINDOW, PANE = (
    50003, 50004, 50020, 50025, 50026, 50030, 50032, 50033
)  # fmt: skip
START, END = 0, 1
CHARACTER = 0
_WHOLE = -1

_MAY_HOLD_TEXT = {COMBO_BOX, EDIT, TEXT, CUSTOM, GROUP, DOCUMENT, WINDOW, PANE}
# Windows Terminal's control, in Visual Studio too, and that of web pages and VS Code.
_TERMINAL_CLASSES = {"TermControl", "WPFTermControl", web.TERMINAL_CLASS}


class Client(NamedTuple):
    automation: Any
    """IUIAutomation2"""
    text_pattern: Any
    """The interface IUIAutomationTextPattern."""


def connect() -> Client:
    # comtypes joins the importing thread to an apartment. UI Automation wants the multithreaded one.
    vars(sys)["coinit_flags"] = 0
    import comtypes.client

    comtypes.CoInitializeEx()
    library = comtypes.client.GetModule("UIAutomationCore.dll")
    automation = comtypes.client.CreateObject(library.CUIAutomation8, interface=library.IUIAutomation2)
    automation.ConnectionTimeout = automation.TransactionTimeout = int(DEADLINE * 1000)
    return Client(automation, library.IUIAutomationTextPattern)


class Element(NamedTuple):
    identifier: tuple[int, ...]
    kind: Kind
    box: "AutomationBox | None" = None
    """Only for what takes typing."""
    is_described: bool = True
    """False for a bare window, which is all that a sleeping browser shows."""


class Automation:
    """Every call runs on one thread that owns no window, as Microsoft asks."""

    def __init__(self, connect: Callable[[], Client]) -> None:
        self._worker = Worker("UI Automation thread")
        self._client = self._worker.submit(connect)
        self._never_woke = 0

    def works(self) -> bool:
        try:
            return self._client.exception(CONNECTING_TIME) is None
        except TimeoutError:
            return False

    def focused(self, window: int, is_browser: bool) -> Element:
        """Without UI Automation a control is a document: only what Ctrl+C gives may be taken."""
        element = Element((), Kind.DOCUMENT)

        def is_awake() -> bool:
            nonlocal element
            element = self.call(self._describe_focus)
            return element.is_described

        if not (self._client.done() and self._client.exception()):
            may_wake = is_browser and window != self._never_woke
            self._never_woke = 0 if until(is_awake, WAKING_TIME if may_wake else 0) else window
        return element

    def call(self, function: Callable[[], T]) -> T:
        try:
            return self._worker.call(function)
        except DesktopError:
            raise
        except Exception as error:
            # Besides COMError, comtypes raises ValueError for a missing result. Neither's text is passed
            # on, since the other program may have written it.
            code = getattr(error, "hresult", 0) & 0xFFFFFFFF
            failure = Unresponsive if code == UIA_E_TIMEOUT else DesktopError
            raise failure(f"UI Automation failed with {type(error).__name__} {code:#x}") from None

    def close(self) -> None:
        self._worker.close()

    def _describe_focus(self) -> Element:
        client = self._client.result()
        element = client.automation.GetFocusedElement()
        identifier = tuple(element.GetRuntimeId() or ())
        if element.CurrentIsPassword:
            return Element(identifier, Kind.PASSWORD)
        if _TERMINAL_CLASSES.intersection((element.CurrentClassName or "").split()):
            return Element(identifier, Kind.TERMINAL)
        control = element.CurrentControlType
        if control not in _MAY_HOLD_TEXT:
            return Element(identifier, Kind.NOT_TEXT)
        pattern = element.GetCurrentPattern(TEXT_PATTERN)
        read_only = _value_property(element, IS_READ_ONLY)
        is_box = control in (EDIT, COMBO_BOX) and not read_only
        # A page that can be edited as a whole, as in a web mail, says so itself.
        if pattern and (is_box or (control == DOCUMENT and read_only is False)):
            box = AutomationBox(self, element, pattern.QueryInterface(client.text_pattern))
            return Element(identifier, Kind.PLAIN_BOX if is_box else Kind.DOCUMENT, box)
        # Being asked for a name is one of the signs that Chromium wakes for.
        has_name = bool(element.CurrentName)
        is_bare = control in (WINDOW, PANE) or (control == DOCUMENT and not has_name)
        return Element(identifier, Kind.DOCUMENT, is_described=not is_bare)


def _value_property(element: Any, name: int) -> object:
    """None where there is no value pattern, whose defaults would call the box empty and read-only."""
    return element.GetCurrentPropertyValue(name) if element.GetCurrentPropertyValue(HAS_VALUE) else None


def _text_of(span: Any) -> str:
    return web.as_typed(str(span.GetText(_WHOLE) or ""))


class AutomationBox:
    """The text pattern only reads and selects. SetValue would drop the formatting and the undo history."""

    writable = False

    def __init__(self, automation: Automation, element: Any, pattern: Any) -> None:
        self._call = automation.call
        self._element = element
        self._pattern = pattern

    def read(self) -> Contents:
        return self._call(self._read)

    def select(self, start: int, end: int) -> None:
        def is_selected() -> bool:
            contents = self.read()
            return (contents.start, contents.end) == (start, end)

        if is_selected():
            return
        self._call(lambda: self._span(start, end).Select())
        # A browser answers first and selects afterwards.
        if not until(is_selected, DEADLINE):
            raise DesktopError("The box made another selection than was asked for")

    def replace(self, start: int, end: int, text: str) -> None:
        raise DesktopError("UI Automation cannot replace a range")

    def _read(self) -> Contents:
        if self._element.CurrentIsPassword:
            raise DesktopError("The box has become a password box")
        # The text pattern of an empty box may give its placeholder.
        if self._element.CurrentControlType != DOCUMENT and _value_property(self._element, VALUE) == "":
            return Contents("", 0, 0)
        text = _text_of(self._pattern.DocumentRange)
        selections = self._pattern.GetSelection()
        if not selections or selections.Length != 1:
            raise DesktopError("The box has not exactly one selection")
        start, end = (self._text_before(selections.GetElement(0), endpoint) for endpoint in (START, END))
        if not (text.startswith(start) and text.startswith(end)):
            raise DesktopError("The selection lies outside the box")
        return Contents(text, len(start), len(end))

    def _text_before(self, span: Any, endpoint: int) -> str:
        before = self._pattern.DocumentRange
        before.MoveEndpointByRange(END, span, endpoint)
        return _text_of(before)

    def _span(self, start: int, end: int) -> Any:
        text = _text_of(self._pattern.DocumentRange)
        span = self._prefix(text, end)
        span.MoveEndpointByRange(START, self._prefix(text, start), END)
        return span

    def _prefix(self, text: str, length: int) -> Any:
        """The range of text[:length].

        Its end moves by "characters", which are UTF-16 units in Qt and whole emoji sequences in a browser.
        """

        def of_characters(count: int) -> Any:
            span = self._pattern.DocumentRange
            span.MoveEndpointByRange(END, span.Clone(), START)
            span.MoveEndpointByUnit(END, CHARACTER, count)
            return span

        def units_in(count: int) -> int:
            found = _text_of(of_characters(count))
            return to_utf16(found, len(found))

        units = to_utf16(text, length)
        count = units if units_in(units) == units else bisect_left(range(units), units, key=units_in)
        span = of_characters(count)
        if _text_of(span) != text[:length]:
            raise DesktopError("The box has no position there")
        return span
