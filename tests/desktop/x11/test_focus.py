"""Which control is the target, and what kind it is."""

import os
import shutil
from contextlib import closing, contextmanager

import pytest
from Xlib import Xatom
from Xlib.display import Display

from tests.desktop.person import sees
from tests.desktop.rig import Box, wait_until
from tests.desktop.x11.remote import start_program
from tests.desktop.x11.rig import CHROMIUM, GTK, QT
from teum_app.desktop.protocols import Contents, Finding, Kind, Shortcut
from teum_app.desktop.x11 import open_desktop

pytestmark = pytest.mark.rig


@contextmanager
def bare_window(x11, name, pid):
    with closing(Display()) as display:
        window = display.screen().root.create_window(0, 0, 300, 100, 0, 0)
        window.set_wm_name(name)
        window.set_wm_class(name, name)
        window.change_property(display.get_atom("_NET_WM_PID"), Xatom.CARDINAL, 32, [pid])
        window.map()
        display.sync()
        x11.activate(f"^{name}$")
        yield


def test_everything_works_here(x11):
    assert [finding.works for finding in x11.desktop.examine()] == [True] * 3


def test_without_a_session_bus_a_program_is_still_a_target(x11, monkeypatch):
    x11.open(GTK, Box.PLAIN, "가")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={x11.session.folder}/missing")
    with closing(open_desktop()) as desktop:
        assert Finding("accessibility_bus", False) in desktop.examine()
        target = desktop.focus.target()
        assert (target.kind, target.box) == (Kind.DOCUMENT, None)


@pytest.mark.parametrize("program", [GTK, QT, CHROMIUM], ids=lambda program: program.name)
def test_the_last_box_stays_the_target_while_teum_has_the_focus(x11, program):
    window = x11.open(program, Box.PLAIN, "가")
    focus = x11.desktop.focus
    target = focus.target()
    assert focus.is_elsewhere()
    with bare_window(x11, "teum", os.getpid()):
        sees(lambda: window.state("focused"), False)
        sees(focus.is_elsewhere, False)
        assert (focus.target(), focus.target().kind) == (target, Kind.PLAIN_BOX)
        assert focus.activate(target)
        sees(lambda: window.state("focused"), True)
    window.close()
    assert not focus.activate(target)


def test_an_on_screen_keyboard_is_found_and_is_no_target(x11):
    x11.open(GTK, Box.PLAIN, "가")
    focus = x11.desktop.focus
    target = focus.target()
    assert focus.on_screen_keyboard() is None
    with bare_window(x11, "Onboard", os.getppid()):
        assert focus.target() == target
        assert focus.on_screen_keyboard()[2:] == (300, 100)


@pytest.mark.parametrize("name", ["xterm", "unheard-of"])
def test_a_terminal_that_says_nothing_of_itself_is_recognised(x11, name):
    program = shutil.copy(shutil.which("xterm"), x11.session.folder / name)
    terminal = x11.session.spawn(program, "-title", "shell", "-e", "cat")
    x11.activate("^shell$")
    target = x11.desktop.focus.target()
    x11.session.stop(terminal)
    wait_until(lambda: not x11.session.windows("^shell$"), "the terminal to close")
    assert (target.program, target.kind) == (name, Kind.TERMINAL)


@pytest.mark.parametrize("program", [GTK, QT], ids=lambda program: program.name)
def test_a_file_list_is_not_text(x11, program):
    x11.open(program, Box.FILE_LIST, "사진")
    assert x11.desktop.focus.target().kind is Kind.NOT_TEXT


def test_a_web_editor_is_read_across_its_paragraphs(x11):
    x11.open(CHROMIUM, Box.RICH, "아들밥은\n오늘😀날씨")
    box = x11.desktop.focus.target().box
    box.select(8, 8)
    sees(box.read, Contents("아들밥은\n오늘😀날씨", 8, 8))
    x11.desktop.keyboard.send(Shortcut.SPACE)
    sees(box.read, Contents("아들밥은\n오늘😀 날씨", 9, 9))


def test_a_browser_that_nobody_has_asked_yet_is_woken(x11):
    browser = start_program(x11.session, "chromium")
    try:
        browser.ask("open", "asleep", "PLAIN", "가나", 0)
        x11.activate("asleep")
        target = wait_until(lambda: (found := x11.desktop.focus.target()).box and found, "the browser's box")
        assert target.program == "chromium"
        sees(target.box.read, Contents("가나", 2, 2))
    finally:
        x11.session.stop(browser.process)
