"""Drives a marked message through the real model, flow, windows and command, over a fake desktop.

test_privacy.py runs it in a process of its own. It prints the names of the notices that came up.
"""

import signal
import threading

import psutil
from click.testing import CliRunner
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.app.flow.test_privacy import MARKED
from tests.app.ui.gallery import running
from tests.app.ui.person import Person
from tests.desktop.fakes import BROWSER, DIRECT, KEYS_ONLY, FakeRig
from tests.desktop.rig import Box, Copied
from teum import DeviceError, ModelError
from teum_app import doctor, log
from teum_app.command import teum
from teum_app.desktop.protocols import PermissionMissing
from teum_app.flow.records import MAX_CHARACTERS
from teum_app.flow.spacer_process import SpacerProcess
from teum_app.settings import Mode, Watching
from teum_app.store import SettingsStore

engine_failures = []


class FailingOnRequest(SpacerProcess):
    def suggest(self, text):
        if engine_failures:
            raise engine_failures.pop()(text)
        return super().suggest(text)


def space(person, program=DIRECT, meanwhile=lambda window: None):
    window = person.write(MARKED, program)
    window.select(0, len(MARKED))
    person.press()
    meanwhile(window)
    person.press("Enter")
    return window


def undo(person):
    person.shell.flow.undo()
    person.settle()


def every_way_of_writing(person):
    undo(person)
    for program in (DIRECT, BROWSER, KEYS_ONLY):
        space(person, program)
        undo(person)
        space(person, program, meanwhile=lambda window: setattr(window, "limit", len(MARKED)))
        space(person, program, meanwhile=lambda window: person.rig.type("1"))
        space(person, program).close()
        undo(person)
    space(person, meanwhile=lambda window: person.click(person.controls.edit))
    person.press("Escape")
    space(person, meanwhile=lambda window: person.shell.flow.accept(MARKED + " 고침"))
    person.popup.close()
    person.rig.copy(Copied.SECRET, MARKED)
    space(person, meanwhile=lambda window: window.close())


def every_refusal(person):
    person.set(mode=Mode.ALWAYS)
    for text, box, copied in [
        ("", Box.PLAIN, Copied.TEXT),
        (MARKED, Box.PASSWORD, Copied.TEXT),
        (MARKED.ljust(MAX_CHARACTERS + 1), Box.PLAIN, Copied.TEXT),
        (MARKED.partition(" ")[0], Box.PLAIN, Copied.TEXT),
        *[(MARKED, Box.TERMINAL, kind) for kind in (Copied.TEXT, Copied.PICTURE, Copied.SECRET)],
    ]:
        person.write(text, box=box)
        person.rig.copy(copied, MARKED)
        person.press()
    person.write(MARKED, KEYS_ONLY)
    person.rig.desktop.clipboard.save = lambda: throw(PermissionMissing)
    person.rig.copy(Copied.PICTURE, "")
    person.press()
    del person.rig.desktop.clipboard.save
    with person.write(MARKED).frozen():
        person.press()
    person.rig.desktop.keyboard.modifier_is_down = True
    person.press()
    person.rig.desktop.keyboard.modifier_is_down = False
    person.rig.desktop.hotkeys.taken = {"F8"}
    person.set(hotkeys=("Pause", "F8"))


def watching(person):
    for number, mode in enumerate([Watching.OFFER, Watching.REPLACE]):
        person.set(watching=mode)
        person.rig.copy(Copied.TEXT, f"{MARKED} {number}")
        person.settle()


def throw(error=ValueError):
    raise error(MARKED)


def errors_that_quote_the_message(person):
    for error in (RuntimeError, ModelError, DeviceError):
        engine_failures[:] = [error, error]
        space(person)
    space(person)
    (child,) = psutil.Process().children()
    child.send_signal(signal.SIGSEGV)
    space(person)
    for error in (PermissionMissing, ValueError):
        person.write(MARKED).box.replace = lambda *edit, error=error: throw(error)
        person.press()
        person.rig.desktop.focus.window.target = lambda error=error: throw(error)
        person.press()
    thread = threading.Thread(target=throw)
    thread.start()
    thread.join()
    QTimer.singleShot(0, throw)
    person.settle()


def the_command():
    for arguments, given, succeeds in [
        ([MARKED], None, True),
        (["--json"], MARKED.encode(), True),
        ([], MARKED.encode("cp949"), False),
    ]:
        result = CliRunner().invoke(teum, ["space", *arguments], input=given)
        assert (result.exit_code == 0) == succeeds
    doctor.report()


def main():
    QApplication(["teum", "-platform", "offscreen"])
    log.install()
    store, rig, events = SettingsStore(), FakeRig(), set()
    store.update(first_run_done=True, tremor_seconds=0)
    with running(store, rig, make_spacer=FailingOnRequest) as shell:
        show = shell.notifier.notify
        shell.notifier.notify = lambda notice: (events.add(notice.event.name), show(notice))
        person = Person(None, rig, store, shell)
        person.settle()
        for scene in (every_way_of_writing, every_refusal, watching, errors_that_quote_the_message):
            scene(person)
    the_command()
    print(*events)
