"""What a focused control is, and so what may be done to it."""

from teum_app.desktop import web
from teum_app.desktop.atspi.box import AccessibleBox
from teum_app.desktop.atspi.masks import hides_its_letters
from teum_app.desktop.atspi.node import Node, Role, State
from teum_app.desktop.atspi.web_box import WebBox
from teum_app.desktop.protocols import Kind, TextBox

_BOXES = {Role.TEXT, Role.ENTRY, Role.COMBO_BOX, Role.SECTION}
_DOCUMENTS = {
    *(Role.DOCUMENT_EMAIL, Role.DOCUMENT_FRAME, Role.DOCUMENT_PRESENTATION, Role.DOCUMENT_SPREADSHEET),
    *(Role.DOCUMENT_TEXT, Role.DOCUMENT_WEB, Role.PARAGRAPH, Role.TEXT, Role.UNKNOWN),
}
_SELF_DRAWN = {Role.CANVAS, Role.DRAWING_AREA, Role.PANEL}
_DEEPEST_TREE = 64
"""A broken program may name a control as its own ancestor."""


def describe(node: Node) -> tuple[Kind, TextBox | None]:
    role = node.role()
    if role == Role.PASSWORD_TEXT:
        return Kind.PASSWORD, None
    attributes = node.attributes()
    if role == Role.TERMINAL or web.TERMINAL_CLASS in attributes.get("class", ""):
        return Kind.TERMINAL, None
    interfaces = node.interfaces()
    if {"Text", "EditableText"} <= interfaces and hides_its_letters(node):
        return Kind.PASSWORD, None
    if "Text" in interfaces and State.EDITABLE in node.states() and role in _BOXES | {Role.PARAGRAPH}:
        if attributes.get("tag", "input") not in ("input", "textarea"):
            return Kind.PLAIN_BOX, WebBox(node)
        box = AccessibleBox(node, node.toolkit(), writable="EditableText" in interfaces)
        # A word processor gives the focus to one paragraph at a time.
        return (Kind.DOCUMENT if role == Role.PARAGRAPH else Kind.PLAIN_BOX), box
    return (Kind.DOCUMENT if role in _SELF_DRAWN or _is_in_document(node) else Kind.NOT_TEXT), None


def _is_in_document(node: Node | None) -> bool:
    """A link or a button has the focus while text around it is selected."""
    for _ in range(_DEEPEST_TREE):
        if node is None:
            break
        if node.role() in _DOCUMENTS:
            return True
        node = node.parent()
    return False
