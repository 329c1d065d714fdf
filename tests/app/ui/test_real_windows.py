"""What only a window manager can show: who has the focus, and what a tray or an IME does."""

import sys
from contextlib import contextmanager

import pytest

from tests.desktop.rig import wait_until
from teum_app.store import SettingsStore

pytestmark = pytest.mark.rig

TYPED, SPACED = "아버지가방에들어가신다", "아버지가 방에 들어가신다"
HOME, POPUP, NOTICE, FLOATING = "^틈$", "띄어쓰기 확인", "틈: 알림", "띄어쓰기 단추"
DBUS_TRAY_NAME = "org.kde.StatusNotifierWatcher"
DBUS_TRAY = f"""
from jeepney import MessageType, message_bus, new_error
from jeepney.io.blocking import open_dbus_connection

bus = open_dbus_connection()
bus.send(message_bus.RequestName({DBUS_TRAY_NAME!r}))
while message := bus.receive():
    if message.header.message_type is MessageType.method_call:
        bus.send(new_error(message, "org.freedesktop.DBus.Error.UnknownMethod"))
"""


class Desk:
    def __init__(self, session):
        self.session = session
        self.letter = session.folder / "letter.txt"

    def start_app(self):
        app = self.session.spawn(sys.executable, "-m", "teum_app")
        self.session.window(FLOATING)
        return app

    def open_letter(self):
        self.letter.write_text(TYPED, encoding="utf-8")
        self.session.spawn("mousepad", "--disable-server", self.letter)
        self.editor = self.session.window("letter.txt")
        self.session.activate(self.editor)

    def xdotool(self, *arguments):
        return self.session.run("xdotool", *arguments, check=False)

    def click(self, title, across=0.5, down=0.5):
        window = self.session.window(title)
        shape = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        point = round(across * int(shape["WIDTH"])), round(down * int(shape["HEIGHT"]))
        self.xdotool("mousemove", "--window", window, *point, "click", 1)

    def wait_for_focus(self, window):
        wait_until(lambda: self.xdotool("getactivewindow") == window, "the focus")

    def expect_letter(self, text):
        """Saving works only while the editor has the keyboard."""

        def saved():
            self.xdotool("key", "ctrl+s")
            return self.letter.read_text(encoding="utf-8") == text

        wait_until(saved, f"{text} in the letter")


@contextmanager
def desk_with(**options):
    from tests.desktop.x11.session import X11Session

    with X11Session(**options) as session, session.entered():
        SettingsStore().update(first_run_done=True, floating_button=True, tremor_seconds=0)
        yield Desk(session)
        assert not list(session.folder.glob("teum/*.log"))


def test_the_mouse_alone_spaces_and_undoes_while_the_editor_keeps_the_focus():
    with desk_with(tray=True) as desk:
        desk.start_app()
        desk.open_letter()
        desk.click(FLOATING)
        desk.click(POPUP, across=0.2, down=0.86)
        desk.session.window(NOTICE)
        desk.wait_for_focus(desk.editor)
        desk.expect_letter(SPACED)
        desk.click(NOTICE, across=0.63)
        desk.expect_letter(TYPED)
        assert desk.xdotool("getactivewindow") == desk.editor
        assert not desk.session.windows(HOME)


def test_gaps_are_mended_by_keyboard_with_the_korean_ime_on():
    with desk_with(ime=True, tray=True) as desk:
        desk.start_app()
        desk.open_letter()
        desk.click(FLOATING)
        desk.wait_for_focus(desk.session.window(POPUP))
        # Whichever gap comes first, the one to its left is the last.
        desk.xdotool("key", "--delay", 100, "Tab", "space", "Left", "space", "Tab", "space")
        desk.session.window(NOTICE)
        desk.expect_letter("아버지가 방에 들어가신 다")


def x11_tray(session):
    """It reserves no room, so the screen does not change when it goes."""
    tray = session.spawn("trayer", "--edge", "top", "--SetPartialStrut", "false")
    session.window("^panel$")
    return tray


def dbus_tray(session):
    """Only the name on the session bus, which is all that Qt looks for."""
    tray = session.spawn(sys.executable, "-c", DBUS_TRAY)
    ask = ("--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner")
    wait_until(lambda: "true" in session.run("dbus-send", *ask, f"string:{DBUS_TRAY_NAME}"), "the tray")
    return tray


@pytest.mark.parametrize("start_tray", [x11_tray, dbus_tray])
def test_a_window_stands_in_while_the_tray_is_gone(start_tray):
    with desk_with() as desk:
        tray = start_tray(desk.session)
        desk.start_app()
        desk.open_letter()
        assert not desk.session.windows(HOME)
        desk.session.stop(tray)
        desk.session.window(HOME)
        assert desk.xdotool("getactivewindow") == desk.editor
        start_tray(desk.session)
        wait_until(lambda: not desk.session.windows(HOME), "the window to leave")


def test_without_a_tray_there_is_a_window_which_a_second_start_brings_back():
    with desk_with() as desk:
        app = desk.start_app()
        desk.session.activate(desk.session.window(HOME))
        desk.xdotool("key", "alt+F4")
        wait_until(lambda: not desk.session.windows(HOME), "the window to close")
        desk.session.run(sys.executable, "-m", "teum_app")
        assert len(desk.session.windows(FLOATING)) == 1
        desk.click(HOME, across=0.17, down=0.87)
        assert app.wait(30) == 0
