"""Large buttons that act on release, count a bounce once, and show a thick focus ring."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QPushButton, QRadioButton, QSizePolicy, QWidget

from teum_app.ui.appearance import colours, font
from teum_app.ui.icons import paint_icon
from teum_app.ui.metrics import BODY_POINTS, HEADING_POINTS, MAIN_TARGET, RADIUS, RING, TARGET
from teum_app.ui.paragraph import Paragraph
from teum_app.ui.tremor import tremor

INSET = RING + 1
"""Room around a button's face for the focus ring. It takes clicks too."""
PADDING = 8
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROW_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
PRESSING_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)

if TYPE_CHECKING:
    _Button = QAbstractButton
else:
    _Button = object  # PySide allows a class only one Qt base.


def paint_box(
    painter: QPainter, box: QRectF, fill: str | None, line: str, width: float, radius: float
) -> None:
    """A rounded box whose line stays inside it."""
    painter.setPen(QPen(QColor(line), width))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)


class _Steady(_Button):
    """What the three kinds of button share."""

    _label = ""
    _highlighted = False
    _progress = 0.0

    def label(self) -> str:
        return self._label

    def setText(self, text: str) -> None:
        self._label = text
        super().setText(text.replace("&", "&&"))  # A lone & would become a shortcut.

    def set_highlighted(self, highlighted: bool) -> None:
        """Show the ring even where the window was denied the focus."""
        self._highlighted = highlighted
        self.update()

    def set_progress(self, fraction: float) -> None:
        """Show how much of a wait has passed."""
        self._progress = fraction
        self.update()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.isDown() and not tremor.click_counts(id(self), event.globalPosition().toPoint()):
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS and (event.isAutoRepeat() or not tremor.counts(event.key())):
            return
        if event.key() not in PRESSING_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.setDown(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESSING_KEYS:
            super().keyReleaseEvent(event)
        elif self.isDown() and not event.isAutoRepeat():
            self.setDown(False)
            if tremor.counts(Qt.Key.Key_Return if event.key() in ENTER_KEYS else Qt.Key.Key_Space):
                self.click()

    def _paint_face(self, painter: QPainter, fill: str, line: str, width: float) -> QRectF:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        whole = QRectF(self.rect())
        ringed = self.hasFocus() or self._highlighted
        if ringed:
            paint_box(painter, whole, None, colours().focus, RING, RADIUS + 2)
        # The face draws back from the ring, which may have much the same brightness.
        inset = INSET + 2 * (ringed + self.isDown())
        face = whole.adjusted(inset, inset, -inset, -inset)
        paint_box(painter, face, fill, line, width, RADIUS - 2)
        return face

    def _paint_progress(self, painter: QPainter, face: QRectF, ink: str) -> None:
        bar = face.adjusted(RADIUS, face.height() - 9, -RADIUS, -4)
        bar.setWidth(bar.width() * self._progress)
        if self._progress:
            painter.fillRect(bar, QColor(ink))


class BigButton(_Steady, QPushButton):
    """`main` makes it 64 pixels high, and `primary` fills it with the accent colour."""

    def __init__(
        self,
        text: str = "",
        parent: QWidget | None = None,
        *,
        icon: str = "",
        main: bool = False,
        primary: bool = False,
    ) -> None:
        super().__init__(parent)
        self._icon = icon
        self._primary = primary
        self.setText(text)
        self.setFont(font(HEADING_POINTS if main else BODY_POINTS, bold=main or primary))
        self.setMinimumHeight(MAIN_TARGET + 2 * INSET if main else TARGET + 2 * INSET)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAutoDefault(False)

    def set_icon(self, name: str) -> None:
        self._icon = name
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        """The label alone: the icon gives way on a narrow screen."""
        width = self.fontMetrics().horizontalAdvance(self._label) + 2 * (INSET + PADDING)
        return QSize(max(width, TARGET + 2 * INSET), self.minimumHeight())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(self._icon_room() + 2 * PADDING, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        filled = self.isEnabled() and (self._primary or self.isChecked())
        if filled:
            fill, line, ink = theme.accent, theme.accent, theme.on_accent
        elif self.isEnabled():
            fill, line, ink = theme.tint if self.underMouse() else theme.surface, theme.outline, theme.text
        else:
            fill, line, ink = theme.window, theme.window, theme.muted
        with QPainter(self) as painter:
            face = self._paint_face(painter, fill, line, 1.5)
            self._paint_progress(painter, face, ink)
            room = self._icon_room()
            if self.minimumSizeHint().width() + room > self.width():
                room = 0
            left = face.center().x() - (self.fontMetrics().horizontalAdvance(self._label) + room) / 2
            if room:
                side = room - PADDING
                paint_icon(painter, self._icon, QRectF(left, face.center().y() - side / 2, side, side), ink)
            face.setLeft(left + room)
            painter.setPen(QColor(ink))
            painter.drawText(face, Qt.AlignmentFlag.AlignVCenter, self._label)

    def _icon_room(self) -> int:
        return self.fontInfo().pixelSize() + PADDING if self._icon else 0


class _Option(_Steady):
    """A whole row that is the target, with a tick or dot and a label that wraps."""

    SIGN = 28
    LEFT = INSET + 2 * PADDING + SIGN + PADDING
    RIGHT = INSET + PADDING

    def _set_up(self, text: str) -> None:
        self.setText(text)
        self.setFont(font())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        text = Paragraph(self._label, self.font(), width - self.LEFT - self.RIGHT)
        return max(TARGET, text.height + 2 * PADDING) + 2 * INSET

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().size(0, self._label).width() + self.LEFT + self.RIGHT + PADDING
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), 4 * TARGET), TARGET + 2 * INSET)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        on = self.isChecked()
        line = theme.accent if on and self.isEnabled() else theme.outline
        fill = theme.tint if on or self.underMouse() else theme.surface
        with QPainter(self) as painter:
            face = self._paint_face(
                painter, fill if self.isEnabled() else theme.window, line, 2.5 if on else 1
            )
            self._paint_progress(painter, face.translated(0, 4), theme.text)  # Clear of the label.
            sign = QRectF(INSET + 1.5 * PADDING, face.center().y() - self.SIGN / 2, self.SIGN, self.SIGN)
            radius = self.SIGN / 2 if isinstance(self, QRadioButton) else 6
            paint_box(painter, sign, line if on else theme.surface, line, 2, radius)
            if on:
                paint_icon(painter, "check", sign.adjusted(4, 4, -4, -4), theme.on_accent)
            painter.setPen(QColor(theme.text if self.isEnabled() else theme.muted))
            room = QRectF(self.rect().adjusted(self.LEFT, 0, -self.RIGHT, 0))
            Paragraph(self._label, self.font(), room.width()).paint(painter, room)


class Toggle(_Option, QCheckBox):
    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._set_up(text)


class Choice(_Option, QRadioButton):
    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._set_up(text)


Button = BigButton | Toggle | Choice
