import sys

import pytest
import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from tests.app.ui.gallery import SCENES, running, showing
from tests.app.ui.person import SPACED, TYPED, Key, Person, click_gap, type_keys
from tests.app.ui.screens import work_on
from tests.desktop.fakes import FakeRig
from tests.desktop.rig import Box, Copied
from teum_app import folders, log
from teum_app.flow.presenter import Event, Notice
from teum_app.settings import Theme, Watching
from teum_app.store import SettingsStore
from teum_app.ui import appearance
from teum_app.ui.popup import Popup
from teum_app.ui.themes import THEMES


def test_every_event_has_one_sentence_of_its_own(person):
    sentences = set()
    for event in Event:
        person.shell.notifier.notify(Notice(event, "F8"))
        assert person.told[-1] in ".?"
        assert ". " not in person.told
        sentences.add(person.told)
    assert len(sentences) == len(Event)


@pytest.mark.parametrize(
    ("text", "box", "words"),
    [
        (SPACED, Box.PLAIN, "더 띄울 곳"),
        ("가" * 20_001, Box.PLAIN, "teum space"),
        (TYPED, Box.PASSWORD, "비밀번호"),
    ],
    ids=["spaced", "too long", "password"],
)
def test_what_needs_no_answer_gets_a_passing_notice_and_no_popup(person, text, box, words):
    person.write(text, box=box)
    person.press()
    assert words in person.told
    assert person.notice.expiry.isActive()
    assert not person.popup.isVisible()


def test_a_notice_that_holds_the_only_copy_of_a_text_stays(person):
    person.shell.notifier.notify(Notice(Event.CANNOT_UNDO, TYPED))
    assert person.notice.message.isVisible()
    assert person.notice.message.draft.text == TYPED
    assert not person.notice.expiry.isActive()


def test_notices_and_the_floating_button_refuse_the_focus(person):
    for panel in (person.notice, person.question, person.shell.floating):
        assert panel.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
        assert panel.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)


def test_a_notice_that_was_given_the_focus_anyway_yields_to_a_key(person):
    person.shell.notifier.notify(Notice(Event.CANNOT_UNDO, TYPED))
    type_keys(person.notice, Key.Key_A)
    assert person.told
    person.shell.notifier.notify(Notice(Event.APPLIED))
    type_keys(person.notice, Key.Key_A)
    assert person.told is None


def test_the_tray_starts_the_doctor_once(person, monkeypatch):
    waiting = [sys.executable, "-c", "input()"]
    monkeypatch.setattr("teum_app.ui.windows.launch_command", lambda: waiting)
    doctor = person.shell.windows.doctor
    person.choose_in_tray("점검하기")
    first = doctor.processId()
    person.choose_in_tray("점검하기")
    assert doctor.processId() == first != 0
    assert doctor.arguments()[-2:] == ["doctor", "--window"]


def test_copied_text_is_offered_labelled_and_returned_to_the_clipboard(person):
    person.set(watching=Watching.OFFER)
    person.rig.copy(Copied.TEXT, TYPED)
    person.settle()
    person.click(person.notice.action)
    assert "복사한 글" in person.controls.heading.text()
    person.click(person.controls.accept)
    assert person.rig.clipboard_text() == SPACED


def mend_name_twice(person):
    for _ in range(2):
        assert not person.question.isVisible()
        person.write("오늘이 아들왔다")
        person.press()
        person.click(person.controls.edit)
        click_gap(person.controls.tiles, 2)
        person.click(person.controls.accept)


@pytest.mark.parametrize("answer", ["remember", "tray", "decline"])
def test_a_correction_made_twice_is_offered_beside_the_undo(person, answer):
    mend_name_twice(person)
    assert "오늘이" in person.question.sentence.text()
    assert not person.question.expiry.isActive()
    assert person.notice.action.isVisible()
    assert not person.question.geometry().intersects(person.notice.geometry())
    if answer == "tray":
        person.choose_in_tray("낱말 기억하기")
    else:
        person.click(person.question.action if answer == "remember" else person.question.dismiss)
    assert SettingsStore().settings.words == (() if answer == "decline" else ("오늘이",))
    assert not person.question.isVisible()
    assert person.shell.notifier.open_offer() == []


def test_a_taken_hotkey_is_named_and_leads_to_the_settings(person):
    person.rig.desktop.hotkeys.taken = {"F8"}
    person.set(hotkeys=("F8",))
    assert "F8" in person.told
    person.click(person.notice.action)
    assert person.shell.windows.open["settings"].isVisible()


def test_windows_are_built_on_demand_and_freed_on_closing(person):
    windows = person.shell.windows
    assert windows.open == {}
    person.choose_in_tray("설정")
    windows.open["settings"].close()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert windows.open == {}
    person.set(text_size=36)
    person.choose_in_tray("설정")
    assert windows.open["settings"].isVisible()


def test_the_hotkeys_are_let_go_while_a_new_one_is_being_pressed(person):
    keys, hotkeys = person.shell.windows.keys, person.rig.desktop.hotkeys
    keys.listen(True)
    person.settle()
    assert hotkeys.bound == []
    keys.listen(False)
    person.settle()
    assert "Pause" in hotkeys.bound


def test_the_hotkey_works_while_the_first_run_is_unanswered(qtbot, store):
    store.update(first_run_done=False)
    rig = FakeRig()
    with running(store, rig) as shell:
        person = Person(qtbot, rig, store, shell)
        person.settle()
        assert shell.windows.open["first run"].isVisible()
        window = person.write()
        person.press()
        person.press("Enter")
        assert window.text() == SPACED


def test_the_trigger_command_goes_to_the_first_run_only_while_that_is_in_front(qtbot, store):
    store.update(first_run_done=False)
    rig = FakeRig()
    with running(store, rig) as shell:
        person = Person(qtbot, rig, store, shell)
        qtbot.waitUntil(lambda: shell.windows.practice.in_front)
        with qtbot.waitSignal(shell.windows.practice.stepped):
            shell.act_as_hotkey()
        person.write()
        with qtbot.assertNotEmitted(shell.windows.practice.stepped):
            shell.act_as_hotkey()
        qtbot.waitUntil(person.popup.isVisible)


def test_pausing_from_the_tray_and_the_lock_on_it(person):
    person.set(floating_button=True)
    person.choose_in_tray("잠시 쉬기")
    assert (person.rig.desktop.hotkeys.bound, person.shell.floating.isVisible()) == ([], False)
    person.choose_in_tray("다시 켜기")
    assert person.shell.floating.isVisible()
    person.set(locked=True)
    assert "잠시 쉬기" not in [action.text() for action in person.shell.tray.menu.actions()]


def test_settings_take_effect_in_an_open_popup(person):
    person.write()
    person.press()
    person.set(theme=Theme.YELLOW_ON_BLACK, text_size=48, language="en")
    assert appearance.colours() == THEMES[Theme.YELLOW_ON_BLACK]
    assert (person.controls.reading.font().pointSize(), person.controls.accept.label()) == (48, "Use this")


def test_a_small_window_stands_in_for_a_lost_tray_once(qtbot, store):
    rig, tray = FakeRig(), [True]
    with running(store, rig, tray_exists=lambda: bool(tray)) as shell:
        person = Person(qtbot, rig, store, shell)
        person.settle()
        assert not shell.home.isVisible()
        tray.clear()
        shell.tray_watcher.stirred.emit()
        window = person.write()
        person.press()
        person.press("Enter")
        person.click(next(button for button in shell.home.buttons if button.label() == "되돌리기"))
        assert window.text() == TYPED
        shell.home.close()
        shell.tray_watcher.stirred.emit()
        assert not shell.home.isVisible()


@pytest.mark.parametrize(("had_tray", "asked_for"), [(True, False), (True, True), (False, False)])
def test_the_small_window_leaves_when_the_same_tray_returns_unless_asked_for(store, had_tray, asked_for):
    states = [True, False, had_tray]
    with running(store, FakeRig(), tray_exists=states.pop) as shell:
        shell.tray_watcher.stirred.emit()
        assert shell.home.isVisible()
        if asked_for:
            shell.show_home()
        shell.tray_watcher.stirred.emit()
        assert shell.home.isVisible() == (asked_for or not had_tray)


def test_a_damaged_settings_file_is_reported_once(qapp):
    folders.settings_folder().mkdir(parents=True)
    folders.settings_file().write_text("{")
    store = SettingsStore()
    with running(store, FakeRig()) as shell:
        question = shell.notifier.question
        assert question.isVisible()
        assert store.problem.path.name in question.sentence.text()
        question.hide()
        store.update(text_size=32)
        assert not question.isVisible()


def test_open_windows_follow_a_changed_screen(person):
    person.set(floating_button=True, text_size=72)
    person.write(TYPED * 20)
    person.press()
    screen = work_on("smallest")
    QGuiApplication.primaryScreen().availableGeometryChanged.emit(screen.geometry())
    person.settle()
    for window in (person.popup, person.shell.floating):
        assert screen.geometry().contains(window.geometry())


def test_a_popup_that_fails_to_open_is_reported_and_the_next_press_works(person, monkeypatch):
    def fail(*_):
        raise RuntimeError(TYPED)

    window = person.write()
    with monkeypatch.context() as patch:
        patch.setattr(Popup, "place", fail)
        person.press()
    assert "문제가" in person.told
    assert TYPED not in log.log_file().read_text("utf-8")
    person.press()
    person.press("Enter")
    assert window.text() == SPACED


@pytest.mark.parametrize("scene", SCENES)
def test_no_timer_is_left_for_another_thread_to_collect(store, scene):
    def timers():
        return {timer for timer in shiboken6.getAllValidWrappers() if isinstance(timer, QTimer)}

    before = timers()
    with showing(scene, store):
        assert timers() - before
    assert not timers() - before
