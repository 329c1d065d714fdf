"""One sentence at the top of the screen, away from message boxes. It refuses the focus."""

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout

from teum_app.store import SettingsStore
from teum_app.ui.appearance import font
from teum_app.ui.buttons import INSET, BigButton
from teum_app.ui.command import Action, Command
from teum_app.ui.draft import Draft
from teum_app.ui.metrics import HEADING_POINTS
from teum_app.ui.pager import Pager
from teum_app.ui.placement import free_area, within
from teum_app.ui.reading import Reading
from teum_app.ui.tremor import tremor
from teum_app.ui.widgets import Label, Panel, announce

READING_MS = 5000
READING_MS_PER_LETTER = 200
"""A notice that needs no answer stays long enough for a slow reader."""
MARGIN = 10
WIDTH_PER_POINT = 33
SENTENCE_SHARE = 0.7
"""Of the message's size: the sentence grows with it, but should not fill the screen."""
HEIGHT_PER_POINT = 20


class NoticePanel(Panel):
    moved = Signal()
    """It appeared, changed or went."""

    def __init__(self, store: SettingsStore, under: "NoticePanel | None" = None) -> None:
        super().__init__(takes_focus=False)
        self._store = store
        self._under = under
        self._run: Action | None = None
        self._on_dismiss: Action | None = None
        self._chosen: Action | None = None
        self._prolonged = False
        self.sentence = Label()
        self.sentence.setContentsMargins(MARGIN, INSET, MARGIN, INSET)
        self.message = Reading()
        self._pager = Pager(self.message)
        self.action = BigButton(primary=True)
        self.dismiss = BigButton(icon="cross")
        for button in (self.action, self.dismiss, self._pager.up, self._pager.down):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.action)
        buttons.addWidget(self.dismiss)
        self._body = QVBoxLayout(self)
        self._body.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._body.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self._body.setSpacing(0)
        self._body.addWidget(self.sentence, 1)
        self._body.addWidget(self._pager, 1000)
        self._body.addLayout(buttons)
        self._buttons = buttons
        self.expiry = QTimer(self, singleShot=True)
        self.expiry.timeout.connect(self._expire)
        self.linger = QTimer(self, singleShot=True)
        self.linger.timeout.connect(self._hide_and_run)
        self.action.clicked.connect(lambda: self._choose(self._run))
        self.dismiss.clicked.connect(lambda: self._choose(self._on_dismiss))
        if under:
            under.moved.connect(self.refresh)

    def tell(
        self,
        sentence: str,
        command: Command | None = None,
        *,
        message: str = "",
        stays: bool = False,
        on_dismiss: Action | None = None,
    ) -> None:
        if self.linger.isActive():
            self._hide_and_run()
        self._run = command.run if command else None
        self._on_dismiss = on_dismiss
        self._prolonged = False
        self.setWindowTitle(self.tr("틈: 알림"))
        self.sentence.setText(sentence)
        self.message.setAccessibleName(sentence)
        self.message.set_draft(Draft.of_text(message), self._store.settings.text_size)
        self._pager.setVisible(bool(message))
        self.action.setVisible(command is not None)
        if command:
            self.action.setText(command.label)
            self.action.set_icon(command.icon)
        self.dismiss.setText(self.tr("닫기"))
        self.setEnabled(True)
        self._place()
        self.show()
        # On a Mac, raising a window activates Teum, and the person's next keys would be lost.
        if QGuiApplication.platformName() != "cocoa":
            self.raise_()
        self.moved.emit()
        announce(self, f"{sentence} {message}".strip())
        if stays:
            self.expiry.stop()
        else:
            self.expiry.start(READING_MS + READING_MS_PER_LETTER * len(sentence))

    def refresh(self) -> None:
        if self.isVisible():
            self._place()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Wayland focuses every new window, whatever it asks for. A key gives the focus back."""
        if not event.isAutoRepeat() and (self.expiry.isActive() or event.key() == Qt.Key.Key_Escape):
            self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self.expiry.stop()
        self.message.set_draft(Draft.of_text(""), self._store.settings.text_size)
        self.moved.emit()

    def _place(self) -> None:
        area, message_points = free_area(), self._store.settings.text_size
        points = min(round(SENTENCE_SHARE * message_points), area.height() // HEIGHT_PER_POINT)
        points = max(HEADING_POINTS, points)
        self.sentence.setFont(font(points, bold=True))
        self.message.set_draft(self.message.draft, message_points)
        width = min(area.width(), WIDTH_PER_POINT * points)
        inner = width - 2 * MARGIN
        has_message = not self._pager.isHidden()
        self._buttons.invalidate()
        buttons = self._buttons.sizeHint()
        one_row = (
            self.sentence.fontMetrics().horizontalAdvance(self.sentence.text()) + 3 * MARGIN + buttons.width()
        )
        if one_row <= inner and not has_message:
            self._body.setDirection(QBoxLayout.Direction.LeftToRight)
            size = QSize(one_row, max(buttons.height(), self.sentence.heightForWidth(inner)))
        else:
            self._body.setDirection(QBoxLayout.Direction.TopToBottom)
            text = max(Pager.LEAST_HEIGHT, self._pager.height_wanted(inner, area.height() // 2))
            size = QSize(inner, self.sentence.heightForWidth(inner) + buttons.height() + has_message * text)
        size += QSize(2 * MARGIN, 2 * MARGIN)
        top = self._under.geometry().bottom() if self._under and self._under.isVisible() else area.top()
        self.put(within(area, QPoint(area.center().x() - size.width() // 2, top + MARGIN), size))
        self._body.activate()
        self._pager.refresh()

    def _expire(self) -> None:
        if self.underMouse() and not self._prolonged:
            self._prolonged = True
            self.expiry.start()  # The person may be on the way to a button.
        else:
            self.hide()

    def _choose(self, run: Action | None) -> None:
        """Stay for as long as a bounce could otherwise land in the program behind."""
        self._chosen = run
        self.expiry.stop()
        self.setEnabled(False)
        self.linger.start(round(1000 * tremor.click_may_bounce_for()))

    def _hide_and_run(self) -> None:
        run, self._chosen = self._chosen, None
        self.linger.stop()
        self.hide()
        if run:
            run()
