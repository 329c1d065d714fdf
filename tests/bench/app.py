"""Times the real app over a real editor under Xvfb, by watching the screen."""

import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

from tests.desktop.rig import PATIENCE, wait_until
from tests.desktop.x11.session import X11Session
from tests.desktop.x11.test_end_to_end import POPUP, is_grabbed
from teum_app.store import SettingsStore

PRESSES = 9
SETTLE = 1.2
"""Longer than the tremor interval, so that every press counts."""
IDLE = 30
CALM = 90
"""After a popup, Qt wakes the main thread a few times over 80 seconds, and then no more."""


class Bench:
    def __init__(self, session, display, text):
        self.session, self.display, self.screen = session, display, display.screen().root
        file = session.folder / "message.txt"
        file.write_text(text, "utf-8")
        session.spawn("mousepad", "--disable-server", file)
        session.activate(session.window(file.name))

    def start_app(self):
        self.app = self.session.spawn(sys.executable, "-m", "teum_app")
        self.wait(lambda: is_grabbed(self.display, XK.XK_Pause))

    def stop_app(self):
        self.session.stop(self.app)
        wait_until(lambda: not is_grabbed(self.display, XK.XK_Pause), "the hotkey to be free")

    def tap(self, keysym):
        for event in (X.KeyPress, X.KeyRelease):
            xtest.fake_input(self.display, event, self.display.keysym_to_keycode(keysym))
        self.display.sync()

    def learn_popup(self):
        """Remember a column of pixels through the finished popup."""
        self.tap(XK.XK_Pause)
        window = self.display.create_resource_object("window", int(self.session.window(POPUP)))
        time.sleep(SETTLE)
        corner = self.screen.translate_coords(window, 0, 0)
        self.column = (corner.x + 90, corner.y, 8, window.get_geometry().height)
        self.painted = self.pixels()
        self.dismiss()
        assert self.pixels() != self.painted

    def pixels(self):
        return self.screen.get_image(*self.column, X.ZPixmap, 0xFFFFFF).data

    def press(self):
        start = time.perf_counter()
        self.tap(XK.XK_Pause)
        self.wait(lambda: self.pixels() == self.painted)
        return time.perf_counter() - start

    def dismiss(self):
        time.sleep(SETTLE)
        self.tap(XK.XK_Escape)
        time.sleep(SETTLE)

    @staticmethod
    def wait(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "The app did not answer."
            time.sleep(0.003)

    def processes(self):
        app = psutil.Process(self.app.pid)
        return [app, *app.children(recursive=True)]

    def memory(self):
        """In megabytes. Pages that the processes share count for each of them."""
        return sum(process.memory_info().rss for process in self.processes()) / 1e6

    def wake_ups(self):
        tasks = (Path(f"/proc/{process.pid}/task") for process in self.processes())
        statuses = (path.read_text() for threads in tasks for path in threads.glob("*/status"))
        return sum(
            int(line.split()[1]) for text in statuses for line in text.splitlines() if "ctxt_sw" in line
        )


def measure(text, *, watch_idle):
    with X11Session(tray=True) as session, session.entered(), closing(Display()) as display:
        SettingsStore().update(first_run_done=True)
        bench = Bench(session, display, text)
        bench.start_app()
        bench.learn_popup()
        bench.stop_app()
        start = time.perf_counter()
        bench.start_app()
        bench.press()
        figures = {
            "start": time.perf_counter() - start,
            "memory": bench.memory(),
        }
        presses = []
        for _ in range(PRESSES):
            bench.dismiss()
            presses.append(bench.press())
        figures["popup"] = statistics.median(presses)
        if watch_idle:
            bench.dismiss()
            time.sleep(CALM)
            before = bench.wake_ups()
            time.sleep(IDLE)
            figures["wake_ups"] = bench.wake_ups() - before
        return figures
