"""The parts of a desktop, in memory."""

from tests.desktop.rig import Lack
from teum_app.desktop.protocols import Clip, DesktopError, NoHotkeys


class FakeHotkeys:
    def __init__(self, desktop):
        self._desktop = desktop
        self.taken = set()
        self.bound = []
        self.on_press = None
        self.on_key = None

    def bind(self, keys, on_press):
        if keys and Lack.HOTKEYS in self._desktop.lacks:
            raise NoHotkeys("No key can be bound")
        refused = [key for key in keys if key in self.taken]
        self.bound = [key for key in keys if key not in refused]
        self.on_press = on_press
        return refused

    def hold(self, on_key):
        if Lack.HOLD in self._desktop.lacks:
            raise DesktopError("Keys cannot be held")
        self.on_key = on_key

    def release(self):
        self.on_key = None


class FakeKeyboard:
    def __init__(self, desktop):
        self._desktop = desktop
        self.modifier_is_down = False

    @property
    def can_send(self):
        return Lack.WRITE not in self._desktop.lacks

    def wait_for_release(self, timeout):
        return not self.modifier_is_down

    def commit_composition(self, target):
        if self.can_send:
            self._deliver("Ctrl")

    def send(self, shortcut):
        if not self.can_send:
            raise DesktopError("Keys cannot be sent")
        self._deliver(shortcut.name)

    def _deliver(self, key):
        if window := self._desktop.focus.window:
            window.receive(key)


class FakeFocus:
    def __init__(self):
        self.window = None
        self.keyboard_area = None
        self.teum_is_in_front = False

    def target(self):
        return self.window.target() if self.window else None

    def activate(self, target):
        if not target.identity.is_closed:
            target.identity.focus()
        return self.window is target.identity

    def is_elsewhere(self):
        return self.window is not None and not self.teum_is_in_front

    def on_screen_keyboard(self):
        return self.keyboard_area


class FakeClipboard:
    def __init__(self, desktop):
        self._desktop = desktop
        self.formats = {}
        self._is_ours = False
        self._sequence = 0
        self._on_taken = None
        self._on_change = None

    def put(self, formats, *, is_ours=False, on_taken=None):
        self.formats, self._is_ours, self._on_taken = dict(formats), is_ours, on_taken
        self._sequence += 1
        if self._on_change:
            self._on_change()

    def paste(self):
        if self._on_taken:
            self._on_taken()
        return self._text()

    def sequence(self):
        return self._sequence

    def look(self):
        if "secret" in self.formats:
            return Clip(secret=True)
        return Clip(self._text(), plain=set(self.formats) == {"text"}, ours=self._is_ours)

    def write(self, text):
        self.offer(text, None)

    def save(self):
        is_too_much = Lack.SAVE_CLIPBOARD in self._desktop.lacks and set(self.formats) - {"text"}
        if is_too_much or "secret" in self.formats:
            raise DesktopError("The clipboard cannot be saved")
        return dict(self.formats)

    def restore(self, snapshot):
        self.put(snapshot, is_ours=True)

    def offer(self, text, on_taken):
        self.put({"text": text.encode()}, is_ours=True, on_taken=on_taken)

    def watch(self, on_change):
        if on_change and Lack.WATCH in self._desktop.lacks:
            raise DesktopError("The clipboard cannot be watched")
        self._on_change = on_change

    def _text(self):
        return self.formats["text"].decode() if "text" in self.formats else None
