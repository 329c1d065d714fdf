import ctypes
import struct

import pytest
import pywintypes
import win32clipboard
import win32con
import win32gui
import winerror

from tests.desktop.rig import Box, wait_until
from tests.desktop.windows import person
from tests.desktop.windows.rig import NOTEPAD, PROGRAMS
from tests.desktop.windows.windows import Hosted
from teum_app.desktop.protocols import Contents, DesktopError, Kind, Unresponsive

pytestmark = pytest.mark.rig


@pytest.mark.parametrize(
    ("box", "kind"),
    [
        (Box.PLAIN, Kind.PLAIN_BOX),
        (Box.PASSWORD, Kind.PASSWORD),
        (Box.TERMINAL, Kind.TERMINAL),
        (Box.DOCUMENT, Kind.DOCUMENT),
        (Box.FILE_LIST, Kind.NOT_TEXT),
    ],
)
def test_only_a_plain_box_is_handed_out(rig, opened, box, kind):
    opened(box, "가나")
    target = rig.desktop.focus.target()
    assert (target.program, target.kind, target.box is not None) == ("python", kind, box is Box.PLAIN)


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.name)
def test_offsets_hold_after_emoji_and_line_breaks(rig, opened, program):
    window = opened(Box.PLAIN, "😀가\n\n나다\n", program)
    window.select(4, 6)
    box = rig.desktop.focus.target().box
    contents = box.read()
    assert contents.text[contents.start : contents.end] == "나다"
    box.replace(contents.start + 1, contents.start + 1, " ")
    assert window.text() == "😀가\n\n나 다\n"


def test_a_picture_is_never_replaced(rig, opened):
    window = opened(Box.PLAIN, "가나")
    bitmap = struct.pack("IiiHH24x", 40, 1, 1, 1, 32) + bytes(4)
    picture = rb"{\rtf1 {\pict\dibitmap0\picw1\pich1 " + bitmap.hex().encode() + b"}}\0"
    person.put({win32clipboard.RegisterClipboardFormat("Rich Text Format"): picture})
    window.select(1, 1)
    window.send(win32con.WM_PASTE)
    box = rig.desktop.focus.target().box
    before = box.read().text
    assert len(before) == 3
    with pytest.raises(DesktopError, match="picture"):
        box.replace(1, 2, "")
    assert box.read().text == before


def test_a_read_only_box_is_a_document_that_is_not_written(rig, opened):
    window = opened(Box.PLAIN, "가나", NOTEPAD)
    window.send(win32con.EM_SETREADONLY, True)
    target = rig.desktop.focus.target()
    assert (target.kind, target.box.writable) == (Kind.DOCUMENT, False)


def test_a_box_that_turns_into_a_password_box_is_not_read(rig):
    window = Hosted("Edit", 0)
    try:
        window.fill("비밀")
        window.focus()
        box = rig.desktop.focus.target().box
        assert box.read() == Contents("비밀", 2, 2)
        window.send(win32con.EM_SETPASSWORDCHAR, ord("*"))
        with pytest.raises(DesktopError, match="password"):
            box.read()
    finally:
        window.close()


def test_a_process_that_outranks_teum_is_elevated(rig, opened, monkeypatch):
    """Wine lets any process post to any other, so Windows' documented refusal is imitated."""
    window, post = opened(Box.PLAIN, "가나"), win32gui.PostMessage

    def refusing_post(handle, *message):
        if handle == window.handle:
            raise pywintypes.error(winerror.ERROR_ACCESS_DENIED, "PostMessage", "Access is denied.")
        post(handle, *message)

    monkeypatch.setattr(win32gui, "PostMessage", refusing_post)
    target = rig.desktop.focus.target()
    assert (target.kind, target.box) == (Kind.ELEVATED, None)


def test_a_frozen_box_is_unresponsive_and_a_closed_one_gone(rig, opened):
    window = opened(Box.PLAIN, "가나", NOTEPAD)
    target = rig.desktop.focus.target()
    with window.frozen(), pytest.raises(Unresponsive):
        target.box.replace(1, 1, " ")
    assert window.text() == "가나"
    window.close()
    with pytest.raises(DesktopError) as raised:
        target.box.read()
    assert not isinstance(raised.value, Unresponsive)
    assert not rig.desktop.focus.activate(target)


def test_the_target_outlasts_a_click_on_the_tray(rig, opened):
    window = opened(Box.PLAIN, "가나")
    # Windows announces each change of focus, and Wine does not.
    ctypes.windll.user32.NotifyWinEvent(win32con.EVENT_OBJECT_FOCUS, window.handle, win32con.OBJID_CLIENT, 0)
    wait_until(lambda: rig.desktop.focus._last == window.handle)
    assert rig.desktop.focus.is_elsewhere()
    tray = Hosted("Button", 0, "NotifyIconOverflowWindow")
    try:
        tray.focus()
        assert not rig.desktop.focus.is_elsewhere()
        target = rig.desktop.focus.target()
        assert target.box.read().text == "가나"
        assert rig.desktop.focus.activate(target)
        assert win32gui.GetForegroundWindow() == window.frame
    finally:
        tray.close()


def test_an_on_screen_keyboard_is_found(rig):
    assert rig.desktop.focus.on_screen_keyboard() is None
    keyboard = Hosted("Button", 0, "OSKMainClass")
    try:
        assert wait_until(rig.desktop.focus.on_screen_keyboard)[2:] == (500, 300)
    finally:
        keyboard.close()
