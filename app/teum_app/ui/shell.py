"""The running app: it joins the flow, the settings and the windows."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen

from teum_app import log
from teum_app.corrections import Corrections
from teum_app.desktop.protocols import Desktop
from teum_app.flow import Flow
from teum_app.flow.engine import MakeSpacer
from teum_app.flow.presenter import Event, Notice, Review
from teum_app.flow.spacer_process import SpacerProcess
from teum_app.settings import Settings
from teum_app.store import SettingsStore
from teum_app.ui import appearance
from teum_app.ui.bridge import Bridge
from teum_app.ui.command import Command
from teum_app.ui.floating import FloatingButton
from teum_app.ui.home import Home
from teum_app.ui.notifier import Notifier
from teum_app.ui.popup import Popup
from teum_app.ui.speech import Speaker
from teum_app.ui.tray import Tray, TrayWatcher
from teum_app.ui.windows import Windows

QUEUED = Qt.ConnectionType.QueuedConnection


class Shell(QObject):
    def __init__(
        self,
        store: SettingsStore,
        desktop: Desktop,
        *,
        make_spacer: MakeSpacer = SpacerProcess,
        speaker: Speaker | None = None,
        tray_exists: Callable[[], bool] = Tray.isSystemTrayAvailable,
    ) -> None:
        super().__init__()
        self._store = store
        self._tray_exists = tray_exists
        self._stood_in_for_tray = False
        self._had_tray = False
        self._hide_home_when_tray_returns = False
        self._corrections = Corrections()
        self._bridge = Bridge()
        self.windows = Windows(store)
        self.flow = Flow(
            self.windows.practice.around(desktop), self._bridge, store.settings, make_spacer=make_spacer
        )
        speaker = speaker or Speaker()
        self.popup = Popup(store, speaker)
        self.notifier = Notifier(store, self.flow, self.windows)
        self.tray = Tray()
        self.tray_watcher = TrayWatcher()
        for part in (speaker, self.tray, self.tray_watcher):
            # Python may collect an orphan on any thread, and Qt can stop its timers only on this one.
            part.setParent(self)
        self.home = Home()
        self.floating = FloatingButton()
        self._unsubscribe = store.subscribe(self._follow_settings)
        self._connect()

    def _connect(self) -> None:
        self._bridge.reviewed.connect(self._review, QUEUED)
        self._bridge.notified.connect(self._notify, QUEUED)
        self._bridge.hotkey.connect(self.popup.hotkey_pressed, QUEUED)
        self._bridge.held_key.connect(self.popup.held_key_pressed, QUEUED)
        self.popup.accepted.connect(self._accept)
        self.popup.cancelled.connect(self.flow.cancel)
        self.popup.voice_missing.connect(self.notifier.report_missing_voice)
        self.notifier.offers_changed.connect(self._refresh_commands)
        self.windows.keys.listening.connect(self._configure_flow)
        self.windows.practice.pressed.connect(self.press)
        self.windows.closed.connect(self._check_tray)
        self.tray_watcher.stirred.connect(self._check_tray)
        self.tray.clicked.connect(self.show_home)
        self.floating.button.clicked.connect(self.press)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch_screen)
        app.screenRemoved.connect(self._follow_screens, QUEUED)
        for screen in app.screens():
            self._watch_screen(screen)

    def start(self) -> None:
        self.flow.start()
        self._follow_settings(self._store.settings)
        self.tray.show()  # Qt adds the icon by itself to a tray that comes later.
        self.tray_watcher.start()
        if not self._store.settings.first_run_done:
            self.windows.show_first_run()
        self._check_tray()
        QTimer.singleShot(0, self, self.popup.warm_up)

    def close(self) -> None:
        self._unsubscribe()
        self.windows.closed.disconnect(self._check_tray)
        self.tray_watcher.close()
        self.popup.close()
        self.flow.close()
        self.windows.close()
        self.notifier.clear()
        for part in (self.tray, self.home, self.floating):
            part.hide()

    def act_as_hotkey(self) -> None:
        """Unlike a press of a button, it may be meant for the first run's window."""
        if not self.windows.practice.takes_press():
            self.press()

    def press(self) -> None:
        if self._store.settings.paused:
            self.show_home()  # It says that Teum is resting.
        else:
            self.flow.press()

    def show_home(self) -> None:
        self._hide_home_when_tray_returns = False
        self.home.bring_up()

    def _review(self, review: Review) -> None:
        try:
            self.notifier.clear()
            appearance.apply(self._store.settings)  # Windows signals no change between contrast themes.
            self.popup.open(review)
        except Exception as error:
            # The flow waits for an answer, and holds Enter and Esc until it has one.
            log.unexpected(error)
            self.flow.cancel()
            self.notifier.notify(Notice(Event.UNEXPECTED_ERROR))
            self.popup.close()

    def _accept(self, text: str) -> None:
        self.flow.accept(text)
        self.notifier.offer_words(self._corrections.observe(self.popup.review.suggestion, text))

    def _notify(self, notice: Notice) -> None:
        if notice.event is Event.HOTKEY_TAKEN:
            self.windows.keys.report_taken(notice.text)
        self.notifier.notify(notice)

    def _follow_settings(self, settings: Settings) -> None:
        appearance.apply(settings)
        self._configure_flow()
        self._refresh_commands()
        self._follow_screens()
        self.floating.setVisible(settings.floating_button and not settings.paused)
        self.notifier.report_settings_problem()

    def _configure_flow(self) -> None:
        """While a new hotkey is being pressed, the old ones must not swallow it."""
        settings = self._store.settings
        self.flow.configure(replace(settings, hotkeys=()) if self.windows.keys.is_listening else settings)

    def _refresh_commands(self) -> None:
        settings = self._store.settings
        if settings.paused:
            work, rest = [], Command(self.tr("다시 켜기"), lambda: self._store.update(paused=False))
        else:
            work = [
                Command(self.tr("띄어쓰기"), self.flow.press, "space"),
                Command(self.tr("복사한 글 띄어쓰기"), self.flow.review_clipboard),
                Command(self.tr("되돌리기"), self.flow.undo, "undo"),
            ]
            rest = Command(self.tr("잠시 쉬기"), lambda: self._store.update(paused=True))
        commands = [
            *work,
            *([] if settings.locked else [rest]),
            Command(self.tr("설정"), self.windows.show_settings),
            Command(self.tr("점검하기"), self.windows.show_doctor),
            *self.notifier.open_offer(),
            Command(self.tr("끝내기"), lambda: QGuiApplication.exit(0)),
        ]
        self.tray.refresh(settings, commands)
        self.home.refresh(settings, commands)

    def _check_tray(self) -> None:
        if self._tray_exists():
            # GNOME takes its tray away whenever the screen is locked.
            if self._hide_home_when_tray_returns:
                self.home.hide()
            self._had_tray = True
            self._stood_in_for_tray = self._hide_home_when_tray_returns = False
        elif not self._stood_in_for_tray and not self.windows.open:
            self._stood_in_for_tray = True
            # A first tray may be of a kind that Qt has made no icon for, so the window then stays.
            self._hide_home_when_tray_returns = self._had_tray and not self.home.isVisible()
            self.home.show_quietly()

    def _watch_screen(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._follow_screens, QUEUED)
        screen.logicalDotsPerInchChanged.connect(self._follow_screens, QUEUED)

    def _follow_screens(self) -> None:
        self.popup.refresh()
        self.notifier.refresh()
        self.floating.refresh()
