"""What the flow needs from a desktop.

Implementations import no Qt. Their methods may be called from any thread, and their callbacks arrive on a
thread of their own. A call into another program returns within DEADLINE or raises Unresponsive.
Offsets count code points of the text that `TextBox.read` returns.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

DEADLINE = 2.0
"""Seconds that another program gets to answer one call: enough for a busy old PC."""


class DesktopError(Exception):
    """The desktop or the other program refused, or is gone. The message never holds the person's text."""


class Unresponsive(DesktopError):
    """The other program missed the deadline. It may still act on the call when it wakes."""


class PermissionMissing(DesktopError):
    """The system lets Teum do this only once the person has allowed it."""


class NoHotkeys(DesktopError):
    """This desktop gives no key to any program, so choosing another would not help."""


class Kind(Enum):
    PLAIN_BOX = auto()
    """Known to be one editable text box, so that the whole of it may be taken."""
    DOCUMENT = auto()
    """A word processor, spreadsheet, web page or unknown control: only its selection may be taken."""
    NOT_TEXT = auto()
    """A file list, button or the desktop: it gets no keys."""
    PASSWORD = auto()
    TERMINAL = auto()
    ELEVATED = auto()


@dataclass(frozen=True)
class Contents:
    text: str = field(repr=False)
    start: int
    end: int
    """The selection is text[start:end]; where they are equal, that is the caret."""


class TextBox(Protocol):
    """Direct access to a control, without keys or the clipboard."""

    @property
    def writable(self) -> bool:
        """Whether `replace` works. Otherwise the flow moves the caret and sends keys."""

    def read(self) -> Contents:
        """An embedded picture or emoticon reads as U+FFFC."""

    def select(self, start: int, end: int) -> None: ...

    def replace(self, start: int, end: int, text: str) -> None:
        """Replace one range and leave the formatting of the rest alone. The caret may end up anywhere."""


@dataclass(frozen=True)
class Target:
    """The focused control of another program. Two targets are equal when they are the same control."""

    identity: Hashable
    program: str = field(compare=False)
    """The executable's name in lower case without `.exe`, such as `kakaotalk`."""
    kind: Kind = field(compare=False)
    box: TextBox | None = field(default=None, compare=False)
    takes_typing: bool = field(default=False, compare=False)
    """A DOCUMENT in which Space is known to insert a space, and not to scroll or overwrite a cell."""


class Focus(Protocol):
    def target(self) -> Target | None:
        """The focused control. While Teum, the tray or an on-screen keyboard has the focus, the last one."""

    def activate(self, target: Target) -> bool:
        """Give the focus back to the target's window, and say whether it has it now."""

    def is_elsewhere(self) -> bool:
        """Whether another program is known to have the focus. It answers at once, and asks no program."""

    def on_screen_keyboard(self) -> tuple[int, int, int, int] | None:
        """Left, top, width and height in physical pixels of a visible on-screen keyboard."""


class Shortcut(Enum):
    COPY = auto()
    PASTE = auto()
    SPACE = auto()
    BACKSPACE = auto()
    EXTEND_LEFT = auto()
    """Shift+Left."""
    RIGHT = auto()


class Keyboard(Protocol):
    @property
    def can_send(self) -> bool: ...

    def wait_for_release(self, timeout: float) -> bool:
        """Wait until no modifier is down, and say whether that came about."""

    def commit_composition(self, target: Target) -> None:
        """Make the IME hand over the syllable that it is composing; return when the target has it."""

    def send(self, shortcut: Shortcut) -> None: ...


class HeldKey(Enum):
    ENTER = auto()
    ESCAPE = auto()


class Hotkeys(Protocol):
    """Keys are named as Qt's portable text names them: `Pause`, `F8`, `Ctrl+Shift+Space`."""

    def bind(self, keys: Sequence[str], on_press: Callable[[], None]) -> list[str]:
        """Replace the bound keys, and return those that could not be had.

        `on_press` is called once, on release, however long the key was held. No other program sees the key.
        """

    def hold(self, on_key: Callable[[HeldKey], None]) -> None:
        """Keep Enter (both keys) and Esc from every window, Teum's too, and report each once, on release."""

    def release(self) -> None:
        """End `hold`. A key that is still down stays held back until it comes up."""


@dataclass(frozen=True)
class Clip:
    """A look at the clipboard."""

    text: str | None = field(default=None, repr=False)
    """None where there is no text, and for a secret, which is never read."""
    plain: bool = False
    """Nothing but plain text is on offer: no files, table, picture or rich text."""
    secret: bool = False
    ours: bool = False
    """Teum wrote or restored it."""


Snapshot = object
"""Every format that the clipboard held. Only the clipboard that made it looks inside."""


class Clipboard(Protocol):
    """Every write by Teum is marked as excluded from clipboard history."""

    def sequence(self) -> int:
        """A number that changes whenever the content does."""

    def look(self) -> Clip: ...

    def write(self, text: str) -> None: ...

    def save(self) -> Snapshot:
        """Raises DesktopError for a secret, and for content that could not be put back whole."""

    def restore(self, snapshot: Snapshot) -> None: ...

    def offer(self, text: str, on_taken: Callable[[], None]) -> None:
        """Write lazily, and call back when a program asks for the text."""

    def watch(self, on_change: Callable[[], None] | None) -> None:
        """Call back after each change, without polling. None stops it."""


@dataclass(frozen=True)
class Finding:
    """One line of `teum doctor`."""

    topic: str
    """A key of the doctor's texts, which hold the wording and the remedy in both languages."""
    works: bool


class Desktop(Protocol):
    @property
    def hotkeys(self) -> Hotkeys: ...

    @property
    def keyboard(self) -> Keyboard: ...

    @property
    def focus(self) -> Focus: ...

    @property
    def clipboard(self) -> Clipboard: ...

    def examine(self) -> list[Finding]: ...

    def close(self) -> None: ...
