import queue
from contextlib import closing

import pytest
import win32con

from tests.desktop.rig import PATIENCE, Box, wait_until
from tests.desktop.windows import person
from teum_app.desktop.protocols import HeldKey
from teum_app.desktop.windows import native
from teum_app.desktop.windows.hotkeys import WindowsHotkeys
from teum_app.desktop.windows.keyboard import is_down

pytestmark = pytest.mark.rig


def test_a_key_that_another_holds_is_reported(rig, opened):
    with closing(WindowsHotkeys()) as other:
        assert other.bind(["F8"], lambda: None) == []
        assert rig.desktop.hotkeys.bind(["Pause", "F8", "F12", "Pause"], lambda: None) == ["F8", "F12"]
    assert rig.desktop.hotkeys.bind(["Pause", "F8"], lambda: None) == []


def test_a_chord_whose_modifiers_come_up_first_types_nothing(rig, opened):
    window, presses = opened(Box.PLAIN, "가"), queue.Queue()
    hotkeys = rig.desktop.hotkeys
    hotkeys.bind(["Ctrl+Shift+Space"], lambda: presses.put(is_down(win32con.VK_SPACE)))
    for key in ("Ctrl", "Shift", "Space"):
        person.down(key)
    wait_until(lambda: hotkeys._hook)
    person.up("Ctrl")
    person.up("Shift")
    person.press("Space", held_for=0.2)
    assert presses.get(timeout=PATIENCE) is False
    rig.type("1")
    assert window.text() == "가1"
    assert presses.empty()
    assert not hotkeys._hook


def test_an_enter_from_before_the_hold_is_no_answer_and_does_not_stick(rig, opened):
    window, answers = opened(Box.PLAIN, ""), queue.Queue()
    person.down("Enter")
    wait_until(window.text)
    rig.desktop.hotkeys.hold(answers.put)
    person.press("Enter", held_for=0.2)
    person.press("Escape")
    assert answers.get(timeout=PATIENCE) is HeldKey.ESCAPE
    assert (window.text(), is_down(win32con.VK_RETURN)) == ("\n", False)


def test_a_key_that_is_down_at_the_release_stays_held_back(rig, opened):
    window = opened(Box.PLAIN, "")
    rig.desktop.hotkeys.hold(lambda key: None)
    person.down("Enter")
    rig.desktop.hotkeys.release()
    person.press("Enter", held_for=0.2)
    rig.type("1")
    assert window.keys() == [hex(ord("1"))]
    person.press("Enter")
    wait_until(lambda: window.text() == "1\n")


def test_enter_is_held_back_when_windows_skips_the_hook(rig, opened, monkeypatch):
    window, answers = opened(Box.PLAIN, ""), queue.Queue()
    monkeypatch.setattr(native, "SetWindowsHookEx", lambda *_: None)
    rig.desktop.hotkeys.hold(answers.put)
    person.press("Enter")
    assert answers.get(timeout=PATIENCE) is HeldKey.ENTER
    rig.type("1")
    assert window.text() == "1"


def test_a_hook_that_windows_removed_is_put_back_for_an_enter_that_stays_down(rig, opened):
    window, hotkeys = opened(Box.PLAIN, ""), rig.desktop.hotkeys
    hotkeys.hold(lambda key: None)
    assert hotkeys._thread.call(lambda: native.UnhookWindowsHookEx(hotkeys._hook))
    person.down("Enter")
    wait_until(lambda: hotkeys._down)
    hotkeys.release()
    person.press("Enter", held_for=0.2)
    rig.type("1")
    assert window.text() == "1"


@pytest.mark.parametrize(("layout", "taps"), [(0x04120412, 2), (0x04110411, 0)], ids=["Korean", "Japanese"])
def test_committing_leaves_the_input_mode_as_it_was(rig, opened, monkeypatch, layout, taps):
    window = opened(Box.PLAIN, "")
    monkeypatch.setattr("win32api.GetKeyboardLayout", lambda thread: layout)
    rig.desktop.keyboard.commit_composition(rig.desktop.focus.target())
    rig.type("1")
    assert window.keys() == [hex(win32con.VK_HANGUL)] * taps + [hex(ord("1"))]
