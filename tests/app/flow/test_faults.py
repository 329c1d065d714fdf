"""Each fault gives one sentence or a silent recovery, and the next press works."""

from dataclasses import replace

import pytest

from tests.desktop.fakes import BROWSER, DIRECT, KEYS_ONLY, FakeSpacer
from tests.desktop.person import MESSAGE, OLD_CLIPBOARD, SPACED
from tests.desktop.rig import Copied
from teum import DeviceError
from teum.model import SHIPPED_MODEL
from teum_app import log
from teum_app.desktop.protocols import DesktopError, Unresponsive
from teum_app.flow.presenter import Event, Notice, Review
from teum_app.flow.spacer_process import SpacerProcess

MENDED = "아들 밥은 먹었니"


def events(person):
    return [notice.event for notice in person.notices]


def crashing_spacer(crashes):
    """A spacer that has crashed once stays broken."""

    class CrashingSpacer(FakeSpacer):
        is_broken = False

        def suggest(self, text):
            if self.is_broken or (text == MESSAGE and crashes and crashes.pop()):
                self.is_broken = True
                raise RuntimeError(text)
            return super().suggest(text)

    return CrashingSpacer


def test_one_crash_of_the_engine_is_mended_silently(seat):
    person = seat(spacer=crashing_spacer([True]))
    person.open()
    assert (person.press().suggestion.text, person.notices) == (SPACED, [])
    assert "RuntimeError" in log.log_file().read_text()


def test_a_repeated_crash_gets_one_sentence(seat):
    person = seat(spacer=crashing_spacer([True, True]))
    window = person.open()
    person.press()
    person.space()
    assert (events(person), window.text()) == ([Event.UNEXPECTED_ERROR, Event.APPLIED], SPACED)


@pytest.mark.parametrize("damage", ["cut short", "missing"])
def test_a_damaged_model_gets_one_sentence_and_works_once_mended(seat, tmp_path, damage):
    model, whole = tmp_path / SHIPPED_MODEL.name, SHIPPED_MODEL.read_bytes()
    model.write_bytes(whole)
    person = seat(spacer=lambda **options: SpacerProcess(model=model, **options))
    window = person.open("오늘날씨가좋다")
    model.write_bytes(whole[: len(whole) // 2]) if damage == "cut short" else model.unlink()
    person.configure(words=("틈틈이",))
    person.press()
    assert events(person) == [Event.MODEL_DAMAGED] * 2
    model.write_bytes(whole)
    person.space()
    assert window.text() == "오늘 날씨가 좋다"


def test_a_missing_device_is_told_once_and_the_cpu_takes_over(seat):
    loaded = []

    def load(**options):
        loaded.append(options)
        if options["device"] == "cuda":
            raise DeviceError("No CUDA")
        return FakeSpacer()

    person = seat(spacer=load)
    person.open()
    person.configure(device="cuda")
    person.configure(text_size=40)
    person.configure(words=("순돌",), respace=True)
    person.space()
    assert events(person) == [Event.DEVICE_MISSING, Event.APPLIED]
    assert [options["device"] for options in loaded] == ["auto", "cuda", "cpu", "cpu"]
    assert loaded[-1] == {"words": ["순돌"], "respace": True, "device": "cpu"}


def test_a_popup_that_fails_to_open_does_not_keep_enter(person, monkeypatch):
    window = person.open()
    with monkeypatch.context() as broken:
        broken.setattr(person.presenter, "review", lambda review: 1 / 0)
        assert person.press().event is Event.UNEXPECTED_ERROR
    person.rig.press("Enter")
    assert window.keys()[-1] == "Enter"
    assert isinstance(person.press(), Review)


def test_a_notice_that_fails_does_not_end_the_flow(person, monkeypatch):
    person.open("")
    with monkeypatch.context() as broken:
        broken.setattr(person.presenter, "notify", lambda notice: 1 / 0)
        person.flow.press()
        person.wait()
    assert person.press().event is Event.EMPTY_BOX


def test_with_no_way_to_deliver_the_notice_shows_the_result(person):
    window = person.open()
    person.press()
    window.close()
    person.before_call = fail_at(lambda call: call == "write", DesktopError)
    assert person.accept(MENDED) == Notice(Event.CANNOT_DELIVER, MENDED)


def test_a_box_that_refuses_half_way_is_rolled_back(person):
    window = person.open()
    person.before_call = fail_at(
        lambda call: call == "replace" and person.calls.count(call) == 2, DesktopError
    )
    person.sees_left_on_clipboard(window, person.space(), MESSAGE, SPACED)


def test_a_read_in_the_middle_of_a_change_is_not_taken_for_a_cut(person):
    window = person.open()
    read = window.box.read

    def read_with_the_old_length():
        contents = read()
        is_torn = person.calls[-2:] == ["replace", "read"]
        return replace(contents, text=contents.text[:-1]) if is_torn else contents

    window.box.read = read_with_the_old_length
    person.sees_delivered(window, person.space(), MESSAGE, SPACED)


def fail_at(is_due, error):
    def before_call(call):
        if is_due(call):
            raise error("Injected")

    return before_call


@pytest.mark.parametrize("program", [DIRECT, BROWSER, KEYS_ONLY], ids=lambda program: program.name)
@pytest.mark.parametrize("result", [SPACED, MENDED], ids=["spaces", "mended"])
@pytest.mark.parametrize("error", [DesktopError, Unresponsive, RuntimeError])
def test_a_failure_of_any_one_call_loses_nothing(seat, program, result, error):
    failing = 0
    while failing := failing + 1:
        person = seat(program)
        window = person.write()
        person.calls.clear()
        person.before_call = fail_at(lambda call: len(person.calls) == failing, error)  # noqa: B023
        notice = person.press()
        if isinstance(notice, Review):
            notice = person.accept(result)
            has_result = result in (window.text(), person.rig.clipboard_text(), notice.text)
            assert has_result, person.calls
        person.wait(5.0)
        if len(person.calls) < failing:
            break
        person.before_call = lambda call: None
        assert len(person.notices) == 1, person.calls
        assert OLD_CLIPBOARD not in window.text()
        if window.text().replace(" ", "") != MESSAGE:
            undone = person.undo()
            assert MESSAGE in (window.text(), undone.text), person.calls

        window = person.write()
        person.rig.copy(Copied.TEXT, OLD_CLIPBOARD)
        assert (person.space().event, window.text()) == (Event.APPLIED, SPACED), person.calls
        person.wait(5.0)
        person.rig.press("Enter")
        assert window.text() == SPACED + "\n"
        person.flow.close()
    assert failing > 15


def test_a_log_that_cannot_be_written_changes_nothing(seat):
    log.log_file().mkdir(parents=True)
    person = seat(spacer=crashing_spacer([True]))
    person.open()
    assert person.space().event is Event.APPLIED


def test_the_log_names_the_place_and_the_causes_and_stays_small(monkeypatch):
    monkeypatch.setattr(log, "MAX_BYTES", 1000)
    for _ in range(50):
        try:
            try:
                {}[MESSAGE]
            except KeyError as cause:
                raise ValueError(MESSAGE) from cause
        except ValueError as error:
            log.unexpected(error)
    logs = [path.read_text(encoding="utf-8") for path in log.log_file().parent.iterdir()]
    assert len(logs) == 2
    for text in logs:
        assert all(part in text for part in ("ValueError", "KeyError", "test_faults:"))
        assert MESSAGE not in text and len(text) < 1500
