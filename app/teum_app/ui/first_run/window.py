"""The way through the steps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QHideEvent, QShowEvent, QWindow
from PySide6.QtWidgets import QAbstractButton

from teum_app.store import SettingsStore
from teum_app.ui.buttons import BigButton, Button
from teum_app.ui.first_run.practice import Practice
from teum_app.ui.first_run.steps import ButtonStep, KeyStep, ModeStep, PracticeStep
from teum_app.ui.settings.form import Form, row
from teum_app.ui.settings.frame import FormWindow
from teum_app.ui.settings.hotkeys import HotkeyStatus
from teum_app.ui.stepper import Stepper
from teum_app.ui.widgets import Label, announce

LEFT_AFTER_MS = 2000
"""In another program for this long, the person wants the key there. A key grab or a closing popup also
takes the focus from Teum, but for less."""


class FirstRunWindow(FormWindow):
    step_count = 4

    def __init__(
        self, store: SettingsStore, keys: HotkeyStatus | None = None, practice: Practice | None = None
    ) -> None:
        super().__init__(store)
        self.practice = practice or Practice()
        self._keys = keys or HotkeyStatus()
        self._steps: list[Callable[[SettingsStore], Form]] = [
            partial(KeyStep, status=self._keys),
            ButtonStep,
            ModeStep,
            partial(PracticeStep, practice=self.practice),
        ]
        self.step = 0
        self.back = BigButton(icon="left", main=True)
        self.next = BigButton(icon="right", main=True, primary=True)
        self._place = Label(tone="muted")
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.back.clicked.connect(lambda: self.show_step(self.step - 1) if self.step else self.close())
        self.next.clicked.connect(lambda: self.close() if self._at_end() else self.show_step(self.step + 1))
        self.column.addWidget(self.area, 1)
        self.column.addWidget(self.status)
        self.column.addWidget(row(self.back, self._place, self.next))

        self.stepper = Stepper(self._choices, self.next)
        self.stepper.changed.connect(self._show_place)
        self.stepper.moved.connect(self.scroll_to_focus)
        self._follow_clicks([self.back, self.next])
        self.practice.stepped.connect(self._step, Qt.ConnectionType.QueuedConnection)
        self._keys.listening.connect(self._restart_stepper)

        self.away = QTimer(self, singleShot=True, interval=LEFT_AFTER_MS)
        self.away.timeout.connect(self._leave_practice)
        self.practice.wanted.connect(self._return_to_practice)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self.application_state_changed)
        application.focusWindowChanged.connect(self._focus_window_changed)
        self.resize_within_screen(QSize(760, 420))
        self.rebuild()

    def show_step(self, step: int) -> None:
        self.step = step
        self.back.setText(self.tr("이전") if step else self.tr("건너뛰기"))
        self.back.set_icon("left" if step else "cross")
        self.next.setText(self.tr("마치기") if self._at_end() else self.tr("다음"))
        self.next.set_icon("check" if self._at_end() else "right")
        self.show_form(self._steps[step](self.store))
        self._follow_clicks(self._options())
        self.next.setFocus()
        self._restart_stepper()
        self._enter_practice()
        announce(self, " ".join(label.text() for label in self.form.findChildren(Label)[:1]))

    def rebuild(self) -> None:
        self.setWindowTitle(self.tr("틈 시작하기"))
        self.show_step(self.step)

    def application_state_changed(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self.away.start()
        else:
            self.away.stop()

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.stepper.interrupt()
        return super().focusNextPrevChild(forward)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._enter_practice()
        super().changeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._enter_practice()

    def hideEvent(self, event: QHideEvent) -> None:
        self._leave_practice()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Closing counts as an answer: the defaults work, and the window must not greet every login."""
        self.store.update(first_run_done=True)

    def _at_end(self) -> bool:
        return self.step == self.step_count - 1

    def _enter_practice(self) -> None:
        self.practice.active = self._at_end() and self.isVisible()

    def _leave_practice(self) -> None:
        self.practice.active = False
        self._set_in_front(False)

    def _focus_window_changed(self, window: QWindow | None) -> None:
        """There is none during a key grab, so leaving Teum is left to `away`."""
        if window:
            self._set_in_front(window is self.windowHandle())

    def _set_in_front(self, in_front: bool) -> None:
        if in_front != self.practice.in_front:
            self.practice.in_front = in_front
            self._restart_stepper()

    def _restart_stepper(self) -> None:
        """Scanning must not take the focus from the box that waits for a new key."""
        settings = self.store.settings
        may_scan = self.practice.in_front and not self._keys.is_listening
        self.stepper.start(settings, scanning=settings.scanning and may_scan)

    def _step(self) -> None:
        if self.practice.in_front:
            self.stepper.press()

    def _choices(self) -> list[Button]:
        # Choosing another key would cut off the switch that chose it.
        return [self.next, *([] if isinstance(self.form, KeyStep) else self._options()), self.back]

    def _options(self) -> list[Button]:
        return [button for button in self.form.findChildren(QAbstractButton) if isinstance(button, Button)]

    def _follow_clicks(self, buttons: list[Button]) -> None:
        for button in buttons:
            button.pressed.connect(self.stepper.interrupt)
            button.clicked.connect(self.stepper.rest)

    def _show_place(self) -> None:
        place = f"{self.step + 1} / {self.step_count}"
        self._place.setText(self.tr("기다리면 선택,\n또 누르면 다음") if self.stepper.waiting else place)

    def _return_to_practice(self) -> None:
        if self.practice.active:
            self.bring_up()
