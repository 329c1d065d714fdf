"""The general pasteboard. The markers for secrets and for history are those of nspasteboard.org."""

import threading
from collections.abc import Callable
from typing import Any, cast

import AppKit

from teum_app.desktop.protocols import Clip, DesktopError, Snapshot

TEXT = "public.utf8-plain-text"
SECRET = "org.nspasteboard.ConcealedType"
NOT_FOR_HISTORY = "org.nspasteboard.TransientType"
OURS = "org.teum.written"

_PLAIN_TYPES = {
    TEXT,
    NOT_FOR_HISTORY,
    OURS,
    "NSStringPboardType",
    "org.chromium.internal.source-rfh-token",
    "org.chromium.source-url",
    "org.nspasteboard.source",
    "public.utf16-external-plain-text",
    "public.utf16-plain-text",
}

WATCH_INTERVAL = 0.5
"""macOS announces no change of the pasteboard. Its counter is read this often, only while watching is on."""

Items = list[dict[str, bytes]]


class TeumTextProvider(AppKit.NSObject):  # type: ignore[misc]
    provide: Callable[[], None]

    def pasteboard_provideDataForType_(self, board: Any, kind: str) -> None:
        self.provide()


class MacClipboard:
    def __init__(self) -> None:
        self._board = AppKit.NSPasteboard.generalPasteboard()
        self._provider = TeumTextProvider.alloc().init()
        self._offered: tuple[int, str] | None = None
        self._stop_watching = threading.Event()

    def sequence(self) -> int:
        return int(self._board.changeCount())

    def look(self) -> Clip:
        # Reading Teum's own offer would count as the paste.
        if (text := self._offered_text()) is not None:
            return Clip(text, plain=True, ours=True)
        types = set(self._board.types() or [])
        if SECRET in types:
            return Clip(secret=True)
        text = self._board.stringForType_(TEXT)
        if text is None:
            return Clip(ours=OURS in types)
        return Clip(str(text), plain=types <= _PLAIN_TYPES, ours=OURS in types)

    def write(self, text: str) -> None:
        self.restore(_text_items(text))

    def save(self) -> Snapshot:
        if (text := self._offered_text()) is not None:
            return _text_items(text)
        if SECRET in (self._board.types() or []):
            raise DesktopError("The clipboard holds a secret")
        saved: Items = []
        for item in self._board.pasteboardItems() or []:
            data = {str(kind): item.dataForType_(kind) for kind in item.types()}
            if None in data.values():
                raise DesktopError("The clipboard holds a promise that only its owner can keep")
            saved.append({kind: bytes(value) for kind, value in data.items()})
        return saved

    def restore(self, snapshot: Snapshot) -> None:
        items = []
        for formats in cast(Items, snapshot):
            item = AppKit.NSPasteboardItem.alloc().init()
            for kind, data in {**formats, OURS: b"", NOT_FOR_HISTORY: b""}.items():
                item.setData_forType_(AppKit.NSData.dataWithBytes_length_(data, len(data)), kind)
            items.append(item)
        self._clear()
        if items and not self._board.writeObjects_(items):
            raise DesktopError("The pasteboard refused the data")

    def offer(self, text: str, on_taken: Callable[[], None]) -> None:
        def provide() -> None:
            self._board.setString_forType_(text, TEXT)
            on_taken()

        self._provider.provide = provide
        self._clear()
        self._board.addTypes_owner_([TEXT, OURS, NOT_FOR_HISTORY], self._provider)
        self._offered = self.sequence(), text
        for marker in (OURS, NOT_FOR_HISTORY):
            self._board.setString_forType_("", marker)

    def watch(self, on_change: Callable[[], None] | None) -> None:
        self._stop_watching.set()
        if on_change:
            self._stop_watching = threading.Event()
            arguments = on_change, self._stop_watching, self.sequence()
            threading.Thread(target=self._poll, args=arguments, name="teum-pasteboard", daemon=True).start()

    def _clear(self) -> None:
        """After clearContents or declareTypes, Universal Clipboard would carry the text to other devices."""
        self._offered = None
        self._board.prepareForNewContentsWithOptions_(AppKit.NSPasteboardContentsCurrentHostOnly)

    def _poll(self, on_change: Callable[[], None], stop: threading.Event, seen: int) -> None:
        while not stop.wait(WATCH_INTERVAL):
            if (now := self.sequence()) != seen:
                seen = now
                on_change()

    def _offered_text(self) -> str | None:
        return self._offered[1] if self._offered and self._offered[0] == self.sequence() else None


def _text_items(text: str) -> Items:
    return [{TEXT: text.encode(errors="surrogatepass")}]
