"""Nothing is recorded, and nothing is sent."""

import os
import platform
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from teum_app.flow.presenter import Event

MARKS = ["zqxmarkxqz", "아버지가"]
MARKED = "zqxmarkxqz 아버지가방에들어가신다"
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "cp949", "unicode_escape"]
KILLED = -getattr(signal, "SIGSYS", 0)

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) not in [("linux", "x86_64"), ("linux", "aarch64")],
    reason="The network guard is a Linux seccomp filter",
)

GUARDS = """
import os, sys
from tests.app.flow.no_network import forbid_network

def report_writes_elsewhere(event, arguments):
    if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        if not os.path.abspath(os.fsdecode(arguments[0])).startswith((os.environ["HOME"], os.devnull)):
            print("WROTE", arguments[0], file=sys.stderr)

forbid_network()
sys.addaudithook(report_writes_elsewhere)
"""


def run_guarded(code, home):
    """Every folder that a program would write to is `home`, and there is no display to reach."""
    environment = {
        **dict.fromkeys(["HOME", "TMPDIR", "XDG_RUNTIME_DIR"], str(home)),
        "LC_ALL": "C.UTF-8",
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(Path(__file__).parents[3]),
    }
    command = [sys.executable, "-B", "-c", GUARDS + code]
    return subprocess.run(command, cwd=home, env=environment, capture_output=True, timeout=300)


def is_marked(data):
    return any(mark.encode(encoding) in data for mark in MARKS for encoding in ENCODINGS)


@pytest.fixture(scope="module")
def marked_run(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    return home, run_guarded("from tests.app.flow.marked_run import main; main()", home)


def test_a_marked_message_driven_through_every_path_is_in_no_file(marked_run):
    home, run = marked_run
    files = {path.name: path for path in home.rglob("*") if path.is_file()}
    errors = files["errors.log"].read_text(encoding="utf-8")
    assert set(run.stdout.decode().split()) == {event.name for event in Event}, errors
    assert "settings.json" in files
    assert all(name in errors for name in ("RuntimeError", "ModelError", "SpacerLost", "threading:"))

    assert [path for path in home.rglob("*") if path.is_file() and is_marked(path.read_bytes())] == []
    # A desktop session keeps what a program prints.
    assert not is_marked(run.stdout + run.stderr)
    assert b"WROTE" not in run.stderr


def test_no_network_socket_is_opened(marked_run):
    home, run = marked_run
    assert run.returncode == 0
    # The app would get over a spacer's process that the guard had killed.
    assert f"ended with code {KILLED}" not in next(home.rglob("errors.log")).read_text(encoding="utf-8")


@pytest.mark.parametrize(("family", "exit_code"), [("AF_INET", KILLED), ("AF_INET6", KILLED), ("AF_UNIX", 0)])
def test_the_guard_notices_a_socket_that_is_merely_made(tmp_path, family, exit_code):
    assert run_guarded(f"import socket; socket.socket(socket.{family})", tmp_path).returncode == exit_code


def test_the_guard_notices_a_write_elsewhere(tmp_path):
    (home := tmp_path / "home").mkdir()
    assert b"WROTE" in run_guarded(f"open({str(tmp_path / 'other')!r}, 'w')", home).stderr
