"""A GTK 4 entry that only hides its letters is a password box."""

import pytest

from tests.desktop.rig import wait_until
from tests.desktop.x11.remote import PROGRAMS
from teum_app.desktop.atspi import Node
from teum_app.desktop.atspi.masks import is_masked
from teum_app.desktop.protocols import Kind

TEXT = "비밀번호가나다"


@pytest.mark.parametrize(
    ("drawn", "length"), [("●", 1), ("●●●●", 4), ("xxxx", 4), ("    ", 4), ("●●●a", 4), ("###녕", 3)]
)
def test_a_mask_is_recognised_with_a_hint_or_a_composing_syllable(drawn, length):
    assert is_masked(drawn, length)


@pytest.mark.parametrize("text", ["", "네", "네.", "네...", "ㅋㅋㅋㅋ", "하하하", "●공지●", "ok", TEXT])
def test_a_message_is_no_mask(text):
    assert not is_masked(text, len(text))


@pytest.mark.rig
@pytest.mark.parametrize(
    ("mask", "kind"), [("", Kind.PLAIN_BOX), ("default", Kind.PASSWORD), ("#", Kind.PASSWORD)]
)
def test_a_hidden_text_never_reaches_teum(x11, monkeypatch, mask, kind):
    answers, call = [], Node.call

    def overhear(*arguments):
        answers.append(answer := call(*arguments))
        return answer

    monkeypatch.setattr(Node, "call", overhear)
    command = "/usr/bin/python3", PROGRAMS / "gtk4_entry.py", "gtk4", TEXT, mask
    program = x11.session.spawn(*command, environment={"GSK_RENDERER": "cairo"})
    try:
        x11.activate("^gtk4$")
        focus = x11.desktop.focus
        target = wait_until(lambda: (found := focus.target()).identity.node and found, "the entry")
        assert target.kind is kind
        if mask:
            assert target.box is None
            assert set(TEXT).isdisjoint(str(answers))
        else:
            assert target.box.read().text == TEXT
    finally:
        x11.session.stop(program)
        wait_until(lambda: not x11.session.windows("^gtk4$"), "the entry to close")
