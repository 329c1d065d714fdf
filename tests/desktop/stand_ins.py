"""What surrounds the flow in a test: the model, the popup, time, and a tap on the desktop."""

import re
import threading
from dataclasses import replace

from teum import Gap, Suggestion
from teum_app.desktop.protocols import HeldKey, Target
from teum_app.flow.clock import Clock

_AFTER_KNOWN_WORD = re.compile(r"(?:아들|밥은|오늘|날씨가|아버지가|방에)(?=\S)")


class FakeSpacer:
    """Puts a space after each word that it knows, and is unsure of a question."""

    def __init__(self, *, words=(), respace=False, device="auto"):
        pass

    def suggest(self, text):
        gaps = tuple(Gap(word.end(), 0.99) for word in _AFTER_KNOWN_WORD.finditer(text))
        return Suggestion(text, gaps, sure="?" not in text)

    def close(self):
        pass


class FakePresenter:
    """A popup that Enter and the hotkey accept, and Esc cancels."""

    def __init__(self):
        self.flow = None
        self.reviews = []
        self.notices = []

    def review(self, review):
        self.reviews.append(review)

    def hotkey_pressed(self):
        self.held_key_pressed(HeldKey.ENTER)

    def held_key_pressed(self, key):
        if key is HeldKey.ENTER:
            self.flow.accept(self.reviews[-1].suggestion.text)
        else:
            self.flow.cancel()

    def notify(self, notice):
        self.notices.append(notice)


class ManualClock(Clock):
    """Time passes only in `advance`. Real programs are still waited for in real time."""

    def __init__(self, *, waits=False):
        self._waits = waits
        self._now = 0.0
        self._timers = {}
        self._lock = threading.Lock()

    def now(self):
        return self._now

    def later(self, seconds, action):
        key = object()
        with self._lock:
            self._timers[key] = self._now + seconds, action

        def cancel():
            with self._lock:
                self._timers.pop(key, None)

        return cancel

    def until(self, look, timeout):
        return super().until(look, timeout if self._waits else 0)

    def advance(self, seconds):
        with self._lock:
            self._now += seconds
            due = [key for key, (at, _) in self._timers.items() if at <= self._now]
            actions = [self._timers.pop(key)[1] for key in due]
        for action in actions:
            action()


class Tap:
    """Stands in front of a desktop, and calls `before(name, *arguments)` ahead of each of its methods."""

    def __init__(self, inner, before):
        self._inner = inner
        self._before = before

    def __getattr__(self, name):
        value = getattr(self._inner, name)
        if name in ("hotkeys", "keyboard", "focus", "clipboard"):
            return Tap(value, self._before)
        if not callable(value):
            return value

        def call(*arguments):
            self._before(name, *arguments)
            result = value(*map(_untapped, arguments))
            if isinstance(result, Target) and result.box:
                return replace(result, box=Tap(result.box, self._before))
            return result

        return call


def _untapped(value):
    is_tapped = isinstance(value, Target) and isinstance(value.box, Tap)
    return replace(value, box=value.box._inner) if is_tapped else value
