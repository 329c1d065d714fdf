"""The icon in the tray and its menu."""

import ctypes
import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractNativeEventFilter, QByteArray, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from teum_app.settings import Settings
from teum_app.ui.command import Command
from teum_app.ui.icons import app_icon

ICON_SIDE = 64
RESTART_MS = 1500
"""A panel that is only restarting gets this long to come back."""

_DBUS_TRAY = "org.kde.StatusNotifierWatcher"
_DESTROY_NOTIFY, _CLIENT_MESSAGE, _SENT_BY_A_PROGRAM = 17, 33, 0x80


class Tray(QSystemTrayIcon):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.menu = QMenu()
        self.setContextMenu(self.menu)
        self.activated.connect(self._on_activated)

    def refresh(self, settings: Settings, commands: Sequence[Command]) -> None:
        mode = QIcon.Mode.Disabled if settings.paused else QIcon.Mode.Normal
        self.setIcon(app_icon().pixmap(ICON_SIDE, mode))
        self.setToolTip(self.tr("틈: 쉬는 중") if settings.paused else self.tr("틈: 띄어쓰기 도우미"))
        for action in self.menu.actions():
            self.menu.removeAction(action)
            action.deleteLater()  # It may be the one that is running.
        for command in commands:
            action = self.menu.addAction(command.label.replace("&", "&&"))
            action.triggered.connect(lambda _=False, run=command.run: run())

    def _on_activated(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.clicked.emit()


class TrayWatcher(QObject):
    """Says when the tray may have gone or come, which Qt does not. Windows and macOS always have one."""

    stirred = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._delay = QTimer(self, singleShot=True, interval=RESTART_MS)
        self._delay.timeout.connect(self.stirred)
        self._x11_events = _X11Events(self._stir)

    def start(self) -> None:
        app = QGuiApplication.instance()
        assert app is not None
        platform = QGuiApplication.platformName()
        if platform == "xcb":
            app.installNativeEventFilter(self._x11_events)
        if sys.platform == "linux" and platform in ("xcb", "wayland"):
            from PySide6.QtDBus import QDBusConnection, QDBusServiceWatcher

            on_change = QDBusServiceWatcher.WatchModeFlag.WatchForOwnerChange
            watcher = QDBusServiceWatcher(_DBUS_TRAY, QDBusConnection.sessionBus(), on_change, self)
            watcher.serviceOwnerChanged.connect(self._stir)

    def close(self) -> None:
        app = QGuiApplication.instance()
        assert app is not None
        app.removeNativeEventFilter(self._x11_events)
        self.blockSignals(True)

    def _stir(self) -> None:
        self._delay.start()


class _X11Events(QAbstractNativeEventFilter):
    """Qt already asks to hear of the tray's window being destroyed, and a new tray sends a message."""

    def __init__(self, on_event: Callable[[], None]) -> None:
        super().__init__()
        self._on_event = on_event

    def nativeEventFilter(self, _: QByteArray | bytes | bytearray | memoryview, event: int, /) -> bool:
        kind = ctypes.c_uint8.from_address(int(event)).value & ~_SENT_BY_A_PROGRAM
        if kind in (_DESTROY_NOTIFY, _CLIENT_MESSAGE):
            self._on_event()
        return False
