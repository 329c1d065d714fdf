"""What is particular to macOS, against the fake frameworks."""

import sys

import pytest

from tests.desktop.fakes import ManualClock
from tests.desktop.macos.frameworks import (
    COMMAND,
    CONTROL,
    KEY_DOWN,
    KEY_UP,
    KEYS,
    OPTION,
    TAP_TIMED_OUT,
    PasteboardItem,
)
from tests.desktop.person import MESSAGE, SPACED, Person
from tests.desktop.rig import Box, Program
from teum_app.desktop.protocols import DesktopError, Finding, Kind, PermissionMissing
from teum_app.flow.presenter import Event

MESSAGES = Program("messages", frozenset(Box))


def test_a_missing_permission_is_explained_and_works_once_given(rig):
    window = rig.open(MESSAGES, Box.PLAIN, MESSAGE)
    rig.mac.is_trusted = False
    assert (rig.desktop.examine(), rig.mac.prompts) == ([Finding("macos_permission", False)], 0)
    with Person(rig, MESSAGES) as person:
        assert person.response_to(person.flow.start).event is Event.PERMISSION_MISSING
        assert rig.mac.prompts == 1
        assert person.response_to(person.flow.press).event is Event.PERMISSION_MISSING

        rig.mac.is_trusted = True
        person.response_to(person.flow.press)
        person.accept()
        assert window.text() == SPACED
        assert person.press().event is Event.UNDONE


def test_a_permission_withdrawn_later_is_told_apart_from_a_frozen_program(rig):
    rig.open(MESSAGES, Box.PLAIN, MESSAGE)
    box = rig.desktop.focus.target().box
    rig.mac.is_trusted = False
    with pytest.raises(PermissionMissing):
        box.read()


@pytest.mark.parametrize(
    ("name", "chord"),
    [("F8", (0, 0x64)), ("Meta+Alt+K", (CONTROL | OPTION, 40)), ("Ctrl+A", (COMMAND, 0)), ("`", (0, 50))],
)
def test_keys_are_named_as_qt_names_them(rig, name, chord):
    assert sys.modules["teum_app.desktop.macos.keys"].parse_chord(name) == chord


def test_a_key_that_a_mac_lacks_is_reported(rig):
    assert rig.desktop.hotkeys.bind(["F8", "Hangul", "Ctrl+", "é"], lambda: None) == ["Hangul", "Ctrl+", "é"]


def test_a_tap_that_macos_switched_off_comes_back(rig):
    presses = []
    rig.desktop.hotkeys.bind(["Pause"], lambda: presses.append("Pause"))
    rig.mac.tap_is_enabled = False
    rig.mac.tap(None, TAP_TIMED_OUT, None, None)
    rig.press("Pause")
    assert presses == ["Pause"]


def test_an_enter_that_is_down_when_the_hold_ends_stays_held_back(rig):
    window = rig.open(MESSAGES, Box.PLAIN, "")
    rig.desktop.hotkeys.hold(lambda key: None)
    rig.mac.key_event(KEY_DOWN, *KEYS["Enter"])
    rig.desktop.hotkeys.release()
    rig.mac.key_event(KEY_DOWN, *KEYS["Enter"], repeat=True)
    rig.mac.key_event(KEY_UP, *KEYS["Enter"])
    assert window.keys() == []
    rig.press("Enter")
    assert window.keys() == ["Enter"]


def test_while_teum_is_in_front_the_target_is_the_last_program(rig):
    rig.open(MESSAGES, Box.PLAIN, MESSAGE)
    assert rig.desktop.focus.is_elsewhere()
    rig.mac.teum_is_in_front = True
    assert not rig.desktop.focus.is_elsewhere()
    target = rig.desktop.focus.target()
    assert (target.program, target.box.read().text) == ("messages", MESSAGE)
    assert rig.desktop.focus.activate(target)
    assert not rig.mac.teum_is_in_front


@pytest.mark.parametrize(
    ("executable", "attributes", "kind"),
    [
        ("Microsoft Word", {}, Kind.DOCUMENT),
        ("TextEdit", {"AXDocument": "file:///letter.rtf"}, Kind.DOCUMENT),
        ("Safari", {"AXDocument": "https://example.org/"}, Kind.PLAIN_BOX),
        ("Finder", {"AXRole": "AXGroup"}, Kind.NOT_TEXT),
        ("Slack", {"AXFocusedUIElement": None}, Kind.NOT_TEXT),
        ("Code", {"AXDOMIdentifier": "", "AXDOMClassList": ["xterm-helper-textarea"]}, Kind.TERMINAL),
    ],
)
def test_kinds(rig, executable, attributes, kind):
    window = rig.open(MESSAGES, Box.PLAIN, MESSAGE)
    window.executable, window.attributes = executable, attributes
    assert rig.desktop.focus.target().kind is kind


def test_several_copied_files_come_back_and_are_kept_out_of_history(rig):
    files = [b"file:///a", b"file:///b"]
    rig.mac.pasteboard.writeObjects_([PasteboardItem({"public.file-url": url}) for url in files])
    saved = rig.desktop.clipboard.save()
    rig.desktop.clipboard.write(SPACED)
    rig.desktop.clipboard.restore(saved)
    assert [item.data["public.file-url"] for item in rig.mac.pasteboard.items] == files
    assert "org.nspasteboard.TransientType" in rig.mac.pasteboard.types()


@pytest.mark.parametrize("lazily", [False, True])
def test_a_message_stays_off_the_persons_other_devices(rig, lazily):
    if lazily:
        rig.desktop.clipboard.offer(SPACED, lambda: None)
    else:
        rig.desktop.clipboard.write(SPACED)
    assert (rig.clipboard_text(), rig.mac.pasteboard.reaches_other_devices) == (SPACED, False)


def test_a_space_that_a_browser_stores_as_no_break_reads_as_a_space(rig):
    rig.open(Program("safari", frozenset(Box)), Box.PLAIN, "가\xa0나")
    assert rig.desktop.focus.target().box.read().text == "가 나"


def test_control_is_never_tapped_twice_in_a_row_which_would_start_dictation(rig, monkeypatch):
    window, clock = rig.open(MESSAGES, Box.PLAIN, MESSAGE), ManualClock()
    monkeypatch.setattr(sys.modules["teum_app.desktop.macos.keyboard"], "monotonic", clock.now)
    taps = []
    for pause in (0, 0.1, 5):
        clock.advance(pause)
        rig.desktop.keyboard.commit_composition(rig.desktop.focus.target())
        taps.append(len(window.keys()))
    assert taps == [1, 1, 2]


def test_a_promised_file_cannot_be_saved(rig):
    rig.mac.pasteboard.writeObjects_([PasteboardItem({"com.apple.pasteboard.promised-file-url": None})])
    with pytest.raises(DesktopError):
        rig.desktop.clipboard.save()
