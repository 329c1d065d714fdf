"""One object on the accessibility bus."""

from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Any

from jeepney import DBusAddress

from teum_app.desktop.linux.bus import Bus

ROOT_PATH = "/org/a11y/atspi/accessible/root"
_NULL_PATH = "/org/a11y/atspi/null"


class Role(IntEnum):
    """AtspiRole. Toolkits agree on the numbers, not on the names."""

    CANVAS = 6
    COMBO_BOX = 11
    DRAWING_AREA = 18
    IMAGE = 27
    PANEL = 39
    PASSWORD_TEXT = 40
    TERMINAL = 60
    TEXT = 61
    UNKNOWN = 67
    PARAGRAPH = 73
    ENTRY = 79
    DOCUMENT_FRAME = 82
    SECTION = 85
    DOCUMENT_SPREADSHEET = 92
    DOCUMENT_PRESENTATION = 93
    DOCUMENT_TEXT = 94
    DOCUMENT_WEB = 95
    DOCUMENT_EMAIL = 96


class State(IntFlag):
    """AtspiStateType, as bits."""

    ACTIVE = 1 << 1
    DEFUNCT = 1 << 6
    EDITABLE = 1 << 7
    FOCUSED = 1 << 12
    MULTI_LINE = 1 << 17
    SHOWING = 1 << 25
    MANAGES_DESCENDANTS = 1 << 31


@dataclass(frozen=True)
class Node:
    bus: Bus = field(compare=False, repr=False)
    owner: str
    """The program's unique name on the bus."""
    path: str

    def call(self, interface: str, method: str, signature: str | None = None, *arguments: Any) -> Any:
        return self.bus.call(self.address(interface), method, signature, *arguments)

    def get(self, interface: str, name: str) -> Any:
        return self.bus.get(self.address(interface), name)

    def address(self, interface: str) -> DBusAddress:
        return DBusAddress(self.path, self.owner, f"org.a11y.atspi.{interface}")

    def name(self) -> str:
        return str(self.get("Accessible", "Name"))

    def role(self) -> int:
        return int(self.call("Accessible", "GetRole"))

    def states(self) -> State:
        low_bits, _high_bits = self.call("Accessible", "GetState")
        return State(low_bits & sum(State))

    def interfaces(self) -> set[str]:
        return {name.rpartition(".")[2] for name in self.call("Accessible", "GetInterfaces")}

    def attributes(self) -> dict[str, str]:
        return dict(self.call("Accessible", "GetAttributes"))

    def children(self) -> list["Node"]:
        references = self.call("Accessible", "GetChildren")
        return [Node(self.bus, owner, path) for owner, path in references if path != _NULL_PATH]

    def parent(self) -> "Node | None":
        owner, path = self.get("Accessible", "Parent")
        return None if path in (ROOT_PATH, _NULL_PATH) else Node(self.bus, owner, path)

    def embedded(self, index: int) -> "Node":
        """The child that stands behind a U+FFFC in the text."""
        link = Node(self.bus, *self.call("Hypertext", "GetLink", "i", index))
        return Node(self.bus, *link.call("Hyperlink", "GetObject", "i", 0))

    def toolkit(self) -> str:
        return str(Node(self.bus, self.owner, ROOT_PATH).get("Application", "ToolkitName"))
