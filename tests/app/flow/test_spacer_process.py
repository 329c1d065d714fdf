"""The real model in a real child process, which is killed, frozen and orphaned."""

import signal
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from tests.desktop.fakes import ManualClock
from tests.desktop.rig import PATIENCE, wait_until
from teum import DeviceError, Spacer
from teum_app import log
from teum_app.flow import spacer_process
from teum_app.flow.presenter import Event
from teum_app.flow.spacer_process import SpacerLost, SpacerProcess

TYPED, SPACED = "오늘날씨가좋다", "오늘 날씨가 좋다"
PAST_ANY_DEADLINE = spacer_process.LOAD_SECONDS + 1

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's signals or /proc")


def child_of(parent=None):
    """On Windows, a virtual environment's Python is a launcher with the real one below it."""
    family = psutil.Process(parent).children(recursive=True)
    return [process for process in family if "teum_app.spacer_host" in command_of(process)][-1]


def command_of(process):
    with suppress(psutil.Error):
        return process.cmdline()
    return []


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


class WatchedClock(ManualClock):
    def __init__(self):
        super().__init__()
        self.is_waiting = threading.Event()

    def later(self, seconds, action):
        cancel = super().later(seconds, action)
        self.is_waiting.set()
        return cancel


@pytest.fixture
def clock():
    return WatchedClock()


@pytest.fixture
def person(seat, clock):
    person = seat(spacer=lambda **options: SpacerProcess(clock=clock, **options))
    person.window = person.open(TYPED)
    return person


def press_while_frozen(person, clock):
    """Returns the child, which has been asked and cannot answer."""
    child = child_of()
    child.suspend()
    clock.is_waiting.clear()
    person.flow.press()
    assert clock.is_waiting.wait(PATIENCE)
    return child


def test_it_answers_as_the_library_does():
    options = {"words": ["오늘날씨"], "respace": True}
    library = Spacer(**options)
    with closing(SpacerProcess(**options)) as spacer:
        # The last is more than a pipe holds.
        for text in ("", "오늘날 씨가좋다\r\n\x1a\x00😀\ud800", (TYPED + "\n") * 4000):
            assert spacer.suggest(text) == library.suggest(text)


def test_an_error_keeps_its_type_and_its_place_but_not_its_message():
    with closing(SpacerProcess(device="zqxmark")) as spacer, pytest.raises(DeviceError) as raised:
        spacer.suggest(TYPED)
    entry = log.describe(raised.value)
    assert "teum.spacer:" in entry and "zqxmark" not in entry + str(raised.value)


@pytest.mark.parametrize(
    "death", ["SIGTERM", *(pytest.param(name, marks=only_linux) for name in ("SIGSEGV", "SIGABRT"))]
)
def test_a_child_that_died_while_idle_is_replaced_silently(person, death):
    child = child_of()
    child.send_signal(getattr(signal, death))
    wait_until(lambda: has_ended(child))
    assert (person.press().suggestion.text, person.notices) == (SPACED, [])
    assert "ended with code" in log.log_file().read_text()


@pytest.mark.parametrize("cause", ["ended with code", "missed its deadline"])
def test_a_press_outlives_a_child_that_is_killed_or_hangs_during_it(person, clock, cause):
    child = press_while_frozen(person, clock)
    child.kill() if cause == "ended with code" else clock.advance(PAST_ANY_DEADLINE)
    person.wait()
    assert (person.accept().event, person.window.text()) == (Event.APPLIED, SPACED)
    assert len(person.notices) == 1
    assert has_ended(child)
    assert cause in log.log_file().read_text()


def test_children_that_keep_dying_get_one_sentence_and_the_next_press_works(person, monkeypatch):
    child_of().kill()
    with monkeypatch.context() as broken:
        broken.setattr(spacer_process, "_command", lambda: [sys.executable, "-c", "import os; os._exit(9)"])
        person.press()
    person.space()
    assert [notice.event for notice in person.notices] == [Event.UNEXPECTED_ERROR, Event.APPLIED]
    assert person.window.text() == SPACED


def test_loading_has_a_deadline_too(clock):
    def let_time_pass():
        clock.is_waiting.wait(PATIENCE)
        clock.advance(PAST_ANY_DEADLINE)

    with closing(SpacerProcess(clock=clock)) as spacer:
        psutil.Process(spacer._child.pid).suspend()
        threading.Thread(target=let_time_pass).start()
        with pytest.raises(SpacerLost, match="deadline"):
            spacer.suggest(TYPED)


def test_one_child_serves_until_its_settings_change(person, clock):
    first = child_of()
    clock.advance(PAST_ANY_DEADLINE)
    person.configure(text_size=40)
    person.space()
    assert child_of() == first
    person.configure(words=("틈틈이",))
    assert has_ended(first) and child_of() != first


def test_quitting_ends_a_hung_child_without_a_word(person, clock):
    child = press_while_frozen(person, clock)
    person.flow.close()
    assert person.flow.wait_until_idle(0)
    assert has_ended(child)
    assert (person.notices, log.log_file().exists()) == ([], False)


APP = """
import sys
from teum_app.flow.spacer_process import SpacerProcess
spacer = SpacerProcess()
spacer.suggest("")
print(sorted({"numpy", "onnxruntime", "mecab_ko"} & set(sys.modules)), flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform == "darwin", reason="There a stuck child ends by its own alarm")
def test_a_frozen_child_does_not_outlive_a_killed_app_which_never_loaded_the_engine():
    with subprocess.Popen([sys.executable, "-c", APP], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as app:
        assert app.stdout.readline().strip() == b"[]"
        child = child_of(app.pid)
        child.suspend()
        app.kill()
    try:
        wait_until(lambda: has_ended(child), "the child to end")
    finally:
        with suppress(psutil.NoSuchProcess):
            child.kill()


def test_the_child_ends_when_its_input_closes_and_loads_no_qt():
    command = [sys.executable, "-X", "importtime", "-m", "teum_app.spacer_host"]
    run = subprocess.run(command, input=b"", capture_output=True, timeout=PATIENCE)
    assert (run.returncode, run.stdout) == (0, b"")
    assert b"teum_app.spacer_host.serving" in run.stderr and b"PySide6" not in run.stderr


@only_linux
def test_a_stuck_child_ends_by_its_own_alarm():
    code = "from teum_app.spacer_host.containment import *\nwith time_limit(0): signal.pause()"
    assert subprocess.run([sys.executable, "-c", code], timeout=PATIENCE).returncode == -signal.SIGALRM


@only_linux
def test_a_crash_can_leave_no_core_dump(person):
    limits = Path(f"/proc/{child_of().pid}/limits").read_text().splitlines()
    assert next(line for line in limits if "core" in line).split()[4:6] == ["0", "0"]
