"""The real app on X11, with real key grabs, read as a screen reader reads it."""

import sys
from contextlib import closing

import pytest

from tests.desktop.rig import wait_until
from tests.desktop.x11.session import X11Session
from teum_app.desktop.atspi import Accessibility
from teum_app.desktop.protocols import DesktopError
from teum_app.store import SettingsStore, stored_settings

pytestmark = pytest.mark.rig


class ScreenReader:
    def __init__(self, accessibility):
        self._accessibility = accessibility

    def find(self, name):
        def look():
            nodes = list(self._accessibility.applications())
            try:
                for node in nodes:
                    if node.name() == name:
                        return node
                    nodes += node.children()
            except DesktopError:  # The page was replaced in the middle of the walk.
                pass
            return None

        return wait_until(look, name)

    def press(self, name):
        self.find(name).call("Action", "DoAction", "i", 0)


@pytest.fixture
def session():
    with X11Session(screen="683x384") as session, session.entered():
        session.environment["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        yield session


@pytest.fixture
def reader(session):
    with closing(Accessibility()) as accessibility:
        yield ScreenReader(accessibility)


def test_a_key_pressed_in_the_first_run_spaces_the_practice_sentence(session, reader):
    # The longest wait, so that a spare F6 below chooses nothing.
    SettingsStore().update(tremor_seconds=0, scan_seconds=10)
    session.spawn(sys.executable, "-m", "teum_app")
    session.activate(session.window("틈 시작하기"))
    reader.press("다른 키 정하기")
    reader.find("쓰고 싶은 키를 지금 눌러 주세요")
    wait_until(
        lambda: session.run("xdotool", "key", "F6") or stored_settings().hotkeys == ("F6",), "the new key"
    )
    for step in ("2 / 4", "3 / 4", "4 / 4"):
        reader.press("다음")
        reader.find(step)
    session.run("xdotool", "key", "F6")
    session.window("틈: 띄어쓰기 확인")
    reader.press("넣기")
    reader.find("아버지가 방에 들어가신다")
    # Now the key steps through the buttons, and waiting chooses the first.
    session.activate(session.window("틈 시작하기"))
    reader.find("잘하셨어요! 어느 프로그램에서든 이렇게 하시면 돼요.")
    session.run("xdotool", "key", "F6")
    wait_until(lambda: stored_settings().first_run_done, "the end of the first run")


def test_the_doctor_opens_as_a_window(session, reader):
    doctor = session.spawn(sys.executable, "-m", "teum_app", "doctor", "--window")
    for works in ("띄어쓰기 모델", "창 띄우기", "다른 프로그램에 키 보내기"):
        reader.find(f"{works}: 잘 돼요")
    reader.press("닫기")
    assert doctor.wait(60) == 0
