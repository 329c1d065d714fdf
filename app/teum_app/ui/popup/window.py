"""What the popup does: it shows one review, lets it be mended, and answers once."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent

from teum import Suggestion
from teum_app.desktop.protocols import HeldKey
from teum_app.flow.presenter import Review, Source
from teum_app.store import SettingsStore
from teum_app.ui.buttons import ENTER_KEYS, BigButton
from teum_app.ui.draft import Draft
from teum_app.ui.metrics import MESSAGE_POINTS
from teum_app.ui.popup.controls import View
from teum_app.ui.popup.frame import Frame
from teum_app.ui.speech import Speaker
from teum_app.ui.stepper import Stepper
from teum_app.ui.tremor import tremor
from teum_app.ui.widgets import announce

_NOTHING = Review(Suggestion(""), Source.BOX)
_HELD_KEYS = {Qt.Key.Key_Escape: HeldKey.ESCAPE} | dict.fromkeys(ENTER_KEYS, HeldKey.ENTER)


class Popup(Frame):
    accepted = Signal(object)
    """With the text, as a Python object: a trip through a Qt string could change it."""
    cancelled = Signal()
    voice_missing = Signal()

    def __init__(self, store: SettingsStore, speaker: Speaker) -> None:
        super().__init__()
        self._store = store
        self._speaker = speaker
        self.review = _NOTHING
        self._draft = self._original = Draft.of_text("")
        self._answer: Callable[[], None] | None = None
        self._key_down: int | None = None
        self.stepper = Stepper(self._choices, self.controls.accept)
        self.linger = QTimer(self, singleShot=True)
        self.linger.timeout.connect(self._hide_and_answer)
        self._connect()
        self._fill(View.READING)

    def _connect(self) -> None:
        controls = self.controls
        for button in controls.findChildren(BigButton):
            button.pressed.connect(self.stepper.interrupt)
            button.clicked.connect(self.stepper.rest)
        controls.accept.clicked.connect(self._accept)
        controls.cancel.clicked.connect(self._cancel)
        controls.edit.clicked.connect(lambda: self._show(View.GAPS))
        controls.type.clicked.connect(lambda: self._show(View.TYPING))
        controls.back.clicked.connect(lambda: self._show(View.READING))
        controls.done.clicked.connect(lambda: self._show(View.READING))
        controls.original.clicked.connect(self._flip_original)
        controls.speak.clicked.connect(self._speak_or_stop)
        controls.smaller.clicked.connect(lambda: self._resize_text(-1))
        controls.larger.clicked.connect(lambda: self._resize_text(1))
        controls.switch.clicked.connect(controls.tiles.switch)
        controls.previous.clicked.connect(lambda: controls.tiles.step(-1))
        controls.next.clicked.connect(lambda: controls.tiles.step(1))
        controls.tiles.changed.connect(self.stepper.interrupt)
        controls.editor.textChanged.connect(self.stepper.interrupt)
        self.stepper.changed.connect(self._set_texts)
        self._speaker.changed.connect(self._set_texts)

    @property
    def asking(self) -> bool:
        return self.review is not _NOTHING and self._answer is None

    def warm_up(self) -> None:
        """Paint once off the screen, so that the first key press finds the fonts and styles loaded."""
        self.create()
        self.grab()
        if self._store.settings.read_aloud:
            self._speaker.prepare()

    def open(self, review: Review) -> None:
        self.review = review
        self._draft = Draft(review.suggestion)
        self._key_down = None
        self.controls.setEnabled(True)
        self._show(View.READING)
        self.bring_up()
        announce(self, f"{self.controls.heading.text()} {self._draft.text}")
        if self._store.settings.read_aloud:
            QTimer.singleShot(0, self, self._speak_or_stop)  # Paint first: a voice is slow to load.

    def refresh(self) -> None:
        """Follow a change of the settings or the screen."""
        if self.asking:
            self._fill(self.controls.view)
            self.place(self._store.settings.text_size, self.review.keyboard)
            self.controls.editor.ensureCursorVisible()

    def hotkey_pressed(self) -> None:
        if self.asking:
            self.stepper.press()

    def held_key_pressed(self, key: HeldKey) -> None:
        if not self.asking:
            return
        focused = self.focusWidget()
        if key is HeldKey.ESCAPE:
            self._cancel()
        elif tremor.counts(Qt.Key.Key_Return):
            (focused if isinstance(focused, BigButton) else self.controls.accept).click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if event.isAutoRepeat() or not self.asking:
            return
        self.stepper.interrupt()
        self._key_down = key
        pages = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
        sizes = {Qt.Key.Key_Minus: -1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1}
        if key in pages and (pager := self.controls.pager) and tremor.counts(key):
            pager.sheet.turn_page(pages[key])
        elif key in sizes and tremor.counts(key):
            self._resize_text(sizes[key])

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Enter and Esc, where the desktop cannot hold them. One that was down already is ignored."""
        if event.key() == self._key_down and event.key() in _HELD_KEYS and not event.isAutoRepeat():
            self._key_down = None
            self.held_key_pressed(_HELD_KEYS[Qt.Key(event.key())])

    def focusNextPrevChild(self, next: bool) -> bool:
        self.stepper.interrupt()
        return super().focusNextPrevChild(next)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.asking:
            self._cancel()
        self._hide_and_answer()

    def _choices(self) -> list[BigButton]:
        # A switch cannot type, and one that acts as Space could never leave the editor.
        skipped = self.controls.type if self.stepper.scanning else None
        return [button for button in self.controls.choices() if button is not skipped]

    def _show(self, view: View) -> None:
        controls, settings = self.controls, self._store.settings
        self._take_typing()
        if view is View.TYPING:
            controls.editor.load(self._draft.text)
        controls.show_view(view)
        self.refresh()
        gaps = controls.switch if self.stepper.choosing else controls.tiles
        {View.GAPS: gaps, View.TYPING: controls.editor}.get(view, controls.accept).setFocus()
        if view is View.GAPS:
            controls.tiles.show_current()
        self.stepper.start(settings, scanning=settings.scanning and view is not View.TYPING)

    def _fill(self, view: View) -> None:
        controls, points = self.controls, self._store.settings.text_size
        shown = self._original if view is View.ORIGINAL else self._draft
        controls.reading.set_draft(shown, points)
        controls.tiles.set_draft(self._draft if view is View.GAPS else Draft.of_text(""), points)
        if view is View.TYPING:
            controls.editor.set_points(points)
        controls.legend.describe(shown if view is not View.TYPING else Draft.of_text(""))
        self._set_texts()

    def _set_texts(self) -> None:
        self.setWindowTitle(self.tr("틈: 띄어쓰기 확인"))
        self.controls.set_texts(
            from_clipboard=self.review.source is Source.CLIPBOARD,
            speaking=self._speaker.speaking,
            waiting=self.stepper.waiting,
        )

    def _flip_original(self) -> None:
        self._original = Draft.of_text(self.review.suggestion.original)
        self.controls.show_view(View.READING if self.controls.view is View.ORIGINAL else View.ORIGINAL)
        self.refresh()
        announce(self, f"{self.controls.heading.text()} {self.controls.reading.draft.text}")

    def _take_typing(self) -> None:
        if (
            self.controls.view is View.TYPING
            and (text := self.controls.editor.typed_text()) != self._draft.text
        ):
            self._draft = Draft.of_text(text)

    def _speak_or_stop(self) -> None:
        if self._speaker.speaking:
            self._speaker.stop()
        elif self.asking:
            self._take_typing()
            shown = self._original if self.controls.view is View.ORIGINAL else self._draft
            if not self._speaker.say(shown.text):
                self.voice_missing.emit()

    def _resize_text(self, direction: int) -> None:
        """Allowed even while the settings are locked: the person must be able to read."""
        now = self._store.settings.text_size
        further = [points for points in MESSAGE_POINTS[::direction] if (points - now) * direction > 0]
        if further:
            self._store.update(text_size=further[0])
            self.refresh()

    def _accept(self) -> None:
        self._take_typing()
        text = self._draft.text
        # Wiping the editor is far likelier a slip than a wish to wipe the message.
        self._finish((lambda: self.accepted.emit(text)) if text.strip() else self.cancelled.emit)

    def _cancel(self) -> None:
        self._finish(self.cancelled.emit)

    def _finish(self, answer: Callable[[], None]) -> None:
        """Stay for as long as a bounce could otherwise land in the program behind."""
        self._answer = answer
        self.stepper.stop()
        self._speaker.stop()
        if seconds := tremor.click_may_bounce_for() if self.review.keys_held else tremor.seconds:
            self.controls.setEnabled(False)
            self.linger.start(round(1000 * seconds))
        else:
            self._hide_and_answer()

    def _hide_and_answer(self) -> None:
        answer, self._answer = self._answer, None
        self.linger.stop()
        self.hide()
        if answer:
            answer()
        self.review = _NOTHING
        self._draft = self._original = Draft.of_text("")
        self.controls.editor.load("")
        self.controls.show_view(View.READING)
        self._fill(View.READING)
