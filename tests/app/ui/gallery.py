"""Every window in every state that has a look of its own, for the tests and the screenshots."""

from contextlib import contextmanager
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtGui import QCursor, QGuiApplication

from tests.desktop.fakes import FakeRig, FakeSpacer
from teum import Suggestion
from teum.suggestion import Gap
from teum_app.desktop.protocols import Finding
from teum_app.flow.presenter import Event, Notice, Review, Source
from teum_app.ui import appearance
from teum_app.ui.doctor import DoctorWindow
from teum_app.ui.first_run import FirstRunWindow
from teum_app.ui.settings import SettingsWindow
from teum_app.ui.shell import Shell
from teum_app.ui.speech import Speaker
from teum_app.ui.widgets import TITLE_BAR

MESSAGE = "아들 밥은 먹엇냐 주말에 한^번 내려와라"
LONG_MESSAGE = "아들 밥은 먹엇냐 날이 추우니 옷 따뜻하게 입고 다녀라 주말에 한^번~내려와라 " * 12 + "사랑한다"


def suggestion(marked):
    """A space is an added gap, `~` an unsure one with a space, and `^` an unsure one without."""
    words = marked.replace("~", " ").replace("^", " ").split(" ")
    signs = [sign for sign in marked if sign in " ~^"]
    gaps = list(zip(accumulate(map(len, words)), signs, strict=False))
    return Suggestion(
        "".join(words),
        gaps=tuple(Gap(at, 0.99 if sign == " " else 0.6) for at, sign in gaps if sign != "^"),
        doubts=tuple(Gap(at, 0.6 if sign == "~" else 0.4) for at, sign in gaps if sign != " "),
        sure=set(signs) <= {" "},
    )


def _popup(*buttons, source=Source.BOX):
    def show(shell, store, message):
        shell.popup.open(Review(suggestion(message), source))
        for name in buttons:
            getattr(shell.popup.controls, name).click()
        return shell.popup

    return show


def _waiting(shell, store, message):
    popup = _popup()(shell, store, message)
    popup.hotkey_pressed()
    popup.stepper.dwell.pause()
    popup.controls.accept.set_progress(0.6)
    return popup


def _notice(event, shell, store, message):
    text = "Ctrl+Shift+Space" if event is Event.HOTKEY_TAKEN else suggestion(message).original
    shell.notifier.notify(Notice(event, text, can_undo=event is Event.APPLIED))
    shell.notifier.notice.expiry.stop()
    return shell.notifier.notice


def _offer(shell, store, message):
    shell.notifier.offer_words(["김하은"])
    return shell.notifier.question


def _floating(shell, store, message):
    store.update(floating_button=True)
    return shell.floating


def _settings(page, shell, store, message):
    store.update(words=("김하은", "한마음의원", "큰 집"))
    window = SettingsWindow(store)
    window.show_page(page)
    return window


def _locked(shell, store, message):
    store.update(locked=True)
    return SettingsWindow(store)


def _show(window):
    room = QGuiApplication.screenAt(QCursor.pos()).availableGeometry()
    window.resize(window.size().boundedTo(room.size() - QSize(0, TITLE_BAR)))
    window.move(room.topLeft())
    window.bring_up()


def _first_run(step, shell, store, message):
    window = FirstRunWindow(store)
    window.show_step(step)
    return window


def _first_run_waiting(shell, store, message):
    window = _first_run(2, shell, store, message)
    _show(window)
    QCoreApplication.processEvents()
    for _ in range(3):
        window.stepper.press()
    window.stepper.dwell.pause()
    window.focusWidget().set_progress(0.6)
    return window


def _doctor(shell, store, message):
    return DoctorWindow([Finding("model", True), Finding("desktop", True), Finding("voice", False)])


SCENES = {
    "popup": _popup(),
    "popup-clipboard": _popup(source=Source.CLIPBOARD),
    "popup-waiting": _waiting,
    "original": _popup("original"),
    "editing": _popup("edit"),
    "typing": _popup("edit", "type"),
    "notice": partial(_notice, Event.APPLIED),
    "notice-long": partial(_notice, Event.TOO_LONG),
    "notice-hotkey": partial(_notice, Event.HOTKEY_TAKEN),
    "notice-original": partial(_notice, Event.CANNOT_UNDO),
    "offer": _offer,
    "floating": _floating,
    "home": lambda shell, store, message: shell.home,
    "settings": partial(_settings, 0),
    "settings-spacing": partial(_settings, 1),
    "settings-display": partial(_settings, 2),
    "settings-words": partial(_settings, 3),
    "settings-manage": partial(_settings, 4),
    "settings-locked": _locked,
    "first-run": partial(_first_run, 0),
    "first-run-button": partial(_first_run, 1),
    "first-run-mode": partial(_first_run, 2),
    "first-run-practice": partial(_first_run, 3),
    "first-run-waiting": _first_run_waiting,
    "doctor": _doctor,
}


@contextmanager
def running(store, rig, **options):
    """The whole app over a fake desktop."""
    appearance.apply(store.settings)
    options = {"make_spacer": FakeSpacer, "speaker": Speaker([]), "tray_exists": lambda: True} | options
    shell = Shell(store, rig.desktop, **options)
    shell.start()
    try:
        yield shell
    finally:
        shell.close()
        for part in (
            shell,
            shell.popup,
            shell.home,
            shell.floating,
            shell.notifier.notice,
            shell.notifier.question,
        ):
            part.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def showing(scene, store, message=MESSAGE):
    """The scene's window, shown on the screen that has the pointer, with the store's settings."""
    store.update(first_run_done=True)
    with running(store, FakeRig()) as shell:
        window = SCENES[scene](shell, store, message)
        if not window.isVisible():
            _show(window)
        for _ in range(3):  # Nested layouts settle one level at a time.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            QCoreApplication.processEvents()
        try:
            yield window
        finally:
            window.close()
            window.deleteLater()
