"""The installer that installer/windows/build made, used as a caregiver would. It changes the Wine prefix."""

import os
import shutil
import subprocess
import time
import tomllib
import winreg
from contextlib import closing, suppress
from pathlib import Path

import pefile
import psutil
import pytest
import pywintypes
import win32api
import win32con
import win32gui
import win32process

import teum_resources
from tests.desktop.rig import wait_until
from tests.desktop.windows import person
from tests.desktop.windows.windows import Notepad, start
from teum.model import SHIPPED_MODEL
from teum_app import autostart, folders, log
from teum_app.settings import Mode, Settings
from teum_app.store import SettingsStore

pytestmark = pytest.mark.rig

ROOT = Path(__file__).parents[3]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
SETUP = ROOT / "dist" / f"Teum-{VERSION}-setup.exe"
FOLDER = Path(r"C:\users\할머니 컴퓨터\틈")
RUNTIME = FOLDER / "teum-runtime"
START_MENU = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Teum"
MSVC_RUNTIME = ("msvcp", "vcruntime", "concrt", "vcomp")
LARGEST_DOWNLOAD, LARGEST_MODEL = 120_000_000, 25_000_000

SLOW_START = 180.0
"""Seconds for Wine to unpack the installer, or to start the app, on a machine that is busy with more."""
HOTKEY_ANSWER = 3.0
"""Seconds to wait for a notice before pressing again, since an app that is still starting hears nothing."""


@pytest.fixture(scope="module", autouse=True)
def installed():
    # Nothing of this Python may help the installed programs.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", r"C:\windows\system32;C:\windows")
        for name in ("TEUM_HOME", "PYTHONPATH", "WINEPATH"):
            patch.delenv(name, raising=False)
        run(f'"{SETUP}" /S /D={FOLDER}')
        yield


def run(command):
    subprocess.run(command, check=True, timeout=SLOW_START)


def teum(*arguments):
    command = [FOLDER / "teum.exe", *arguments]
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=SLOW_START)


def registered(key, name):
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)[0]
    return None


def logged():
    """But for Wine's failures to set up a process, which the app gets over with its second try."""
    entries = log.log_file().read_text("utf-8").split("\n\n") if log.log_file().exists() else []
    return [entry for entry in entries if entry and "Popen._execute_child" not in entry]


def spacer_of(app):
    (child,) = psutil.Process(app.pid).children()
    return child


def libraries_of(process):
    handle = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, process.pid)
    return [
        win32process.GetModuleFileNameEx(handle, module) for module in win32process.EnumProcessModules(handle)
    ]


def shown(title):
    with suppress(pywintypes.error):
        window = win32gui.FindWindow(None, title)
        return window if win32gui.IsWindowVisible(window) else None
    return None


def wait_until_listening(hotkey):
    """In an empty box the hotkey changes nothing, and brings a notice."""

    def answers():
        notepad.focus()
        person.press(hotkey)
        with suppress(AssertionError):
            return wait_until(lambda: shown("틈: 알림"), patience=HOTKEY_ANSWER)
        return None

    with closing(Notepad()) as notepad:
        wait_until(answers, "the app", SLOW_START)
    time.sleep(2 * Settings().tremor_seconds)  # a press any sooner is a bounce


def press_in_notepad(hotkey, text):
    notepad = Notepad()
    notepad.fill(text)
    notepad.focus()
    person.press(hotkey)
    return closing(notepad)


def click(text, button):
    """Click a button of the dialog that shows this text."""

    def find():
        dialogs, found = [], []
        win32gui.EnumWindows(lambda window, _: dialogs.append(window), None)
        for dialog in filter(win32gui.IsWindowVisible, dialogs):
            children = []
            with suppress(pywintypes.error):
                win32gui.EnumChildWindows(dialog, lambda child, into: into.append(child), children)
            found += [dialog for child in children if text in win32gui.GetWindowText(child)]
        return found

    win32gui.PostMessage(
        wait_until(find, f"a dialog with {text}", SLOW_START)[0], win32con.WM_COMMAND, button, 0
    )


def test_the_download_leaves_room_for_the_largest_model():
    assert SETUP.stat().st_size + LARGEST_MODEL - SHIPPED_MODEL.stat().st_size <= LARGEST_DOWNLOAD


def test_it_holds_speech_and_licences_but_no_torch():
    for pattern in (
        "PySide6/QtTextToSpeech.pyd",
        "PySide6/plugins/texttospeech/*winrt.dll",
        "PySide6/plugins/multimedia/windowsmediaplugin.dll",
        "licenses/LGPL-3.0.txt",
        *(f"licenses/{name}/**/*" for name in ("teum", "python", "numpy", "onnxruntime", "mecab*ko*dic")),
    ):
        assert any(RUNTIME.glob(pattern)), pattern
    assert not any(RUNTIME.rglob("*torch*"))


def test_it_holds_every_resource():
    def files(folder):
        return {
            file.relative_to(folder) for file in folder.rglob("*.*") if file.suffix not in (".py", ".pyc")
        }

    assert files(RUNTIME / "teum_resources") == files(teum_resources.FOLDER)


def test_it_needs_no_library_that_a_new_windows_lacks():
    """Wine has its own Visual C++ runtime, so merely starting would not show this."""
    libraries = [*RUNTIME.rglob("*.dll"), *RUNTIME.rglob("*.pyd")]
    system = {
        file.name for file in Path(r"C:\windows\system32").glob("*") if not file.name.startswith(MSVC_RUNTIME)
    }
    needed = set()
    for library in libraries:
        with pefile.PE(library, fast_load=True) as image:
            image.parse_data_directories(
                [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
            )
            needed |= {entry.dll.decode().lower() for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", ())}
    assert "msvcp140.dll" in needed
    missing = needed - system - {library.name.lower() for library in libraries}
    assert {name for name in missing if not name.startswith("api-ms-win-")} == set()


def test_the_command_works():
    assert teum("space", "아버지가방에들어가신다.").stdout == "아버지가 방에 들어가신다.\n"
    assert "cannot train" in teum("train", FOLDER).stderr
    assert teum("--version").stdout == f"teum {VERSION}\n"


def test_the_doctor_is_a_window_too():
    with start([FOLDER / "teumw.exe", "doctor", "--window"]) as doctor:
        try:
            win32gui.PostMessage(
                wait_until(lambda: shown("틈 점검"), "the doctor", SLOW_START), win32con.WM_CLOSE
            )
            doctor.wait(SLOW_START)
        finally:
            doctor.kill()
    # Wine has no UI Automation, but the bundle got as far as writing the wrappers for its type library.
    assert any(Path(os.environ["TEMP"], "comtypes_cache", "teumw-311").glob("UIA*.py"))
    assert not folders.log_folder().exists()


def test_from_first_start_through_an_upgrade_to_removal(tmp_path):
    assert {link.stem for link in START_MENU.glob("틈*.lnk")} == {"틈", "틈 점검"}
    assert registered(UNINSTALL_KEY, "DisplayVersion") == VERSION
    at_login = registered(autostart.RUN_KEY, autostart.RUN_VALUE)
    assert at_login == f'"{FOLDER / "teumw.exe"}"'

    app = start(at_login)
    wait_until_listening("Pause")
    assert logged() == []
    spacer_of(app).kill()
    with press_in_notepad("Pause", "아버지가방에들어가신다") as notepad:
        wait_until(lambda: shown("틈: 띄어쓰기 확인"), "the popup", SLOW_START)
        time.sleep(2 * Settings().tremor_seconds)  # an Enter any sooner is a bounce
        person.press("Enter")
        wait_until(lambda: notepad.text() == "아버지가 방에 들어가신다", "the spaced text")
    (entry,) = logged()
    assert "SpacerLost" in entry
    log.log_file().unlink()

    # Its spacer has loaded no Qt, and ends with it even when it hangs.
    spacer = spacer_of(app)
    libraries = " ".join(libraries_of(spacer))
    assert "onnxruntime" in libraries and "Qt6" not in libraries
    spacer.suspend()
    app.kill()
    spacer.wait(SLOW_START)
    app.wait(SLOW_START)
    app = start(at_login)
    wait_until_listening("Pause")

    # The upgrade finds the folder by itself, ends the running app and starts the new one.
    SettingsStore().update(hotkeys=("F8",), mode=Mode.ALWAYS, words=("오늘날씨",), first_run_done=True)
    autostart.login_item().disable()
    (RUNTIME / "old.dll").touch()
    (FOLDER / "편지.txt").touch()
    run([SETUP, "/S"])
    assert app.poll() is not None
    assert not (RUNTIME / "old.dll").exists()
    assert not autostart.login_item().enabled()
    wait_until_listening("F8")
    with press_in_notepad("F8", "오늘날씨가좋다") as notepad:
        wait_until(lambda: notepad.text() == "오늘날씨가 좋다", "the personal word", SLOW_START)
    assert logged() == []

    # `_?=` keeps the uninstaller from handing over to a copy of itself, so that it can be waited for.
    autostart.login_item().enable([str(FOLDER / "teumw.exe")])
    uninstaller = shutil.copy(FOLDER / "uninstall.exe", tmp_path)
    run(f'"{uninstaller}" /S _?={FOLDER}')
    assert [file.name for file in FOLDER.iterdir()] == ["편지.txt"]
    assert not any(START_MENU.glob("틈*"))
    assert registered(UNINSTALL_KEY, "DisplayVersion") is None
    assert registered(autostart.RUN_KEY, autostart.RUN_VALUE) is None
    assert SettingsStore().settings.words == ("오늘날씨",)

    (FOLDER / "편지.txt").unlink()
    with start(f'"{uninstaller}" _?={FOLDER}') as asking:
        try:
            click("틈을 지우시려면", win32con.IDOK)
            click("낱말도 지울까요", win32con.IDYES)
            wait_until(lambda: registered(UNINSTALL_KEY, "DisplayVersion") is None and not FOLDER.exists())
        finally:
            asking.kill()
    assert not folders.settings_folder().exists()
