import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

import teum
import teum_app
from tests.app.settings.driving import open_window, press, shown
from tests.desktop.fakes import FakeSpacer
from teum_app import doctor, folders
from teum_app.desktop.protocols import DesktopError, Finding
from teum_app.flow.spacer_process import SpacerLost
from teum_app.ui import appearance
from teum_app.ui.doctor import DoctorWindow, checks


class Spacer(FakeSpacer):
    def __init__(self, device):
        if device == "mps":
            raise teum.DeviceError("No such device")


def fail(error):
    def raiser(*arguments, **keywords):
        raise error

    return raiser


@pytest.fixture
def healthy(home, qapp, monkeypatch):
    desktop = SimpleNamespace(examine=lambda: [Finding("x11_keys", True)], close=lambda: None)
    monkeypatch.setattr(doctor, "SpacerProcess", Spacer)
    monkeypatch.setattr(doctor, "open_desktop", lambda: desktop)
    monkeypatch.setattr(checks, "_can_open_windows", lambda: True)
    monkeypatch.setattr(checks.Speaker, "say", lambda self, text: True)
    return desktop


def faults():
    return [finding.topic for finding in doctor.examine() if not finding.works]


def test_a_healthy_computer_gets_no_remedy_and_keeps_no_file(healthy, home):
    text, all_works = doctor.report()
    assert all_works
    assert text.startswith("모두 잘 돼요.")
    assert all(line.startswith("[잘 돼요] ") for line in text.splitlines()[2:])
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("part", "broken", "topic"),
    [
        ("teum_app.doctor.SpacerProcess", fail(teum.ModelError("damaged")), "model"),
        ("teum_app.doctor.SpacerProcess", fail(SpacerLost("crashed")), "model"),
        ("tempfile.TemporaryFile", fail(OSError("full")), "settings_folder"),
        ("teum_app.doctor.read_settings", fail(PermissionError()), "settings_readable"),
        ("teum_app.ui.speech.Speaker.say", lambda self, text: False, "voice"),
        ("teum_app.doctor.open_desktop", fail(DesktopError("no display")), "desktop"),
    ],
)
def test_each_fault_is_found_alone(healthy, monkeypatch, part, broken, topic):
    monkeypatch.setattr(part, broken)
    assert faults() == [topic]


def test_a_qt_that_cannot_load_is_a_finding(healthy, monkeypatch):
    monkeypatch.setitem(sys.modules, "teum_app.ui.doctor.checks", None)
    assert faults() == ["qt"]


@pytest.mark.parametrize(
    ("content", "topic"),
    [
        ("{", "settings_file"),
        ('{"format": 99}', "settings_release"),
        ('{"format": 1, "settings": {"device": "mps"}}', "device"),
    ],
)
def test_the_settings_file_is_judged_and_left_alone(healthy, home, content, topic):
    folders.settings_file().write_text(content)
    assert faults() == [topic]
    assert [path.read_text() for path in home.iterdir()] == [content]


def test_the_report_is_in_the_persons_language_with_faults_first(healthy, store):
    store.update(language="en")
    healthy.examine = lambda: [Finding("wayland_shortcuts", False)]
    text, all_works = doctor.report()
    assert not all_works
    assert text.splitlines()[2] == "[does not work] Receiving the hotkey"
    assert "teum trigger" in text.splitlines()[3]


@pytest.mark.parametrize(
    ("platform", "word"), [("win32", "Windows"), ("darwin", "System"), ("linux", "espeak")]
)
def test_the_remedy_is_for_this_system(home, monkeypatch, platform, word):
    monkeypatch.setattr(doctor, "sys", SimpleNamespace(platform=platform))
    assert word in doctor.explain([Finding("voice", False)], "en")[0].remedy


def test_every_finding_of_every_desktop_has_its_texts_in_both_languages():
    source = "".join(path.read_text("utf-8") for path in Path(teum_app.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'Finding\(\s*"(\w+)"', source)) <= doctor.texts()["topics"].keys()
    for topic in doctor.texts()["topics"].values():
        assert topic["ko"].keys() == topic["en"].keys() >= {"title", "remedy"}
        assert not re.search("[가-힣]", "".join(topic["en"].values()))


@pytest.mark.parametrize(
    ("language", "title"), [("ko", "설정 저장하기: 안 돼요"), ("en", "Saving settings: does not work")]
)
def test_the_window_shows_each_fault_with_its_remedy(qtbot, store, home, language, title):
    store.update(language=language)
    appearance.apply(store.settings)
    window = open_window(
        qtbot, DoctorWindow([Finding("model", True), Finding("settings_folder", False)]), store
    )
    assert title in shown(window)
    assert window.cards[0].accessibleName().endswith(str(home))
    press(Qt.Key.Key_Escape)
    assert not window.isVisible()


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the display be taken away")
def test_the_real_checks_run_without_a_display(home):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    code = "import json, teum_app.doctor as d; print(json.dumps({f.topic: f.works for f in d.examine()}))"
    found = json.loads(subprocess.check_output([sys.executable, "-c", code], env=environment))
    assert (found["model"], found["settings_folder"], found["desktop"]) == (True, True, False)
