"""Starts the app, or shows the one that is running."""

import signal
import sys
from contextlib import closing

from PySide6.QtWidgets import QApplication

from teum_app import autostart, log
from teum_app.desktop.factory import open_desktop
from teum_app.desktop.protocols import DesktopError
from teum_app.store import SettingsStore
from teum_app.ui import appearance
from teum_app.ui.instance import Instance, Request, send
from teum_app.ui.notice import NoticePanel
from teum_app.ui.sentences import Sentences
from teum_app.ui.shell import Shell


def run() -> int:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    QApplication.setApplicationName("Teum")
    QApplication.setDesktopFileName("teum")
    QApplication.setQuitOnLastWindowClosed(False)
    # Python's own handler would wait for the next event before it noticed Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    instance = Instance()
    if not instance.claim():
        send(Request.SHOW)
        return 0
    try:
        log.install()
        store = SettingsStore()
        autostart.follow(store)
        appearance.apply(store.settings)
        try:
            desktop = open_desktop()
        except DesktopError as error:
            return _give_up(store, error)
        with closing(desktop), closing(Shell(store, desktop)) as shell:
            instance.show_requested.connect(shell.show_home)
            instance.triggered.connect(shell.act_as_hotkey)
            shell.start()
            return app.exec()
    finally:
        instance.release()


def _give_up(store: SettingsStore, error: DesktopError) -> int:
    log.unexpected(error)
    notice = NoticePanel(store)
    notice.tell(Sentences().no_desktop(), stays=True, on_dismiss=lambda: QApplication.exit(1))
    return QApplication.exec()
