"""A web page's rich editor, which keeps each paragraph and link in a child, read as one text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from teum_app.desktop import web
from teum_app.desktop.atspi.box import AccessibleBox
from teum_app.desktop.atspi.node import Node, Role
from teum_app.desktop.protocols import Contents, DesktopError

EMBEDDED_OBJECT = "\ufffc"
MOST_RUNS = 400
"""Each costs several calls. A longer text is a document, and is taken by its selection."""


@dataclass(frozen=True)
class _Run:
    """Text that one node holds itself, from `start` in that node. A break between paragraphs has no node."""

    text: str = field(repr=False)
    box: AccessibleBox | None = None
    start: int = 0
    selected: tuple[int, int] | None = None


class WebBox:
    writable = False

    def __init__(self, node: Node) -> None:
        self._node = node
        self._toolkit = node.toolkit()

    def read(self) -> Contents:
        text, carets, ends = "", [], []
        for run in self._runs():
            if run.selected:
                first, last = (offset - run.start for offset in run.selected)
                if max(first, 0) < min(last, len(run.text)):
                    ends += [len(text) + max(first, 0), len(text) + min(last, len(run.text))]
                elif first == last and 0 <= first <= len(run.text):
                    carets.append(len(text) + first)
            text += run.text
        # Chromium leaves a caret that has not moved yet in the editor itself, ahead of every paragraph.
        ends = ends or carets[:1] or [0 if self._node.get("Text", "CaretOffset") == 0 else len(text)]
        return Contents(web.as_typed(text), min(ends), max(ends))

    def select(self, start: int, end: int) -> None:
        position = 0
        for run in self._runs():
            if run.box and position <= start and end <= position + len(run.text):
                shift = run.start - position
                run.box.select(start + shift, end + shift)
                return
            position += len(run.text)
        raise DesktopError("The range spans several paragraphs")

    def replace(self, start: int, end: int, text: str) -> None:
        raise DesktopError("A web editor takes keys only")

    def _runs(self) -> list[_Run]:
        runs = list(islice(self._flatten(self._node), MOST_RUNS + 1))
        if len(runs) > MOST_RUNS:
            raise DesktopError("The editor has too many parts to read")
        return runs[:-1] if runs and runs[-1].box is None else runs

    def _flatten(self, node: Node) -> Iterator[_Run]:
        box = AccessibleBox(node, self._toolkit, writable=False)
        text, selected = box.text_and_selection()
        pieces = text.split(EMBEDDED_OBJECT)
        start, is_line_open = 0, False
        for index, piece in enumerate(pieces):
            if piece or not text:
                yield _Run(piece, box, start, selected)
                is_line_open = not piece.endswith("\n")
            start += len(piece)
            if index == len(pieces) - 1:
                break
            child = node.embedded(index)
            if child.role() == Role.IMAGE or "Text" not in child.interfaces():
                yield _Run(EMBEDDED_OBJECT, box, start, selected)
                is_line_open = True
            else:
                is_block = not child.attributes().get("display", "").startswith("inline")
                if is_block and is_line_open:
                    yield _Run("\n")
                for run in self._flatten(child):
                    yield run
                    is_line_open = not run.text.endswith("\n")
                if is_block and is_line_open:
                    yield _Run("\n")
                    is_line_open = False
            start += 1
