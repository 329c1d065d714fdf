"""The small window that stands in for the tray, and that a second start shows."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from teum_app.settings import Settings
from teum_app.ui.buttons import INSET, BigButton
from teum_app.ui.command import Command
from teum_app.ui.settings.hotkeys import key_name
from teum_app.ui.widgets import Heading, Label, Window

WIDTH = 660
COLUMNS = 3


class Home(Window):
    def __init__(self) -> None:
        super().__init__()
        self.heading = Heading()
        self.hint = Label(tone="muted")
        self.buttons: list[BigButton] = []
        self._commands: Sequence[Command] = ()
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 12, 12, 10)
        for label in (self.heading, self.hint):
            label.setContentsMargins(INSET, 0, INSET, 0)
            self._column.addWidget(label)
        self._column.addStretch()
        self._column.addLayout(self._grid)

    def refresh(self, settings: Settings, commands: Sequence[Command]) -> None:
        self.setWindowTitle(self.tr("틈"))
        self.heading.setText(self.tr("틈이 쉬고 있어요") if settings.paused else self.tr("틈이 켜져 있어요"))
        self.hint.setText(self._hint(settings))
        self._commands = commands
        while len(self.buttons) < len(commands):
            self._add_button()
        for place, button in enumerate(self.buttons):
            button.setVisible(place < len(commands))
        for button, command in zip(self.buttons, commands, strict=False):
            button.setText(command.label)
            button.set_icon(command.icon)
        self.resize_within_screen(QSize(WIDTH, self._column.totalHeightForWidth(WIDTH)))

    def show_quietly(self) -> None:
        """The person is typing somewhere else."""
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.show()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, False)

    def _hint(self, settings: Settings) -> str:
        if settings.paused:
            return self.tr("쉬는 동안에는 키를 눌러도 글을 그대로 둬요.")
        if settings.hotkeys:
            return self.tr("글을 쓰고 {0} 키를 누르세요.").format(key_name(settings.hotkeys[0]))
        return self.tr("글을 쓰고 ‘띄어쓰기’를 누르세요.")

    def _add_button(self) -> None:
        place = len(self.buttons)
        button = BigButton(primary=place == 0)
        button.clicked.connect(lambda: self._commands[place].run())
        self._grid.addWidget(button, *divmod(place, COLUMNS))
        self.buttons.append(button)
