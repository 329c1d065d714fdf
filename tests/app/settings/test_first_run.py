import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tests.app.settings.driving import click, find, open_window, press, settle, shown, tab_to
from tests.app.ui.person import wait_out_dwell
from tests.desktop.fakes import DIRECT, FakePresenter, FakeRig, FakeSpacer, ManualClock
from tests.desktop.rig import Box
from teum_app.flow import Flow
from teum_app.flow.presenter import Event
from teum_app.settings import Mode, Settings
from teum_app.store import SettingsStore
from teum_app.ui.first_run import FirstRunWindow
from teum_app.ui.settings import HotkeyStatus
from teum_app.ui.tremor import tremor

ANSWERED = Settings(
    hotkeys=("F8",),
    floating_button=True,
    start_at_login=True,
    mode=Mode.WHEN_SURE,
    first_run_done=True,
    tremor_seconds=0,
)


@pytest.fixture
def keys():
    return HotkeyStatus()


@pytest.fixture
def window(qtbot, store, keys):
    return open_window(qtbot, FirstRunWindow(store, keys))


def test_the_mouse_alone_goes_through_four_steps(window):
    click(
        window,
        "F8",
        "다음",
        "화면에 큰 단추 띄워 두기",
        "컴퓨터를 켜면 틈도 켜기",
        "다음",
        "확실할 때는 바로 넣기",
        "다음",
    )
    assert {"4 / 4", "F8 키를 눌러 보세요."} <= set(shown(window))
    click(window, "마치기")
    assert (SettingsStore().settings, window.isVisible()) == (ANSWERED, False)


def test_the_keyboard_alone_goes_through_four_steps(window):
    for control, key in [
        ("다른 키 정하기", Qt.Key.Key_Return),
        (None, Qt.Key.Key_F8),
        ("다음", Qt.Key.Key_Return),
        ("화면에 큰 단추 띄워 두기", Qt.Key.Key_Space),
        ("컴퓨터를 켜면 틈도 켜기", Qt.Key.Key_Return),
        ("다음", Qt.Key.Key_Return),
        ("늘 먼저 보여 주기", Qt.Key.Key_Down),
        ("다음", Qt.Key.Key_Return),
        (None, Qt.Key.Key_Return),
    ]:
        if control:
            tab_to(window, control)
        press(key)
    assert (SettingsStore().settings, window.isVisible()) == (ANSWERED, False)


@pytest.mark.parametrize("clicks", [["건너뛰기"], ["다음", "이전", "다음", "다음", "다음", "마치기"]])
def test_without_an_answer_the_defaults_stay(window, store, clicks):
    click(window, *clicks)
    assert store.settings == Settings(first_run_done=True, tremor_seconds=0)


def test_a_bounce_skips_no_step(window, store):
    store.update(tremor_seconds=5)
    click(window, "다음", "다음")
    assert "2 / 4" in shown(window)


def test_a_taken_key_is_reported_and_a_key_of_ones_own_shows_as_chosen(window, store, keys):
    keys.report_taken("Pause")
    assert window.form.warning.isVisible()
    click(window, "다른 키 정하기")
    press(Qt.Key.Key_F6)
    assert store.settings.hotkeys == ("F6",)
    assert find(window, "F6").isChecked()
    assert not window.form.warning.isVisible()


class Rehearsal:
    """The real flow, with a half-written message in the program that had the focus before."""

    def __init__(self, window):
        self.rig, self.presenter, self.clock = FakeRig(), FakePresenter(), ManualClock()
        self.chat = self.rig.open(DIRECT, Box.PLAIN, "오늘날씨가좋다")
        self.rig.desktop.focus.teum_is_in_front = True
        desktop, settings = window.practice.around(self.rig.desktop), window.store.settings
        self.flow = Flow(desktop, self.presenter, settings, make_spacer=FakeSpacer, clock=self.clock)
        self.presenter.flow = self.flow
        window.practice.pressed.connect(self.flow.press)
        self.flow.start()

    def press(self, *keys):
        for key in keys:
            assert self.flow.wait_until_idle(30)
            self.clock.advance(10)
            self.rig.press(key)
        assert self.flow.wait_until_idle(30)
        settle()


@pytest.fixture
def rehearsal(window):
    window.show_step(3)
    rehearsal = Rehearsal(window)
    yield rehearsal
    rehearsal.flow.close()


def test_the_practice_sentence_and_no_other_text_is_spaced_and_undone(window, rehearsal):
    rehearsal.press("Pause", "Enter")
    assert {"아버지가 방에 들어가신다", "잘하셨어요! 어느 프로그램에서든 이렇게 하시면 돼요."} <= set(
        shown(window)
    )
    rehearsal.flow.undo()
    rehearsal.press()
    assert "아버지가방에들어가신다" in shown(window)
    assert [notice.event for notice in rehearsal.presenter.notices] == [Event.APPLIED, Event.UNDONE]
    assert rehearsal.chat.text() == "오늘날씨가좋다"


def test_the_practice_works_by_mouse_and_starts_over(window, rehearsal):
    click(window, "키 대신 눌러 보기")
    rehearsal.press("Enter")
    assert "아버지가 방에 들어가신다" in shown(window)
    click(window, "다시 해 보기")
    assert "아버지가방에들어가신다" in shown(window)


@pytest.mark.parametrize("way", ["마치기", "이전", "another program"])
def test_after_the_practice_the_hotkey_belongs_to_other_programs_again(qtbot, window, rehearsal, way):
    if way == "another program":
        window.application_state_changed(Qt.ApplicationState.ApplicationInactive)
        assert window.away.isActive()
        window.away.timeout.emit()
    else:
        click(window, way)
    # Only a window that is still in front needs the desktop to say that the person has left it.
    rehearsal.rig.desktop.focus.teum_is_in_front = way != "이전"
    rehearsal.press("Pause", "Enter")
    assert rehearsal.chat.text() == "오늘 날씨가 좋다"


def pick_with_hotkey(window, rehearsal, button):
    for _ in range(6):
        rehearsal.press("Pause")
        if window.focusWidget() is button:
            return wait_out_dwell(window)
    pytest.fail(f"The hotkey never reached {button.label()}")


def pick_with_switch(window, rehearsal, button):
    for _ in range(6):
        assert window.stepper.scan.isActive()
        if window.focusWidget() is button:
            return rehearsal.press("Pause")
        window.stepper.scan.timeout.emit()
    pytest.fail(f"Scanning never reached {button.label()}")


@pytest.mark.parametrize("pick", [pick_with_hotkey, pick_with_switch])
def test_one_key_alone_goes_through_four_steps(window, store, rehearsal, pick):
    store.update(scanning=pick is pick_with_switch, scan_seconds=10)
    window.show_step(0)
    for name in (
        "다음", "컴퓨터를 켜면 틈도 켜기", "다음", "이전", "다음", "확실할 때는 바로 넣기", "다음",
    ):  # fmt: skip
        pick(window, rehearsal, find(window, name))
    rehearsal.flow.configure(Settings(mode=Mode.ALWAYS))
    rehearsal.press("Pause")
    assert "아버지가 방에 들어가신다" in shown(window)
    pick(window, rehearsal, find(window, "마치기"))
    settings = SettingsStore().settings
    assert (settings.start_at_login, settings.mode, settings.first_run_done) == (True, Mode.WHEN_SURE, True)
    assert not window.stepper.scan.isActive()
    assert rehearsal.chat.text() == "오늘날씨가좋다"


def test_the_ring_skips_the_other_keys_and_scrolls_to_its_button(window, store, rehearsal):
    store.update(scan_seconds=10)
    modes = "늘 먼저 보여 주기", "확실할 때는 바로 넣기", "늘 바로 넣기"
    for step, labels in [(0, ["다음", "건너뛰기", "다음"]), (2, ["다음", *modes, "이전"])]:
        window.show_step(step)
        for label in labels:
            rehearsal.press("Pause")
            ringed = window.focusWidget()
            assert ringed.label() == label
            assert ringed.visibleRegion().contains(ringed.rect().center())


def test_the_bounce_of_the_press_that_closes_the_window_reaches_no_program(
    window, store, rehearsal, monkeypatch
):
    store.update(scanning=True, scan_seconds=10, tremor_seconds=0.8)
    clock = ManualClock()
    monkeypatch.setattr(tremor, "clock", clock.now)
    window.show_step(0)
    pick_with_switch(window, rehearsal, window.back)
    assert not window.isVisible()
    rehearsal.press("Pause")
    assert not rehearsal.presenter.reviews
    clock.advance(1)
    rehearsal.press("Pause", "Enter")
    assert rehearsal.chat.text() == "오늘 날씨가 좋다"


@pytest.mark.parametrize("way", ["mouse", "Tab", "another window"])
def test_waiting_chooses_nothing_once_the_person_turns_away(qtbot, window, store, rehearsal, way):
    store.update(scan_seconds=10)
    window.show_step(1)
    rehearsal.press("Pause")
    assert window.stepper.waiting
    if way == "mouse":
        click(window, "화면에 큰 단추 띄워 두기")
    elif way == "Tab":
        press(Qt.Key.Key_Tab)
    else:
        qtbot.addWidget(other := QWidget())
        with qtbot.waitActive(other):
            other.show()
            other.activateWindow()
        assert not window.practice.takes_press()
    assert not window.stepper.waiting


def test_scanning_rests_while_a_new_key_is_awaited(window, store):
    store.update(scanning=True, scan_seconds=10)
    window.show_step(0)
    click(window, "다른 키 정하기")
    assert not window.stepper.scan.isActive()
    press(Qt.Key.Key_F6)
    assert (store.settings.hotkeys, window.stepper.scan.isActive()) == (("F6",), True)
